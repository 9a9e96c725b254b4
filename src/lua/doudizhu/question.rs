//! Reading what a robot is asked, and writing its answer.

use mlua::Result;

use super::api::Api;
use super::opening::short_list;
use super::view::ViewFields;
use super::{room, scoring};
use crate::doudizhu::cards::Hand;
use crate::doudizhu::game::{Bid, Seat, View};
use crate::doudizhu::referee::{
    Action, BidQuestion, Bidding, NO_DOUBLE, PLAIN_DOUBLE, Question, TOP_BID,
};
use crate::doudizhu::rules::Rules;
use crate::lua::arg::Arg;
use crate::lua::plain::Plain;
use crate::named::Named;

/// The action that shows the landlord's hand.
pub const SHOW: &str = "show";

/// An action as `game:act` takes it. `write_cards` gives a play the form of the player's hand.
pub fn write_action(action: Action, write_cards: impl FnOnce(Hand) -> Plain) -> Plain {
    match action {
        Action::Bid(bid) => write_bid(bid),
        Action::Double(NO_DOUBLE) => false.into(),
        Action::Double(PLAIN_DOUBLE) => true.into(),
        Action::Double(factor) => factor.into(),
        Action::Show => SHOW.into(),
        Action::Play { offer, .. } => write_cards(offer.ranks()),
    }
}

pub fn write_bid(bid: Bid) -> Plain {
    match bid {
        Bid::Points(points) => points.into(),
        Bid::Call(yes) => yes.into(),
    }
}

/// Fails unless the referee's `view` is that of a player who may bid or double now.
pub fn require_waiting(view: &Arg) -> Result<()> {
    let (player, turn) = (view.field("player")?.as_integer(), view.field("turn")?);
    let waiting = short_list(&view.field("waiting")?, 3, |each| Ok(each.as_integer()))?;
    if turn.as_integer() == player || waiting.contains(&player) {
        Ok(())
    } else {
        Err(turn.fail("it is another player's turn"))
    }
}

impl Api {
    /// A turn in the bidding of a room with no further options.
    pub fn bid_question(&self, hand: &Arg, style: &Arg, bids: &Arg) -> Result<BidQuestion> {
        let hand = self.dealt(hand, Seat::Down)?;
        let styles =
            [Bidding::Points, Bidding::Rob, Bidding::Call].map(|style| (style.name(), style));
        let bidding = style.optional(|style| style.one_of(styles))?.unwrap_or_default();
        let earlier = match bidding {
            Bidding::Points => {
                short_list(bids, 2, |bid| bid.integer(0..=TOP_BID).map(Bid::Points))?
            }
            Bidding::Rob => short_list(bids, 3, |bid| bid.boolean().map(Bid::Call))?,
            _ => short_list(bids, 2, |bid| match bid.boolean()? {
                true => Err(bid.fail("the first call ends the bidding")),
                false => Ok(Bid::Call(false)),
            })?,
        };
        Ok(BidQuestion { hand, bidding, earlier, ..BidQuestion::default() })
    }

    /// The question in one of the referee's views of the bidding.
    pub fn bid_question_in(&self, view: &Arg, fields: &ViewFields) -> Result<Question> {
        Ok(Question::Bid(BidQuestion {
            must_bid: view.field("must_bid")?.flag()?,
            force_landlord: view.field("force_landlord")?.flag()?,
            doubling: room::read_doubling(&view.field("doubling")?)?,
            scoring: scoring::read(&view.field("scoring")?)?,
            ..self.bid_question(&fields.hand, &view.field("bidding")?, &view.field("bids")?)?
        }))
    }

    /// The question in one of the referee's views of the doubling.
    pub fn double_question_in(&self, view: &Arg, fields: &ViewFields) -> Result<Question> {
        let rules = fields.rules.optional(|rules| self.read_rules(rules))?.unwrap_or(self.rules);
        let before_lead =
            self.view_before_lead(&rules, &fields.hand, &fields.seat, &fields.bottom, view)?;
        let doubling = room::read_doubling(&view.field("doubling")?)?.unwrap_or_default();
        Ok(Question::Double {
            view: self.with_opening(before_lead, view, fields)?,
            factors: doubling.offered(),
        })
    }

    /// A seat's view before the first lead. `seat` and `bottom` are fields of `table`.
    pub fn view_before_lead(
        &self,
        rules: &Rules,
        hand: &Arg,
        seat: &Arg,
        bottom: &Arg,
        table: &Arg,
    ) -> Result<View> {
        let seat = match seat.optional(Arg::named)? {
            Some(seat) => seat,
            None if self.cards(hand)?.ranks.len() == Hand::MAX_HELD => Seat::Landlord,
            None => Seat::Down,
        };
        let (hand, bottom) = (self.dealt(hand, seat)?, self.ranks_or_none(bottom)?);
        View::from_history(rules, Some(seat), hand, bottom, &[])
            .map_err(|error| table.fail_within(error))
    }

    /// All the cards that `seat` starts with.
    fn dealt(&self, arg: &Arg, seat: Seat) -> Result<Hand> {
        let (hand, size) = (self.cards(arg)?.ranks, seat.dealt());
        if hand.len() == size.into() {
            Ok(hand)
        } else {
            Err(arg.fail(format_args!("must be {size} cards, not {}", hand.len())))
        }
    }
}
