//! Reading a view of the play of the cards, in either form.

use mlua::{Error, Result, Value};

use super::api::Api;
use super::cards::CardsArg;
use super::{group, options};
use crate::doudizhu::bot::Options;
use crate::doudizhu::cards::Deck;
use crate::doudizhu::game::{Seat, Snapshot, Turn, View};
use crate::doudizhu::referee::Phase;
use crate::doudizhu::rules::{Group, Rules};
use crate::lua::arg::{Arg, field_set};
use crate::named::Named;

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
        phase, level, skill, boldness, goal, seed, budget,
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
    Ok(matches!(hand.value(), Value::String(_) | Value::Table(_) | Value::UserData(_)))
}

impl<'a> ViewFields<'a> {
    pub fn of(view: &'a Arg) -> Result<Self> {
        if !view.value().is_table() {
            return Err(view.expected("a table"));
        }
        Self::read(view, REFEREE_FIELDS)
    }

    /// The phase, which only the referee's views state.
    pub fn phase(&self) -> Result<Phase> {
        Ok(self.phase.optional(Arg::named)?.unwrap_or(Phase::Playing))
    }

    /// The robot's `options`, with those that stand in the view where they are silent.
    pub fn options(&self, options: &Arg) -> Result<Options> {
        let Self { level, skill, boldness, goal, seed, budget, .. } = self;
        options::over(options, [level, skill, boldness, goal, seed, budget])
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

    /// The view of any seat, from when there is a landlord until the end.
    pub fn view(&self, arg: &Arg, fields: &ViewFields) -> Result<ViewArg> {
        if let phase @ (Phase::Bidding | Phase::Over) = fields.phase()? {
            return Err(fields.not_playing(phase));
        }
        let rules = fields.rules.optional(|rules| self.read_rules(rules))?.unwrap_or(self.rules);
        let hand = self.held(&fields.hand)?;
        let last_group = group::declared(&fields.last_group)?;
        let stated = Snapshot { hand: hand.ranks, ..self.snapshot(&rules, fields, last_group)? };
        let view = if fields.history.is_nil() {
            View::from_snapshot(&rules, &stated)
        } else {
            let mut turns = self.turns(&fields.history, &fields.declared)?;
            declare_latest(&mut turns, last_group);
            View::from_history(&rules, stated.seat, stated.hand, stated.bottom, &turns)
                .and_then(|view| view.check_against(&stated).map(|()| view))
        };
        let view = view.map_err(|error| arg.fail_within(error))?;
        Ok(ViewArg { view: self.with_opening(view, arg, fields)?, hand })
    }

    /// `view`, with the bids, doubles, shown hands and stakes if it is one of the referee's.
    pub fn with_opening(&self, view: View, arg: &Arg, fields: &ViewFields) -> Result<View> {
        // A view without `rules` may use the referee's other names for data of a server's own.
        if fields.rules.is_nil() {
            return Ok(view);
        }
        view.with_opening(self.opening(arg)?).map_err(|error| arg.fail_within(error))
    }

    /// What the view states beside its hand and its history.
    fn snapshot(
        &self,
        rules: &Rules,
        fields: &ViewFields,
        last_group: Option<Group>,
    ) -> Result<Snapshot> {
        let counts = fields.left.fields(Seat::ALL.map(Seat::name))?;
        let count = |seat: Seat| counts[seat].optional(|count| count.integer(1..=seat.dealt()));
        Ok(Snapshot {
            seat: fields.seat.optional(Arg::named)?,
            last: self.last_play(rules, &fields.last, last_group)?,
            last_by: fields.last_by.optional(Arg::named)?,
            left: [count(Seat::Landlord)?, count(Seat::Down)?, count(Seat::Up)?, None],
            played: self.ranks_or_none(&fields.played)?,
            bottom: self.ranks_or_none(&fields.bottom)?,
            ..Snapshot::default()
        })
    }

    fn turns(&self, history: &Arg, declared: &Arg) -> Result<Vec<Turn>> {
        let mut turns = history.list(View::most_turns(Deck::One), |entry| self.turn(entry))?;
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
            return Ok(Turn::from(self.cards(entry)?.ranks));
        }
        let Some(declared) = group::read(entry)? else { return Ok(Turn::default()) };
        Ok(Turn { cards: self.cards(&entry.field("cards")?)?.ranks, declared: Some(declared) })
    }
}

/// Gives the latest play the reading that was stated beside the history, unless it has its own.
fn declare_latest(turns: &mut [Turn], reading: Option<Group>) {
    if let Some(latest) = turns.iter_mut().rfind(|turn| !turn.cards.is_empty()) {
        latest.declared =
            latest.declared.or(reading.filter(|group| latest.cards.contains(group.body())));
    }
}
