//! What a hand is worth to the classic bot.

use std::ops::Add;

use crate::doudizhu::cards::{Hand, RankSet};
use crate::doudizhu::rules::{Group, Kind};
use crate::doudizhu::split::PLAY_COST;

/// The worth of a hand to the classic bot.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct HandValue {
    /// SumValue: the values of the plays that it would lead.
    pub sum: i32,
    /// NeedRound: how many plays those are.
    pub rounds: u32,
}

impl HandValue {
    /// The figure by which the bot compares hands.
    pub const fn score(self) -> i32 {
        self.sum - PLAY_COST * self.rounds as i32
    }

    /// The value of one play.
    pub(super) const fn of(group: Group) -> Self {
        Self { sum: group.value(), rounds: 1 }
    }
}

impl Add for HandValue {
    type Output = Self;

    #[inline]
    fn add(self, other: Self) -> Self {
        Self { sum: self.sum + other.sum, rounds: self.rounds + other.rounds }
    }
}

/// The value of singles, pairs, bombs and the rocket, each played whole.
#[inline]
pub(super) fn rank_by_rank(hand: Hand) -> HandValue {
    if hand.has_rocket() {
        return rank_by_rank(hand - Hand::ROCKET) + HandValue::of(Group::ROCKET);
    }
    let total = |kind, ranks: RankSet| {
        let values = ranks.map(|rank| HandValue::of(Group::of(kind, rank, 1)));
        values.fold(HandValue::default(), HandValue::add)
    };
    let bombs = hand.at_least(4);
    // A pair is worth what its single is.
    total(Kind::Bomb, bombs) + total(Kind::Single, hand.ranks() - bombs)
}
