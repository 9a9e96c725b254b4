//! What a player or a server says that some cards are.

use super::{Grade, Group, IllegalPlay, Kind, Rules};
use crate::doudizhu::cards::Hand;

/// Any facts about a play. It fits a reading only if all of them are true.
///
/// ```
/// use qipai::doudizhu::rules::{Claim, Kind, Rules, Variant};
///
/// let (rules, cards) = (Rules::of(Variant::Wild).with_wild("7".parse()?)?, "7888".parse()?);
/// let bomb = Claim { kind: Some(Kind::Bomb), ..Claim::default() };
/// assert!(bomb.reading(&rules, cards, None).is_ok());
/// assert!(Claim { size: Some(6), ..bomb }.reading(&rules, cards, None).is_err());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Claim {
    /// That it is a pass, whose numbers are all 0.
    pub is_pass: bool,
    /// Its shape.
    pub kind: Option<Kind>,
    /// The number of its top rank.
    pub rank: Option<u8>,
    /// The number of ranks in its body.
    pub length: Option<u8>,
    /// Its number of cards.
    pub size: Option<usize>,
    /// [`Group::value`].
    pub value: Option<i32>,
    /// What its bomb is made of.
    pub grade: Option<Grade>,
    /// What its cards show.
    pub face: Option<Hand>,
    /// The cards themselves.
    pub cards: Option<Hand>,
}

impl Claim {
    /// The reading of `cards` that fits, `None` for a pass. Of several, it is one that beats `last`.
    pub fn reading(
        &self,
        rules: &Rules,
        cards: Hand,
        last: Option<Group>,
    ) -> Result<Option<Group>, IllegalPlay> {
        if self.cards.is_some_and(|claimed| claimed != cards) {
            return Err(IllegalPlay::NotAGroup);
        }
        if cards.is_empty() {
            return self.describes(None).then_some(None).ok_or(IllegalPlay::NotAGroup);
        }
        let mut readings = match self.face {
            Some(face) => rules.readings_as(cards, face),
            None => rules.readings(cards),
        };
        readings.retain(|group| self.describes(Some(*group)));
        let beating = last.and_then(|last| rules.preferred_over(&readings, last));
        beating.or(readings.first().copied()).map(Some).ok_or(IllegalPlay::NotAGroup)
    }

    /// Whether it may be true of `group`, or of a pass, whatever the cards.
    pub fn describes(&self, group: Option<Group>) -> bool {
        fn allows<T: PartialEq>(claimed: Option<T>, actual: T) -> bool {
            claimed.is_none_or(|claimed| claimed == actual)
        }
        let shows = |face: Hand| {
            group.is_some_and(|group| face.len() == group.size() && face.contains(group.body()))
        };
        (!self.is_pass || group.is_none())
            && allows(self.kind.map(Some), group.map(|group| group.kind))
            && allows(self.rank, group.map_or(0, |group| group.rank.number()))
            && allows(self.length, group.map_or(0, |group| group.length))
            && allows(self.size, group.map_or(0, Group::size))
            && allows(self.value, group.map_or(0, Group::value))
            && allows(self.grade.map(Some), group.and_then(Group::grade))
            && self.face.is_none_or(shows)
    }
}
