//! A persona's doubles and showing.
//!
//! For the most points, a landlord would take the largest factor with most hands and show a third of
//! them, and a peasant would hardly ever double. People go by how good the hand is, and by mood.

use super::calls_before_bottom::by_judge;
use super::networks::Networks;
use super::persona::Persona;
use super::settings::Settings;
use crate::doudizhu::encoding::Call;
use crate::doudizhu::referee::DoubleFactors;
use crate::doudizhu::trick::{Seat, View};

/// The chances of winning from which a hand may take the largest factor, and may be shown.
const SUPER_DOUBLES_FROM: f32 = 0.8;
const SHOWS_FROM: f32 = 0.9;
/// What a unit of readiness adds to the chance that a hand seems to have.
const CHANCE_FOR_READINESS: f32 = 0.3;
/// What it adds to the logarithm of the share of such hands that make those calls.
const SHARE_FOR_READINESS: f32 = 3.0;

/// The double among `factors`, or without them whether to show; `None` to decline.
pub fn choose(
    persona: &Persona,
    view: &View,
    factors: Option<DoubleFactors>,
    readiness: f32,
    seed: u64,
    networks: &mut Networks,
) -> Option<Call> {
    let win = by_judge(view, seed, networks, |outlook, _, _| outlook.win)
        + CHANCE_FOR_READINESS * readiness;
    let mood = persona.rng(seed, view.hand().bits()).unit();
    let is_in_mood = |share: f32| mood < share * libm::expf(SHARE_FOR_READINESS * readiness);
    let Some(factors) = factors else {
        return Some(Call::Show(win >= SHOWS_FROM && is_in_mood(persona.show_share)));
    };
    let doubles_from = match view.seat() {
        Seat::Landlord => persona.landlord_doubles_from,
        _ => {
            persona.peasant_doubles_from
                + Settings::of(view.rules().variant()).peasant_doubling_margin
        }
    };
    let factor = match win >= SUPER_DOUBLES_FROM && is_in_mood(persona.super_double_share) {
        true => factors.iter().next_back(),
        false => factors.iter().next().filter(|_| win >= doubles_from),
    };
    factor.map(Call::Double)
}
