//! Teaching the judge from the finished actor's games.

use super::backward::Gradient;
use super::recipe::{self, POINTS_SHARE};
use super::trainer::Report;
use crate::doudizhu::cards::Rank;
use crate::doudizhu::game::{Position, Seat};
use crate::doudizhu::neural::encode::{HistorySummary, Sight, hypergeometric};
use crate::doudizhu::neural::network::Pass;
use crate::doudizhu::neural::{Judge, Policy, Value, Weights, softmax};
use crate::doudizhu::rules::{Play, Rules};
use crate::rng::Rng;

/// The share of all views of a game that the judge learns from.
const VIEW_SHARE: f32 = 0.09;
/// The share of those shown without their history.
const SNAPSHOT_SHARE: f32 = 0.2;
/// How often a careful seat and a careless one stray from the best move. Beliefs learned from
/// flawless play would be too sure of people.
const STRAYING: [f32; 2] = [0.01, 0.25];
const CARELESS_SHARE: f32 = 0.3;
/// How far a seat that strays flattens the actor's preferences.
const STRAY_TEMPERATURE: f32 = 3.0;
/// How much of the later play, against the critic's opinion now, goes into a target.
const TRACE: f32 = 0.85;
/// The weight of the points, and of each rank's count, in a gradient.
const WEIGHTS: (f32, f32) = (0.4, 0.5);

/// A position, and what became of it.
struct Step {
    position: Position,
    memory: HistorySummary,
    action: Option<Play>,
    /// Where there was a choice: the value of the best move, and whether that was made.
    best: Option<(Value, bool)>,
}

/// One thread's games and gradient.
pub struct Judging {
    pub gradient: Gradient,
    policy: Policy,
    steps: Vec<Step>,
    pass: Pass,
}

impl Judging {
    pub fn new(weights: &Weights) -> Self {
        Self {
            gradient: Gradient::new(&weights.judge, recipe::ACTIVE_UNITS.1),
            policy: Policy::default(),
            steps: Vec::new(),
            pass: Pass::default(),
        }
    }

    /// Plays a game and adds its gradient.
    pub fn play(&mut self, weights: &Weights, rng: &mut Rng, report: &mut Report) {
        let Value(mut target) = self.record_game(weights, rng);
        let result = target[0];
        report.add_game(result);
        for at in (0..self.steps.len()).rev() {
            target[1] *= Value::doubling(self.steps[at].action);
            if let Some((Value(best), made)) = self.steps[at].best {
                let trace = if made { TRACE } else { 0.0 };
                target = [0, 1].map(|goal| best[goal] + trace * (target[goal] - best[goal]));
            }
            let before = at.checked_sub(1).map(|before| &self.steps[before]);
            let strayed = before
                .filter(|step| matches!(step.best, Some((_, false))))
                .map(|step| step.position.table.turn);
            for seat in Seat::ALL {
                // Bidding needs the opening views, and analysis the views after a poor move.
                if at == 0 || strayed == Some(seat) || rng.chance(VIEW_SHARE) {
                    let estimate = self.teach(weights, at, seat, Value(target), rng);
                    report.add_estimate(Value::sign(seat) * result - estimate);
                }
            }
        }
    }

    fn record_game(&mut self, weights: &Weights, rng: &mut Rng) -> Value {
        let (mut position, mut memory) =
            (Position::new(recipe::deal(rng)), HistorySummary::default());
        let goal = usize::from(rng.chance(POINTS_SHARE));
        let straying = Seat::ALL.map(|_| STRAYING[usize::from(rng.chance(CARELESS_SHARE))]);
        self.steps.clear();
        loop {
            let (table, policy) = (position.table, &mut self.policy);
            if let Some(winner) = table.winner() {
                return Value::of_result(&table, winner);
            }
            policy.consider(weights, &Rules::TOURNAMENT, Sight::of(&position, Some(&memory)), goal);
            let (mut action, mut best) = (policy.best(), None);
            if policy.actions.len() > 1 {
                let value = policy.value(weights, &position, action);
                let strays = rng.chance(straying[table.turn]);
                let chosen = if strays { any_move(policy, rng) } else { action };
                (best, action) = (Some((value, chosen == action)), chosen);
            }
            self.steps.push(Step { position, memory, action, best });
            memory.observe(&table, action);
            position.apply(action);
        }
    }

    /// Adds the gradient of one view, and returns the judge's ±1 estimate in it.
    fn teach(
        &mut self,
        weights: &Weights,
        at: usize,
        seat: Seat,
        Value(target): Value,
        rng: &mut Rng,
    ) -> f32 {
        let Step { position, memory, .. } = &self.steps[at];
        let memory = (!rng.chance(SNAPSHOT_SHARE)).then_some(memory);
        let sight = Sight { seat, hand: position.hands[seat], table: &position.table, memory };
        let judge = Judge::new(&weights.judge, sight, &mut self.policy.splitter, &mut self.pass);
        let (outlook, sign) = (judge.outlook(), Value::sign(seat));
        let estimate = 2.0 * outlook.win - 1.0;
        let mut pulls = [0.0; Judge::OUTPUTS];
        pulls[0] = sign * target[0] - estimate;
        pulls[1] = WEIGHTS.0
            * ((sign * target[1] - outlook.points) / judge.points_scale()).clamp(-8.0, 8.0);
        let hidden = position.hands[judge.subject()] - sight.landlord_holds();
        for rank in judge.pool().ranks() {
            let share = share(&judge, rank);
            for held in 1..=judge.pool().count(rank) {
                let error = f32::from(held == hidden.count(rank)) - share[usize::from(held)];
                pulls[Judge::share_output(rank, held)] = WEIGHTS.1 * error;
            }
        }
        self.gradient.add(&weights.judge, &self.pass, &pulls);
        estimate
    }
}

/// The judge's chances that its subject holds 0 to 4 of the pool's cards of `rank`.
fn share(judge: &Judge, rank: Rank) -> [f32; 5] {
    let even = hypergeometric(judge.pool().len(), judge.drawn(), judge.pool().count(rank));
    let tilts = judge.tilts(rank);
    let tilted: [f32; 5] = std::array::from_fn(|held| even[held] * tilts[held]);
    let total: f32 = tilted.iter().sum();
    tilted.map(|chance| chance / total)
}

fn any_move(policy: &Policy, rng: &mut Rng) -> Option<Play> {
    let mut chances: Vec<f32> =
        policy.scores.iter().map(|score| score / STRAY_TEMPERATURE).collect();
    softmax(&mut chances);
    policy.actions[rng.weighted(&chances)]
}
