//! Skill, with the luck taken out.
//!
//! As in AIVAT, a result is split into the worth of the deal and what each move added to it, and only
//! the player's own moves are kept. Two more steps give up its lack of bias for far less noise. A move
//! counts by the actor's score, which does not depend on where the hidden cards happened to lie or on
//! whether the game was still open. And the cost is set against the risk, which is what a careless player
//! would have lost at the same turns, as a deal decides how many hard choices there are.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::choices::JudgedMove;
use crate::doudizhu::robot::inspection::Appraisal;

/// A move that trails by less is a matter of taste. One that trails by more counts no more, or a few
/// blunders would decide a rating.
const COUNTED: RangeInclusive<f32> = 1.0..=10.0;
/// Costs are whole numbers of this much of the actor's score.
const UNIT: f32 = 0.01;
/// What a cost as large as the risk takes from the share of standard games won.
const GAMES_LOST: f64 = 0.5;
/// Every account starts as if from one game of a middling player: its risk, its cost, and how far such a
/// cost strays. So a few good moves do not make the best rating.
const PRIOR_RISK: f64 = 30.0 / UNIT as f64;
const PRIOR_COST: f64 = 10.0 / UNIT as f64;
const PRIOR_DEVIATION: f64 = 9.0 / UNIT as f64;

fn cost_of(behind: f32) -> f32 {
    behind.clamp(*COUNTED.start(), *COUNTED.end()) - COUNTED.start()
}

/// What the choice would cost a player who moves as a casual one does or else at random.
fn risk_of(chosen: &JudgedMove) -> f32 {
    let Appraisal { all_behind, casual_chances, .. } = &chosen.appraisal;
    let any = 1.0 / all_behind.len() as f32;
    all_behind
        .iter()
        .zip(casual_chances)
        .map(|(&behind, casual)| cost_of(behind) * (casual + any) / 2.0)
        .sum()
}

/// The sums over games of cost and risk, and of their products.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct CostSums {
    cost: u64,
    risk: u64,
    cost_squared: u64,
    risk_squared: u64,
    product: u64,
}

impl CostSums {
    pub fn of_game(moves: &[JudgedMove]) -> Self {
        let total = |of: fn(&JudgedMove) -> f32| (moves.iter().map(of).sum::<f32>() / UNIT) as u64;
        let (cost, risk) = (total(|each| cost_of(each.appraisal.behind)), total(risk_of));
        Self {
            cost,
            risk,
            cost_squared: cost.pow(2),
            risk_squared: risk.pow(2),
            product: cost * risk,
        }
    }

    pub fn add(&mut self, other: &Self) {
        self.cost = self.cost.saturating_add(other.cost);
        self.risk = self.risk.saturating_add(other.risk);
        self.cost_squared = self.cost_squared.saturating_add(other.cost_squared);
        self.risk_squared = self.risk_squared.saturating_add(other.risk_squared);
        self.product = self.product.saturating_add(other.product);
    }

    /// The rating, and its standard error.
    pub fn rating(&self) -> (f64, f64) {
        let risk = self.risk as f64 + PRIOR_RISK;
        let mean = (self.cost as f64 + PRIOR_COST) / risk;
        let squared_residuals = self.cost_squared as f64 - 2.0 * mean * self.product as f64
            + mean.powi(2) * self.risk_squared as f64;
        let error = (squared_residuals.max(0.0) + PRIOR_DEVIATION.powi(2)).sqrt() / risk;
        (-GAMES_LOST * mean, GAMES_LOST * error)
    }
}
