//! The chance that an honest player makes a move.

use crate::doudizhu::robot::inspection::Appraisal;

/// The fall in the actor's score that makes a move e times less likely, by each way of picking that heeds it.
const CLOSE_TEMPERATURE: f32 = 2.0;
const LOOSE_TEMPERATURE: f32 = 8.0;
const PRACTISED_TEMPERATURE: f32 = 6.0;

/// How often a skilled player, one who plays by rules of thumb, and a beginner pick a move in each of the ways of
/// [`chances_by_way`]. What is odd in one of them is the habit of another.
const STYLES: [[f32; 7]; 3] = [
    [0.55, 0.3, 0.05, 0.0, 0.03, 0.069, 0.001],
    [0.1, 0.0, 0.08, 0.45, 0.36, 0.0, 0.01],
    [0.25, 0.1, 0.0, 0.0, 0.025, 0.623, 0.002],
];

/// The chance of the move from a player of each style.
pub fn chances_by_style(appraisal: &Appraisal) -> [f32; 3] {
    let chances = chances_by_way(appraisal);
    STYLES.map(|shares| shares.iter().zip(chances).map(|(share, chance)| share * chance).sum())
}

fn chances_by_way(appraisal: &Appraisal) -> [f32; 7] {
    let Appraisal { place, all_behind, casual_chances, beginner_chances, .. } = appraisal;
    let by_score = |at: usize, temperature: f32| (-all_behind[at] / temperature).exp();
    let robot = f32::from(appraisal.is_robots);
    let close = appraisal.share_of(|at| by_score(at, CLOSE_TEMPERATURE));
    let loose = appraisal.share_of(|at| by_score(at, LOOSE_TEMPERATURE));
    // By a casual player's firmest habits, where the actor has little against them.
    let practised =
        appraisal.share_of(|at| casual_chances[at].powi(2) * by_score(at, PRACTISED_TEMPERATURE));
    let (casual, beginner) = (casual_chances[*place], beginner_chances[*place]);
    let at_random = 1.0 / all_behind.len() as f32;
    [robot, close, loose, casual, practised, beginner, at_random]
}
