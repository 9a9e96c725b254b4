//! The cheats that the figures are about.

mod assistance;
mod feeding;
mod seeing;

use super::cheat::Method;

pub fn methods() -> Vec<Method> {
    [feeding::METHODS, seeing::METHODS, assistance::METHODS].concat()
}
