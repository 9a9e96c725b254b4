//! The person's side of a turn: asking, and replying until there is an action.

use anyhow::Result;
use qipai::doudizhu::cards::TextError;
use qipai::doudizhu::referee::{Accepted, Action, Bidding, Game, Phase, PlayerView};
use qipai::doudizhu::robot::{Options, Robot};
use qipai::doudizhu::rules::Play;

use super::answers::{self, Mistake, Request};
use super::roles::{Role, YOU};
use super::terminal::Terminal;
use super::words::{Notice, Words};
use super::{account, counter, reading};

const OTHER_HINTS: usize = 5;

/// Asks until the referee accepts an action, and returns it.
pub fn take_turn(game: &mut Game, robot: Robot, terminal: &mut Terminal) -> Result<Accepted> {
    let words = terminal.words;
    let (view, known) = (game.view(YOU), game.robot_view());
    let hints = known.as_ref().map(|known| robot.hints_for(known));
    let must_pass = hints.as_ref().is_some_and(Vec::is_empty);
    let may_show = game.clone().act(YOU, Action::Show).is_ok();
    let question = question(words, &view, must_pass, may_show);
    let mut on_enter = must_pass.then_some(Action::from(None));
    terminal.say(account::hands(words, &view))?;
    loop {
        let answer = terminal.ask(&question)?;
        let reply = match answers::request(&answer) {
            Some(Request::Help) => words.help(&view.setup),
            Some(Request::Count) => match &known {
                Some(known) => counter::table(words, &robot.count(known), &view),
                None => words.notice(Notice::CounterNotStarted).into(),
            },
            Some(Request::Hint) => {
                let advice = robot.act(&game.question(YOU)?, &Options::default());
                on_enter = Some(advice);
                hint(words, &view, advice, hints.as_deref().unwrap_or_default())
            }
            None if answer.is_empty() && on_enter.is_none() => {
                words.notice(Notice::TypeSomething).into()
            }
            None => {
                let offered = on_enter.filter(|_| answer.is_empty());
                match offered.map_or_else(|| answers::action(&answer, &view), Ok) {
                    Ok(action) => {
                        let Some(action) = reading::settle(game, action, terminal)? else {
                            continue;
                        };
                        match game.act(YOU, action) {
                            Ok(accepted) => return Ok(accepted),
                            Err(refusal) => explain(words, Mistake::Refused(refusal)),
                        }
                    }
                    Err(mistake) => explain(words, mistake),
                }
            }
        };
        terminal.say(reply)?;
    }
}

pub fn wants_another_deal(terminal: &mut Terminal) -> Result<bool> {
    let question = terminal.words.notice(Notice::AnotherDeal);
    loop {
        if let Some(yes) = answers::another_deal(&terminal.ask(question)?) {
            return Ok(yes);
        }
    }
}

/// A peasant has no turn just before the first lead, and so is asked apart.
pub fn wants_to_show(game: &Game, terminal: &mut Terminal) -> Result<bool> {
    let words = terminal.words;
    terminal.say(account::hands(words, &game.view(YOU)))?;
    loop {
        if let Some(yes) = answers::shows(&terminal.ask(words.notice(Notice::AskShow))?) {
            return Ok(yes);
        }
        terminal.say(words.notice(Notice::TypeYesOrNo))?;
    }
}

fn question(words: &dyn Words, view: &PlayerView, must_pass: bool, may_show: bool) -> String {
    match (view.phase, view.last) {
        (Phase::Bidding, _) if view.setup.bidding == Bidding::Points => {
            let higher: Vec<_> = (view.bid + 1..=3).map(|points| points.to_string()).collect();
            words.ask_points(&higher)
        }
        (Phase::Bidding, _) if view.bid == 0 => words.notice(Notice::AskCall).into(),
        (Phase::Bidding, _) => words.notice(Notice::AskRob).into(),
        (Phase::Doubling, _) => words.ask_double(view.setup.doubling.unwrap_or_default()),
        (_, None) if may_show => words.notice(Notice::AskLeadOrShow).into(),
        (_, None) => words.notice(Notice::AskLead).into(),
        (_, Some((by, last))) => {
            let from_partner = Role::of(by, view.landlord) == Some(Role::Partner);
            words.ask_follow(
                &words.play(&view.setup.rules, Some(last.into())),
                from_partner,
                must_pass,
            )
        }
    }
}

fn hint(words: &dyn Words, view: &PlayerView, advice: Action, plays: &[Play]) -> String {
    let rules = &view.setup.rules;
    let advice = match advice {
        Action::Bid(bid) => words.advised_bid(bid, view),
        Action::Double(factor) => words.advised_double(factor),
        Action::Show => words.show().into(),
        Action::Play { offer, declared } => {
            words.play(rules, declared.map(|group| Play { cards: offer.ranks(), group }))
        }
    };
    let others =
        plays.iter().map(|&play| words.play(rules, Some(play))).filter(|other| *other != advice);
    words.hint(&advice, &others.take(OTHER_HINTS).collect::<Vec<_>>())
}

fn explain(words: &dyn Words, mistake: Mistake) -> String {
    let language = words.language();
    match mistake {
        Mistake::NotYesOrNo => words.notice(Notice::TypeYesOrNo).into(),
        Mistake::NotPoints => words.notice(Notice::TypePoints).into(),
        Mistake::NotFactor => words.notice(Notice::TypeFactor).into(),
        Mistake::NoCards => words.notice(Notice::TypeCards).into(),
        Mistake::Text(TextError::Disputed(mark) | TextError::Unknown(mark)) => {
            words.not_a_card(mark)
        }
        Mistake::Text(error) => words.not_allowed(&language.say(&error)),
        Mistake::Refused(refusal) => words.not_allowed(&language.say(&refusal)),
    }
}
