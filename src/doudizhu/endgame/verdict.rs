//! Positions whose winner can be told without a search.

use super::reach::OpponentReach;
use super::state::{LANDLORD, State};
use crate::doudizhu::cards::Hand;
use crate::doudizhu::rules::Rules;

/// Whether the landlord wins, if that is plain.
#[inline]
pub(super) fn verdict(rules: &Rules, state: &State) -> Option<bool> {
    let [landlord, down, up] = state.hands;
    let peasant_wins = |player, hand: Hand| {
        !hand.is_empty()
            && cannot_be_stopped(rules, state, player, OpponentReach::of([landlord, Hand::EMPTY]))
    };
    if cannot_be_stopped(rules, state, LANDLORD, OpponentReach::of([down, up])) {
        Some(true)
    } else {
        (peasant_wins(1, down) || peasant_wins(2, up)).then_some(false)
    }
}

/// Whether `player` will play out its hand on getting the lead, and cannot be kept from getting it.
#[inline]
fn cannot_be_stopped(rules: &Rules, state: &State, player: u8, reach: OpponentReach) -> bool {
    let hand = state.hands[usize::from(player)];
    let leads = state.last.is_none() && state.turn == player;
    (hand.len() == 1 || reach.lets_play_out(rules, hand))
        && (leads || reach.must_give_up_lead(hand))
}
