//! Playing for points: a sure win against a nearly sure one that pays far more.

use super::Robot;
use super::prepared::PreparedView;
use super::ranking::{Ranked, bring_to_front};
use super::sure::Speed;
use crate::doudizhu::neural::{Policy, Value};

/// The critic's result, as ±1, from which a win is nearly sure.
const NEARLY_SURE: f32 = 0.9;
/// How many times the points that are sure count as far more.
const FAR_MORE: f32 = 1.3;
/// The moves that are valued beside the bombs.
const MOST_RIVALS: usize = 4;

impl Robot<'_> {
    /// Brings such a move to the front of `ranked`, where the sure win would leave bombs unplayed.
    pub(super) fn weigh_sure_win(
        &self,
        prepared: &PreparedView,
        ranked: &mut [Ranked],
        policy: &mut Policy,
    ) {
        let view = prepared.view;
        let Some(merit) = ranked[0].sure else { return };
        // The win is the partner's too, and it will not thank a seat that puts it at risk.
        if ranked.iter().any(|each| each.sure.is_some() && each.action.is_none()) {
            return;
        }
        let spring = u8::from(view.table().spring_for(view.seat()));
        let with_every_bomb = sure_points(prepared, view.hand().bombs() as u8 + spring);
        let sure = sure_points(prepared, merit.doublings);
        if view.hand().bombs() == 0 || with_every_bomb <= sure {
            return;
        }
        let unsure = (1..ranked.len()).filter(|&index| ranked[index].sure.is_none());
        let is_bomb =
            |index: usize| ranked[index].action.is_some_and(|play| play.group.kind.is_bomb());
        let rivals =
            unsure.enumerate().filter(|&(place, index)| place < MOST_RIVALS || is_bomb(index));
        let indexes: Vec<usize> = [0].into_iter().chain(rivals.map(|(_, index)| index)).collect();
        // The sure win is valued too, as it may pay more than it is sure to.
        let goes_out = merit.speed == Speed::AtOnce;
        let compared: Vec<Ranked> = indexes
            .iter()
            .map(|&index| Ranked { sure: ranked[index].sure.filter(|_| goes_out), ..ranked[index] })
            .collect();
        let values = self.critic_means(prepared, &compared, policy, &mut prepared.rng(0));
        let least = (FAR_MORE * sure).max(values[0].points);
        let pays =
            |(_, value): &(&usize, &Value)| value.win >= NEARLY_SURE && value.points >= least;
        let rivals = indexes.iter().zip(&values).skip(1).filter(pays);
        if let Some((&index, _)) = rivals.max_by(|(_, a), (_, b)| a.points.total_cmp(&b.points)) {
            bring_to_front(ranked, index);
        }
    }
}

/// The least that a sure win pays, in units of the present stake. Every doubling counts as a bomb.
pub fn sure_points(prepared: &PreparedView, doublings: u8) -> f32 {
    let stakes = &prepared.terms.stakes;
    stakes.bomb.powi(doublings.into()).min(stakes.headroom(prepared.view.table()))
}
