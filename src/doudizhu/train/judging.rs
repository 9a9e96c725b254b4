//! Teaching the judge from games in which some seats play carelessly.

use super::backward::Gradient;
use super::calling::Start;
use super::recipe::random_goal;
use super::report::Report;
use crate::doudizhu::cards::Rank;
use crate::doudizhu::game::{Position, Seat};
use crate::doudizhu::neural::encode::{HistorySummary, Sight, hypergeometric};
use crate::doudizhu::neural::{Judge, Policy, Value, Weights, softmax};
use crate::doudizhu::rules::Play;
use crate::rng::Rng;

/// The share of all views of a game that the judge learns from.
const VIEW_SHARE: f32 = 0.09;
/// The share of those shown without their history.
const SNAPSHOT_SHARE: f32 = 0.2;
/// How often a careful seat and a careless one stray from the best move. Beliefs learned from
/// flawless play would be too sure of people.
const CAREFUL_STRAYING: f32 = 0.01;
const CARELESS_STRAYING: f32 = 0.25;
const CARELESS_SHARE: f32 = 0.3;
/// How far a seat that strays flattens the actor's preferences.
const STRAY_TEMPERATURE: f32 = 3.0;
/// How much of the later play, against the critic's opinion now, goes into a target.
const TRACE: f32 = 0.85;
/// The weight of the points, and of each rank's count, in a gradient.
const POINTS_WEIGHT: f32 = 0.4;
const COUNT_WEIGHT: f32 = 0.5;

/// A position, and what was played in it.
struct RecordedTurn {
    position: Position,
    history: HistorySummary,
    action: Option<Play>,
    /// The value of the best move, where there was a choice.
    best: Option<Value>,
    /// Whether another move was made.
    strayed: bool,
}

/// One thread's working memory.
#[derive(Default)]
pub struct Judging {
    policy: Policy,
    turns: Vec<RecordedTurn>,
}

impl Judging {
    /// Plays the cards and adds the judge's gradient. Returns what the game says of the value at its
    /// start.
    pub fn play(
        &mut self,
        weights: &Weights,
        start: &Start,
        gradient: &mut Gradient,
        rng: &mut Rng,
        report: &mut Report,
    ) -> Value {
        let result = self.record_game(weights, start, rng);
        report.add_game(result.win > 0.0);
        let mut target = result;
        for (at, turn) in self.turns.iter().enumerate().rev() {
            target.points *= start.terms.stakes.factor(&turn.position.table, turn.action);
            if let Some(best) = turn.best {
                let trace = if turn.strayed { 0.0 } else { TRACE };
                target = Value::from_fn(|goal| best[goal] + trace * (target[goal] - best[goal]));
            }
            let before = self.turns[..at].last().filter(|before| before.strayed);
            let strayer = before.map(|before| before.position.table.turn);
            for seat in Seat::STANDARD {
                // Analysis needs the opening views, and the views after a poor move.
                if at == 0 || strayer == Some(seat) || rng.chance(VIEW_SHARE) {
                    let history = (!rng.chance(SNAPSHOT_SHARE)).then_some(&turn.history);
                    let sight = Sight::from_seat(seat, &turn.position, history, &start.terms);
                    let judge = self.policy.judge(weights, sight);
                    let estimate = 2.0 * judge.outlook().win - 1.0;
                    report.add_estimate(Value::sign(seat) * result.win - estimate);
                    let outputs = view_gradients(&judge, &sight, &turn.position, target);
                    gradient.add_alone(&weights.judge, &self.policy.pass, &outputs);
                }
            }
        }
        target
    }

    /// Fills `turns`, and returns the result.
    fn record_game(&mut self, weights: &Weights, start: &Start, rng: &mut Rng) -> Value {
        let Start { mut position, ref terms, ref rules, .. } = *start;
        let mut history = HistorySummary::default();
        let goal = random_goal(rng);
        let straying = Seat::STANDARD
            .map(|_| if rng.chance(CARELESS_SHARE) { CARELESS_STRAYING } else { CAREFUL_STRAYING });
        self.turns.clear();
        loop {
            let (table, policy) = (position.table, &mut self.policy);
            if let Some(winner) = table.winner() {
                return Value::of_result(&table, winner, &terms.stakes);
            }
            policy.consider(weights, rules, Sight::of(&position, Some(&history), terms), goal);
            let (preferred, has_choice) = (policy.best(), policy.actions.len() > 1);
            let best = has_choice.then(|| policy.value(weights, &position, terms, preferred));
            let strays = has_choice && rng.chance(straying[table.turn]);
            let action = if strays { any_move(policy, rng) } else { preferred };
            self.turns.push(RecordedTurn {
                position,
                history,
                action,
                best,
                strayed: action != preferred,
            });
            history.observe(&table, action);
            position.apply(action);
        }
    }
}

/// The gradients of the judge's outputs, given the landlord's `target`.
fn view_gradients(
    judge: &Judge,
    sight: &Sight,
    position: &Position,
    target: Value,
) -> [f32; Judge::OUTPUTS] {
    let (outlook, sign) = (judge.outlook(), Value::sign(sight.seat));
    let mut outputs = belief_gradients(judge, sight, position);
    outputs[Judge::WIN_OUTPUT] = sign * target.win - (2.0 * outlook.win - 1.0);
    let points_error = (sign * target.points - outlook.points) / judge.points_scale();
    outputs[Judge::EXTRA_POINTS_OUTPUT] = POINTS_WEIGHT * points_error.clamp(-8.0, 8.0);
    outputs
}

/// The gradients of the outputs that say where the unseen cards lie.
pub fn belief_gradients(
    judge: &Judge,
    sight: &Sight,
    position: &Position,
) -> [f32; Judge::OUTPUTS] {
    let mut outputs = [0.0; Judge::OUTPUTS];
    let hidden = position.hands[judge.subject()] - sight.landlord_holds();
    for rank in judge.pool().ranks() {
        let chances = count_chances(judge, rank);
        for held in 1..=judge.pool().count(rank) {
            let error = f32::from(held == hidden.count(rank)) - chances[usize::from(held)];
            outputs[Judge::tilt_output(rank, held)] = COUNT_WEIGHT * error;
        }
    }
    outputs
}

/// The judge's chances that its subject holds 0 to 4 of the pool's cards of `rank`.
fn count_chances(judge: &Judge, rank: Rank) -> [f32; 5] {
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
