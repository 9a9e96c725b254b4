//! Playing for points: a sure win against a nearly sure one that pays far more.

use super::hidden::critic_means;
use super::knowledge::Knowledge;
use super::networks::Networks;
use super::ranked::{Ranked, bring_to_front};
use super::sure::{Speed, usual_spring};
use crate::doudizhu::encoding::Value;

/// How many times the points that are sure count as far more.
const FAR_MORE: f32 = 1.3;
/// The moves that are valued beside the bombs.
const MOST_RIVALS: usize = 4;

/// Brings such a move to the front of `ranked`, where the sure win would leave bombs unplayed.
pub fn prefer_richer_win(knowledge: &Knowledge, ranked: &mut [Ranked], networks: &mut Networks) {
    let (Some(merit), Some(nearly_sure)) = (ranked[0].sure, knowledge.settings.nearly_sure) else {
        return;
    };
    // The win is the partner's too, and it will not thank a seat that puts it at risk.
    if ranked.iter().any(|each| each.sure.is_some() && each.action.is_none()) {
        return;
    }
    let bombs = knowledge.view.table().deck.bombs_in(knowledge.view.hand());
    let with_every_bomb = sure_points(knowledge, usual_spring(&knowledge.seat_view()) << bombs);
    let sure = sure_points(knowledge, merit.factor);
    if bombs == 0 || with_every_bomb <= sure {
        return;
    }
    let unsure = (1..ranked.len()).filter(|&index| ranked[index].sure.is_none());
    let rivals =
        unsure.enumerate().filter(|&(place, index)| place < MOST_RIVALS || ranked[index].is_bomb());
    let indexes: Vec<usize> = [0].into_iter().chain(rivals.map(|(_, index)| index)).collect();
    let moves: Vec<_> = indexes.iter().map(|&index| ranked[index].action).collect();
    let values = critic_means(knowledge, &moves, networks, &mut knowledge.rng(0));
    // A sure win that takes several plays may pay more than it is sure to.
    let expected = if merit.speed == Speed::AtOnce { sure } else { values[0].points };
    let least = (FAR_MORE * sure).max(expected);
    let pays = |(_, value): &(&usize, &Value)| value.win >= nearly_sure && value.points >= least;
    let rivals = indexes.iter().zip(&values).skip(1).filter(pays);
    if let Some((&index, _)) = rivals.max_by(|(_, a), (_, b)| a.points.total_cmp(&b.points)) {
        bring_to_front(ranked, index);
    }
}

/// What a sure win pays in this room, in units of the present stake, if in the usual room it pays
/// `usual_factor`.
pub fn sure_points(knowledge: &Knowledge, usual_factor: u64) -> f32 {
    let (factors, doublings) = (&knowledge.opening.factors, usual_factor.ilog2());
    let rest = (usual_factor as f32 / (1u64 << doublings) as f32).min(factors.doubling);
    (factors.doubling.powi(doublings as i32) * rest).min(factors.headroom(knowledge.view.table()))
}
