//! Choosing the moves to compare and the deals to compare them in.

use super::comparison::{Finding, MoveComparison};
use super::playout::Playout;
use super::style::Style;
use super::weigher::{DealWeigher, WeightedDeal};
use crate::doudizhu::robot::hidden::imagine;
use crate::doudizhu::robot::knowledge::Knowledge;
use crate::doudizhu::robot::manners::is_well_mannered;
use crate::doudizhu::robot::networks::Networks;
use crate::doudizhu::robot::options::Options;
use crate::doudizhu::robot::prospects::mean_prospects;
use crate::doudizhu::robot::ranked::Ranked;
use crate::doudizhu::trick::{Goal, by_seat};
use crate::rng::Rng;

/// The chances of winning at which a search for the win can still change the result.
const OPEN_GAME: std::ops::Range<f32> = 0.02..0.97;
/// Once the hands can be read, even a move that the actor would hardly make may be the only one that wins.
const MOST_BEHIND: f32 = 20.0;
const MOST_CANDIDATES: usize = 6;
/// How far the deals drawn follow the judge, which has read the same moves as the replay will.
const TRUST: f32 = 0.8;
/// One in so many of the deals imagined is played out, at most.
const PLAYED_OUT: usize = 6;
/// The actor's choices in a playout. Further ones add as much noise as they remove error.
const DEPTH: usize = 10;
/// How many times the gain a move needs in a snapshot, whose deals cannot be weighed.
const SNAPSHOT_DOUBT: f32 = 2.5;
/// The most repeats, as a share of the deals that may be played out.
const REPEATS: f32 = 0.5;

/// The moves searched, the best first; none when the choice is clear.
pub fn search(
    knowledge: &Knowledge,
    ranked: &[Ranked],
    options: &Options,
    networks: &mut Networks,
    rng: &mut Rng,
) -> Vec<Finding> {
    let (goal, settings) = (knowledge.goal_in_force(options.goal), &knowledge.settings.search);
    let budget = options.budget.clamp(1, Options::MAX_BUDGET) as usize;
    let required_gains = required_gains(knowledge, ranked, budget);
    let is_clear = required_gains.len() < 2 || ranked.iter().any(|each| each.sure.is_some());
    if is_clear || knowledge.cards_held() > settings.most_cards {
        return Vec::new();
    }
    if goal == Goal::Win
        && !OPEN_GAME.contains(&knowledge.outlook(&knowledge.tables(rng), networks).win)
    {
        return Vec::new();
    }

    let deadline = networks.work + settings.work * budget as u64;
    let deals = weighted_deals(knowledge, goal, budget, networks, rng);
    let stake = match goal {
        Goal::Win => 1.0,
        Goal::Score => {
            mean_prospects(knowledge, &[ranked[0].action], goal, networks, rng)[0].stake()
        }
    };
    let mut comparison = MoveComparison::new(&required_gains, deals.iter().map(|deal| deal.weight));
    let mut found = Vec::new();
    for WeightedDeal { position, weight, style_odds } in deals {
        let styles = by_seat(|seat| match position.hands[seat].is_empty() {
            true => Style::Skilled,
            false => style_odds[seat].draw(rng),
        });
        let playout =
            Playout { knowledge, position, goal, styles, seed: rng.next_u64(), depth: DEPTH };
        let moves = Vec::from_iter(comparison.running().map(|index| ranked[index].action));
        playout.prospects_of_each(&moves, networks, &mut found);
        comparison.add_deal(weight, found.iter().map(|each| each.points() / stake));
        if comparison.is_decided() || networks.work > deadline {
            break;
        }
    }
    let (mut findings, tables) = (comparison.findings(), knowledge.tables(rng));
    let may_be_played = |finding: &Finding| {
        is_well_mannered(knowledge, goal, &tables, ranked, finding.index, networks)
    };
    if let Some(best) = findings.iter().position(may_be_played) {
        findings[..=best].rotate_right(1);
    }
    findings
}

/// For each move worth searching, in the order of `ranked`, what it must gain over the first.
fn required_gains(knowledge: &Knowledge, ranked: &[Ranked], budget: usize) -> Vec<f32> {
    let settings = &knowledge.settings.search;
    let for_view = if knowledge.history.is_some() { 1.0 } else { SNAPSHOT_DOUBT };
    // A handful of deals is worth less against the actor than many are.
    let doubt = for_view * (1.0 + 32.0 / budget as f32);
    let gaps = ranked[1..].iter().map(|each| ranked[0].score - each.score);
    let others = gaps
        .take_while(|&gap| gap < MOST_BEHIND)
        .map(|gap| doubt * (settings.least_gain + settings.gain_per_score * gap));
    [0.0].into_iter().chain(others).take(MOST_CANDIDATES).collect()
}

/// The deals to play out.
fn weighted_deals(
    knowledge: &Knowledge,
    goal: Goal,
    budget: usize,
    networks: &mut Networks,
    rng: &mut Rng,
) -> Vec<WeightedDeal> {
    let settings = &knowledge.settings.search;
    let most = budget.div_ceil(PLAYED_OUT);
    let Some(weigher) = DealWeigher::of(knowledge, goal, TRUST, networks) else {
        let deals = imagine(knowledge, most, networks, rng).into_iter();
        return deals.map(|position| WeightedDeal::new(knowledge, position)).collect();
    };
    let work = settings.weighing_work * budget as u64;
    let deals = weigher.likeliest_deals(most, budget, work, networks, rng);
    with_repeats(&deals, REPEATS * most as f32, rng)
}

/// The deals in a random order, with about `extra` repeats at most. Skilled players do the same each
/// time, but a heavy deal should not depend on one draw of the others' moves.
fn with_repeats(deals: &[WeightedDeal], extra: f32, rng: &mut Rng) -> Vec<WeightedDeal> {
    let total: f32 = deals.iter().map(|deal| deal.weight).sum();
    let repeated = |deal: &WeightedDeal| {
        let skilled: f32 = deal.style_odds.iter().map(|each| each.chance(Style::Skilled)).product();
        let times = (extra * (1.0 - skilled) * deal.weight / total).ceil().max(1.0);
        std::iter::repeat_n(WeightedDeal { weight: deal.weight / times, ..*deal }, times as usize)
    };
    let mut deals: Vec<_> = deals.iter().flat_map(repeated).collect();
    rng.shuffle(&mut deals);
    deals
}
