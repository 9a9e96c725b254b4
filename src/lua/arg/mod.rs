//! Reading arguments strictly, with errors that name them.
//!
//! mlua's own conversions skip holes, take `"3"` for 3 and read skynet's proxy tables as empty.
//! Nothing here writes to an argument, or reads more of it than a stated limit.

mod copy;
mod path;
mod tables;
mod value;

pub use copy::Copies;
pub(super) use tables::field_set;
pub use value::{Arg, Fault};
