//! The cheats that the figures are about.

mod assistance;
mod feeding;
mod look_ahead;
mod open_table;
mod seeing_by_eye;
mod seeing_with_helper;

use super::cheat::Method;

pub fn methods() -> Vec<Method> {
    [feeding::METHODS, seeing_by_eye::METHODS, seeing_with_helper::METHODS, assistance::METHODS]
        .concat()
}
