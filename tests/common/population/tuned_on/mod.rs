//! The cheats on which the audit's measures and limits were chosen.

mod assistance;
mod feeding;
mod seeing;

use super::cheat::Method;

pub fn methods() -> Vec<Method> {
    [feeding::METHODS, seeing::METHODS, assistance::METHODS].concat()
}
