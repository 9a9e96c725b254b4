//! Reading a view, in either form.

use mlua::{Error, Result, Value};

use super::api::Api;
use super::group;
use super::lot::Lot;
use crate::doudizhu::game::{Seat, Snapshot, Turn, View, ViewError};
use crate::doudizhu::referee::Phase;
use crate::lua::arg::Arg;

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

pub fn seat(arg: &Arg) -> Result<Seat> {
    arg.one_of(Seat::ALL.map(|seat| (seat.name(), seat)))
}

/// The phase of a view, which only the referee's state.
pub fn phase(arg: &Arg) -> Result<Phase> {
    let phases = [Phase::Bidding, Phase::Doubling, Phase::Playing, Phase::Over];
    let phase = arg.optional(|arg| arg.one_of(phases.map(|phase| (phase.name(), phase))))?;
    Ok(phase.unwrap_or(Phase::Playing))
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
            stage, options @ ..
        ] = arg.fields_among([
            "hand", "bottom", "history", "declared", "seat", "last", "last_group", "last_by", "left", "played",
            "phase", OPTIONS[0], OPTIONS[1], OPTIONS[2], OPTIONS[3],
        ], REFEREE_FIELDS)?;
        let phase = phase(&stage)?;
        if matches!(phase, Phase::Bidding | Phase::Over) {
            return Err(not_playing(&stage, phase));
        }
        let hand = self.held(&hand)?;
        let counts = left.fields(Seat::ALL.map(Seat::name))?;
        let count = |seat: Seat| counts[seat].optional(|count| count.integer(1..=seat.dealt()));
        let stated = Snapshot {
            hand: hand.ranks,
            seat: own_seat.optional(seat)?,
            last: self.last_play(&last, group::declared(&last_group)?)?,
            last_by: last_by.optional(seat)?,
            left: [count(Seat::Landlord)?, count(Seat::Down)?, count(Seat::Up)?],
            played: self.ranks_or_none(&played)?,
            bottom: self.ranks_or_none(&bottom)?,
        };
        let view = if history.is_nil() {
            View::from_snapshot(&stated)
        } else {
            let turns = self.turns(&history, &declared)?;
            View::from_history(&self.rules, stated.seat, stated.hand, stated.bottom, &turns)
                .and_then(|view| agreeing(view, &stated))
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

/// The view from a history, unless the fields stated beside it say something else.
fn agreeing(view: View, stated: &Snapshot) -> std::result::Result<View, ViewError> {
    let table = view.table();
    let counts_differ = |seat: &Seat| stated.left[*seat].is_some_and(|n| n != table.left[*seat]);
    // A server may keep `last` after two passes have cleared it.
    let latest = view.history().and_then(|history| history.iter().rev().flatten().next());
    let last_differs = stated
        .last
        .is_some_and(|last| latest.is_none_or(|latest| !latest.cards.contains(last.cards)));
    let owner = table.trick.map_or(table.turn, |trick| trick.by);
    let field = match Seat::ALL.into_iter().find(counts_differ) {
        Some(seat) => format!("left.{seat}"),
        None if last_differs => "last".into(),
        None if stated.last.and(stated.last_by).is_some_and(|by| by != owner) => "last_by".into(),
        None if !table.played.contains(stated.played) => "played".into(),
        None => return Ok(view),
    };
    Err(ViewError::Impossible(field, "contradicts the history".into()))
}
