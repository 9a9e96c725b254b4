//! Following the bounds down to a split that the rules allow.

use std::cmp::Reverse;

use arrayvec::ArrayVec;

use super::bounds::{Bounds, UNFINISHABLE};
use super::objective::{By, PLAY_COST};
use super::plan::{CardUse, Plan};
use crate::doudizhu::cards::Hand;
use crate::doudizhu::rules::{Play, Rules};

type Plays = ArrayVec<Play, { Hand::MAX_HELD }>;

/// No lowest card has more uses: 2 as a kicker, 8 in one rank, 32 in chains.
const MOST_USES: usize = 42;

/// A hand as plays.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Split {
    /// The plays, lowest body first, but for a bare trio that the rules allow only last.
    pub plays: Vec<Play>,
    /// The sum of their classic values.
    pub value: i32,
    /// The value, less [`PLAY_COST`] for each play.
    pub score: i32,
}

/// One way to go on from a plan.
struct Branch {
    card_use: CardUse,
    next: Plan,
    /// The most that the whole split can gain this way.
    bound: i32,
}

/// Splits the parts of one hand, sharing the work. Its memory grows with each new hand, so it is
/// not for keeping.
pub struct Splitter {
    bounds: Bounds,
    /// The split being tried: its bodies, and the single and pair kickers set aside.
    bodies: Plays,
    kickers: [Hand; 2],
    best: Plays,
    best_gain: i32,
}

impl Splitter {
    /// A splitter for one set of rules and one objective.
    pub fn new(rules: Rules, by: By) -> Self {
        Self {
            bounds: Bounds::new(rules, by),
            bodies: Plays::new(),
            kickers: [Hand::EMPTY; 2],
            best: Plays::new(),
            best_gain: 0,
        }
    }

    /// As [`split`](super::split).
    pub fn split(&mut self, hand: Hand) -> Split {
        assert!(hand.len() <= Hand::MAX_HELD, "no player holds {} cards", hand.len());
        self.best_gain = UNFINISHABLE / 2;
        self.descend(Plan::new(hand), 0);
        let mut plays = self.best.to_vec();
        plays.sort_by_key(|play| self.bounds.rules.allows_only_last(play.group.kind));
        let value = plays.iter().map(|play| play.group.value()).sum();
        Split { value, score: value - PLAY_COST * plays.len() as i32, plays }
    }

    /// A ceiling on the objective for `hand`, to compare hands by. It is reached unless the rules
    /// forbid the best kickers, and costs far less than a split.
    pub fn ceiling(&mut self, hand: Hand) -> i32 {
        self.bounds.of(Plan::new(hand))
    }

    fn descend(&mut self, plan: Plan, gain: i32) {
        let rules = self.bounds.rules;
        if plan.is_finished() {
            let mut plays = self.bodies.clone();
            if give_kickers(&rules, &mut plays, self.kickers) {
                (self.best, self.best_gain) = (plays, gain);
            }
            return;
        }
        let mut branches = ArrayVec::<Branch, MOST_USES>::new();
        plan.for_each_use(&rules, |card_use, next| {
            let bound = gain + self.bounds.gain(card_use) + self.bounds.of(next);
            branches.push(Branch { card_use, next, bound });
        });
        branches.sort_by_key(|branch| Reverse(branch.bound));
        for Branch { card_use, next, bound } in branches {
            if bound <= self.best_gain {
                break;
            }
            let (bodies, kickers) = (self.bodies.len(), self.kickers);
            match card_use {
                CardUse::Body(group) => self.bodies.push(Play::body_of(group)),
                CardUse::Kicker(cards) => self.kickers[cards.len() - 1] += cards,
            }
            self.descend(next, gain + self.bounds.gain(card_use));
            self.bodies.truncate(bodies);
            self.kickers = kickers;
        }
    }
}

/// Shares the single and pair `kickers` out among the bodies in `plays`, if the rules let it.
fn give_kickers(rules: &Rules, plays: &mut [Play], kickers: [Hand; 2]) -> bool {
    let Some(at) = plays.iter().position(|play| play.group.kickers() > 0) else { return true };
    let (head, rest) = plays.split_at_mut(at + 1);
    let group = head[at].group;
    let pool = usize::from(group.kind.kicker_width() - 1);
    let mut given = false;
    rules.for_each_reading(group.body() + kickers[pool], None, |play| {
        if !given && play.group == group {
            let mut left = kickers;
            left[pool] -= play.cards - group.body();
            head[at] = play;
            given = give_kickers(rules, rest, left);
        }
    });
    given
}
