//! Valuing a hand by playing it out alone.

use rustc_hash::{FxBuildHasher, FxHashMap};

use crate::doudizhu::cards::Hand;
use crate::doudizhu::rules::Play;

/// What one more play costs, in points of value.
pub(super) const ROUND_COST: i32 = 7;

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
        self.sum - ROUND_COST * self.rounds as i32
    }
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
        self.known.get(&hand).copied().unwrap_or_else(|| self.play_out(hand))
    }

    fn play_out(&mut self, hand: Hand) -> Value {
        let value = self.lead(hand, |_| true).map_or_else(Value::default, |play| {
            let rest = self.value(hand - play.cards);
            Value { sum: rest.sum + play.group.value(), rounds: rest.rounds + 1 }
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
