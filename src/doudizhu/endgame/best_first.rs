//! The search for large positions: depth-first proof-number search (df-pn).
//!
//! Settling a wrong move can take millions of positions while another wins in ten. So this search
//! follows the move whose proof looks cheapest, and turns back when another looks much cheaper.

use super::costs::{CostTable, ProofCosts};
use super::depth_first::DepthFirst;
use super::guide::SearchGuide;
use super::key::Key;
use super::moves::{RatedAction, push_moves};
use super::race::Race;
use super::state::State;

/// A move is followed until its proof looks this many times as long as the next best's.
const TURN_BACK_AT: f32 = 2.2;
/// A move that is taken up again may grow at least this much, so that the way there is worth it.
const LEAST_GROWTH: f32 = 1.3;
/// How many positions a new one gets from the depth-first search, which settles most.
const QUICK_LOOK: u64 = 20;
/// Sums stop here, short of the costs of known positions.
const HIGHEST_COST: f32 = 1e30;

/// An open move, with its costs for the side that makes it.
#[derive(Clone, Copy)]
struct OpenMove {
    next: State,
    costs: ProofCosts,
    /// Whether it leaves the game to the partner. That can prove a win, and a loss need not refute it.
    is_shortcut: bool,
}

pub(super) struct BestFirst {
    guide: SearchGuide,
    table: CostTable,
    listed: Vec<RatedAction>,
    /// The open moves of every position on the current line.
    open: Vec<OpenMove>,
}

impl BestFirst {
    pub fn new(table_bytes: usize) -> Self {
        let (guide, table) = (SearchGuide::new(), CostTable::new(table_bytes));
        Self { guide, table, listed: Vec::new(), open: Vec::new() }
    }

    /// Whether the landlord wins, unless the budget of `base` runs out.
    pub fn landlord_wins(&mut self, base: &mut DepthFirst, state: State) -> Option<bool> {
        self.open.clear();
        let state = state.after_forced_passes(&base.rules);
        let mut costs = self.estimate(base, &state)?;
        if !costs.is_known() {
            costs = self.deepen(base, &state, ProofCosts::UNLIMITED)?;
        }
        Some((costs.win == 0.0) == state.landlord_to_move())
    }

    #[inline]
    fn estimate(&self, base: &mut DepthFirst, state: &State) -> Option<ProofCosts> {
        base.visit()?;
        Some(self.table.get(state).unwrap_or_else(|| {
            let race = Race::of(&base.rules, &mut base.layouts, state);
            match race.landlord_wins() {
                Some(landlord_wins) => ProofCosts::known(state, landlord_wins),
                None => ProofCosts::guessed(state, self.guide.value(&race, state)),
            }
        }))
    }

    /// Searches `state` until its winner is known or one of its costs reaches `limit`.
    fn deepen(
        &mut self,
        base: &mut DepthFirst,
        state: &State,
        limit: ProofCosts,
    ) -> Option<ProofCosts> {
        let nodes_before = base.nodes;
        let is_new = self.table.get(state).is_none();
        let settled = is_new.then(|| base.landlord_wins_within(*state, QUICK_LOOK)).flatten();
        let costs = if let Some(landlord_wins) = settled {
            ProofCosts::known(state, landlord_wins)
        } else {
            let first = self.open.len();
            let wins_at_once = self.open_moves(base, state)?;
            let costs = if wins_at_once {
                ProofCosts::WON
            } else {
                self.follow(base, state, first, limit)?
            };
            self.open.truncate(first);
            if costs.is_known() {
                let landlord_wins = (costs.win == 0.0) == state.landlord_to_move();
                base.solved.put(&Key::of(state), landlord_wins, base.nodes - nodes_before);
            }
            costs
        };
        self.table.put(state, costs);
        Some(costs)
    }

    /// Adds the moves that are not known to lose, unless one is known to win, when it returns true.
    fn open_moves(&mut self, base: &mut DepthFirst, state: &State) -> Option<bool> {
        self.listed.clear();
        if push_moves(&base.rules, state, &mut self.listed) {
            return Some(true);
        }
        let moves = self.listed.iter().map(|each| (state.after(each.action), false));
        for (next, is_shortcut) in moves.chain(state.without_the_mover().map(|next| (next, true))) {
            let next = next.after_forced_passes(&base.rules);
            let costs = self.estimate(base, &next)?.turned(&next, state);
            if costs.win == 0.0 {
                return Some(true);
            } else if costs.loss != 0.0 {
                self.open.push(OpenMove { next, costs, is_shortcut });
            }
        }
        Some(false)
    }

    /// Deepens the cheapest of the open moves from `first` on, again and again.
    fn follow(
        &mut self,
        base: &mut DepthFirst,
        state: &State,
        first: usize,
        limit: ProofCosts,
    ) -> Option<ProofCosts> {
        loop {
            let (mut best, mut costs, mut runner_up) = (first, ProofCosts::LOST, f32::MAX);
            for (at, each) in self.open.iter().enumerate().skip(first) {
                // One move proves a win, but a loss takes them all.
                if !each.is_shortcut {
                    costs.loss = (costs.loss + each.costs.loss).min(HIGHEST_COST);
                }
                runner_up = runner_up.min(each.costs.win.max(costs.win));
                if each.costs.win < costs.win {
                    (best, costs.win) = (at, each.costs.win);
                }
            }
            if costs.loss == 0.0 {
                return Some(ProofCosts::LOST);
            } else if costs.win >= limit.win || costs.loss >= limit.loss {
                return Some(costs);
            }
            let OpenMove { next, costs: before, .. } = self.open[best];
            let next_limit = ProofCosts {
                win: limit.win.min(runner_up * TURN_BACK_AT),
                loss: (limit.loss - costs.loss + before.loss).max(before.loss * LEAST_GROWTH),
            };
            let after =
                self.deepen(base, &next, next_limit.turned(state, &next))?.turned(&next, state);
            if after.win == 0.0 {
                return Some(ProofCosts::WON);
            } else if after.loss == 0.0 {
                self.open.swap_remove(best);
            } else {
                self.open[best].costs = after;
            }
        }
    }
}
