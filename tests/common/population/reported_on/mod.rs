//! The cheats that the figures are about. They were written after the audit was tuned, but
//! docs/audits.md names the changes that first runs with them led to.

mod assistance;
mod feeding;
mod seeing;

use super::cheat::Method;

pub fn methods() -> Vec<Method> {
    [feeding::METHODS, seeing::METHODS, assistance::METHODS].concat()
}
