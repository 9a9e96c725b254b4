//! Valuing a hand by playing it out alone.

use std::ops::Add;

use rustc_hash::{FxBuildHasher, FxHashMap};

use crate::doudizhu::cards::{Hand, RankSet};
use crate::doudizhu::rules::{Group, Kind, Play};
use crate::doudizhu::split::{PLAY_COST, loose_ranks};

/// The worth of a hand to the classic bot.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Value {
    /// SumValue: the values of the plays that it would lead.
    pub sum: i32,
    /// NeedRound: how many plays those are.
    pub rounds: u32,
}

impl Value {
    /// The figure by which the bot compares hands.
    pub const fn score(self) -> i32 {
        self.sum - PLAY_COST * self.rounds as i32
    }

    const fn of(group: Group) -> Self {
        Self { sum: group.value(), rounds: 1 }
    }
}

impl Add for Value {
    type Output = Self;

    #[inline]
    fn add(self, other: Self) -> Self {
        Self { sum: self.sum + other.sum, rounds: self.rounds + other.rounds }
    }
}

/// The value of singles, pairs, bombs and the rocket, each played whole.
#[inline]
fn rank_by_rank(hand: Hand) -> Value {
    if hand.has_rocket() {
        return rank_by_rank(hand - Hand::ROCKET) + Value::of(Group::ROCKET);
    }
    let add = |kind| move |total, rank| total + Value::of(Group { kind, rank, length: 1 });
    let bombs = hand.at_least(4);
    // A pair is worth what its single is.
    (hand.ranks() - bombs).fold(bombs.fold(Value::default(), add(Kind::Bomb)), add(Kind::Single))
}

/// The values met during one call. They are all parts of one hand, which bounds them.
pub(super) struct Valuer {
    known: FxHashMap<Hand, Value>,
}

impl Valuer {
    /// A valuer for the parts of `hand`.
    pub fn new(hand: Hand) -> Self {
        assert!(hand.len() <= Hand::MAX_HELD, "no player holds {} cards", hand.len());
        let room = hand.len() << hand.at_least(3).size();
        Self { known: FxHashMap::with_capacity_and_hasher(2 * room, FxBuildHasher) }
    }

    #[inline]
    pub fn value(&mut self, hand: Hand) -> Value {
        // Where no trio can ever ask for a kicker, only the chains leave anything to choose.
        if hand.exactly(3).is_empty() {
            let alone = loose_ranks(hand) | RankSet::JOKERS;
            let chained = hand.only(RankSet::ALL - alone);
            if chained.at_least(4).is_empty() {
                return self.recall(chained) + rank_by_rank(hand - chained);
            }
        }
        self.recall(hand)
    }

    #[inline]
    fn recall(&mut self, hand: Hand) -> Value {
        if hand.is_empty() {
            return Value::default();
        }
        self.known.get(&hand).copied().unwrap_or_else(|| self.play_out(hand))
    }

    fn play_out(&mut self, hand: Hand) -> Value {
        let value = self.lead(hand, |_| true).map_or_else(Value::default, |play| {
            self.value(hand - play.cards) + Value::of(play.group)
        });
        self.known.insert(hand, value);
        value
    }

    /// Whether the rocket would leave exactly one play.
    pub fn rocket_then_out(&mut self, hand: Hand) -> bool {
        hand.has_rocket() && self.value(hand - Hand::ROCKET).rounds == 1
    }
}

/// The bot's one way of choosing: of the plays offered, the last whose remainder scores highest.
pub(super) struct Pick<'v, Legal> {
    valuer: &'v mut Valuer,
    hand: Hand,
    legal: Legal,
    bar: i32,
    pub best: Option<Play>,
}

impl<'v, Legal: Fn(Hand) -> bool> Pick<'v, Legal> {
    /// A choice among plays from `hand` whose remainder scores `bar` or more.
    pub fn new(valuer: &'v mut Valuer, hand: Hand, legal: Legal, bar: i32) -> Self {
        Self { valuer, hand, legal, bar, best: None }
    }

    #[inline]
    pub fn offer(&mut self, play: Play) {
        let score = self.valuer.value(self.hand - play.cards).score();
        if score >= self.bar && (self.legal)(play.cards) {
            (self.bar, self.best) = (score, Some(play));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::doudizhu::game::SeatedDeal;
    use crate::rng::Rng;

    #[test]
    fn the_shortcut_gives_what_one_more_lead_would() {
        let mut rng = Rng::new(1);
        for _ in 0..2000 {
            for dealt in SeatedDeal::random(&mut rng).hands {
                let hand = dealt.cards().filter(|_| rng.chance(0.8)).collect();
                let mut valuer = Valuer::new(hand);
                assert_eq!(valuer.value(hand), valuer.play_out(hand), "{hand}");
            }
        }
    }
}
