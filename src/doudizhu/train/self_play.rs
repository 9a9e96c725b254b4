//! One game of self-play, and what the actor and the critic learn from it.

use super::backward::Gradient;
use super::recipe::{
    self, EXPLORATION, GRADIENT_FLOORS, PLAUSIBLE, POINTS_SHARE, POINTS_WEIGHT, SNAPSHOT_SHARE,
    TRACE,
};
use super::trainer::Report;
use crate::doudizhu::game::{Position, Seat};
use crate::doudizhu::neural::encode::{HistorySummary, Inputs, QuickSplitter, Sight};
use crate::doudizhu::neural::network::Pass;
use crate::doudizhu::neural::{Actor, Critic, Value, Weights, shortlist, softmax};
use crate::doudizhu::rules::{Play, Rules};
use crate::rng::Rng;

/// A decision, kept until the result is known.
#[derive(Default)]
struct Decision {
    state: Inputs,
    pass: Pass,
    /// The critic's value of the move played, and the unit of its points.
    played: Value,
    points_scale: f32,
    doubling: f32,
    /// The mean value of the moves, as each goal would choose among them.
    expected: Value,
    /// How much of what followed counts for each goal.
    trace: [f32; 2],
}

/// A move that the critic has valued.
struct Valued {
    index: usize,
    /// Each goal's probability of it, over its chance of being valued.
    weight: [f32; 2],
    value: Value,
}

/// One thread's games and gradients.
pub struct SelfPlay {
    pub actor_gradient: Gradient,
    pub critic_gradient: Gradient,
    splitter: QuickSplitter,
    actions: Vec<Option<Play>>,
    state: Inputs,
    passes: Vec<Pass>,
    scores: [Vec<f32>; 2],
    chances: [Vec<f32>; 2],
    valued: Vec<Valued>,
    decisions: Vec<Decision>,
    spare: Pass,
}

impl SelfPlay {
    pub fn new(weights: &Weights) -> Self {
        Self {
            actor_gradient: Gradient::new(&weights.actor, recipe::ACTIVE_UNITS.0),
            critic_gradient: Gradient::new(&weights.critic, recipe::ACTIVE_UNITS.0),
            splitter: QuickSplitter::default(),
            actions: Vec::new(),
            state: Inputs::default(),
            passes: Vec::new(),
            scores: Default::default(),
            chances: Default::default(),
            valued: Vec::new(),
            decisions: Vec::new(),
            spare: Pass::default(),
        }
    }

    /// Plays a game and adds its gradients. `temperature` is the price of a unit of entropy.
    pub fn play(
        &mut self,
        weights: &Weights,
        temperature: f32,
        rng: &mut Rng,
        report: &mut Report,
    ) {
        let mut position = Position::new(recipe::deal(rng));
        let mut memory = HistorySummary::default();
        let goal = usize::from(rng.chance(POINTS_SHARE));
        let remembers = Seat::ALL.map(|_| !rng.chance(SNAPSHOT_SHARE));
        let mut count = 0;
        let result = loop {
            let (seat, hand, table) = (position.table.turn, position.hand(), position.table);
            shortlist(
                &Rules::TOURNAMENT,
                hand,
                table.last(),
                &mut self.splitter,
                &mut self.actions,
            );
            if let Some(&out) = self.actions.iter().find(|&&action| Play::cards_of(action) == hand)
            {
                position.apply(out);
                let Value([win, points]) = Value::of_result(&position.table, seat);
                break Value([win, points * Value::doubling(out)]);
            }
            let mut chosen = 0;
            if self.actions.len() > 1 {
                self.score_moves(weights, Sight::of(&position, remembers[seat].then_some(&memory)));
                chosen = if rng.chance(EXPLORATION) {
                    rng.below(self.actions.len())
                } else {
                    rng.weighted(&self.chances[goal])
                };
                self.value_moves(weights, &position, (chosen, goal), count, rng);
                self.teach_actor(weights, &position, temperature, rng);
                count += 1;
            }
            memory.observe(&table, self.actions[chosen]);
            position.apply(self.actions[chosen]);
        };
        self.teach_critic(weights, result, count, rng, report);
        report.add_game(result.0[0]);
    }

    fn score_moves(&mut self, weights: &Weights, sight: Sight) {
        if self.passes.len() < self.actions.len() {
            self.passes.resize_with(self.actions.len(), Pass::default);
        }
        self.scores.iter_mut().for_each(Vec::clear);
        let actor = Actor::new(&weights.actor, sight, &mut self.splitter, &mut self.state);
        for (&action, pass) in self.actions.iter().zip(&mut self.passes) {
            let [win, points] = actor.score(action, &mut self.splitter, pass);
            self.scores[0].push(win);
            self.scores[1].push(points);
        }
        for (chances, scores) in self.chances.iter_mut().zip(&self.scores) {
            chances.clone_from(scores);
            softmax(chances);
        }
    }

