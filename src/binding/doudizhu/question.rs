//! Reading what a robot is asked, and writing its answer.

use super::api::Api;
use super::call_options::read_doubling;
use super::chance::read_shuffle;
use super::opening::short_list;
use super::reply::Reply;
use super::view::ViewFields;
use super::{group, scoring};
use crate::binding::arg::Arg;
use crate::binding::error::Result;
use crate::binding::plain::Plain;
use crate::doudizhu::cards::{Deck, Hand};
use crate::doudizhu::referee::{
    Action, BidQuestion, Bidding, NO_DOUBLE, PLAIN_DOUBLE, Question, Setup, TOP_BID,
};
use crate::doudizhu::rules::{Play, Rules};
use crate::doudizhu::trick::{Bid, Handicap, Seat, View};

/// The action that shows a player's hand.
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

/// A robot's `action`, and the reading of its play: with wild cards, or where it matters to a puzzle.
pub fn reply(
    rules: &Rules,
    is_puzzle: bool,
    action: Action,
    write_cards: impl FnOnce(Hand) -> Plain,
) -> Reply {
    let play = match action {
        Action::Play { offer, declared } => {
            declared.map(|group| Play { cards: offer.ranks(), group })
        }
        _ => None,
    };
    let action = write_action(action, write_cards);
    let chosen = play.filter(|play| is_puzzle && rules.has_several_readings(play.cards));
    match group::write_if_wild(rules, play)
        .or(chosen.map(|play| group::write_play(rules, Some(play))))
    {
        Some(reading) => Reply::Declared(action, reading),
        None => Reply::One(action),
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
    let waiting =
        short_list(&view.field("waiting")?, Deck::MOST_PLAYERS, |each| Ok(each.as_integer()))?;
    if turn.as_integer() == player || waiting.contains(&player) {
        Ok(())
    } else {
        Err(turn.fail("it is another player's turn"))
    }
}

impl Api {
    /// A turn in the bidding of a room with no further options.
    pub fn bid_question(
        &self,
        hand: &Arg,
        style: &Arg,
        bids: &Arg,
        wild: &Arg,
    ) -> Result<BidQuestion> {
        let hand = self.dealt(hand, Seat::Down)?;
        let Setup { rules, bidding, scoring, .. } = Setup::usual(self.rules_in_bidding(wild)?);
        let players = self.deck().player_count();
        let (styles, most_before_a_rob): (&[_], _) = match self.deck() {
            Deck::Short => (&[Bidding::Rob, Bidding::Call], Handicap::MOST_OUT_AT.into()),
            _ => (&[Bidding::Points, Bidding::Rob, Bidding::Call], players),
        };
        let bidding = style.optional(|style| style.named_among(styles))?.unwrap_or(bidding);
        let earlier = match bidding {
            Bidding::Points => {
                short_list(bids, players - 1, |bid| bid.integer(0..=TOP_BID).map(Bid::Points))?
            }
            Bidding::Rob => {
                short_list(bids, most_before_a_rob, |bid| bid.boolean().map(Bid::Call))?
            }
            _ => short_list(bids, players - 1, |bid| match bid.boolean()? {
                true => Err(bid.fail("the first call ends the bidding")),
                false => Ok(Bid::Call(false)),
            })?,
        };
        Ok(BidQuestion { rules, hand, bidding, earlier, scoring, ..BidQuestion::default() })
    }

    /// The question in one of the referee's views of the bidding.
    pub fn bid_question_in(&self, view: &Arg, fields: &ViewFields) -> Result<Question> {
        let (style, bids) = (view.field("bidding")?, view.field("bids")?);
        Ok(Question::Bid(BidQuestion {
            must_bid: view.field("must_bid")?.flag()?,
            force_landlord: view.field("force_landlord")?.flag()?,
            doubling: read_doubling(&view.field("doubling")?)?,
            scoring: scoring::read(self.rules.variant(), &view.field("scoring")?)?,
            shuffle: fields.shuffle.optional(read_shuffle)?,
            ..self.bid_question(&fields.hand, &style, &bids, &fields.wild)?
        }))
    }

    /// The question in one of the referee's views of the doubling.
    pub fn double_question_in(&self, view: &Arg, fields: &ViewFields) -> Result<Question> {
        let doubling = read_doubling(&view.field("doubling")?)?.unwrap_or_default();
        let before_lead = if doubling.before_bottom {
            let (seat, hand) =
                (fields.seat.named_among(self.deck().seats())?, self.cards(&fields.hand)?);
            View::before_bottom(&self.rules, seat, hand.ranks)
                .map_err(|error| view.fail_within(error))?
        } else {
            self.view_before_lead(&fields.hand, &fields.seat, &fields.bottom, view)?
        };
        Ok(Question::Double {
            view: self.with_terms(before_lead, view, fields)?,
            factors: doubling.offered(),
        })
    }

    /// A seat's view before the first lead. `seat` and `bottom` are fields of `table`.
    pub fn view_before_lead(
        &self,
        hand: &Arg,
        seat: &Arg,
        bottom: &Arg,
        table: &Arg,
    ) -> Result<View> {
        let seat = match self.seat(seat)? {
            Some(seat) => seat,
            None if self.cards(hand)?.ranks.len() == self.deck().most_held() => Seat::Landlord,
            None => Seat::Down,
        };
        let (hand, bottom) = (self.dealt(hand, seat)?, self.ranks_or_none(bottom)?);
        View::from_history(&self.rules, Some(seat), hand, bottom, &[])
            .map_err(|error| table.fail_within(error))
    }

    /// All the cards that `seat` starts with.
    fn dealt(&self, arg: &Arg, seat: Seat) -> Result<Hand> {
        let (hand, size) = (self.cards(arg)?.ranks, self.deck().dealt(seat));
        if hand.len() == size.into() {
            Ok(hand)
        } else {
            Err(arg.fail(format_args!("must be {size} cards, not {}", hand.len())))
        }
    }
}
