//! What players are told, in English or Chinese. Errors for programmers are always in English.

mod chinese;
mod english;
mod language;

pub use language::{Complaint, Language};
