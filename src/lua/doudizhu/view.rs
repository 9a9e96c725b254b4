//! Reading a view, in either form.

use mlua::{Error, Result, Value};

use super::api::Api;
use super::group;
use super::lot::Lot;
use crate::doudizhu::game::{Seat, Snapshot, Turn, View};
use crate::doudizhu::referee::Phase;
use crate::doudizhu::rules::Group;
use crate::lua::arg::Arg;
use crate::named::Named;

/// The fields of the referee's views that the play of the cards does not depend on.
const REFEREE_FIELDS: &[&str] = &[
    "player",
    "turn",
    "players",
    "landlord",
    "bidding",
    "doubling",
    "bids",
    "bidders",
    "bid",
    "multiplier",
    "result",
];

/// The names of the options that a robot takes, here or in a table of their own.
pub const OPTIONS: [&str; 4] = ["level", "goal", "seed", "budget"];

/// The fields that a view may have, besides the referee's.
#[rustfmt::skip]
const FIELDS: [&str; 16] = [
    "hand", "bottom", "history", "declared", "seat", "last", "last_group", "last_by", "left",
    "played", "rules", "phase", OPTIONS[0], OPTIONS[1], OPTIONS[2], OPTIONS[3],
];

/// A checked view of the play of the cards.
pub struct Seen<'a> {
    pub view: View,
    /// The hand as it was given, for results to be drawn from.
    pub hand: Lot,
    phase: Phase,
    /// Any of [`OPTIONS`] that stood in the view's own table.
    pub options: [Arg<'a>; 4],
}

/// Whether the argument is a view, as opposed to cards.
pub fn is_view(arg: &Arg) -> Result<bool> {
    let hand = arg.field("hand")?;
    Ok(matches!(hand.value(), Value::String(_) | Value::Table(_) | Value::UserData(_)))
}

/// Fails if the view has a field that no view has.
pub fn check_fields(arg: &Arg) -> Result<()> {
    arg.fields_among(FIELDS, REFEREE_FIELDS).map(drop)
}

/// The phase of a view, which only the referee's state.
pub fn phase(arg: &Arg) -> Result<Phase> {
    Ok(arg.optional(Arg::named)?.unwrap_or(Phase::Playing))
}

/// The error for a view from before or after the play of the cards.
pub fn not_playing(arg: &Arg, phase: Phase) -> Error {
    match phase {
        Phase::Over => arg.fail("the game is over"),
        _ => arg.fail(format_args!("the {} is not over; `act` takes every phase", phase.name())),
    }
}

impl Api {
    /// The view of a seat that is to move.
    pub fn view_to_move<'a>(&self, arg: &'a Arg) -> Result<Seen<'a>> {
        let seen = self.view(arg)?;
        if seen.phase != Phase::Playing {
            return Err(not_playing(&arg.field("phase")?, seen.phase));
        }
        seen.view.require_turn().map_err(|error| arg.fail_within(error))?;
        Ok(seen)
    }

    /// The view of any seat, from when there is a landlord.
    pub fn view<'a>(&self, arg: &'a Arg) -> Result<Seen<'a>> {
        if !arg.value().is_table() {
            return Err(arg.expected("a table"));
        }
        #[rustfmt::skip]
        let [
            hand, bottom, history, declared, own_seat, last, last_group, last_by, left, played,
            rules, stage, options @ ..
        ] = arg.fields_among(FIELDS, REFEREE_FIELDS)?;
        let phase = phase(&stage)?;
        if matches!(phase, Phase::Bidding | Phase::Over) {
            return Err(not_playing(&stage, phase));
        }
        let rules = rules.optional(|rules| self.read_rules(rules))?.unwrap_or(self.rules);
        let last_group = group::declared(&last_group)?;
        let hand = self.held(&hand)?;
        let counts = left.fields(Seat::ALL.map(Seat::name))?;
        let count = |seat: Seat| counts[seat].optional(|count| count.integer(1..=seat.dealt()));
        let stated = Snapshot {
            hand: hand.ranks,
            seat: own_seat.optional(Arg::named)?,
            last: self.last_play(&rules, &last, last_group)?,
            last_by: last_by.optional(Arg::named)?,
            left: [count(Seat::Landlord)?, count(Seat::Down)?, count(Seat::Up)?],
            played: self.ranks_or_none(&played)?,
            bottom: self.ranks_or_none(&bottom)?,
        };
        let view = if history.is_nil() {
            let needs_history =
                |_, _: &Arg| Err(declared.fail("needs a `history`; a snapshot takes `last_group`"));
            declared.optional(|declared| declared.each_item(View::MAX_HISTORY, needs_history))?;
            View::from_snapshot(&rules, &stated)
        } else {
            let mut turns = self.turns(&history, &declared)?;
            declare_latest(&mut turns, last_group);
            View::from_history(&rules, stated.seat, stated.hand, stated.bottom, &turns)
                .and_then(|view| view.check_against(&stated).map(|()| view))
        };
        Ok(Seen { view: view.map_err(|error| arg.fail_within(error))?, hand, phase, options })
    }

    fn turns(&self, history: &Arg, declared: &Arg) -> Result<Vec<Turn>> {
        let mut turns = history.list(View::MAX_HISTORY, |entry| self.turn(entry))?;
        if !declared.is_nil() {
            declared.each_item(turns.len(), |_, entry| {
                let group = group::read(entry)?;
                let index = entry.field("index")?.integer(1..=turns.len())?;
                turns[index - 1].declared = group;
                Ok(())
            })?;
        }
        Ok(turns)
    }

    /// Cards, or what `game:play` returned: a group with its `cards`.
    fn turn(&self, entry: &Arg) -> Result<Turn> {
        if !group::is_group(entry)? {
            return Ok(Turn::from(self.lot(entry)?.ranks));
        }
        let Some(declared) = group::read(entry)? else { return Ok(Turn::default()) };
        Ok(Turn { cards: self.lot(&entry.field("cards")?)?.ranks, declared: Some(declared) })
    }
}

/// Gives the latest play the reading that was stated beside the history, unless it has its own.
fn declare_latest(turns: &mut [Turn], reading: Option<Group>) {
    if let Some(latest) = turns.iter_mut().rfind(|turn| !turn.cards.is_empty()) {
        latest.declared =
            latest.declared.or(reading.filter(|group| latest.cards.contains(group.body())));
    }
}
