//! A training run: batches of games on every thread, and a step after each.

use rayon::prelude::*;

use super::optimiser::Optimiser;
use super::parameters::{Parameters, clear_unused};
use super::recipe::{self, BIDDER_RATE, JUDGE_RATE, JUDGE_SHARE, Recipe, RecipeError, STAKES_RATE};
use super::report::Report;
use super::worker::{Lesson, Worker};
use crate::doudizhu::encoding::{Progress, Weights, latest_interfaces};
use crate::doudizhu::net::{ByNetwork, Network, file};
use crate::rng::Rng;

/// What is being learned.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    /// Every network, together.
    Play,
    /// The judge, the bidder and the stakes network, from the finished actor's games.
    Judge,
}

/// A run in progress. The same recipe from the same weights gives the same weights.
pub struct Trainer {
    recipe: Recipe,
    weights: Weights,
    optimisers: ByNetwork<Optimiser>,
    threads: rayon::ThreadPool,
    workers: Vec<Worker>,
    games_at_start: u64,
}

impl Trainer {
    /// Starts from `checkpoint`, where its count of games stands in the recipe, or from nothing.
    pub fn new(recipe: Recipe, checkpoint: Option<&Weights>) -> Result<Self, RecipeError> {
        recipe.check()?;
        let (variant, learned) =
            (recipe.variant, checkpoint.map_or(recipe.variant, Weights::variant));
        if latest_interfaces(variant) != latest_interfaces(learned) {
            return Err(RecipeError::Variant(learned, variant));
        }
        let nothing =
            ByNetwork { actor: None, critic: None, judge: None, bidder: None, stakes: None };
        let found = checkpoint.map_or(nothing, learned_networks);
        let layouts = recipe.layouts(found.map(|network| network.map(|network| network.layout)))?;
        let mut rng = Rng::new(recipe.seed);
        let parameters = found.zip(layouts).map(|(network, layout)| match network {
            Some(network) => Parameters::grown(network, layout, &mut rng),
            None => Parameters::random(layout, &mut rng),
        });
        let networks = parameters.as_ref().map(Parameters::rounded);
        let progress = checkpoint
            .filter(|_| learned == variant)
            .map_or(Progress::default(), |weights| weights.progress);
        if !file::has_room_for(&networks) {
            return Err(RecipeError::TooLarge);
        }
        let weights = Weights { variant, networks, progress };
        let threads = rayon::ThreadPoolBuilder::new().num_threads(recipe.threads).build();
        Ok(Self {
            recipe,
            optimisers: parameters.map(Optimiser::new),
            threads: threads.map_err(|_| RecipeError::Threads)?,
            workers: (0..recipe.threads).map(|_| Worker::new(&weights)).collect(),
            weights,
            games_at_start: progress.games,
        })
    }

    /// The robot so far.
    pub fn weights(&self) -> &Weights {
        &self.weights
    }

    /// What the next batch will teach; `None` when the run is over.
    pub fn stage(&self) -> Option<Stage> {
        [Stage::Play, Stage::Judge].into_iter().find(|&stage| {
            let (done, all) = self.progress(stage);
            done < all
        })
    }

    /// The games played of `stage`, and the games it has in all.
    pub fn progress(&self, stage: Stage) -> (u64, u64) {
        match stage {
            Stage::Play => (self.weights.progress.games, self.recipe.games),
            Stage::Judge => (self.weights.progress.judged, self.recipe.judge_games),
        }
    }

    /// Plays a batch and learns from it.
    pub fn step(&mut self) {
        let Some(stage) = self.stage() else { return };
        let (done, all) = self.progress(stage);
        let end = all.min(done.saturating_add(recipe::batch(all)));
        let elapsed = (done as f64 / all as f64) as f32;
        let judge_share = if stage == Stage::Play { JUDGE_SHARE } else { 1.0 };
        let lesson = Lesson { judge_share, temperature: recipe::temperature(elapsed) };
        let rates = self.rates(stage, done, all);
        let Self { recipe, weights, optimisers, threads, workers, games_at_start } = self;
        threads.install(|| {
            // Each worker has fixed games, so that the sums round the same way in every run.
            workers.par_iter_mut().enumerate().for_each(|(index, worker)| {
                let games = (done..end).skip(index).step_by(recipe.threads);
                let streams = games.map(|game| if stage == Stage::Play { game } else { !game });
                worker.play(
                    weights,
                    lesson,
                    streams.map(|stream| Rng::stream(recipe.seed, stream)),
                );
            });
            learn(workers, optimisers, rates, weights);
        });
        if stage == Stage::Play && recipe.has_met_every_input(*games_at_start, end) {
            clear_unused(&mut weights.networks.actor, optimisers.actor.used_inputs());
            clear_unused(&mut weights.networks.critic, optimisers.critic.used_inputs());
        }
        let progress = &mut weights.progress;
        progress.bidder_games = progress.bidder_games.saturating_add(end - done);
        progress.stakes_games = progress.stakes_games.saturating_add(end - done);
        match stage {
            Stage::Play => (progress.games, progress.judged) = (end, 0),
            Stage::Judge => progress.judged = end,
        }
    }

    /// The totals since the last call.
    pub fn take_report(&mut self) -> Report {
        let reports = self.workers.iter_mut().map(|worker| std::mem::take(&mut worker.report));
        reports.fold(Report::default(), Report::merged)
    }

    /// Each network's step size after `done` of the stage's games; `None` for one that rests.
    fn rates(&self, stage: Stage, done: u64, all: u64) -> ByNetwork<Option<f32>> {
        let (to_come, progress) = ((all - done) as f32, self.weights.progress);
        let first_rate = if stage == Stage::Play { self.recipe.rate } else { JUDGE_RATE };
        let rate = first_rate * to_come / all as f32;
        // A network that joins a run late starts with larger steps than the others have by then.
        let if_new = |first_rate: f32, games: u64| {
            Some(rate.max(first_rate * to_come / (to_come + games as f32)))
        };
        let in_play = (stage == Stage::Play).then_some(rate);
        ByNetwork {
            actor: in_play,
            critic: in_play,
            judge: Some(rate),
            bidder: if_new(BIDDER_RATE, progress.bidder_games),
            stakes: if_new(STAKES_RATE, progress.stakes_games),
        }
    }
}

/// A network that has learned nothing may be all zeros, which no gradient can move.
fn learned_networks(weights: &Weights) -> ByNetwork<Option<&Network>> {
    let (networks, progress) = (weights.networks.as_ref().map(Some), weights.progress);
    ByNetwork {
        bidder: networks.bidder.filter(|_| progress.bidder_games > 0),
        stakes: networks.stakes.filter(|_| progress.stakes_games > 0),
        ..networks
    }
}

/// Moves each network along the sum of the workers' gradients.
fn learn(
    workers: &[Worker],
    optimisers: &mut ByNetwork<Optimiser>,
    rates: ByNetwork<Option<f32>>,
    weights: &mut Weights,
) {
    let learners = weights.networks.as_mut().zip(optimisers.as_mut()).zip(rates);
    for (index, ((network, optimiser), rate)) in learners.into_array().into_iter().enumerate() {
        let sums = workers.iter().map(|worker| worker.gradients.as_ref().into_array()[index].sum());
        if let Some(rate) = rate {
            optimiser.step(&sums.collect::<Vec<_>>(), rate, network);
        }
    }
}
