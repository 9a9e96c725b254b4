//! The hint button, in the network's order.

use super::prepared::PreparedView;
use super::{Goal, Robot, with_policy};
use crate::doudizhu::cards::Hand;
use crate::doudizhu::game::{Snapshot, View};
use crate::doudizhu::hints::hints;
use crate::doudizhu::rules::{Group, Play, Rules};

impl Robot<'_> {
    /// One play for each body that `hand` can play on `last`, bombs last. The first is the
    /// network's choice against an enemy, and the rest follow by the hand that they leave.
    ///
    /// # Panics
    /// If `hand` has more than [`Hand::MAX_HELD`] cards.
    pub fn hints(&self, rules: &Rules, hand: Hand, last: Option<Group>) -> Vec<Play> {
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
        let prepared = PreparedView::of(view);
        let ranked = with_policy(|policy| {
            self.rank(&prepared, Goal::Win, None, policy, &mut prepared.rng(0))
        });
        let mut plays: Vec<Play> = Vec::new();
        for play in ranked.iter().filter_map(|each| each.action) {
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
}
