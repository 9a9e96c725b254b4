//! A slot's steps, with the CPU's networks answering in place of the GPU's kernels.

use std::sync::atomic::Ordering::Relaxed;

use super::game::Game;
use super::query::Query;
use super::slot::{ERROR_UNIT, Shared, Slot, Step, Totals};
use super::standard_game::StandardGame;
use super::trail::{Estimate, Trail};
use super::variant_game::VariantGame;
use crate::doudizhu::neural::encode::Inputs;
use crate::doudizhu::neural::value::ByGoal;
use crate::doudizhu::neural::variant::{TRAINING_INPUTS, Workspace};
use crate::doudizhu::neural::{Value, Weights};
use crate::doudizhu::rules::Variant;
use crate::doudizhu::train::backward::Gradient;
use crate::doudizhu::train::calling::Calling;
use crate::doudizhu::train::networks::ByNetwork;
use crate::doudizhu::train::parameters::Parameters;
use crate::doudizhu::train::variant::Start;
use crate::rng::Rng;

const GAMES: usize = 200;

/// Plays all the `deals`, and checks that the networks made sense of what they were asked.
fn check_self_play<G: Game>(weights: &Weights, deals: &[G], most_error: f32) {
    let (mut slot, totals) = (Box::new(Slot::<G>::new(1)), Totals::default());
    let shared = Shared { deals, totals: &totals, temperature: 0.01 };
    let (mut actor_lessons, mut critic_lessons) = (0, 0);
    while totals.dealt.load(Relaxed) as usize <= deals.len() {
        slot.step(Step::List, &shared);
        slot.critic.answer(&weights.judge);
        slot.step(Step::AskActor, &shared);
        slot.actor.answer(&weights.actor);
        slot.step(Step::AskCritic, &shared);
        slot.critic.answer(&weights.critic);
        slot.step(Step::Move, &shared);
        if slot.actor.take_lesson_mark() {
            actor_lessons += 1;
            let gradients = (0..slot.actor.passes()).map(|pass| slot.actor.outputs(pass)[0]);
            assert!(gradients.sum::<f32>().abs() < 1e-3, "what one move gains, the others lose");
        }
        let lessons = slot.trail.lessons.iter_mut();
        critic_lessons += lessons.map(|each| usize::from(each.take_lesson_mark())).sum::<usize>();
    }
    let abandoned = deals.len() - totals.games.load(Relaxed) as usize;
    assert!(abandoned <= 1, "{abandoned} abandoned in {}", weights.variant());
    assert!(actor_lessons > deals.len() && critic_lessons > 3 * deals.len());
    // A critic that knew nothing would have an error of 1.
    let estimates = totals.estimates.load(Relaxed) as f32;
    let error = totals.squared_error.load(Relaxed) as f32 / ERROR_UNIT / estimates;
    assert!(error < most_error, "{error}");
}

#[test]
fn a_slot_plays_the_standard_game() {
    let (weights, mut rng) = (Weights::builtin(), Rng::new(1));
    let bidder = ByNetwork::of(weights).bidder;
    let (mut calling, mut unread) = (Calling::default(), Gradient::new(bidder, 0.0));
    let deal = |_| StandardGame::new(calling.open(bidder, &mut unread, &mut rng), &mut rng);
    check_self_play(weights, &(0..GAMES).map(deal).collect::<Vec<_>>(), 0.5);
}

#[test]
fn a_slot_plays_the_variants() {
    for variant in [Variant::DoubleWild, Variant::TwoPlayers, Variant::FourPlayers] {
        let (mut weights, mut rng) = (Weights::builtin_for(variant).clone(), Rng::new(2));
        let mut layout = weights.critic.layout;
        layout.inputs = TRAINING_INPUTS;
        weights.critic = Parameters::grown(&weights.critic, layout, &mut rng).rounded();
        let (bidder, mut workspace) = (ByNetwork::of(&weights).bidder, Workspace::default());
        let deal = |_| {
            VariantGame::new(Start::random(variant, bidder, &mut workspace, &mut rng), &mut rng)
        };
        check_self_play(&weights, &(0..GAMES).map(deal).collect::<Vec<_>>(), 0.75);
    }
}

#[test]
fn the_result_reaches_earlier_decisions_through_the_stake_and_fading() {
    let (mut trail, mut rng, mut query) = (Trail::new(), Rng::new(1), Query::EMPTY);
    query.begin(0, &Inputs::default());
    query.push(&Inputs::default());
    let importance = ByGoal { win: 1.0, points: 1.0 };
    for factor in [1.0, 2.0] {
        let estimate = Estimate { importance, factor, points_scale: 1.0, ..Estimate::default() };
        trail.push(estimate, &query, 0, &mut rng);
    }
    trail.teach(Value { win: 1.0, points: 1.0 }, &mut rng);
    assert_eq!(
        [trail.lessons[0].outputs(0), trail.lessons[1].outputs(0)],
        [[0.5, 1.0], [1.0, 2.0]]
    );
}
