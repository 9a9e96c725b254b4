//! The cheats that the figures are about. Nothing in the audit may be chosen by them: move them to
//! `tuned_on` first, and write others.

mod assistance;
mod feeding;
mod seeing;

use super::cheat::Method;

pub fn methods() -> Vec<Method> {
    [feeding::METHODS, seeing::METHODS, assistance::METHODS].concat()
}
