//! The cheats on which the audit's measures and limits were chosen.

mod altered_assistance;
mod assistance;
mod breaking_up;
mod careful;
mod close_choices;
mod contesting;
mod counting;
mod feeding;
mod follow_rules;
mod forcing;
mod foreseeing;
mod glancing;
mod greedy_playouts;
mod high_cards;
mod keeping;
mod lead_rules;
mod looking;
mod loose_assistance;
mod low_cards;
mod next_seat;
mod open_table;
mod partial_assistance;
mod partial_seeing;
mod reading;
mod rough_plays;
mod rough_table;
mod seeing;
mod shape_strength;
mod short_searches;
mod sight;
mod sorting;
mod steering;
mod stranding;
mod subtle_assistance;
mod subtle_feeding;
mod subtle_seeing;

use super::cheat::Method;

pub fn methods() -> Vec<Method> {
    let mut methods = [
        feeding::METHODS,
        subtle_feeding::METHODS,
        seeing::METHODS,
        subtle_seeing::METHODS,
        counting::METHODS,
        glancing::METHODS,
        reading::METHODS,
        assistance::METHODS,
        subtle_assistance::METHODS,
        loose_assistance::METHODS,
        altered_assistance::METHODS,
        careful::METHODS,
        close_choices::METHODS,
        partial_assistance::METHODS,
        partial_seeing::METHODS,
        stranding::METHODS,
        breaking_up::METHODS,
        forcing::METHODS,
        keeping::METHODS,
        next_seat::METHODS,
        shape_strength::METHODS,
        steering::METHODS,
        sorting::METHODS,
        contesting::METHODS,
        low_cards::METHODS,
        high_cards::METHODS,
        looking::METHODS,
        foreseeing::METHODS,
        lead_rules::METHODS,
        follow_rules::METHODS,
        greedy_playouts::METHODS,
        short_searches::METHODS,
    ]
    .concat();
    methods.sort_by_key(|method| method.kind);
    methods
}
