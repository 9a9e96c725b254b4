//! Checking the actor's choice in imagined deals.
//!
//! The actor is right on average, but once the hands can be read, playing its best moves on does better.
//! That takes up to a few milliseconds, so the critic first tells how much there is to gain, and most
//! turns end there. `master` goes much further.

use super::hidden::{DealSampler, chance_of_clumps};
use super::knowledge::Knowledge;
use super::networks::Networks;
use super::openness::openness;
use super::prospects::prospects_in_deal;
use super::ranked::{Ranked, bring_to_front};
use super::rivals::{MOST_RIVALS, Rivals};
use super::search::{DealWeigher, Playout};
use super::settings::{ChanceWeights, LOOK_AT_BOMBS, SecondLookSettings};
use crate::doudizhu::rules::Play;
use crate::doudizhu::trick::{Goal, VariantPosition};
use crate::rng::Rng;

/// The critic values the rivals in so many deals at a time.
const DEALS_A_ROUND: usize = 4;
/// After each round, the most rivals that are kept, and the least promise that they need at a turn whose worth is 1.
const ROUNDS: [(usize, f32); 2] = [(MOST_RIVALS, 0.09), (3, 0.15)];
/// A turn of less worth gets no look.
const LEAST_WORTH: f32 = 0.18;
/// The promise that earns the deals of the settings. Theirs grow with its root, up to a most.
const USUAL_PROMISE: f32 = 0.7;
const MOST_EFFORT: f32 = 2.0;
/// The most work of weighing, for each deal drawn.
const WEIGHING_WORK: u64 = 28;
/// How many of the critic's deals one counts as that is played on.
const PLAYED_ON_WEIGHT: f32 = 8.0;
/// After so many of those, a rival is dropped when it trails by so many times what the deals left could swing.
const LEAST_PLAYED_ON: f32 = 3.0;
const PLAYED_ON_SLACK: f32 = 0.35;

/// A deal, and how many it counts as.
type CountedDeal = (VariantPosition, f32);

/// `None` where too little is known of the other hands, or all of it.
fn settings_for(knowledge: &Knowledge, goal: Goal) -> Option<&'static SecondLookSettings> {
    let (usual, view) = (&knowledge.settings.second_look[goal], &knowledge.seat_view());
    // Where every hand is known, the critic has already chosen.
    if knowledge.unnamed() > 0 || view.all_hands.is_some() {
        return None;
    }
    let is_about_bombs = goal == Goal::Score
        && f32::from(knowledge.cards_held()) > usual.usual_cards
        && view.table.deck.bombs_in(view.hand) > 0
        && chance_of_clumps(view) > 0.5;
    Some(if is_about_bombs { &LOOK_AT_BOMBS } else { usual })
        .filter(|settings| knowledge.cards_held() <= settings.most_cards)
}

/// Brings to the front of `ranked` a move that proves clearly better than the first. It gives up
/// as soon as no move that `is_of_interest` is left among the rivals.
pub fn take_second_look(
    knowledge: &Knowledge,
    ranked: &mut [Ranked],
    goal: Goal,
    is_of_interest: impl Fn(Option<Play>) -> bool,
    networks: &mut Networks,
) {
    let Some(settings) = settings_for(knowledge, goal) else { return };
    let (view, mut rivals) = (&knowledge.seat_view(), Rivals::of(ranked, settings.handicap));
    if !rivals.has_any(&is_of_interest) || ranked.iter().any(|each| each.sure.is_some()) {
        return;
    }
    let judgement = networks.judge(view);
    let win = judgement.outlook().win;
    let worth = openness(win, goal) * worth_of_turn(knowledge, settings);
    if worth < LEAST_WORTH {
        return;
    }
    if goal == Goal::Score {
        rivals.correct_chances(win, ChanceWeights::of(knowledge));
    }
    let sampler = DealSampler::new(knowledge, &judgement, 1.0);
    let (mut rng, mut values, payout) =
        (knowledge.rng(0), Vec::new(), knowledge.payout_under(goal));
    for (most, least_promise) in ROUNDS {
        for (deal, times) in distinct_deals(&sampler, DEALS_A_ROUND, &mut rng) {
            prospects_in_deal(view.opening, payout, &deal, &rivals.moves(), networks, &mut values);
            values.iter_mut().for_each(|value| *value = value.for_seat(view.seat));
            rivals.add_deal(times, &values);
        }
        rivals.keep_promising(most, least_promise / worth);
        if !rivals.has_any(&is_of_interest) {
            return;
        }
    }

    let effort = (worth * rivals.promise() / USUAL_PROMISE).sqrt().min(MOST_EFFORT);
    let [to_weigh, to_play] = [settings.deals_weighed, settings.deals_played_on]
        .map(|usual| (effort * usual as f32).ceil() as usize);
    let deals = weighed_deals(knowledge, goal, to_weigh, to_play, networks, &mut rng)
        .unwrap_or_else(|| distinct_deals(&sampler, to_play, &mut rng));
    let (deadline, mut played) = (networks.work + settings.work, 0.0);
    for (deal, times) in deals {
        let playout = Playout::among_skilled(knowledge, deal, goal, settings.depth);
        playout.prospects_of_each(&rivals.moves(), networks, &mut values);
        rivals.add_deal(PLAYED_ON_WEIGHT * times, &values);
        played += times;
        let share_left = 1.0 - played / to_play as f32;
        if played >= LEAST_PLAYED_ON && share_left > 0.0 {
            rivals.keep_within(PLAYED_ON_SLACK * (share_left / played).sqrt());
        }
        if !rivals.has_any(&is_of_interest) || networks.work > deadline {
            break;
        }
    }
    if let Some(index) = rivals.winner() {
        bring_to_front(ranked, index);
    }
}

/// What a look gains for its time in an open game: most when few cards are held.
fn worth_of_turn(knowledge: &Knowledge, settings: &SecondLookSettings) -> f32 {
    let cards_fewer = settings.usual_cards - f32::from(knowledge.cards_held());
    let saved = knowledge.settings.look_saved_in_clumps * chance_of_clumps(&knowledge.seat_view());
    (1.0 - saved) * libm::expf(settings.for_each_card * cards_fewer)
}

/// The `most` of `count` deals that best explain the other seats' moves, the likeliest first; `None` for a
/// snapshot, or a `count` of 0.
fn weighed_deals(
    knowledge: &Knowledge,
    goal: Goal,
    count: usize,
    most: usize,
    networks: &mut Networks,
    rng: &mut Rng,
) -> Option<Vec<CountedDeal>> {
    if count == 0 {
        return None;
    }
    let weigher = DealWeigher::of(knowledge, goal, networks)?;
    let deals = weigher.likeliest_deals(most, count, WEIGHING_WORK * count as u64, networks, rng);
    let unit = most as f32 / deals.iter().map(|deal| deal.weight).sum::<f32>();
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
