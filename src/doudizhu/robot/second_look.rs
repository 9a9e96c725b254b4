//! Checking the actor's choice against the critic, in a few imagined deals.
//!
//! The actor is right on average, but once the hands can be read the critic does better in deals
//! drawn from the judge's beliefs. A move that it prefers is then played on for a few turns, to
//! make sure. This takes up to a few milliseconds; `master` goes much further.

use super::hidden::{DealSampler, chance_of_clumps};
use super::knowledge::Knowledge;
use super::networks::Networks;
use super::prospects::prospects_in_deal;
use super::ranked::{Ranked, bring_to_front};
use super::rivals::Rivals;
use super::search::{DealWeigher, Playout};
use super::settings::{ChanceWeights, SecondLookSettings, Settings};
use crate::doudizhu::rules::Play;
use crate::doudizhu::trick::{Goal, VariantPosition};
use crate::rng::Rng;

const DEALS_A_ROUND: usize = 4;
/// The most work of weighing, for each deal drawn.
const WEIGHING_WORK: u64 = 36;
/// No rival is dropped before so many deals have been played on.
const LEAST_PLAYED_ON: f32 = 3.0;

/// A deal, and how many it counts as.
type CountedDeal = (VariantPosition, f32);

/// `None` where too little is known of the other hands, or all of it.
fn settings_for(knowledge: &Knowledge, goal: Goal) -> Option<&'static SecondLookSettings> {
    let Settings { second_looks, snapshot_looks, .. } = knowledge.settings;
    let stages =
        if knowledge.history.is_some() { second_looks[goal] } else { snapshot_looks[goal] };
    let view = &knowledge.seat_view();
    // In a deal full of bombs, what one is worth matters more than reading the other hands.
    let has_bombs_at_stake = || {
        goal == Goal::Score
            && view.table.deck.bombs_in(view.hand) > 0
            && chance_of_clumps(view) > 0.5
    };
    let stage = stages.iter().find(|stage| knowledge.cards_held() <= stage.most_cards);
    // Where every hand is known, the critic has already chosen.
    (stage.or_else(|| stages.last().filter(|_| has_bombs_at_stake())))
        .filter(|_| knowledge.unnamed() == 0 && view.all_hands.is_none())
}

/// Brings to the front of `ranked` a move that the critic finds clearly better than the first. It gives up
/// as soon as no move that `is_of_interest` is left among the rivals.
pub fn take_second_look(
    knowledge: &Knowledge,
    ranked: &mut [Ranked],
    goal: Goal,
    is_of_interest: impl Fn(Option<Play>) -> bool,
    networks: &mut Networks,
) {
    let Some(settings) = settings_for(knowledge, goal) else { return };
    let (view, mut rivals) = (&knowledge.seat_view(), Rivals::of(ranked, settings));
    if !rivals.has_any(&is_of_interest) || ranked.iter().any(|each| each.sure.is_some()) {
        return;
    }
    let judgement = networks.judge(view);
    let [least_win, most_win] = settings.open_game;
    // Bombs change the points of a game whose result is no longer open.
    if goal == Goal::Win && !(least_win..most_win).contains(&judgement.outlook().win) {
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
        rivals.drop_trailing(settings.slack);
        if !rivals.has_any(&is_of_interest) {
            return;
        }
    }
    rivals.keep_best(settings.finalists);
    if !rivals.has_any(&is_of_interest) {
        return;
    }

    let deals = weighed_deals(knowledge, goal, settings, networks, &mut rng)
        .unwrap_or_else(|| distinct_deals(&sampler, settings.deals_played_on, &mut rng));
    let (deadline, mut played) = (networks.work + settings.work, 0.0);
    for (deal, times) in deals {
        let playout = Playout::among_skilled(knowledge, deal, goal, settings.depth);
        playout.prospects_of_each(&rivals.moves(), networks, &mut values);
        rivals.add_deal(settings.played_on_weight * times, &values);
        played += times;
        let share_left = 1.0 - played / settings.deals_played_on as f32;
        if played >= LEAST_PLAYED_ON && share_left > 0.0 {
            rivals.keep_within(settings.played_on_slack * (share_left / played).sqrt());
        }
        if !rivals.has_any(&is_of_interest) || networks.work > deadline {
            break;
        }
    }
    if let Some(index) = rivals.winner() {
        bring_to_front(ranked, index);
    }
}

/// The deals that best explain the other seats' moves, the likeliest first; `None` if none are to be weighed.
fn weighed_deals(
    knowledge: &Knowledge,
    goal: Goal,
    settings: &SecondLookSettings,
    networks: &mut Networks,
    rng: &mut Rng,
) -> Option<Vec<CountedDeal>> {
    let &SecondLookSettings { deals_weighed: 1.., deals_played_on, .. } = settings else {
        return None;
    };
    let weigher = DealWeigher::of(knowledge, goal, 1.0, networks)?;
    let deals = weigher.likeliest_deals(
        deals_played_on,
        settings.deals_weighed,
        WEIGHING_WORK * settings.deals_weighed as u64,
        networks,
        rng,
    );
    let unit = deals_played_on as f32 / deals.iter().map(|deal| deal.weight).sum::<f32>();
    Some(deals.iter().map(|deal| (deal.position, unit * deal.weight)).collect())
}

/// `count` deals in the order drawn, each once with how many times it was drawn.
fn distinct_deals(sampler: &DealSampler, count: usize, rng: &mut Rng) -> Vec<CountedDeal> {
    let mut deals = Vec::<CountedDeal>::with_capacity(count);
    for _ in 0..count {
        let drawn = sampler.draw(rng);
        match deals.iter_mut().find(|(deal, _)| deal.hands == drawn.hands) {
            Some((_, times)) => *times += 1.0,
            None => deals.push((drawn, 1.0)),
        }
    }
    deals
}
