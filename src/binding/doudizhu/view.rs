//! Reading a view of the play of the cards, in either form.

use std::ops::RangeInclusive;

use super::api::Api;
use super::cards::CardsArg;
use super::chance::read_shuffle;
use super::options;
use crate::binding::arg::{Arg, field_set};
use crate::binding::error::{Error, Result};
use crate::binding::host::{HostValue, Shape, Value};
use crate::doudizhu::cards::{Deck, Hand};
use crate::doudizhu::referee::Phase;
use crate::doudizhu::robot::Options;
use crate::doudizhu::rules::{Claim, Group, Rules, Switch, Variant};
use crate::doudizhu::trick::{BySeat, Handicap, Seat, SnapshotView, Turn, View, ViewError};
use crate::named::Named;
use arrayvec::ArrayVec;

/// The further fields of the referee's views. A server's own views have no use for them.
const REFEREE_FIELDS: &[&str] = &[
    "player",
    "turn",
    "waiting",
    "players",
    "landlord",
    "bidding",
    "must_bid",
    "force_landlord",
    "doubling",
    "showing",
    "scoring",
    "bids",
    "bidders",
    "bid",
    "multiplier",
    "result",
];

field_set! {
    /// The fields that any view may have.
    pub struct ViewFields {
        hand, bottom, history, declared, seat, last, last_group, last_by, left, played, rules,
        phase, variant, wild, out_at, bombs_left, shuffle, puzzle, level, skill, boldness, persona, goal,
        seed, budget,
    }
}

/// A checked view of the play of the cards.
pub struct ViewArg {
    pub view: View,
    /// The hand as it was given, for results to be drawn from.
    pub hand: CardsArg,
}

/// Whether the argument is a view, as opposed to cards.
pub fn is_view(arg: &Arg) -> Result<bool> {
    let hand = arg.field("hand")?;
    Ok(matches!(hand.shape(), Shape::Text | Shape::Table | Shape::Object))
}

impl<'a> ViewFields<'a> {
    pub fn of(view: &'a Arg) -> Result<Self> {
        if !view.is_table() {
            return Err(view.expected(Value::A_TABLE));
        }
        Self::read(view, REFEREE_FIELDS)
    }

    /// The phase, which only the referee's views state.
    pub fn phase(&self) -> Result<Phase> {
        Ok(self.phase.optional(Arg::named)?.unwrap_or(Phase::Playing))
    }

    /// The robot's `options`, with those that stand in the view where they are silent.
    pub fn options(&self, options: &Arg) -> Result<Options> {
        let Self { level, skill, boldness, persona, goal, seed, budget, .. } = self;
        options::over(options, [level, skill, boldness, persona, goal, seed, budget])
    }

    /// The error for a view from before or after the play of the cards.
    pub fn not_playing(&self, phase: Phase) -> Error {
        match phase {
            Phase::Over => self.phase.fail("the game is over"),
            _ => self
                .phase
                .fail(format_args!("the {} is not over; `act` takes every phase", phase.name())),
        }
    }
}

impl Api {
    /// These habits under the variant, the rules and the wild ranks of a view. The methods below
    /// are for the API that this gives.
    pub fn for_view(&self, fields: &ViewFields) -> Result<Self> {
        let mut api = self.in_variant(fields.variant.optional(Arg::named)?);
        // The referee's view states the rules of its game, and a stored game may have idle ones.
        let read = if fields.phase.is_nil() { Rules::read_in_effect } else { Rules::read };
        api.set_rules(&fields.rules, read)?;
        // Until there is a landlord, not every wild rank is known.
        if !fields.wild.is_nil() && matches!(fields.phase()?, Phase::Doubling | Phase::Playing) {
            api.set_wild(&fields.wild)?;
        }
        Ok(api)
    }

    /// The view of a seat that is to move.
    pub fn view_to_move(&self, arg: &Arg, fields: &ViewFields) -> Result<ViewArg> {
        let phase = fields.phase()?;
        if phase != Phase::Playing {
            return Err(fields.not_playing(phase));
        }
        let given = self.view(arg, fields)?;
        given.view.require_turn().map_err(|error| arg.fail_within(error))?;
        Ok(given)
    }

