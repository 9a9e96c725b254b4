//! Ratings, and reasons to suspect an account of cheating, from many finished games.
//!
//! `choices` sets each real choice of a game beside the robot's. From those, `rating`, `lapses`,
//! `oversights`, `parts`, `thrown` and `seeing` each take a few numbers, which together are the game's
//! `evidence`. An audit only adds them up, in integers, so the order of games and of merges changes nothing.

mod account;
mod assistance;
#[expect(clippy::module_inception)]
mod audit;
mod best_players;
mod choices;
mod citation;
mod contrast;
mod evidence;
mod feeding;
mod hints;
mod honest_styles;
mod lapses;
mod likeness;
mod marks;
mod oversights;
mod parts;
mod rating;
mod record;
mod runs;
mod save;
mod save_version_1;
mod save_version_2;
mod save_version_3;
mod save_version_4;
mod save_version_5;
mod save_version_6;
mod save_version_7;
mod seeing;
pub(crate) mod seers;
mod shortfall;
mod sight;
mod sign;
pub(crate) mod stage;
mod surprise;
mod suspicion;
mod tails;
mod thrown;

pub use account::{Account, NameError};
pub use audit::{Audit, AuditReport, RatedAccount};
pub use citation::{Citation, CitedGame, GameLabel};
pub use evidence::{Evidence, UnfitGame};
pub use save::SavedAuditError;
pub use sign::{PartOfPlay, Sign};
pub use suspicion::{Cheating, Grounds, Suspicion};
