//! Reading a puzzle for the referee, and the referee's views of one.

use super::api::Api;
use super::cards::CardsArg;
use super::players::player;
use crate::binding::arg::Arg;
use crate::binding::error::Result;
use crate::doudizhu::cards::Deck;
use crate::doudizhu::referee::{Deal, Game, Player, Setup};
use crate::doudizhu::rules::Play;
use crate::doudizhu::trick::{Trick, VariantPosition, View, ViewError};

/// What a composed puzzle has beside its hands.
const OTHER_FIELDS: &[&str] = &["line", "difficulty", "seed"];

impl Api {
    /// The game that starts from `puzzle`.
    pub fn puzzle_game(&self, puzzle: &Arg) -> Result<Game> {
        self.require_standard().map_err(|_| puzzle.fail("is only for the standard game"))?;
        let [hands] = puzzle.fields_among(["hands"], OTHER_FIELDS)?;
        let given = hands.list(Deck::MOST_PLAYERS, |hand| self.cards(hand))?;
        let suited: Option<Vec<_>> = given.iter().map(|hand| hand.suited(&self.ids)).collect();
        let deal = match suited {
            Some(cards) => Deal::of_puzzle(&cards),
            None => Deal::of_puzzle_by_ranks(&Vec::from_iter(given.iter().map(|hand| hand.ranks))),
        };
        Ok(Game::new(Setup::of_puzzle(self.rules), deal.map_err(|error| hands.fail(error))?))
    }

    /// The referee's `view` of a puzzle, in which the seat has `hand` and `last` is on top.
    pub fn puzzle_view(&self, view: &Arg, hand: &CardsArg, last: Option<Play>) -> Result<View> {
        self.require_standard().map_err(|_| view.fail("a puzzle is only for the standard game"))?;
        let players = view.field("players")?;
        let hands =
            players.list(Deck::MOST_PLAYERS, |each| Ok(self.cards(&each.field("hand")?)?.ranks))?;
        let start = VariantPosition::of_puzzle(&hands).map_err(|error| players.fail(error))?;
        let seating = start.table.deck;
        let seat_named = |field| view.field(field)?.named_among(seating.seats());
        let (seat, turn) = (seat_named("seat")?, player(seating, &view.field("turn")?)?);
        if start.hands[seat] != hand.ranks {
            return Err(view.fail_within(ViewError::ShownHand { seat, shown: start.hands[seat] }));
        }
        let trick =
            last.map(|play| seat_named("last_by").map(|by| Trick { play, by })).transpose()?;
        let position = start.with_turn(seating.seat_of(turn, Player::default()), trick);
        Ok(position.map_err(|error| view.fail_within(error))?.view_of_puzzle(seat, &self.rules))
    }
}
