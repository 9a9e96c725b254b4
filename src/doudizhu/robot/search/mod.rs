//! The search of the `master` level: the network's moves, compared in imagined deals.

pub mod casual;
mod comparison;
mod playout;
mod run;
mod style;
mod weigher;

pub use comparison::Finding;
pub use playout::Playout;
pub use run::search;
pub use weigher::DealWeigher;
