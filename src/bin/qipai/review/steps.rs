//! A game as a reader steps through it.

use std::cmp::Reverse;

use qipai::doudizhu::cards::{Cards, Hand};
use qipai::doudizhu::referee::{Accepted, Entry, Game, Played, Player, Viewer};
use qipai::doudizhu::review::{ReviewedMove, Scope, players_of};
use qipai::doudizhu::rules::Play;
use serde::Serialize;

use super::phrases::{self, Phrases};
use super::sight;
use crate::play::words::Words;

/// The deal, an action, the landlord's taking of the bottom, a variant's terms, or the end.
#[derive(Serialize)]
pub struct Step {
    /// For an action, its number in the game's events.
    pub index: Option<usize>,
    /// The actor's place among the hands.
    pub player: Option<usize>,
    pub deed: Deed,
    pub auto: bool,
    /// Each hand in letters, highest first. Cards that are being played are still in it.
    pub hands: Vec<String>,
    pub judgement: Option<Judgement>,
}

/// What is done, or would have been better.
#[derive(Default, Serialize)]
pub struct Deed {
    pub text: String,
    /// Its cards in letters, kickers last.
    pub cards: String,
    /// What to call it beside a picture of those cards.
    pub caption: String,
    /// Where they lie in the actor's hand.
    pub places: Vec<usize>,
}

#[derive(Serialize)]
pub struct Judgement {
    pub win: f32,
    pub loss: f32,
    /// Only for a costly move.
    pub better: Option<Deed>,
}

pub fn of(game: &Game, scope: Scope, moves: &[ReviewedMove], words: &dyn Words) -> Vec<Step> {
    let replay = game.at(0).expect("every game has a start");
    let phrases = phrases::of(words.language());
    let mut narrator = Narrator { game, scope, replay, players: players_of(game), words, phrases };
    let mut steps = vec![narrator.step(None, Deed::said(phrases.deal))];
    steps.extend(narrator.terms().filter(|_| narrator.replay.landlord().is_none()));
    steps.extend(narrator.seating());
    for (entry, index) in game.entries().zip(1..) {
        let had_landlord = narrator.replay.landlord().is_some();
        steps.push(narrator.action(entry, index, moves.iter().find(|each| each.index == index)));
        let accepted = narrator.replay.act(entry.player, entry.action.into());
        accepted.expect("the same game accepted it before");
        if !had_landlord {
            steps.extend(narrator.seating());
        }
    }
    steps.push(narrator.step(None, Deed::said(narrator.ending())));
    steps
}

impl Deed {
    fn said(text: impl Into<String>) -> Self {
        let text = text.into();
        Self { caption: text.clone(), text, ..Self::default() }
    }
}

/// Words the steps of a game as it is played again.
struct Narrator<'a> {
    game: &'a Game,
    scope: Scope,
    replay: Game,
    players: Vec<Player>,
    words: &'a dyn Words,
    phrases: &'static Phrases,
}

impl Narrator<'_> {
    fn step(&self, actor: Option<Player>, deed: Deed) -> Step {
        let hand = |&player: &Player| match sight::hand(&self.replay, self.scope, player) {
            Some(hand) => hand.ranks().to_string().chars().rev().collect(),
            None => sight::face_down(&self.replay, player),
        };
        Step {
            index: None,
            player: self.players.iter().position(|&player| Some(player) == actor),
            deed,
            auto: false,
            hands: self.players.iter().map(hand).collect(),
            judgement: None,
        }
    }

    /// The wild ranks known so far, or 让牌.
    fn terms(&self) -> Option<Step> {
        let terms = self.words.terms(&self.replay.view(Viewer::Spectator))?;
        Some(self.step(None, Deed::said(terms)))
    }

    /// The taking of the bottom and the terms of the play, once there is a landlord.
    fn seating(&self) -> Vec<Step> {
        let Some(landlord) = self.replay.landlord() else { return Vec::new() };
        let bottom = sight::bottom(&self.replay, self.scope, landlord);
        let caption = self.phrases.takes_bottom;
        let text = match bottom.is_empty() {
            true => caption.into(),
            false => format!("{caption} {}", self.words.cards(bottom.ranks())),
        };
        let taking = self.step(Some(landlord), self.with_cards(landlord, bottom, text, caption));
        [taking].into_iter().chain(self.terms()).collect()
    }

    /// The step for an `entry` that is yet to be made.
    fn action(&self, entry: Entry, index: usize, reviewed: Option<&ReviewedMove>) -> Step {
        let Entry { player, action, auto } = entry;
        let deed = match action {
            Accepted::Bid(bid) => {
                Deed::said(self.words.bid(bid, &self.replay.view(Viewer::Spectator)))
            }
            Accepted::Double(_) if !sight::knows_double(self.game, self.scope, player) => {
                Deed::said(self.phrases.hidden_double)
            }
            Accepted::Double(factor) => Deed::said(self.words.double(factor)),
            Accepted::Show => Deed::said(self.words.show()),
            Accepted::Play(played) => self.play(player, played),
        };
        let judgement = reviewed.map(|reviewed| Judgement {
            win: reviewed.made.win,
            loss: reviewed.loss(),
            better: reviewed.is_costly().then(|| self.play(player, reviewed.best_played)),
        });
        Step { index: Some(index), auto, judgement, ..self.step(Some(player), deed) }
    }

    fn play(&self, player: Player, played: Option<Played>) -> Deed {
        let cards = played.map_or(Cards::EMPTY, |played| played.cards);
        let name = self.words.language().group(played.map(|played| played.group));
        let rules = self.replay.rules();
        let text = self.words.play(&rules, played.map(Play::from));
        // A picture of wild cards does not show what they stand for.
        let is_all_natural = cards.ranks().only(rules.wild()).is_empty();
        let caption = if is_all_natural { name.into() } else { format!("{name} {text}") };
        self.with_cards(player, cards, text, &caption)
    }

    fn with_cards(&self, player: Player, cards: Cards, text: String, caption: &str) -> Deed {
        // A card's place in a hidden hand would tell of the cards around it.
        let hand = sight::hand(&self.replay, self.scope, player).unwrap_or(cards);
        let from_the_top = (0..hand.len()).rev().zip(hand);
        let chosen = from_the_top.filter(|&(_, card)| cards.into_iter().any(|each| each == card));
        Deed {
            text,
            cards: most_numerous_first(cards.ranks()),
            caption: caption.into(),
            places: chosen.map(|(place, _)| place).collect(),
        }
    }

    fn ending(&self) -> &'static str {
        let Some(outcome) = self.replay.outcome() else { return self.phrases.unfinished };
        match outcome.landlord {
            None => self.phrases.all_passed,
            Some(landlord) if outcome.won[landlord] => self.phrases.landlord_won,
            Some(_) if self.players.len() == 2 => self.phrases.peasant_won,
            Some(_) => self.phrases.peasants_won,
        }
    }
}

fn most_numerous_first(cards: Hand) -> String {
    let mut ranks: Vec<_> = cards.cards().collect();
    ranks.sort_by_key(|&rank| Reverse(cards.count(rank)));
    ranks.into_iter().map(|rank| rank.letter()).collect()
}
