//! Who wins a position, by whichever search suits its size.

use super::best_first::BestFirst;
use super::depth_first::DepthFirst;
use super::limits::SMALL_POSITION;
use super::state::State;
use crate::doudizhu::rules::{Play, Rules};

/// A search under a budget. Each question gives `None` once that is spent.
pub(crate) struct Search {
    depth_first: DepthFirst,
    /// Made for the first large position.
    best_first: Option<BestFirst>,
    cost_table_bytes: usize,
}

impl Search {
    /// A search whose tables grow to at most `bytes`. It has no budget until it is given one.
    pub fn new(rules: Rules, bytes: usize) -> Self {
        let cost_table_bytes = bytes / 4;
        let depth_first = DepthFirst::new(rules, bytes - cost_table_bytes);
        Self { depth_first, best_first: None, cost_table_bytes }
    }

    pub fn rules(&self) -> &Rules {
        &self.depth_first.rules
    }

    pub fn start(&mut self, budget: u64) {
        (self.depth_first.nodes, self.depth_first.budget) = (0, budget);
    }

    /// How many positions were visited since the start.
    pub fn nodes(&self) -> u64 {
        self.depth_first.nodes
    }

    /// Counts positions that were looked at outside the search.
    pub fn spend(&mut self, nodes: usize) -> Option<()> {
        (0..nodes).try_for_each(|_| self.depth_first.visit())
    }

    pub fn is_spent(&self) -> bool {
        self.nodes() == self.depth_first.budget
    }

    /// Does `work` with no more than `nodes` of the budget.
    pub fn within<T>(&mut self, nodes: u64, work: impl FnOnce(&mut Self) -> T) -> T {
        let budget = self.depth_first.budget;
        self.depth_first.budget = budget.min(self.nodes().saturating_add(nodes));
        let result = work(self);
        self.depth_first.budget = budget;
        result
    }

    pub fn landlord_wins(&mut self, state: State) -> Option<bool> {
        if state.cards_left() <= SMALL_POSITION {
            return self.depth_first.landlord_wins_within(state, u64::MAX);
        }
        let best_first =
            self.best_first.get_or_insert_with(|| BestFirst::new(self.cost_table_bytes));
        best_first.landlord_wins(&mut self.depth_first, state)
    }

    /// Whether the side to move wins after `action`.
    pub fn wins_by(&mut self, state: &State, action: Option<Play>) -> Option<bool> {
        Some(
            state.is_ended_by(action)
                || self.landlord_wins(state.after(action))? == state.landlord_to_move(),
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::doudizhu::cards::{Hand, Rank};
    use crate::rng::Rng;

    /// The other tests compare the depth-first search with minimax, which large positions are too much for.
    #[test]
    fn the_two_searches_agree() {
        let (mut rng, mut landlord_wins) = (Rng::new(5), 0);
        let mut best_first = BestFirst::new(1 << 16);
        let [mut base, mut plain] = [(); 2].map(|()| DepthFirst::new(Rules::TOURNAMENT, 1 << 20));
        for round in 0..400 {
            let mut cards: Vec<Rank> = Hand::DECK.cards().collect();
            rng.shuffle(&mut cards);
            let hands = [0, 1, 2].map(|seat| cards[7 * seat..][..7].iter().copied().collect());
            let state = State::new(hands, round % 3, None, round % 3);
            let expected = plain.landlord_wins_within(state, u64::MAX);
            assert_eq!(best_first.landlord_wins(&mut base, state), expected, "{hands:?}");
            landlord_wins += usize::from(expected == Some(true));
        }
        assert!((40..360).contains(&landlord_wins));
    }
}
