//! One thread's share of a batch.

use super::backward::Gradient;
use super::calling::Calling;
use super::judging::Judging;
use super::networks::ByNetwork;
use super::recipe::Sizes;
use super::report::Report;
use super::rollout::{Players, Rollout};
use super::teaching::Teacher;
use super::variant::SelfPlay;
use crate::doudizhu::game::Seat;
use crate::doudizhu::neural::Weights;
use crate::doudizhu::rules::Variant;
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
    calling: Calling,
    players: Players,
    teacher: Teacher,
    judging: Judging,
    variants: SelfPlay,
    pub gradients: ByNetwork<Gradient>,
    pub report: Report,
}

impl Worker {
    pub fn new(weights: &Weights) -> Self {
        Self {
            calling: Calling::default(),
            players: Players::default(),
            teacher: Teacher::default(),
            judging: Judging::default(),
            variants: SelfPlay::default(),
            gradients: ByNetwork::of(weights)
                .zip(Sizes::of(weights.variant()).active_units)
                .map(|(network, active)| Gradient::new(network, active)),
            report: Report::default(),
        }
    }

    /// Plays a whole game with each generator, and sums the gradients afresh.
    pub fn play(&mut self, weights: &Weights, lesson: Lesson, games: impl Iterator<Item = Rng>) {
        self.gradients.as_mut().map(Gradient::restart);
        if weights.variant() == Variant::Standard {
            self.play_standard(weights, lesson, games);
        } else {
            self.variants.play(
                weights,
                lesson.temperature,
                games,
                &mut self.gradients,
                &mut self.report,
            );
        }
        self.gradients.as_mut().map(Gradient::finish);
    }

    /// Each network does all its work in one go, while it is in the processor's cache.
    fn play_standard(
        &mut self,
        weights: &Weights,
        lesson: Lesson,
        games: impl Iterator<Item = Rng>,
    ) {
        let Self { calling, players, teacher, judging, gradients, report, .. } = self;
        let bidder = ByNetwork::of(weights).bidder;
        let (mut rollouts, mut for_judge) = (Vec::new(), Vec::new());
        for mut rng in games {
            let start = calling.open(bidder, &mut gradients.bidder, &mut rng);
            if rng.chance(lesson.judge_share) {
                for_judge.push((start, rng));
            } else {
                rollouts.push(Rollout::new(start, rng));
            }
        }

        let mut unreported = Report::default();
        let judge_report = if lesson.judge_share < 1.0 { &mut unreported } else { &mut *report };
        for (start, rng) in &mut for_judge {
            let value = judging.play(weights, start, &mut gradients.judge, rng, judge_report);
            calling.teach(bidder, &start.calls, value.points, &mut gradients.bidder);
        }

        players.play(weights, &mut rollouts, &mut gradients.judge);
        let values: Vec<_> = rollouts
            .iter_mut()
            .map(|game| teacher.teach_critic(&weights.critic, game, &mut gradients.critic, report))
            .collect();
        for seat in Seat::STANDARD {
            for game in &mut rollouts {
                teacher.teach_actor(
                    &weights.actor,
                    game,
                    seat,
                    lesson.temperature,
                    &mut gradients.actor,
                );
            }
        }
        for (game, value) in rollouts.iter().zip(values) {
            calling.teach(bidder, &game.start.calls, value.points, &mut gradients.bidder);
        }
    }
}
