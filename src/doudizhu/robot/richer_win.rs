//! Playing for points: a sure win against a nearly sure one that pays far more.

use super::knowledge::Knowledge;
use super::networks::Networks;
use super::prospects::{Prospects, mean_prospects};
use super::ranked::{Ranked, bring_to_front};
use crate::doudizhu::trick::{Goal, Seat};

/// The chance of winning that counts as nearly sure.
const NEARLY_SURE: f32 = 0.95;
/// How many times the points that are sure count as far more.
const FAR_MORE: f32 = 1.3;
/// The moves that are valued beside the bombs.
const MOST_RIVALS: usize = 4;

/// Brings such a move to the front of `ranked`, where the sure win would leave bombs unplayed. Only
/// the landlord may: a peasant's win is its partner's too. And nobody who can go out takes a risk.
pub fn prefer_richer_win(knowledge: &Knowledge, ranked: &mut [Ranked], networks: &mut Networks) {
    let (Some(merit), view) = (ranked[0].sure, knowledge.seat_view()) else { return };
    if view.seat != Seat::Landlord
        || ranked.iter().any(|each| view.table.goes_out(each.action))
        || view.table.deck.bombs_in(view.hand) == 0
    {
        return;
    }
    let unsure = (1..ranked.len()).filter(|&index| ranked[index].sure.is_none());
    let rivals =
        unsure.enumerate().filter(|&(place, index)| place < MOST_RIVALS || ranked[index].is_bomb());
    let indexes: Vec<usize> = [0].into_iter().chain(rivals.map(|(_, index)| index)).collect();
    let moves: Vec<_> = indexes.iter().map(|&index| ranked[index].action).collect();
    let means = mean_prospects(knowledge, &moves, Goal::Score, networks, &mut knowledge.rng(0));
    // A sure win may pay more than it is sure to.
    let least = (FAR_MORE * merit.stake).max(means[0].points());
    let pays = |(_, mean): &(&usize, &Prospects)| mean.win >= NEARLY_SURE && mean.points() >= least;
    let rivals = indexes.iter().zip(&means).skip(1).filter(pays);
    if let Some((&index, _)) = rivals.max_by(|(_, a), (_, b)| a.points().total_cmp(&b.points())) {
        bring_to_front(ranked, index);
    }
}
