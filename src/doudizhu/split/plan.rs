//! Splitting with kickers counted but not yet given to any play.

use rustc_hash::{FxBuildHasher, FxHashMap};

use super::By;
use crate::doudizhu::cards::{Hand, Rank, RankSet};
use crate::doudizhu::rules::{Group, Kind, Rules};

/// The bound of a plan that cannot be finished; still far from overflowing when added to.
pub(super) const HOPELESS: i32 = i32::MIN / 2;

/// The part of a split that is still to be made.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(super) struct Plan {
    hand: Hand,
    /// Single and pair kickers that bodies still need; negative when more are set aside.
    owed: [i8; 2],
    /// Under `bare_trio_last_only`, whether the one bare trio is taken.
    last_play_taken: bool,
}

/// A use for the lowest card of a plan.
#[derive(Clone, Copy)]
pub(super) enum Step {
    Body(Group),
    /// One card or a pair, set aside.
    Kicker(Hand),
}

impl Plan {
    pub fn new(hand: Hand) -> Self {
        Self { hand, ..Self::default() }
    }

    pub fn is_finished(self) -> bool {
        self.hand.is_empty() && self.owed == [0, 0]
    }

    /// Visits each use for the lowest card, with the plan that it leaves.
    #[inline]
    pub fn steps(self, rules: &Rules, mut visit: impl FnMut(Step, Self)) {
        let Some(lowest) = self.hand.ranks().lowest() else { return };
        let held = self.hand.count(lowest);
        let mut offer = |step| {
            let next = self.after(rules, step);
            if next.has_room_for_kickers() {
                visit(step, next);
            }
        };
        for width in 1..=held.min(2) {
            offer(Step::Kicker(Hand::of(lowest, width)));
        }
        if self.hand == Hand::ROCKET {
            offer(Step::Body(Group::ROCKET));
        }
        use Kind::*;
        const BY_WIDTH: [(&[Kind], &[Kind]); 4] = [
            (&[Single], &[Straight]),
            (&[Pair], &[PairChain]),
            (&[Trio, TrioSingle, TrioPair], &[Plane, PlaneSingles, PlanePairs]),
            (&[Bomb, FourSingles, FourPairs], &[ChainBomb]),
        ];
        for (width, (one_rank, chains)) in (1..=held).zip(BY_WIDTH) {
            for &kind in one_rank {
                let useful = match kind {
                    // A single is a rank's last use, and two of them are worth less than the pair.
                    Single => held == 1,
                    Trio => !self.last_play_taken,
                    _ => rules.allows(kind),
                };
                if useful {
                    offer(Step::Body(Group { kind, rank: lowest, length: 1 }));
                }
            }
            for (rank, length) in self.chain_tops(lowest, width).zip(2..) {
                for &kind in chains {
                    if kind.lengths().contains(&length) && rules.allows(kind) {
                        offer(Step::Body(Group { kind, rank, length }));
                    }
                }
            }
        }
    }

    /// The ranks that a chain of `width` from `lowest` can reach.
    #[inline]
    fn chain_tops(self, lowest: Rank, width: u8) -> RankSet {
        let onward = RankSet::above(lowest);
        let links = self.hand.at_least(width) & RankSet::CHAINABLE & onward;
        (onward - links).lowest().map_or(links, |gap| links - RankSet::above(gap))
    }

    #[inline]
    fn after(mut self, rules: &Rules, step: Step) -> Self {
        match step {
            Step::Kicker(cards) => {
                self.hand -= cards;
                self.owed[cards.len() - 1] -= 1;
            }
            Step::Body(group) => {
                self.hand -= group.body();
                self.owed[usize::from(group.kind.kicker_width() == 2)] += group.kickers() as i8;
                self.last_play_taken |= rules.allows_only_last(group.kind);
            }
        }
        self
    }

    /// Each trio left can take one of the kickers set aside, and each four can take two.
    #[inline]
    fn has_room_for_kickers(self) -> bool {
        let set_aside = -(self.owed[0].min(0) + self.owed[1].min(0)) as usize;
        set_aside <= self.hand.at_least(3).size() + self.hand.at_least(4).size()
    }
}

/// The most that plans can gain if any kicker may go with any body.
pub(super) struct Bounds {
    pub rules: Rules,
    pub by: By,
    known: FxHashMap<Plan, i32>,
}

impl Bounds {
    pub fn new(rules: Rules, by: By) -> Self {
        Self { rules, by, known: FxHashMap::with_capacity_and_hasher(448, FxBuildHasher) }
    }

    #[inline]
    pub fn gain(&self, step: Step) -> i32 {
        match step {
            Step::Body(group) => self.by.gain(group.value()),
            Step::Kicker(_) => 0,
        }
    }

    #[inline]
    pub fn of(&mut self, plan: Plan) -> i32 {
        self.known.get(&plan).copied().unwrap_or_else(|| self.work_out(plan))
    }

    fn work_out(&mut self, plan: Plan) -> i32 {
        let mut best = if plan.is_finished() { 0 } else { HOPELESS };
        let rules = self.rules;
        plan.steps(&rules, |step, next| best = best.max(self.gain(step) + self.of(next)));
        self.known.insert(plan, best);
        best
    }
}
