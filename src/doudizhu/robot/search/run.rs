//! Choosing the moves to compare and the deals to compare them in.

use super::comparison::{Finding, MoveComparison};
use super::playout::Playout;
use super::style::Style;
use super::weigher::{DealWeigher, WeightedDeal};
use crate::doudizhu::robot::hidden::imagine;
use crate::doudizhu::robot::knowledge::Knowledge;
use crate::doudizhu::robot::manners::is_well_mannered;
use crate::doudizhu::robot::networks::Networks;
use crate::doudizhu::robot::openness::openness;
use crate::doudizhu::robot::options::Options;
use crate::doudizhu::robot::prospects::mean_prospects;
use crate::doudizhu::robot::ranked::Ranked;
use crate::doudizhu::robot::settings::{SearchSettings, SearchStage};
use crate::doudizhu::trick::{Goal, by_seat};
use crate::rng::Rng;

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
    let is_opening = knowledge.cards_held() > settings.opening_cards;
    let stage = if is_opening { settings.opening.as_ref() } else { Some(&settings.middle_game) };
    let Some(stage) = stage else { return Vec::new() };
    let budget =
        (options.budget.clamp(1, Options::MAX_BUDGET) as usize).div_ceil(stage.budget_divisor);
    let required_gains = required_gains(ranked, budget, settings, stage);
    if required_gains.len() < 2 || ranked.iter().any(|each| each.sure.is_some()) {
        return Vec::new();
    }

    let win = networks.judge(&knowledge.seat_view()).outlook().win;
    let budget = (openness(win, goal) * budget as f32).ceil() as usize;
    let deadline = networks.work + settings.work * budget as u64;
    let deals = weighted_deals(knowledge, goal, budget, networks, rng);
    let stake = match goal {
        Goal::Win => 1.0,
        Goal::Score => {
            mean_prospects(knowledge, &[ranked[0].action], goal, networks, rng)[0].stake()
        }
    };
    let mut comparison = MoveComparison::new(&required_gains, deals.iter().map(|deal| deal.weight));
    for WeightedDeal { position, weight, style_odds } in deals {
        let styles = by_seat(|seat| match position.hands[seat].is_empty() {
            true => Style::Skilled,
            false => style_odds[seat].draw(rng),
        });
        let (seed, depth) = (rng.next_u64(), settings.depth);
        let playout =
            Playout { knowledge, position, goal, styles, seed, depth, may_end_early: false };
        comparison.run(weight, |index| {
            playout.prospects(ranked[index].action, networks).points() / stake
        });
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
fn required_gains(
    ranked: &[Ranked],
    budget: usize,
    settings: &SearchSettings,
    stage: &SearchStage,
) -> Vec<f32> {
    // A handful of deals is worth less against the actor than many are.
    let doubt = 1.0 + 32.0 / budget as f32;
    let gaps = ranked[1..].iter().map(|each| ranked[0].score - each.score);
    let others = gaps
        .take_while(|&gap| gap < stage.widest_gap)
        .map(|gap| doubt * (stage.least_gain + settings.gain_per_score * gap));
    [0.0].into_iter().chain(others).take(settings.most_candidates).collect()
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
    let most = budget.div_ceil(settings.played_out);
    let Some(weigher) = DealWeigher::of(knowledge, goal, networks) else {
        let deals = imagine(knowledge, most, networks, rng).into_iter();
        return deals.map(|position| WeightedDeal::new(knowledge, position)).collect();
    };
    let work = settings.weighing_work * budget as u64;
    let deals = weigher.likeliest_deals(most, settings.deals_drawn * budget, work, networks, rng);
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
