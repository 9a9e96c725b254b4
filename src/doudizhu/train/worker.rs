//! One thread's share of a batch.

use super::backward::Gradient;
use super::first_lead::{FirstLead, teach_bidder};
use super::judging::teach_judge;
use super::report::Report;
use super::rollout::{Rollout, play_all};
use super::stakes::teach_stakes;
use super::teaching::{teach_actor, teach_critic};
use super::variant_recipe::VariantRecipe;
use crate::doudizhu::encoding::Weights;
use crate::doudizhu::net::ByNetwork;
use crate::doudizhu::robot::networks::{Networks, Scratch};
use crate::doudizhu::trick::Goal;
use crate::rng::Rng;

/// What a batch is to teach.
#[derive(Clone, Copy)]
pub struct Lesson {
    /// The share of games that only the judge and the bidder learn from. They count in the report
    /// only when they are all.
    pub judge_share: f32,
    /// The worth of a unit of entropy.
    pub temperature: f32,
}

/// One thread's working memory and gradients.
pub struct Worker {
    scratch: Scratch,
    pub gradients: ByNetwork<Gradient>,
    pub report: Report,
}

impl Worker {
    pub fn new(weights: &Weights) -> Self {
        let networks =
            weights.networks.as_ref().zip(VariantRecipe::of(weights.variant()).active_units);
        Self {
            scratch: Scratch::new(weights.variant()),
            gradients: networks.map(|(network, active)| Gradient::new(network, active)),
            report: Report::default(),
        }
    }

    /// Plays a whole game with each generator, and sums the gradients afresh.
    pub fn play(&mut self, weights: &Weights, lesson: Lesson, games: impl Iterator<Item = Rng>) {
        self.gradients.as_mut().map(Gradient::restart);
        let games: Vec<Rng> = games.collect();
        for games in games.chunks(VariantRecipe::of(weights.variant()).games_at_once) {
            self.play_together(weights, lesson, games);
        }
        self.gradients.as_mut().map(Gradient::finish);
    }

    /// Each network does all its work in one go, while it is in the processor's cache.
    fn play_together(&mut self, weights: &Weights, lesson: Lesson, games: &[Rng]) {
        let Self { scratch, gradients, report } = self;
        let networks = &mut Networks { weights, scratch, work: 0 };
        let (mut rollouts, mut for_judge) = (Vec::new(), Vec::new());
        for mut rng in games.iter().cloned() {
            let start = FirstLead::random(networks, &mut gradients.bidder, &mut rng);
            if rng.chance(lesson.judge_share) {
                for_judge.push((start, rng));
            } else {
                rollouts.push(Rollout::new(start, rng));
            }
        }

        let mut unreported = Report::default();
        let judge_report = if lesson.judge_share < 1.0 { &mut unreported } else { &mut *report };
        for (start, rng) in &mut for_judge {
            let value = teach_judge(start, networks, gradients, rng, judge_report);
            teach_bidder(&start.calls, value.points, networks, &mut gradients.bidder);
        }

        play_all(&mut rollouts, networks, &mut gradients.judge);
        let teach =
            |game: &mut Rollout| teach_critic(game, networks, &mut gradients.critic, report);
        let values: Vec<_> = rollouts.iter_mut().map(teach).collect();
        for &seat in weights.variant().deck().seats() {
            for game in &mut rollouts {
                teach_actor(game, seat, lesson.temperature, networks, &mut gradients.actor);
            }
        }
        for (game, value) in rollouts.iter().zip(values).filter(|(game, _)| game.is_among_skilled())
        {
            teach_bidder(&game.start.calls, value.points, networks, &mut gradients.bidder);
        }
        let for_points = |game: &&mut Rollout| game.is_among_skilled() && game.goal == Goal::Score;
        for Rollout { start, actions, rng, .. } in rollouts.iter_mut().filter(for_points) {
            teach_stakes(start, actions.iter().copied(), networks, &mut gradients.stakes, rng);
        }
    }
}
