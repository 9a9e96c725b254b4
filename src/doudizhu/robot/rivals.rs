//! The moves that a second look sets against the actor's first, and what each has gained on it.

use arrayvec::ArrayVec;

use super::chances::Chances;
use super::prospects::Prospects;
use super::ranked::Ranked;
use super::settings::{ChanceWeights, SecondLookSettings};
use crate::doudizhu::rules::Play;

const MOST_RIVALS: usize = 5;
/// What each unit of score that a rival trails by adds to its handicap, as a share of that.
const FOR_EACH_SCORE: f32 = 0.133;
/// The weight of the critic's differences here, where the actor's scores count only in the handicaps.
const CRITIC_ALONE: f32 = 0.8;

struct Rival {
    /// Its place in the ranking.
    index: usize,
    action: Option<Play>,
    handicap: f32,
    /// The sum of its prospects, in all the deals so far.
    sum: Prospects,
}

/// The rivals still in the running.
pub struct Rivals {
    first: Rival,
    running: ArrayVec<Rival, MOST_RIVALS>,
    /// The weight of the deals that they have been tried in.
    deals: f32,
    /// The judge's chance of winning, and how to weigh it against the critic's.
    correction: Option<(f32, ChanceWeights)>,
}

impl Rivals {
    pub fn of(ranked: &[Ranked], settings: &SecondLookSettings) -> Self {
        let behind = ranked.iter().map(|each| ranked[0].score - each.score).enumerate().skip(1);
        let near =
            behind.take_while(|&(_, behind)| behind < settings.most_behind).take(MOST_RIVALS);
        let rival = |(index, behind): (usize, f32)| Rival {
            index,
            action: ranked[index].action,
            handicap: settings.handicap * (1.0 + FOR_EACH_SCORE * behind),
            sum: Prospects::default(),
        };
        Self {
            first: rival((0, 0.0)),
            running: near.map(rival).collect(),
            deals: 0.0,
            correction: None,
        }
    }

    /// Imagined deals flatter the seat. That hardly changes which move wins more, but it makes every
    /// raise of the stake look too good, so play for points needs the true chances.
    pub fn correct_chances(&mut self, by_judge: f32, weights: ChanceWeights) {
        self.correction = Some((by_judge, ChanceWeights { difference: CRITIC_ALONE, ..weights }));
    }

    pub fn has_any(&self, is_wanted: impl Fn(Option<Play>) -> bool) -> bool {
        self.running.iter().any(|rival| is_wanted(rival.action))
    }

    /// The first move, and then the rivals.
    pub fn moves(&self) -> ArrayVec<Option<Play>, { MOST_RIVALS + 1 }> {
        [self.first.action]
            .into_iter()
            .chain(self.running.iter().map(|rival| rival.action))
            .collect()
    }

    /// Adds a deal, with the seat's prospects after each of the [`Rivals::moves`].
    pub fn add_deal(&mut self, weight: f32, values: &[Prospects]) {
        for (rival, &value) in [&mut self.first].into_iter().chain(&mut self.running).zip(values) {
            rival.sum.add_share(weight, value);
        }
        self.deals += weight;
    }

    /// Drops those that are unlikely to catch up, and puts the best first. `slack` is that after one deal.
    pub fn drop_trailing(&mut self, slack: f32) {
        self.keep_within(slack / self.deals.sqrt());
    }

    pub fn keep_best(&mut self, count: usize) {
        self.running.truncate(count);
    }

    /// The place in the ranking of the best rival, if it has gained more than its handicap.
    pub fn winner(mut self) -> Option<usize> {
        self.keep_within(0.0);
        self.running.first().map(|best| best.index)
    }

    /// Drops those that are more than `slack` short of their handicaps, and puts the best first.
    pub fn keep_within(&mut self, slack: f32) {
        let (deals, correction) = (self.deals, self.correction);
        let mean = |rival: &Rival| rival.sum.over(deals);
        let first = mean(&self.first);
        let chances =
            correction.map(|(by_judge, weights)| Chances::weighed(weights, by_judge, first.win));
        let points = |mean: Prospects| {
            chances
                .as_ref()
                .map_or(mean, |chances| mean.with_win(chances.of(mean.win, 0.0)))
                .points()
        };
        let (to_beat, stake) = (points(first), first.stake());
        let lead = |rival: &Rival| (points(mean(rival)) - to_beat) / stake - rival.handicap;
        self.running.retain(|rival| lead(rival) + slack > 0.0);
        self.running.sort_by(|a, b| lead(b).total_cmp(&lead(a)));
    }
}
