//! The chance that an honest player makes a move.

use crate::doudizhu::robot::inspection::Appraisal;

/// The fall in the actor's score that makes a move e times less likely, by each way of picking that heeds it.
const CLOSE_TEMPERATURE: f32 = 2.0;
const LOOSE_TEMPERATURE: f32 = 8.0;
const PRACTISED_TEMPERATURE: f32 = 6.0;

/// How often a player picks a move in each way. The rest are drawn at random.
pub struct HonestStyle {
    robot: f32,
    /// By the actor's scores, so mostly a move that is close to the best, or else loosely by them.
    close: f32,
    loose: f32,
    casual: f32,
    /// By a casual player's firmest habits, where the actor has little against them.
    practised: f32,
    beginner: f32,
}

/// What is odd in one player is the habit of another: a skilled one, one who plays by rules of thumb, or a beginner.
pub const HONEST_STYLES: [HonestStyle; 3] = [
    HonestStyle {
        robot: 0.55,
        close: 0.3,
        loose: 0.05,
        casual: 0.0,
        practised: 0.03,
        beginner: 0.069,
    },
    HonestStyle {
        robot: 0.1,
        close: 0.0,
        loose: 0.08,
        casual: 0.45,
        practised: 0.36,
        beginner: 0.0,
    },
    HonestStyle {
        robot: 0.25,
        close: 0.1,
        loose: 0.0,
        casual: 0.0,
        practised: 0.025,
        beginner: 0.623,
    },
];

impl HonestStyle {
    pub fn chance_of(&self, appraisal: &Appraisal) -> f32 {
        let Self { robot, close, loose, casual, practised, beginner } = *self;
        let Appraisal { place, all_behind, casual_chances, beginner_chances, .. } = appraisal;
        let by_score = |at: usize, temperature: f32| (-all_behind[at] / temperature).exp();
        let by_practice =
            |at: usize| casual_chances[at].powi(2) * by_score(at, PRACTISED_TEMPERATURE);
        let at_random = 1.0 - robot - close - loose - casual - practised - beginner;
        robot * f32::from(appraisal.is_robots)
            + close * appraisal.share_of(|at| by_score(at, CLOSE_TEMPERATURE))
            + loose * appraisal.share_of(|at| by_score(at, LOOSE_TEMPERATURE))
            + casual * casual_chances[*place]
            + practised * appraisal.share_of(by_practice)
            + beginner * beginner_chances[*place]
            + at_random / all_behind.len() as f32
    }
}
