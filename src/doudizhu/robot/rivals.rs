//! The moves that a second look sets against the actor's first, and what each has gained on it.

use arrayvec::ArrayVec;

use super::chances::Chances;
use super::prospects::Prospects;
use super::ranked::Ranked;
use super::settings::ChanceWeights;
use crate::doudizhu::rules::Play;

pub const MOST_RIVALS: usize = 5;
/// Moves whose score is further below the best are not looked at.
const MOST_BEHIND: f32 = 14.0;
/// What each unit of score that a rival trails by adds to its handicap, as a share of that.
const FOR_EACH_SCORE: f32 = 0.13;
/// The weight of the critic's differences here, where the actor's scores count only in the handicaps.
const CRITIC_ALONE: f32 = 0.8;

// A rival's promise is in proportion to what a much longer look gains by it. These are a regression of that gain.
const LEAST_SPREAD: f32 = 0.04;
const SPREAD_POWER: f32 = 0.6;
const LESS_FOR_EACH_SCORE: f32 = 0.03;

struct Rival {
    /// Its place in the ranking.
    index: usize,
    action: Option<Play>,
    /// How far the actor's score of it trails.
    behind: f32,
    handicap: f32,
    /// The sum of its prospects, in all the deals so far, and that of the squares of its leads over the first.
    sum: Prospects,
    squared_leads: f32,
    /// As [`Rivals::keep_promising`] last found it.
    promise: f32,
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
    pub fn of(ranked: &[Ranked], handicap: f32) -> Self {
        let behind = ranked.iter().map(|each| ranked[0].score - each.score).enumerate().skip(1);
        let near = behind.take_while(|&(_, behind)| behind < MOST_BEHIND).take(MOST_RIVALS);
        let rival = |(index, behind): (usize, f32)| Rival {
            index,
            action: ranked[index].action,
            behind,
            handicap: handicap * (1.0 + FOR_EACH_SCORE * behind),
            sum: Prospects::default(),
            squared_leads: 0.0,
            promise: 0.0,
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
        let first = values[0];
        for (rival, &value) in [&mut self.first].into_iter().chain(&mut self.running).zip(values) {
            rival.sum.add_share(weight, value);
            rival.squared_leads +=
                weight * ((value.points() - first.points()) / first.stake()).powi(2);
        }
        self.deals += weight;
    }

    /// Keeps the `most` from which a further look may gain most, if their promise is above the `least`. A rival
    /// promises more if it is ahead, and if the deal decides between it and the first.
    pub fn keep_promising(&mut self, most: usize, least: f32) {
        let lead_of = self.leads();
        for rival in &mut self.running {
            let spread = (rival.squared_leads / self.deals).sqrt() + LEAST_SPREAD;
            let prospect = lead_of(rival) / spread - LESS_FOR_EACH_SCORE * rival.behind;
            rival.promise = libm::powf(spread, SPREAD_POWER) * libm::expf(prospect);
        }
        self.running.retain(|rival| rival.promise > least);
        self.running.sort_by(|a, b| b.promise.total_cmp(&a.promise));
        self.running.truncate(most);
    }

    /// That of all who are still running.
    pub fn promise(&self) -> f32 {
        self.running.iter().map(|rival| rival.promise).sum()
    }

    /// The place in the ranking of the best rival, if it has gained more than its handicap.
    pub fn winner(mut self) -> Option<usize> {
        self.keep_within(0.0);
        self.running.first().map(|best| best.index)
    }

    /// Drops those that are more than `slack` short of their handicaps, and puts the best first.
    pub fn keep_within(&mut self, slack: f32) {
        let lead_of = self.leads();
        let gain = |rival: &Rival| lead_of(rival) - rival.handicap;
        self.running.retain(|rival| gain(rival) + slack > 0.0);
        self.running.sort_by(|a, b| gain(b).total_cmp(&gain(a)));
    }

    /// How to tell what a rival has gained on the first so far, as a share of the stake.
    fn leads(&self) -> impl Fn(&Rival) -> f32 + use<> {
        let (deals, first) = (self.deals, self.first.sum.over(self.deals));
        let chances = self
            .correction
            .map(|(by_judge, weights)| Chances::weighed(weights, by_judge, first.win));
        let points = move |mean: Prospects| {
            let corrected = |chances: &Chances| mean.with_win(chances.of(mean.win, 0.0));
            chances.as_ref().map_or(mean, corrected).points()
        };
        let to_beat = points(first);
        move |rival| (points(rival.sum.over(deals)) - to_beat) / first.stake()
    }
}
