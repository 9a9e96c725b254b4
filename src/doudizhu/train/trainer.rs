//! A training run: batches of games on every thread, and a step after each.

use super::judging::Judging;
use super::optimiser::Optimiser;
use super::parallel::in_parallel;
use super::parameters::Parameters;
use super::recipe::{Recipe, RecipeError, TEMPERATURE, batch};
use super::self_play::SelfPlay;
use crate::doudizhu::neural::Weights;
use crate::rng::Rng;

/// The judge's first step size.
const JUDGE_RATE: f32 = 0.002;

/// What is being learned.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    /// The actor and the critic, together.
    Play,
    /// The judge, from the finished actor's games.
    Judge,
}

/// Totals over some games.
#[derive(Clone, Copy, Debug, Default)]
pub struct Report {
    pub(super) games: u64,
    pub(super) landlord_wins: u64,
    pub(super) estimates: u64,
    pub(super) squared_error: f64,
}

impl Report {
    /// The share of games that the landlord won.
    pub fn landlord_wins(&self) -> f64 {
        self.landlord_wins as f64 / self.games.max(1) as f64
    }

    /// The mean squared error, against the ±1 result, of the critic or else of the judge.
    pub fn error(&self) -> f64 {
        self.squared_error / self.estimates.max(1) as f64
    }

    pub(super) fn add_game(&mut self, result: f32) {
        self.games += 1;
        self.landlord_wins += u64::from(result > 0.0);
    }

    pub(super) fn add_estimate(&mut self, error: f32) {
        self.estimates += 1;
        self.squared_error += f64::from(error * error);
    }
}

struct Worker {
    self_play: SelfPlay,
    judging: Judging,
    report: Report,
}

/// A run in progress. The same recipe from the same weights gives the same weights.
pub struct Trainer {
    recipe: Recipe,
    weights: Weights,
    /// For the actor, the critic and the judge.
    optimisers: [Optimiser; 3],
    workers: Vec<Worker>,
    judged: u64,
}

impl Trainer {
    /// Starts from `checkpoint`, where its count of games stands in the recipe, or from nothing.
    pub fn new(recipe: Recipe, checkpoint: Option<&Weights>) -> Result<Self, RecipeError> {
        recipe.check()?;
        let mut rng = Rng::new(recipe.seed);
        let mut parameters = recipe.layouts().map(|layout| Parameters::random(layout, &mut rng));
        if let Some(weights) = checkpoint {
            // A judge speaks of one actor, so one that is to be taught starts from nothing.
            let kept = if recipe.judge_games == 0 { 3 } else { 2 };
            let networks = [&weights.actor, &weights.critic, &weights.judge];
            parameters
                .iter_mut()
                .zip(networks)
                .take(kept)
                .for_each(|(each, network)| *each = Parameters::of(network));
        }
        let [actor, critic, judge] = parameters.each_ref().map(Parameters::rounded);
        let weights = Weights { actor, critic, judge, games: checkpoint.map_or(0, Weights::games) };
        let worker = |_| Worker {
            self_play: SelfPlay::new(&weights),
            judging: Judging::new(&weights),
            report: Report::default(),
        };
        let workers = (0..recipe.threads).map(worker).collect();
        Ok(Self { recipe, weights, optimisers: parameters.map(Optimiser::new), workers, judged: 0 })
    }

    /// The robot so far.
    pub fn weights(&self) -> &Weights {
        &self.weights
    }

    /// What the next batch will teach; `None` when the run is over.
    pub fn stage(&self) -> Option<Stage> {
        if self.weights.games < self.recipe.games {
            Some(Stage::Play)
        } else {
            (self.judged < self.recipe.judge_games).then_some(Stage::Judge)
        }
    }

    /// The games played of `stage`, and the games it has in all.
    pub fn progress(&self, stage: Stage) -> (u64, u64) {
        match stage {
            Stage::Play => (self.weights.games, self.recipe.games),
            Stage::Judge => (self.judged, self.recipe.judge_games),
        }
    }

    /// Plays a batch and learns from it.
    pub fn step(&mut self) {
        let Some(stage) = self.stage() else { return };
        let (done, all) = self.progress(stage);
        let (end, elapsed) = (all.min(done.saturating_add(batch(all))), done as f32 / all as f32);
        let temperature = TEMPERATURE.0 + (TEMPERATURE.1 - TEMPERATURE.0) * elapsed;
        let Self { recipe, weights, optimisers: [actor, critic, judge], workers, judged } = self;
        let shared = &*weights;
        in_parallel(workers.iter_mut().zip(done..), |(worker, first)| {
            for game in (first..end).step_by(recipe.threads) {
                let Worker { self_play, judging, report } = worker;
                match stage {
                    Stage::Play => self_play.play(
                        shared,
                        temperature,
                        &mut Rng::stream(recipe.seed, game),
                        report,
                    ),
                    Stage::Judge => {
                        judging.play(shared, &mut Rng::stream(recipe.seed, !game), report)
                    }
                }
            }
        });
        let decay = 1.0 - elapsed;
        if stage == Stage::Play {
            let gradients = workers.iter_mut().map(|worker| &mut worker.self_play.actor_gradient);
            actor.step(gradients, recipe.rate * decay, &mut weights.actor);
            let gradients = workers.iter_mut().map(|worker| &mut worker.self_play.critic_gradient);
            critic.step(gradients, recipe.rate * decay, &mut weights.critic);
            weights.games = end;
        } else {
            let gradients = workers.iter_mut().map(|worker| &mut worker.judging.gradient);
            judge.step(gradients, JUDGE_RATE * decay, &mut weights.judge);
            *judged = end;
        }
    }

    /// The totals since the last call.
    pub fn take_report(&mut self) -> Report {
        let reports = self.workers.iter_mut().map(|worker| std::mem::take(&mut worker.report));
        reports.fold(Report::default(), |sum, report| Report {
            games: sum.games + report.games,
            landlord_wins: sum.landlord_wins + report.landlord_wins,
            estimates: sum.estimates + report.estimates,
            squared_error: sum.squared_error + report.squared_error,
        })
    }
}
