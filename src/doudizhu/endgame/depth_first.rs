//! The search for small positions: it settles the likeliest move before it looks at another.

use super::key::Key;
use super::layout::LayoutCache;
use super::moves::{RatedAction, push_moves};
use super::order::MoveOrder;
use super::race::Race;
use super::solved::SolvedTable;
use super::state::State;
use crate::doudizhu::rules::Rules;

/// It also holds what both searches use: the budget, the solved positions and the layouts.
pub(super) struct DepthFirst {
    pub rules: Rules,
    pub solved: SolvedTable,
    pub layouts: LayoutCache,
    /// The positions visited, and the count at which to stop.
    pub nodes: u64,
    pub budget: u64,
    /// The untried moves of every position on the current line.
    moves: Vec<RatedAction>,
}

impl DepthFirst {
    pub fn new(rules: Rules, bytes: usize) -> Self {
        let (solved, layouts) =
            (SolvedTable::new(bytes - bytes / 16), LayoutCache::new(bytes / 16));
        Self { rules, solved, layouts, nodes: 0, budget: u64::MAX, moves: Vec::new() }
    }

    /// Counts a position, unless the budget is spent.
    #[inline]
    pub fn visit(&mut self) -> Option<()> {
        (self.nodes < self.budget).then(|| self.nodes += 1)
    }

    /// Whether the landlord wins, unless that takes more than `nodes` positions or the budget.
    pub fn landlord_wins_within(&mut self, state: State, nodes: u64) -> Option<bool> {
        let budget = self.budget;
        self.budget = budget.min(self.nodes.saturating_add(nodes));
        self.moves.clear();
        let landlord_wins = self.landlord_wins(state);
        self.budget = budget;
        landlord_wins
    }

    /// Each level plays a card or passes, so it goes no deeper than three for each card.
    fn landlord_wins(&mut self, state: State) -> Option<bool> {
        let nodes_before = self.nodes;
        self.visit()?;
        let state = state.after_forced_passes(&self.rules);
        let race = Race::of(&self.rules, &mut self.layouts, &state);
        if let Some(landlord_wins) = race.landlord_wins() {
            return Some(landlord_wins);
        }
        let key = Key::of(&state);
        if let Some(landlord_wins) = self.solved.get(&key) {
            return Some(landlord_wins);
        }
        let landlord_wins = self.mover_wins(&state)? == state.landlord_to_move();
        self.solved.put(&key, landlord_wins, self.nodes - nodes_before);
        Some(landlord_wins)
    }

    #[inline]
    fn mover_wins(&mut self, state: &State) -> Option<bool> {
        let first = self.moves.len();
        let mut wins = push_moves(&self.rules, state, &mut self.moves);
        let order = MoveOrder::new(&self.rules, state);
        self.moves[first..].iter_mut().for_each(|each| each.cost = order.cost(each.action));
        while !wins
            && let Some(at) = (first..self.moves.len()).min_by_key(|&at| self.moves[at].cost)
        {
            let action = self.moves.swap_remove(at).action;
            wins = self.landlord_wins(state.after(action))? == state.landlord_to_move();
        }
        self.moves.truncate(first);
        Some(wins)
    }
}
