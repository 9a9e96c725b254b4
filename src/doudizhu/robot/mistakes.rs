//! The mistakes of a robot below full skill: a beginner's, and no others.
//!
//! A beginner looks only at its own hand and the play to beat. It sheds its lowest cards a rank at
//! a time, whatever that does to its straights, and saves its top cards for too long.

use super::ranked::Ranked;
use super::skill::pick_with_skill;
use crate::doudizhu::cards::{Hand, Rank, RankSet};
use crate::doudizhu::rules::Play;
use crate::doudizhu::trick::{Seat, View};
use crate::rng::Rng;

// What each of these takes from the logarithm of a move's chance.
const PASS: f32 = 1.2;
const RANK_SKIPPED: f32 = 0.5;
const GROUP_BROKEN: f32 = 2.0;
const TOP_CARD: f32 = 2.0;
const CHAIN: f32 = 2.0;

/// The move of `ranked` that a robot of `skill` makes.
pub fn choose_with_skill(
    view: &View,
    ranked: &[Ranked],
    skill: f32,
    rng: &mut Rng,
) -> Option<Play> {
    if calls_for_care(view, ranked) {
        return ranked[0].action;
    }
    ranked[pick_with_skill(ranked.len(), skill, appeal_in(view, ranked), rng)].action
}

/// The chance that a beginner makes each move of `ranked`.
pub fn beginner_chances(view: &View, ranked: &[Ranked]) -> Vec<f32> {
    let appeal = appeal_in(view, ranked);
    let mut chances: Vec<f32> = match calls_for_care(view, ranked) {
        true => vec![0.0; ranked.len()],
        false => (0..ranked.len()).map(|index| appeal(index).map_or(0.0, libm::expf)).collect(),
    };
    match chances.iter().sum() {
        0.0 => chances[0] = 1.0,
        total => chances.iter_mut().for_each(|chance| *chance /= total),
    }
    chances
}

/// The logarithm of a beginner's liking for the move at an index; `None` for one that no beginner makes.
fn appeal_in(view: &View, ranked: &[Ranked]) -> impl Fn(usize) -> Option<f32> {
    let hand = view.hand();
    let plays = || ranked.iter().filter_map(|each| each.action);
    let lowest = plays().filter(|&play| keeps_bombs(view, play)).map(start).min().unwrap_or(0);
    move |index| {
        let Some(play) = ranked[index].action else { return Some(-PASS) };
        let alike = plays().filter(|other| other.group == play.group);
        let has_cheapest_kickers =
            alike.min_by_key(|&other| kicker_cost(hand, other)) == Some(play);
        (has_cheapest_kickers && is_forgivable(view, play))
            .then(|| -reluctance(hand, play, start(play).saturating_sub(lowest)))
    }
}

/// Whether a mistake now would look like sabotage or giving up: with a sure win, on a partner's
/// play, or when another seat is about to go out.
fn calls_for_care(view: &View, ranked: &[Ranked]) -> bool {
    let (seat, table) = (view.seat(), view.table());
    let few_cards = if seat == Seat::Landlord { 1 } else { 2 };
    ranked.iter().any(|each| each.sure.is_some())
        || table.trick.is_some_and(|trick| trick.by.sides_with(seat))
        || table.deck.others(seat).any(|other| table.to_shed(other) <= few_cards)
}

/// No beginner wastes a bomb or a wild card, or spends an ace or higher except to beat an enemy.
fn is_forgivable(view: &View, play: Play) -> bool {
    let is_lead = view.table().trick.is_none();
    let spare = if is_lead { play.cards } else { play.cards.saturating_sub(play.group.body()) };
    let is_chain_to_ace = play.group.length > 1 && play.group.kickers() == 0;
    keeps_bombs(view, play)
        && play.cards.only(view.rules().wild()).is_empty()
        && (is_chain_to_ace
            || spare.only(RankSet::of(Rank::ACE) | RankSet::above(Rank::ACE)).is_empty())
}

fn keeps_bombs(view: &View, play: Play) -> bool {
    view.table().deck.keeps_bombs(view.hand(), play.cards)
}

/// How loath a beginner is to make `play`, which starts `ranks_skipped` above its lowest.
fn reluctance(hand: Hand, play: Play, ranks_skipped: usize) -> f32 {
    let is_chain = play.group.length > 1;
    RANK_SKIPPED * ranks_skipped as f32
        + TOP_CARD * f32::from(play.group.rank > Rank::ACE)
        + if is_chain { CHAIN } else { GROUP_BROKEN * groups_broken(hand, play.cards) as f32 }
}

/// Kickers are taken from whole groups if they can be, and from the lowest.
fn kicker_cost(hand: Hand, play: Play) -> (usize, u64) {
    let kickers = play.cards.saturating_sub(play.group.body());
    (groups_broken(hand, kickers), kickers.bits())
}

/// The ranks of which `cards` take only a part.
fn groups_broken(hand: Hand, cards: Hand) -> usize {
    (cards.ranks() & (hand - cards).ranks()).size()
}

/// The index of the lowest rank of the body.
fn start(play: Play) -> usize {
    play.group.body().ranks().lowest().map_or(0, Rank::index)
}
