//! Groups as arguments and results.

use std::ffi::CStr;

use mlua::Result;

use super::api::Api;
use crate::doudizhu::cards::{Hand, Rank};
use crate::doudizhu::rules::{Group, Kind, Play, Rules};
use crate::lua::arg::Arg;
use crate::lua::plain::Plain;
use crate::named::Named;

const PASS: &str = "pass";

/// A group's table. An accepted pass has one too, because it must be true.
pub fn write(group: Option<Group>) -> Plain {
    Plain::Record(fields(group).into())
}

/// The fields of that table, none of which owns memory.
pub fn fields(group: Option<Group>) -> [(&'static CStr, Plain); 5] {
    [
        (c"kind", group.map_or(PASS, |group| group.kind.name()).into()),
        (c"rank", group.map_or(0, |group| group.rank.number()).into()),
        (c"length", group.map_or(0, |group| group.length).into()),
        (c"size", group.map_or(0, Group::size).into()),
        (c"value", group.map_or(0, Group::value).into()),
    ]
}

/// A group's table, or `None` for that of a pass. A server may have added fields of its own.
pub fn read(arg: &Arg) -> Result<Option<Group>> {
    if !arg.value().is_table() {
        return Err(arg.expected("a group"));
    }
    let kind = arg.field("kind")?;
    if kind.value().as_string().is_some_and(|name| name == PASS) {
        return Ok(None);
    }
    let kind = kind.named::<Kind>()?;
    let (rank, length) = (arg.field("rank")?, arg.field("length")?);
    let rank = match kind {
        Kind::Rocket if rank.is_nil() => Some(Rank::RED_JOKER),
        _ => Rank::from_number(rank.integer(3..=17)?),
    };
    let length = match kind.lengths().into_inner() {
        (only, longest) if only == longest && length.is_nil() => only,
        _ => length.integer(kind.lengths())?,
    };
    let group = rank.and_then(|rank| Group::new(kind, rank, length));
    group.map(Some).ok_or_else(|| arg.fail(format_args!("no {} has that rank", kind.name())))
}

/// A reading that a player may have declared.
pub fn declared(arg: &Arg) -> Result<Option<Group>> {
    Ok(arg.optional(read)?.flatten())
}

/// Whether the argument is a group's table, as opposed to cards.
pub fn is_group(arg: &Arg) -> Result<bool> {
    let named = arg.value().as_table().is_some_and(|table| table.raw_len() == 0);
    Ok(named && arg.field("kind")?.value().is_string())
}

impl Api {
    /// The group to beat; `None` for nil or a pass.
    pub fn last(&self, arg: &Arg) -> Result<Option<Group>> {
        if is_group(arg)? {
            return read(arg);
        }
        Ok(as_play(&self.rules, arg, self.ranks_or_none(arg)?, None)?.map(|play| play.group))
    }

    /// The play to beat with its cards, which are the body alone if only its group is given.
    pub fn last_play(
        &self,
        rules: &Rules,
        arg: &Arg,
        declared: Option<Group>,
    ) -> Result<Option<Play>> {
        let last = if arg.is_nil() {
            declared.map(Play::body_of)
        } else if !is_group(arg)? {
            as_play(rules, arg, self.cards(arg)?.ranks, declared)?
        } else if let Some(group) = read(arg)? {
            let cards = arg.field("cards")?;
            as_play(rules, &cards, self.ranks_or_none(&cards)?, Some(group))?
                .or(Some(Play::body_of(group)))
        } else {
            None
        };
        if declared.is_some() && declared != last.map(|last| last.group) {
            return Err(arg.fail("contradicts `last_group`"));
        }
        Ok(last)
    }
}

/// `cards`, which came from `arg`, in the `declared` reading or else their first.
fn as_play(rules: &Rules, arg: &Arg, cards: Hand, declared: Option<Group>) -> Result<Option<Play>> {
    let group = match declared {
        _ if cards.is_empty() => return Ok(None),
        Some(group) if rules.loosened().readings(cards).contains(&group) => Ok(group),
        Some(group) => Err(format!("{cards} is not the declared {}", group.kind.name())),
        None => {
            rules.classify(cards).ok_or_else(|| format!("{cards} is not a play under these rules"))
        }
    };
    Ok(Some(Play { cards, group: group.map_err(|cause| arg.fail(cause))? }))
}
