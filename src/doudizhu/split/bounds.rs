//! An upper bound on what each plan can gain.

use rustc_hash::{FxBuildHasher, FxHashMap};

use super::objective::By;
use super::plan::{CardUse, Plan};
use crate::doudizhu::rules::Rules;

/// The bound of a plan that cannot be finished; still far from overflowing when added to.
pub(super) const UNFINISHABLE: i32 = i32::MIN / 2;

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
    pub fn gain(&self, card_use: CardUse) -> i32 {
        match card_use {
            CardUse::Body(group) => self.by.gain(group.value()),
            CardUse::Kicker(_) => 0,
        }
    }

    #[inline]
    pub fn of(&mut self, plan: Plan) -> i32 {
        self.known.get(&plan).copied().unwrap_or_else(|| self.work_out(plan))
    }

    fn work_out(&mut self, plan: Plan) -> i32 {
        let mut best = if plan.is_finished() { 0 } else { UNFINISHABLE };
        let rules = self.rules;
        plan.for_each_use(&rules, |card_use, next| {
            best = best.max(self.gain(card_use) + self.of(next))
        });
        self.known.insert(plan, best);
        best
    }
}
