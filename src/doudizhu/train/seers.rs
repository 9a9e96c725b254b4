//! Teaching the audit's network how some cheats move.
//!
//! A cheat is asked for its move in several deals that its seat might expect. The network learns to tell from
//! a move in which of them it was made, so it learns only what the hidden cards change.

use rayon::prelude::*;

use super::backward::Gradient;
use super::optimiser::Optimiser;
use super::parameters::Parameters;
use super::seer_lesson::{DEALS, SeerLesson};
use crate::doudizhu::audit::seers::{LAYOUT, LEAST_LIKELIHOOD, REALISM, SEERS};
use crate::doudizhu::net::file::write_alone;
use crate::doudizhu::net::{Network, Pass, Query, softmax};
use crate::doudizhu::robot::inspection::{MOVES_VALUED, made_and_first_others};
use crate::rng::Rng;

const FIRST_RATE: f32 = 0.003;
const LESSONS_A_STEP: usize = 128;
/// The parts of a step that may run at once. It is fixed, so that the result does not depend on the machine.
const SHARDS: usize = 2;
const ACTIVE_UNITS: f32 = 80.0;
/// Each output also learns from all the cheats together, this much. That helps with cheats that it has not met.
const FROM_ALL: f32 = 0.15;
/// A lesson has only one true deal, which would be learned by heart. So that is taught in only the last rounds.
const ROUNDS_OF_REALISM: usize = 2;

type OutputRow = [f32; LAYOUT.outputs];

/// The network's file, after so many `rounds` through the `lessons`.
pub fn train_seers(lessons: &[SeerLesson], rounds: usize, rng: &mut Rng) -> Vec<u8> {
    let weights = Parameters::random(LAYOUT, rng);
    let (mut network, mut optimiser) = (weights.rounded(), Optimiser::new(weights));
    let mut gradients = [(); SHARDS].map(|()| Gradient::new(&network, ACTIVE_UNITS));
    let mut order = Vec::with_capacity(rounds * lessons.len());
    for round in 0..rounds {
        order.extend(lessons);
        rng.shuffle(&mut order[round * lessons.len()..]);
    }
    let steps = order.len() / LESSONS_A_STEP;
    for (step, batch) in order.chunks_exact(LESSONS_A_STEP).enumerate() {
        let shards = gradients.par_iter_mut().zip(batch.par_chunks(LESSONS_A_STEP / SHARDS));
        let with_realism = (steps - step) * LESSONS_A_STEP <= ROUNDS_OF_REALISM * lessons.len();
        shards.for_each(|(gradient, lessons)| {
            sum_gradient(&network, lessons, with_realism, gradient)
        });
        let rate = FIRST_RATE * (steps - step) as f32 / steps as f32;
        optimiser.step(&gradients.each_ref().map(Gradient::sum), rate, &mut network);
    }
    write_alone(&network)
}

fn sum_gradient(
    network: &Network,
    lessons: &[&SeerLesson],
    with_realism: bool,
    gradient: &mut Gradient,
) {
    let (query, pass) = (&mut Query::default(), &mut Pass::default());
    gradient.restart();
    for lesson in lessons {
        lesson.fill(query);
        let mut rows = Vec::<OutputRow>::new();
        network.run(query, pass, |_, outputs| rows.push(std::array::from_fn(|at| outputs.get(at))));
        let mut slopes = slopes_of_seers(lesson, &rows);
        if with_realism {
            add_slopes_of_realism(&rows, &mut slopes);
        }
        network.run(query, pass, |row, outputs| gradient.add(outputs, &slopes[row]));
        gradient.add_shared(&query.shared);
    }
    gradient.finish();
}

/// Those of the logarithm of the true deal's share.
fn add_slopes_of_realism(rows: &[OutputRow], slopes: &mut [OutputRow]) {
    let moves = rows.len() / DEALS;
    let mut shares: [f32; DEALS] = std::array::from_fn(|deal| rows[deal * moves][REALISM]);
    softmax(&mut shares);
    for (deal, share) in shares.iter().enumerate() {
        slopes[deal * moves][REALISM] = f32::from(deal == 0) - share;
    }
}

/// How the cheats' outputs in `rows` should move.
fn slopes_of_seers(lesson: &SeerLesson, rows: &[OutputRow]) -> Vec<OutputRow> {
    let (moves, mut slopes) = (rows.len() / DEALS, vec![[0.0; LAYOUT.outputs]; rows.len()]);
    for made in 0..moves {
        let by_all = lesson.share_of_cheats_making(made);
        for seer in (0..SEERS).filter(|_| by_all != [0.0; DEALS]) {
            if let Some(answers) = lesson.answers[seer] {
                let weight = |deal: usize| {
                    f32::from(answers[deal] == Some(made as u8)) + FROM_ALL * by_all[deal]
                };
                add_slopes(rows, seer, made, std::array::from_fn(weight), &mut slopes);
            }
        }
    }
    slopes
}

/// Adds those of the logarithm of each deal's share in the likelihood of the move `made`, times its weight.
fn add_slopes(
    rows: &[OutputRow],
    seer: usize,
    made: usize,
    weights: [f32; DEALS],
    slopes: &mut [OutputRow],
) {
    let moves = rows.len() / DEALS;
    // As in an audit, it is compared with the actor's first others.
    let compared = || made_and_first_others(made, moves).take(MOVES_VALUED);
    let chances: [_; DEALS] = std::array::from_fn(|deal| {
        let mut chances = [f32::MIN; MOVES_VALUED];
        chances
            .iter_mut()
            .zip(compared())
            .for_each(|(chance, at)| *chance = rows[deal * moves + at][seer]);
        softmax(&mut chances);
        chances
    });
    let likelihoods = chances.map(|chances| chances[0] + LEAST_LIKELIHOOD);
    let usual = weights.iter().sum::<f32>() / likelihoods.iter().sum::<f32>();
    for deal in 0..DEALS {
        let pull = (weights[deal] / likelihoods[deal] - usual) * chances[deal][0] / DEALS as f32;
        for (at, chance) in compared().zip(chances[deal]) {
            slopes[deal * moves + at][seer] += pull * (f32::from(at == made) - chance);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::doudizhu::net::file::read_alone;

    /// The sole cheat makes the second of two moves in just the deals in which that move has the input `tell`.
    fn lesson(tell: u16, rng: &mut Rng) -> SeerLesson {
        let is_told = [(); DEALS].map(|()| rng.chance(0.5));
        let rows =
            is_told.iter().flat_map(|&is_told| [[1, 0], [2, if is_told { tell } else { 0 }]]);
        let answers = std::array::from_fn(|seer| {
            (seer == 0).then(|| is_told.map(|is_told| Some(is_told.into())))
        });
        SeerLesson { shared: vec![3], rows: rows.map(Box::from).collect(), answers }
    }

    #[test]
    fn training_finds_the_input_that_decides_a_cheats_move() {
        let rng = &mut Rng::new(1);
        let lessons = Vec::from_iter((0..LESSONS_A_STEP).map(|_| lesson(7, rng)));
        let network = read_alone(&train_seers(&lessons, 150, rng), LAYOUT).unwrap();
        let liking = |input| {
            let (mut query, pass) = (Query::default(), &mut Pass::default());
            query.start(0).on.extend([3, 2, input]);
            network.run_alone(&query, pass).get(0)
        };
        assert!(liking(7) > liking(0) + 2.0, "{} {}", liking(7), liking(0));
    }
}
