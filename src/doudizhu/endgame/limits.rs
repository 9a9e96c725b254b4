//! The bounds on the time and memory that one answer takes.

/// The budget to use when the caller names none.
pub const DEFAULT_BUDGET: u64 = 5_000_000;
/// The largest budget.
pub const MAX_BUDGET: u64 = 1_000_000_000;
/// The size at which the table of [`solve`](super::solve) stops growing.
pub const MAX_TABLE_BYTES: usize = 32 << 20;
/// The most positions, of the budget, that go to choosing the best defence in a lost position.
pub(super) const RESISTANCE_BUDGET: u64 = 500_000;
