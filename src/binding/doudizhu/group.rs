//! Groups as results.

use crate::binding::plain::Plain;
use crate::doudizhu::rules::{Grade, Group, Play, Rules};
use crate::named::Named;

/// The `kind` of a pass.
pub const PASS: &str = "pass";
/// With those that callers add.
const MOST_FIELDS: usize = 8;

/// A group's table. An accepted pass has one too, because it must be true.
pub fn write(group: Option<Group>) -> Plain {
    let mut table = Vec::with_capacity(MOST_FIELDS);
    table.extend([
        (c"kind", group.map_or(PASS, |group| group.kind.name()).into()),
        (c"rank", group.map_or(0, |group| group.rank.number()).into()),
        (c"length", group.map_or(0, |group| group.length).into()),
        (c"size", group.map_or(0, Group::size).into()),
        (c"value", group.map_or(0, Group::value).into()),
    ]);
    Plain::Record(table)
}

/// The table of a play's group. With wild cards it has the face, and a bomb's grade.
pub fn write_play(rules: &Rules, play: Option<Play>) -> Plain {
    let table = write(play.map(|play| play.group));
    match play.filter(|_| rules.has_wild_cards()) {
        Some(Play { cards, group }) => table
            .and(c"face", rules.face(cards, group).map(|face| face.to_string()))
            .and(c"grade", group.grade().map(Grade::name)),
        None => table,
    }
}

/// The same table where wild cards make it necessary to say how a play is meant.
pub fn write_if_wild(rules: &Rules, play: Option<Play>) -> Option<Plain> {
    (play.is_some() && rules.has_wild_cards()).then(|| write_play(rules, play))
}
