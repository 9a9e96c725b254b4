//! Self-play in the variants, by the same method as in the standard game.

mod auction;
mod casual;
mod learning;
mod playing;

pub use auction::Start;
pub use casual::Habits;
pub use learning::SelfPlay;
pub use playing::result_of;