    /// The view of any seat, from when the landlord takes the bottom until the end.
    pub fn view(&self, arg: &Arg, fields: &ViewFields) -> Result<ViewArg> {
        match fields.phase()? {
            Phase::Playing => {}
            Phase::Doubling if !arg.field("doubling")?.field("before_bottom")?.flag()? => {}
            phase => return Err(fields.not_playing(phase)),
        }
        let rules = &self.rules;
        if !rules.knows_wild() {
            return Err(arg.fail_within(ViewError::NoWild { variant: rules.variant() }));
        }
        let hand = self.held(&fields.hand)?;
        if fields.puzzle.flag()? {
            let last = self.last_play(&fields.last, &fields.last_group)?;
            return Ok(ViewArg { view: self.puzzle_view(arg, &hand, last)?, hand });
        }
        let stated = SnapshotView { hand: hand.ranks, ..self.snapshot(fields)? };
        let view = if fields.history.is_nil() {
            // A server may strip the history from the referee's view, and leave the rest.
            if !fields.declared.is_nil() && fields.phase.is_nil() {
                fields.declared.each_item(View::most_turns(self.deck()), |_, entry| {
                    Err(entry.fail("reads a play of `history`, which the view lacks"))
                })?;
            }
            View::from_snapshot(rules, &stated)
        } else {
            let mut turns = self.turns(&fields.history, &fields.declared)?;
            if let Some(last) = stated.last
                && (!fields.last_group.is_nil()
                    || rules.has_wild_cards() && self.is_group(&fields.last)?)
            {
                self.declare_latest(&mut turns, last.group);
            }
            View::from_history(rules, stated.seat, stated.hand, stated.bottom, &turns)
                .and_then(|view| view.check_against(&stated).map(|()| view))
        };
        let view = view.map_err(|error| arg.fail_within(error))?;
        // A `last` that is a pass may be any seat's, but with none, `last_by` speaks of the trick.
        if fields.last.is_nil()
            && let (Some(by), Some(trick)) = (stated.last_by, view.table().trick)
            && by != trick.by
        {
            return Err(arg.fail_within(ViewError::AgainstHistory { field: "last_by" }));
        }
        Ok(ViewArg { view: self.with_terms(view, arg, fields)?, hand })
    }

    /// `view` with what was settled before the first lead, as far as `arg` tells it.
    pub fn with_terms(&self, mut view: View, arg: &Arg, fields: &ViewFields) -> Result<View> {
        // A view without `rules` or `scoring` may use the referee's other names for data of a server's own.
        if !fields.rules.is_nil() || !arg.field("scoring")?.is_nil() {
            view = view.with_opening(self.opening(arg)?).map_err(|error| arg.fail_within(error))?;
        }
        view = view.with_shuffle(fields.shuffle.optional(read_shuffle)?);
        if fields.out_at.is_nil() && fields.bombs_left.is_nil() {
            return Ok(view);
        }
        let handicap = self.handicap(view.table().handicap, fields)?;
        view.with_handicap(handicap).map_err(|_| fields.out_at.fail("the peasant has won already"))
    }

    /// A seat of this variant, unless it is left out.
    pub fn seat(&self, arg: &Arg) -> Result<Option<Seat>> {
        arg.optional(|arg| arg.named_among(self.deck().seats()))
    }

    /// `handicap` with what the view states laid over it.
    fn handicap(&self, mut handicap: Handicap, fields: &ViewFields) -> Result<Handicap> {
        let ViewFields { out_at, bombs_left, .. } = fields;
        if !out_at.is_nil() {
            if self.rules.variant() != Variant::TwoPlayers {
                return Err(out_at.fail("is only for the variant two_players"));
            }
            handicap.out_at = out_at.integer(0..=Handicap::MOST_OUT_AT)?;
        }
        if !bombs_left.is_nil() && !self.rules.has(Switch::BombLimit) {
            return Err(bombs_left.fail("is only for the rule bomb_limit"));
        }
        let peasants = self.deck().peasants();
        let limits = counts_by_seat(bombs_left, peasants, |_| 0..=Handicap::MOST_BOMBS)?;
        for &seat in peasants {
            if let Some(bombs) = limits[seat] {
                handicap.limit_bombs(seat, bombs);
            }
        }
        Ok(handicap)
    }

