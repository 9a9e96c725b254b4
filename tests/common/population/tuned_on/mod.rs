//! The cheats on which the audit's measures and limits were chosen.

mod assistance;
mod careful;
mod counting;
mod feeding;
mod glancing;
mod loose_assistance;
mod seeing;
mod subtle_assistance;
mod subtle_feeding;
mod subtle_seeing;

use super::cheat::Method;

pub fn methods() -> Vec<Method> {
    let feeders = [feeding::METHODS, subtle_feeding::METHODS];
    let seers = [seeing::METHODS, subtle_seeing::METHODS, counting::METHODS, glancing::METHODS];
    let assisted = [assistance::METHODS, subtle_assistance::METHODS, loose_assistance::METHODS];
    let mut methods = [&feeders[..], &seers, &assisted, &[careful::METHODS]].concat().concat();
    methods.sort_by_key(|method| method.kind);
    methods
}
