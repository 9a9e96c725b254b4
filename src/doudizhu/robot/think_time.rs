//! How long a person might take over an action.

use std::ops::RangeInclusive;

use super::calls::closeness;
use super::knowledge::Knowledge;
use super::networks::{Networks, ScoredMoves};
use super::options::Options;
use super::persona::Persona;
use crate::doudizhu::net::softmax;
use crate::doudizhu::referee::{Action, Question};
use crate::doudizhu::trick::View;
use crate::rng::{Rng, mix};

/// The shortest time and the longest, in seconds.
pub const THINK_TIMES: RangeInclusive<f32> = 0.3..=15.0;

// The usual seconds for each of these.
const PASS: f32 = 1.4;
const CALL: f32 = 1.5;
const PLAY: f32 = 1.1;
const PICKING_A_CARD: f32 = 0.15;
const SORTING_THE_HAND: f32 = 2.0;
const CLOSEST_DECISION: f32 = 4.5;
/// The logarithm of the most that chance multiplies or divides a time by.
const SPREAD: f32 = 0.6;
/// Some passes take long, as if there had been something to think about.
const SPREAD_OF_PASSES: f32 = 1.3;

/// The seconds before the legal `action`.
///
/// The time of a pass is drawn without a look at what else could be played. Otherwise the others
/// could tell from it whether the seat can beat a play.
pub fn think_time(
    question: &Question,
    action: Action,
    options: &Options,
    networks: &mut Networks,
) -> f32 {
    let (usual, spread) = match (question, action) {
        (Question::Play { .. }, Action::Play { offer, .. }) if offer.ranks().is_empty() => {
            (PASS, SPREAD_OF_PASSES)
        }
        (Question::Play { view, .. }, Action::Play { offer, .. }) => {
            let is_first_lead = view.table().is_before_lead_of(view.seat());
            let handling = PICKING_A_CARD * offer.ranks().len() as f32
                + SORTING_THE_HAND * f32::from(is_first_lead);
            (
                PLAY + handling + CLOSEST_DECISION * closeness_of_moves(view, options, networks),
                SPREAD,
            )
        }
        _ => (CALL + CLOSEST_DECISION * closeness(question, networks), SPREAD),
    };
    let (mut rng, pace) = match options.persona.map(Persona::numbered) {
        Some(persona) => (persona.rng(options.seed, occasion(question)), persona.pace),
        None => (Rng::stream(options.seed, occasion(question)), 1.0),
    };
    let chance = libm::expf(spread * (rng.unit() - rng.unit()));
    (pace * usual * chance).clamp(*THINK_TIMES.start(), *THINK_TIMES.end())
}

/// From 0, where the actor has one favourite, to 1, where it gives none more than half.
fn closeness_of_moves(view: &View, options: &Options, networks: &mut Networks) -> f32 {
    let (knowledge, mut listed) = (Knowledge::of(view), ScoredMoves::default());
    let tables = knowledge.tables(&mut knowledge.rng(options.seed));
    let seat_view = &knowledge.seat_view_at(&tables[0]);
    networks.list(seat_view, &mut listed.moves);
    networks.score(seat_view, knowledge.goal_in_force(options.goal), &mut listed);
    softmax(&mut listed.scores);
    (2.0 * (1.0 - listed.scores.into_iter().fold(0.0, f32::max))).min(1.0)
}

/// A number that differs from turn to turn. The hidden hand is in it, so nobody can work out a time.
fn occasion(question: &Question) -> u64 {
    let (hand, progress) = match question {
        Question::Bid(question) => (question.hand, question.earlier.len() as u64),
        Question::Double { view, .. } => (view.hand(), u64::MAX),
        Question::Play { view, .. } => (view.hand(), mix(view.table().played.bits())),
    };
    mix(hand.bits()) ^ progress
}
