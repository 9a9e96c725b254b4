//! A training run on a GPU: groups that play, and steps of the optimiser as their games come in.

use std::sync::{Arc, Mutex};

use cudarc::driver::{CudaStream, DriverError};

use super::device::{Device, GpuError};
use super::group::{Group, Turns};
use super::network::{GpuNetwork, Networks};
use super::standard_game::StandardGame;
use super::variant_game::VariantGame;
use crate::doudizhu::neural::Weights;
use crate::doudizhu::neural::variant::Workspace;
use crate::doudizhu::rules::Variant;
use crate::doudizhu::train::backward::Gradient;
use crate::doudizhu::train::calling::Calling;
use crate::doudizhu::train::networks::ByNetwork;
use crate::doudizhu::train::optimiser::StepSize;
use crate::doudizhu::train::parameters::{Parameters, clear_unused};
use crate::doudizhu::train::recipe::{self, Recipe, Sizes};
use crate::doudizhu::train::report::Report;
use crate::doudizhu::train::variant::Start;
use crate::rng::Rng;

fn knob(name: &str, default: u64) -> u64 {
    std::env::var(name).map_or(default, |text| text.parse().unwrap())
}

pub struct Gpu {
    networks: Networks,
    groups: Vec<Box<dyn Turns>>,
    /// For the optimiser's steps.
    stream: Arc<CudaStream>,
    progress: Mutex<Progress>,
    games_at_start: u64,
}

#[derive(Default)]
struct Progress {
    games: u64,
    steps: i32,
    turns: u64,
    report: Report,
}

impl Gpu {
    pub fn new(
        kernels: Vec<u8>,
        recipe: &Recipe,
        weights: &Weights,
        parameters: ByNetwork<&Parameters>,
    ) -> Result<Self, GpuError> {
        let (device, games) = (Device::new(kernels)?, weights.games());
        let stream = device.urgent_stream()?;
        let active = Sizes::of(recipe.variant).active_units;
        let upload = |parameters, active| GpuNetwork::new(&device, &stream, parameters, active);
        let networks = Networks {
            actor: upload(parameters.actor, knob("ACTIVE", active.actor as u64) as f32)?,
            critic: upload(parameters.critic, knob("ACTIVE", active.critic as u64) as f32)?,
            judge: upload(parameters.judge, active.judge)?,
        };
        // A run that goes on after a stop gets new deals.
        let group = |index| group(&device, weights, Rng::stream(recipe.seed, games + index));
        let groups = (0..knob("GROUPS_", 12)).map(group).collect::<Result<_, _>>()?;
        let progress = Mutex::new(Progress { games, ..Progress::default() });
        Ok(Self { networks, groups, stream, progress, games_at_start: games })
    }

    /// Plays on to the next round number of games, and brings `weights` up to date.
    pub fn play(&mut self, recipe: &Recipe, weights: &mut Weights) -> Result<(), GpuError> {
        let end =
            recipe.games.min((weights.games() + 1).next_multiple_of(knob("ROUND", 1_000_000)));
        let Self { networks, groups, stream, progress, .. } = self;
        let run = Run { recipe, weights, networks, stream, progress, end };
        std::thread::scope(|scope| {
            let threads: Vec<_> = groups
                .iter_mut()
                .map(|group| scope.spawn(|| run.take_turns(&mut **group)))
                .collect();
            threads.into_iter().try_for_each(|thread| thread.join().expect("no turn panics"))
        })?;
        let learners =
            [(&networks.actor, &mut weights.actor), (&networks.critic, &mut weights.critic)];
        for (on_gpu, network) in learners {
            *network = on_gpu.download(stream)?;
            if recipe.has_met_every_input(self.games_at_start, end) {
                clear_unused(network, on_gpu.used_inputs(stream)?);
            }
        }
        (weights.progress.games, weights.progress.judged) = (end, 0);
        Ok(())
    }

    /// The totals since the last call.
    pub fn take_report(&mut self) -> Report {
        std::mem::take(&mut self.progress.get_mut().expect("no turn panics").report)
    }
}

/// What the groups' threads share.
struct Run<'a> {
    recipe: &'a Recipe,
    weights: &'a Weights,
    networks: &'a Networks,
    stream: &'a CudaStream,
    progress: &'a Mutex<Progress>,
    /// The games after which they stop.
    end: u64,
}

impl Run<'_> {
    fn take_turns(&self, group: &mut dyn Turns) -> Result<(), DriverError> {
        let progress = || self.progress.lock().expect("no turn panics");
        let mut games = progress().games;
        while games < self.end {
            let temperature = recipe::temperature(games as f32 / self.recipe.games as f32);
            let report = group.turn(self.networks, self.weights, temperature)?;
            let mut progress = progress();
            progress.games += report.games;
            progress.report = progress.report.merged(report);
            progress.turns += 1;
            games = progress.games;
            if progress.turns.is_multiple_of(knob("TURNS", 2)) {
                progress.steps += 1;
                let size = StepSize::new(self.recipe.rate_after(games), progress.steps);
                self.networks.actor.step(self.stream, size)?;
                self.networks.critic.step(self.stream, size)?;
            }
        }
        Ok(())
    }
}

fn group(device: &Device, weights: &Weights, rng: Rng) -> Result<Box<dyn Turns>, DriverError> {
    let tiles = knob("TILES", 32) as usize;
    if weights.variant() == Variant::Standard {
        // The bidder does not learn here, so its gradient is never read.
        let mut unread = Gradient::new(ByNetwork::of(weights).bidder, 0.0);
        let mut calling = Calling::default();
        let dealer = move |weights: &Weights, rng: &mut Rng| {
            StandardGame::new(calling.open(ByNetwork::of(weights).bidder, &mut unread, rng), rng)
        };
        return Ok(Box::new(Group::new(
            device,
            "standard",
            tiles,
            weights,
            Box::new(dealer),
            rng,
        )?));
    }
    let mut workspace = Workspace::default();
    let dealer = move |weights: &Weights, rng: &mut Rng| {
        let bidder = ByNetwork::of(weights).bidder;
        VariantGame::new(Start::random(weights.variant(), bidder, &mut workspace, rng), rng)
    };
    Ok(Box::new(Group::new(device, "variant", tiles, weights, Box::new(dealer), rng)?))
}