    /// Runs the critic on the move `chosen`, on every plausible move, and on a sample of the rest.
    fn value_moves(
        &mut self,
        weights: &Weights,
        position: &Position,
        (chosen, goal): (usize, usize),
        number: usize,
        rng: &mut Rng,
    ) {
        if self.decisions.len() == number {
            self.decisions.push(Decision::default());
        }
        let decision = &mut self.decisions[number];
        let critic =
            Critic::new(&weights.critic, position, &mut self.splitter, &mut decision.state);
        self.valued.clear();
        for (index, &action) in self.actions.iter().enumerate() {
            let chances = [0, 1].map(|goal| self.chances[goal][index]);
            let inclusion = (chances[0].max(chances[1]) / PLAUSIBLE).min(1.0);
            let included = rng.chance(inclusion);
            if included || index == chosen {
                let pass = if index == chosen { &mut decision.pass } else { &mut self.spare };
                let value = critic.value(action, &mut self.splitter, pass);
                if index == chosen {
                    decision.played = value;
                }
                if included {
                    self.valued.push(Valued {
                        index,
                        weight: chances.map(|chance| chance / inclusion),
                        value,
                    });
                }
            }
        }
        decision.points_scale = critic.points_scale(self.actions[chosen]);
        decision.doubling = Value::doubling(self.actions[chosen]);
        let behaviour = (1.0 - EXPLORATION) * self.chances[goal][chosen]
            + EXPLORATION / self.actions.len() as f32;
        decision.trace =
            [0, 1].map(|goal| TRACE * (self.chances[goal][chosen] / behaviour).min(1.0));
        decision.expected = Value([0, 1].map(|goal| {
            weighted_mean(&self.valued, goal, |valued| valued.value.0[goal])
                .unwrap_or(decision.played.0[goal])
        }));
    }

    /// The policy gradient over every valued move at once, with an entropy bonus.
    fn teach_actor(
        &mut self,
        weights: &Weights,
        position: &Position,
        temperature: f32,
        rng: &mut Rng,
    ) {
        let seat = position.table.turn;
        // Scaling by hidden bombs biases the gradient, so only the rare deals full of them are tamed.
        let hidden: f32 =
            seat.others().map(|other| Value::bomb_factor(position.hands[other])).iter().product();
        let points_unit = 1.2 * Value::bomb_factor(position.hand()) * (hidden / 3.0).max(1.0);
        let scales = [1.0, 1.0 / points_unit].map(|scale| scale * Value::sign(seat));
        let soft = |valued: &Valued, goal: usize| {
            scales[goal] * valued.value.0[goal] - temperature * self.scores[goal][valued.index]
        };
        let means = [0, 1].map(|goal| {
            weighted_mean(&self.valued, goal, |valued| soft(valued, goal)).unwrap_or(0.0)
        });
        let shares = [1.0, POINTS_WEIGHT];
        let pulls = |valued: &Valued| {
            [0, 1]
                .map(|goal| shares[goal] * valued.weight[goal] * (soft(valued, goal) - means[goal]))
        };
        let size: f32 = self.valued.iter().flat_map(pulls).map(f32::abs).sum();
        let Some(boost) =
            worth_learning(size, GRADIENT_FLOORS.0, rng).filter(|_| self.valued.len() > 1)
        else {
            return;
        };
        for valued in &self.valued {
            self.actor_gradient.add(
                &weights.actor,
                &self.passes[valued.index],
                &pulls(valued).map(|pull| pull * boost),
            );
        }
        self.actor_gradient.settle(&self.state);
    }

    /// Walks back from the result, blending what happened with what the critic expected.
    fn teach_critic(
        &mut self,
        weights: &Weights,
        result: Value,
        count: usize,
        rng: &mut Rng,
        report: &mut Report,
    ) {
        let Value([mut win, mut points]) = result;
        for decision in self.decisions[..count].iter().rev() {
            let Value(played) = decision.played;
            let errors = [win - played[0], points * decision.doubling - played[1]];
            let pulls =
                [errors[0], POINTS_WEIGHT * (errors[1] / decision.points_scale).clamp(-4.0, 4.0)];
            if let Some(boost) =
                worth_learning(pulls[0].abs() + pulls[1].abs(), GRADIENT_FLOORS.1, rng)
            {
                self.critic_gradient.add(
                    &weights.critic,
                    &decision.pass,
                    &pulls.map(|pull| pull * boost),
                );
                self.critic_gradient.settle(&decision.state);
            }
            report.add_estimate(result.0[0] - played[0]);
            win = (decision.expected.0[0] + decision.trace[0] * errors[0]).clamp(-1.0, 1.0);
            points = decision.expected.0[1] + decision.trace[1] * errors[1];
        }
    }
}

fn weighted_mean(moves: &[Valued], goal: usize, of: impl Fn(&Valued) -> f32) -> Option<f32> {
    let total: f32 = moves.iter().map(|valued| valued.weight[goal]).sum();
    (total > 0.0)
        .then(|| moves.iter().map(|valued| valued.weight[goal] * of(valued)).sum::<f32>() / total)
}

/// Skips most gradients smaller than `floor`, and says how much to enlarge the rest so that the
/// mean is unchanged.
fn worth_learning(size: f32, floor: f32, rng: &mut Rng) -> Option<f32> {
    if size >= floor { Some(1.0) } else { rng.chance(size / floor).then(|| floor / size) }
}
