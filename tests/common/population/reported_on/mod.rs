//! The cheats that the figures are about.

mod assistance;
mod feeding;

use super::cheat::Method;

pub fn methods() -> Vec<Method> {
    [feeding::METHODS, assistance::METHODS].concat()
}
