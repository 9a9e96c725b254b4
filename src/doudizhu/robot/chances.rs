//! The chance of winning after a move, from what the networks say.
//!
//! The judge sees the true view, but values only the position. The critic tells the moves apart, but
//! in imagined deals, which flatter the seat and excuse a poor move. The actor has learned what such
//! moves really cost. So the three are weighed, by a logistic regression on games of `strong` that play
//! for the win.

use super::hidden::chance_of_clumps;
use super::knowledge::Knowledge;
use super::networks::Networks;
use super::prospects::DOUBT;
use super::settings::ChanceWeights;
use crate::doudizhu::trick::Table;

/// The actor's scores tell nothing more of moves that trail further.
const MOST_BEHIND: f32 = 40.0;

impl ChanceWeights {
    /// Between those for a deal that was shuffled and for one that was not, as the view or the hand suggests.
    pub fn of(knowledge: &Knowledge) -> Self {
        let [shuffled, clumped] = knowledge.settings.chance_weights;
        let share = chance_of_clumps(&knowledge.seat_view());
        let mixed = |of: fn(Self) -> f32| (1.0 - share) * of(shuffled) + share * of(clumped);
        Self {
            judge: mixed(|weights| weights.judge),
            first: mixed(|weights| weights.first),
            difference: mixed(|weights| weights.difference),
            behind: mixed(|weights| weights.behind),
            constant: mixed(|weights| weights.constant),
        }
    }
}

/// The chances of the moves of one view.
pub struct Chances {
    /// The log-odds of the robot's own move, and the critic's of it.
    first: f32,
    first_by_critic: f32,
    difference: f32,
    behind: f32,
}

impl Chances {
    /// `first_by_critic` is the critic's chance for the robot's own move. `is_near_proof` says that
    /// some move wins or loses for certain. Then, and with every hand known, the critic knows best.
    pub fn new(
        knowledge: &Knowledge,
        tables: &[Table],
        first_by_critic: f32,
        is_near_proof: bool,
        networks: &mut Networks,
    ) -> Self {
        if is_near_proof || knowledge.seat_view().all_hands.is_some() {
            let first = log_odds(first_by_critic);
            return Self { first, first_by_critic: first, difference: 1.0, behind: 0.0 };
        }
        Self::weighed(
            ChanceWeights::of(knowledge),
            knowledge.outlook(tables, networks).win,
            first_by_critic,
        )
    }

    /// From the judge's chance for the view, and the critic's for the robot's own move.
    pub fn weighed(weights: ChanceWeights, by_judge: f32, first_by_critic: f32) -> Self {
        let ChanceWeights { judge, first, difference, behind, constant } = weights;
        let first_by_critic = log_odds(first_by_critic);
        let first = judge * log_odds(by_judge) + first * first_by_critic + constant;
        Self { first, first_by_critic, difference, behind }
    }

    /// That of a move which the critic gives `by_critic`, and whose score is so far `behind` the first.
    pub fn of(&self, by_critic: f32, behind: f32) -> f32 {
        let log_odds = self.first + self.difference * (log_odds(by_critic) - self.first_by_critic)
            - self.behind * behind.clamp(0.0, MOST_BEHIND);
        1.0 / (1.0 + libm::expf(-log_odds))
    }
}

fn log_odds(chance: f32) -> f32 {
    let chance = chance.clamp(DOUBT, 1.0 - DOUBT);
    libm::logf(chance / (1.0 - chance))
}
