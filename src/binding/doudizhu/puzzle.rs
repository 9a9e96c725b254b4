//! The call that composes a puzzle.

use super::api::Api;
use super::cards::CardsArg;
use super::reply::Reply;
use crate::binding::arg::Arg;
use crate::binding::error::{Error, Result};
use crate::binding::host::Value;
use crate::binding::plain::{Plain, record};
use crate::doudizhu::cards::{Cards, Hand};
use crate::doudizhu::puzzles::{PuzzleOrder, compose};
use crate::doudizhu::rules::Play;

pub fn puzzle(api: &Api, [options, ..]: [Value; 4]) -> Result<Reply> {
    let options = Arg::new("options", options);
    let order = read_order(api, &options)?;
    let puzzle = compose(&api.rules, order).map_err(|error| options.fail_within(error))?;
    let mut hands = deal(api, &puzzle.hands);
    let dealt = Plain::list(hands.iter().map(|hand| hand.write(hand.ranks)));
    let line = puzzle.line.iter().zip((0..order.players).cycle());
    let line = Plain::list(line.map(|(&action, turn)| hands[turn].take(Play::cards_of(action))));
    Reply::one(record! { c"hands" = dealt, c"line" = line, c"difficulty" = order.difficulty })
}

pub fn read_order(api: &Api, options: &Arg) -> Result<PuzzleOrder> {
    api.require_standard()?;
    let [seed, difficulty, players] = options.fields(["seed", "difficulty", "players"])?;
    api.require_every_id(api.deck())?;
    let usual = PuzzleOrder::default();
    let fresh = || PuzzleOrder::fresh_seed().map_err(Error::of_call);
    Ok(PuzzleOrder {
        seed: seed.optional(Arg::seed)?.map_or_else(fresh, Ok)?,
        difficulty: difficulty
            .optional(|arg| arg.integer(PuzzleOrder::DIFFICULTIES))?
            .unwrap_or(usual.difficulty),
        players: players
            .optional(|arg| arg.integer(PuzzleOrder::PLAYERS))?
            .unwrap_or(usual.players),
    })
}

/// The hands as text, or as different cards of one deck if the server named an encoding.
fn deal(api: &Api, hands: &[Hand]) -> Vec<CardsArg> {
    let mut deck = Cards::DECK;
    let dealt = |&ranks: &Hand| {
        if !api.deals_ids {
            return CardsArg { ranks, ids: None };
        }
        let cards = deck.pick(ranks).expect("the hands come from one deck");
        deck = deck - cards;
        CardsArg::of_ids(cards, &api.ids)
    };
    hands.iter().map(dealt).collect()
}
