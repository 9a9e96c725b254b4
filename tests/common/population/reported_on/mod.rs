//! The cheats that the figures are about.

mod assistance;
mod feeding;
mod looking;
mod open_table;
mod seeing;

use super::cheat::Method;

pub fn methods() -> Vec<Method> {
    [feeding::METHODS, seeing::METHODS, looking::METHODS, assistance::METHODS].concat()
}
