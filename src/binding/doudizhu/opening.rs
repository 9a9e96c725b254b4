//! Reading back, from one of the referee's views, what happened before the first lead.

use super::api::Api;
use super::call_options::{ANYONE, DOUBLERS};
use super::{players, scoring};
use crate::binding::arg::Arg;
use crate::binding::error::Result;
use crate::binding::host::Shape;
use crate::doudizhu::referee::{DoubleFactors, NO_DOUBLE, TOP_BID};
use crate::doudizhu::trick::{Bid, Opening, Scoring};

impl Api {
    /// The opening of `view`, which tells only the stakes unless it names the landlord.
    pub fn opening(&self, view: &Arg) -> Result<Opening> {
        let deck = self.deck();
        let player = |arg: &Arg| players::player(deck, arg);
        let landlord = view.field("landlord")?.optional(player)?;
        if landlord.is_none() && view.field("scoring")?.is_nil() {
            return Ok(Opening::usual_in(self.rules.variant()));
        }
        let mut opening = Opening {
            scoring: scoring::read(self.rules.variant(), &view.field("scoring")?)?,
            multiplier: view
                .field("multiplier")?
                .optional(|arg| arg.integer(1..=Scoring::MAX_AMOUNT))?,
            ..Opening::default()
        };
        let Some(landlord) = landlord else { return Ok(opening) };
        opening.anyone_shows = view.field("showing")?.is_word(ANYONE);
        opening.only_doublers = view.field("doubling")?.field("redouble")?.is_word(DOUBLERS);
        let bids = short_list(&view.field("bids")?, Bid::MOST_IN_A_GAME, bid)?;
        let bidders = short_list(&view.field("bidders")?, Bid::MOST_IN_A_GAME, player)?;
        opening.bids.extend(bidders.iter().map(|bidder| deck.seat_of(*bidder, landlord)).zip(bids));

        let players = short_list(&view.field("players")?, deck.player_count(), |player| {
            let factor = player
                .field("factor")?
                .optional(|arg| arg.integer(NO_DOUBLE..=DoubleFactors::MAX))?;
            let shown = player.field("hand")?.optional(|hand| self.held(hand))?;
            Ok((factor, shown.map(|shown| shown.ranks)))
        })?;
        for (&player, (factor, shown)) in deck.players().iter().zip(players) {
            let seat = deck.seat_of(player, landlord);
            (opening.doubles[seat], opening.shown[seat]) = (factor, shown);
        }
        Ok(opening)
    }
}

/// An array that is empty when left out.
pub fn short_list<T>(arg: &Arg, max: usize, read: impl FnMut(&Arg) -> Result<T>) -> Result<Vec<T>> {
    Ok(arg.optional(|arg| arg.list(max, read))?.unwrap_or_default())
}

fn bid(arg: &Arg) -> Result<Bid> {
    match arg.shape() {
        Shape::Boolean(yes) => Ok(Bid::Call(yes)),
        _ => arg.integer(0..=TOP_BID).map(Bid::Points),
    }
}
