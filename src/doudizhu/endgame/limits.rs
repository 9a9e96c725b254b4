//! The bounds on the time and memory that one answer takes.

/// The budget to use when the caller names none.
pub const DEFAULT_BUDGET: u64 = 5_000_000;
/// The largest budget.
pub const MAX_BUDGET: u64 = 1_000_000_000;
/// The size at which the tables of [`solve`](super::solve), together, stop growing.
pub const MAX_TABLE_BYTES: usize = 32 << 20;
/// Up to so many cards in all, a position is small. The depth-first search is the quicker for it.
pub(super) const SMALL_POSITION: usize = 30;
/// The most positions, of the budget, that go to choosing the best defence in a larger position.
pub(super) const RESISTANCE_BUDGET: u64 = 50_000;
