//! Asking what wild cards stand for.

use anyhow::Result;
use qipai::doudizhu::referee::{Action, Game, Offer};
use qipai::doudizhu::rules::{Group, Play};

use super::answers;
use super::roles::YOU;
use super::terminal::Terminal;

/// `action` in the reading that the person chooses, if it leaves a choice. They may take it back.
pub fn settle(game: &Game, action: Action, terminal: &mut Terminal) -> Result<Option<Action>> {
    let (words, rules) = (terminal.words, game.rules());
    let Action::Play { offer, declared: None } = action else { return Ok(Some(action)) };
    let readings = if rules.has_wild_cards() { allowed(game, offer) } else { Vec::new() };
    if readings.len() < 2 {
        return Ok(Some(action));
    }
    for (&group, number) in readings.iter().zip(1..) {
        let play = words.play(&rules, Some(Play { cards: offer.ranks(), group }));
        terminal.say(format!("{number:>4}  {play}  {}", words.language().group(Some(group))))?;
    }
    loop {
        let answer = terminal.ask(&words.ask_reading(readings.len()))?;
        if answers::takes_back(&answer) {
            return Ok(None);
        }
        if let Some(chosen) = answers::reading(&answer, readings.len()) {
            return Ok(Some(Action::Play { offer, declared: Some(readings[chosen]) }));
        }
    }
}

/// The readings that the referee would accept, with the one that it takes unasked first.
fn allowed(game: &Game, offer: Offer) -> Vec<Group> {
    let accepted = |declared| Some(game.clone().play(YOU, offer, declared).ok()??.group);
    let usual = accepted(None);
    let others =
        game.rules().readings(offer.ranks()).into_iter().filter(|&each| Some(each) != usual);
    usual.into_iter().chain(others.filter_map(|reading| accepted(Some(reading)))).collect()
}
