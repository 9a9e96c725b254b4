//! Reading arguments strictly, with errors that name them.
//!
//! Nothing here writes to an argument, or reads more of it than a stated limit.

mod path;
mod tables;
mod value;

#[cfg(not(feature = "javascript"))]
pub use path::{Copier, Path};
pub(crate) use tables::field_set;
pub use value::Arg;
