//! The hint button, in the network's order.

use super::prepared::PreparedView;
use super::{Level, Options, Robot, with_policy};
use crate::doudizhu::cards::Hand;
use crate::doudizhu::game::{Snapshot, View};
use crate::doudizhu::hints::hints;
use crate::doudizhu::rules::{Group, Play, Rules};

impl Robot<'_> {
    /// One play for each body that `hand` can play on `last`, bombs last. The first is the
    /// network's choice against an enemy, and the rest follow by the hand that they leave.
    ///
    /// # Panics
    /// If `hand` has more cards than a landlord starts with.
    pub fn hints(&self, rules: &Rules, hand: Hand, last: Option<Group>) -> Vec<Play> {
        if !rules.is_standard() {
            return self.in_variant(rules.variant()).bare_hints_in_variant(rules, hand, last);
        }
        let mut plays = hints(rules, hand, last);
        let last = last.map(Play::body_of);
        if plays.len() > 1
            && let Ok(view) =
                View::from_snapshot(rules, &Snapshot { hand, last, ..Snapshot::default() })
            && let Some(&best) = self.hints_for(&view).first()
        {
            plays.retain(|play| play.group != best.group);
            plays.insert(0, best);
        }
        plays
    }

    /// One play for each body: one that goes out first, then the best, and bombs last.
    pub fn hints_for(&self, view: &View) -> Vec<Play> {
        self.hints_with(view, &Options::default())
    }

    /// As [`Robot::hints_for`], but the best is what a robot with `options` would play if it might
    /// neither pass nor bomb.
    pub fn hints_with(&self, view: &View, options: &Options) -> Vec<Play> {
        let robot = self.in_variant(view.rules().variant());
        if !view.rules().is_standard() {
            return robot.hints_in_variant(view, options);
        }
        let ordered = match options.level_in_force() {
            Level::Idle | Level::Classic => {
                let others = hints(view.rules(), view.hand(), view.table().last());
                self.choose(view, options).into_iter().chain(others).collect()
            }
            _ => robot.plays_by_network(view, options),
        };
        let mut plays: Vec<Play> = Vec::new();
        for play in ordered {
            if plays.iter().all(|listed| listed.group != play.group) {
                plays.push(play);
            }
        }
        plays.sort_by_key(|play| {
            let goes_out = play.cards == view.hand();
            (!goes_out, play.group.bomb_order())
        });
        plays
    }

    /// The robot's own play, and then every play in the network's order.
    fn plays_by_network(&self, view: &View, options: &Options) -> Vec<Play> {
        let prepared = PreparedView::of(view);
        let rng = &mut prepared.rng(options.seed);
        with_policy(|policy| {
            let mut ranked = self.rank(&prepared, options.goal, None, policy, rng);
            let all: Vec<Play> = ranked.iter().filter_map(|each| each.action).collect();
            ranked.retain(|each| each.action.is_some_and(|play| !play.group.kind.is_bomb()));
            let own =
                (!ranked.is_empty()).then(|| self.pick(&prepared, &ranked, options, policy, rng));
            own.flatten().into_iter().chain(all).collect()
        })
    }
}