    /// What the view states beside its hand and its history.
    fn snapshot(&self, fields: &ViewFields) -> Result<SnapshotView> {
        let deck = self.deck();
        Ok(SnapshotView {
            seat: self.seat(&fields.seat)?,
            last: self.last_play(&fields.last, &fields.last_group)?,
            last_by: self.seat(&fields.last_by)?,
            left: counts_by_seat(&fields.left, deck.seats(), |seat| 1..=deck.dealt(seat))?,
            played: self.ranks_or_none(&fields.played)?,
            bottom: self.ranks_or_none(&fields.bottom)?,
            ..SnapshotView::default()
        })
    }

    fn turns(&self, history: &Arg, declared: &Arg) -> Result<Vec<Turn>> {
        let mut turns = history.list(View::most_turns(self.deck()), |entry| self.turn(entry))?;
        if !declared.is_nil() {
            declared.each_item(turns.len(), |_, entry| {
                let reading = self.declared(entry)?;
                let index = entry.field("index")?.integer(1..=turns.len())?;
                let earlier = turns[index - 1];
                turns[index - 1] = self.declaring(entry, earlier.cards, reading)?;
                if earlier.declared.is_some() && earlier != turns[index - 1] {
                    return Err(entry.fail("that play has another reading already"));
                }
                Ok(())
            })?;
        }
        Ok(turns)
    }

    /// Cards, or what `game:play` returned: a group with its `cards`.
    fn turn(&self, entry: &Arg) -> Result<Turn> {
        if !self.is_group(entry)? {
            return Ok(Turn::from(self.cards(entry)?.ranks));
        }
        let reading = self.declared(entry)?;
        let cards = match reading {
            Some(Claim { cards: Some(cards), .. }) => cards,
            Some(Claim { is_pass: true, .. }) => Hand::EMPTY,
            _ => self.cards(&entry.field("cards")?)?.ranks,
        };
        self.declaring(entry, cards, reading)
    }

    /// `cards` in the `reading` that `entry` gave.
    fn declaring(&self, entry: &Arg, cards: Hand, reading: Option<Claim>) -> Result<Turn> {
        let Some(claim) = reading else { return Ok(cards.into()) };
        if cards.is_empty() && !claim.describes(None) {
            return Err(entry.fail("a pass is not the declared play"));
        }
        Ok(Turn { cards, declared: self.as_play(entry, cards, reading)?.map(|play| play.group) })
    }

    /// Gives the latest play the reading that was stated beside the history, unless it has its own.
    fn declare_latest(&self, turns: &mut [Turn], reading: Group) {
        if let Some(latest) = turns.iter_mut().rfind(|turn| !turn.cards.is_empty())
            && (self.rules.has_wild_cards() || latest.cards.contains(reading.body()))
        {
            latest.declared.get_or_insert(reading);
        }
    }
}

/// A table with a number for some of `seats`; none for nil.
fn counts_by_seat(
    arg: &Arg,
    seats: &[Seat],
    range: impl Fn(Seat) -> RangeInclusive<u8>,
) -> Result<BySeat<Option<u8>>> {
    let mut counts = BySeat::default();
    if !arg.is_nil() {
        let names: ArrayVec<_, { Deck::MOST_PLAYERS }> =
            seats.iter().map(|seat| seat.name()).collect();
        for (&seat, count) in seats.iter().zip(arg.field_list(&names)?) {
            counts[seat] = count.optional(|count| count.integer(range(seat)))?;
        }
    }
    Ok(counts)
}
