//! Checking the actor's choice against the critic, in a few imagined deals.
//!
//! The actor is right on average, but once the hands can be read the critic does better in deals
//! drawn from the judge's beliefs. A move that it prefers is then played on for a few turns, to
//! make sure. This takes about a hundred microseconds; `master` goes much further.

use super::hidden::{DealSampler, chance_of_clumps};
use super::knowledge::Knowledge;
use super::networks::Networks;
use super::prospects::prospects_in_deal;
use super::ranked::{Ranked, bring_to_front};
use super::rivals::Rivals;
use super::search::Playout;
use super::settings::ChanceWeights;
use crate::doudizhu::trick::{Goal, VariantPosition};
use crate::rng::Rng;

/// The chances of winning at which a move can still change the result.
const OPEN_GAME: std::ops::Range<f32> = 0.03..0.95;
const DEALS_A_ROUND: usize = 4;
/// How many of the critic's deals one that is played on counts as.
const PLAYED_ON_WEIGHT: f32 = 4.0;

/// Brings to the front of `ranked` a move that the critic finds clearly better than the first.
pub fn take_second_look(
    knowledge: &Knowledge,
    ranked: &mut [Ranked],
    goal: Goal,
    networks: &mut Networks,
) {
    let settings = &knowledge.settings.second_look[goal];
    let (view, mut rivals) = (&knowledge.seat_view(), Rivals::of(ranked, settings.handicap));
    // In a deal full of bombs, what one is worth matters more than reading the other hands.
    let has_bombs_at_stake = goal == Goal::Score
        && view.table.deck.bombs_in(view.hand) > 0
        && chance_of_clumps(view) > 0.5;
    let is_readable = (knowledge.cards_held() <= settings.most_cards || has_bombs_at_stake)
        && knowledge.unnamed() == 0;
    // Where every hand is known, the critic has already chosen.
    let is_settled = ranked.iter().any(|each| each.sure.is_some()) || view.all_hands.is_some();
    if !is_readable || is_settled || rivals.is_empty() {
        return;
    }
    let judgement = networks.judge(view);
    // Bombs change the points of a game whose result is no longer open.
    if goal == Goal::Win && !OPEN_GAME.contains(&judgement.outlook().win) {
        return;
    }
    if goal == Goal::Score {
        rivals.correct_chances(judgement.outlook().win, ChanceWeights::of(knowledge));
    }
    let sampler = DealSampler::new(knowledge, &judgement, 1.0);
    let (mut rng, mut values, payout) =
        (knowledge.rng(0), Vec::new(), knowledge.payout_under(goal));
    for _ in 0..settings.rounds {
        for (deal, times) in distinct_deals(&sampler, DEALS_A_ROUND, &mut rng) {
            prospects_in_deal(view.opening, payout, &deal, &rivals.moves(), networks, &mut values);
            values.iter_mut().for_each(|value| *value = value.for_seat(view.seat));
            rivals.add_deal(times, &values);
        }
        rivals.drop_trailing();
        if rivals.is_empty() {
            return;
        }
    }
    rivals.keep_finalists();
    let deadline = networks.work + settings.work;
    for (deal, times) in distinct_deals(&sampler, settings.deals_played_on, &mut rng) {
        let playout = Playout::among_skilled(knowledge, deal, goal, settings.depth);
        values.clear();
        for action in rivals.moves() {
            values.push(playout.prospects(action, networks));
        }
        rivals.add_deal(PLAYED_ON_WEIGHT * times, &values);
        if networks.work > deadline {
            break;
        }
    }
    if let Some(index) = rivals.winner() {
        bring_to_front(ranked, index);
    }
}

/// `count` deals in the order drawn, each once with how many times it was drawn.
fn distinct_deals(
    sampler: &DealSampler,
    count: usize,
    rng: &mut Rng,
) -> Vec<(VariantPosition, f32)> {
    let mut deals = Vec::<(VariantPosition, f32)>::with_capacity(count);
    for _ in 0..count {
        let drawn = sampler.draw(rng);
        match deals.iter_mut().find(|(deal, _)| deal.hands == drawn.hands) {
            Some((_, times)) => *times += 1.0,
            None => deals.push((drawn, 1.0)),
        }
    }
    deals
}
