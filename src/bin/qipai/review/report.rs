//! All that a review tells, already worded, for the text and the page to lay out.

use qipai::doudizhu::messages::Language;
use qipai::doudizhu::referee::{Game, Player};
use qipai::doudizhu::review::{ReviewedMove, Scope, players_of, total_loss};
use qipai::named::Named;
use serde::Serialize;

use super::phrases::{self, Phrases};
use super::receipt::{self, Item};
use super::sight;
use super::steps::{self, Step};
use crate::play::words;

/// The page's script declares the same fields.
#[derive(Serialize)]
pub struct Report {
    pub language: &'static str,
    pub phrases: &'static Phrases,
    /// The letters of the ranks that were drawn as wild.
    pub wild: String,
    pub players: Vec<Participant>,
    pub steps: Vec<Step>,
    /// Empty unless the game was played to its end.
    pub receipt: Vec<Item>,
}

#[derive(Serialize)]
pub struct Participant {
    pub name: String,
    /// Empty if there is no landlord.
    pub role: &'static str,
    /// The cards before the first action.
    pub dealt: String,
    /// `None` for a player whose moves are not reviewed.
    pub loss: Option<f64>,
    /// With its sign; empty unless the game was played to its end.
    pub score: String,
    pub remarks: Vec<String>,
}

impl Report {
    /// Players without `names` go by their numbers.
    pub fn new(
        game: &Game,
        scope: Scope,
        moves: &[ReviewedMove],
        names: &[String],
        language: Language,
    ) -> Self {
        let (words, phrases, setup) = (words::of(language), phrases::of(language), game.setup());
        let start = game.at(0).expect("every game has a start");
        let scored = game.outcome().filter(|outcome| outcome.landlord.is_some());
        let scored = scored.as_ref();
        let [before_number, after_number] = phrases.numbered_player;
        let participant = |(at, player): (usize, Player)| Participant {
            name: (names.get(at).cloned())
                .unwrap_or_else(|| format!("{before_number}{}{after_number}", player.number())),
            role: match game.landlord() {
                None => "",
                Some(landlord) if landlord == player => phrases.landlord,
                Some(_) => phrases.peasant,
            },
            dealt: match sight::hand(&start, scope, player) {
                Some(hand) => words.cards(hand.ranks()),
                None => sight::face_down(&start, player),
            },
            loss: scope.covers(player).then(|| total_loss(moves, player)),
            score: scored.map_or(String::new(), |outcome| format!("{:+}", outcome.scores[player])),
            remarks: scored.map_or(Vec::new(), |outcome| {
                receipt::remarks(setup, outcome, scope, player, words)
            }),
        };
        Self {
            language: language.name(),
            phrases,
            wild: game.wild().iter().map(|rank| rank.letter()).collect(),
            players: players_of(game).into_iter().enumerate().map(participant).collect(),
            steps: steps::of(game, scope, moves, words),
            receipt: scored.map_or(Vec::new(), |outcome| receipt::items(setup, outcome, words)),
        }
    }
}
