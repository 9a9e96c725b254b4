//! Choosing the moves to compare and the deals to compare them in.

use super::comparison::{Finding, MoveComparison};
use super::playout::Trial;
use super::style::Style;
use super::weigher::{DealWeigher, WeightedDeal};
use crate::doudizhu::bot::manners::is_well_mannered;
use crate::doudizhu::bot::prepared::PreparedView;
use crate::doudizhu::bot::ranking::Ranked;
use crate::doudizhu::bot::{Goal, Options, Robot};
use crate::doudizhu::neural::{Policy, Value};
use crate::rng::Rng;

/// The actor's choices in a playout. Further ones add as much noise as they remove error.
const DEPTH: usize = 14;
const MOST_CANDIDATES: usize = 8;
/// With more cards in the three hands, little is known of them and search gains little.
const OPENING_CARDS: u8 = 42;
/// Once the hands can be read, even a move that the actor would never make may be the only one that wins.
const MIDDLE_GAME: Stage = Stage { widest_gap: 30.0, least_gain: 0.06, budget_divisor: 1 };
const OPENING: Stage = Stage { widest_gap: 1.5, least_gain: 0.15, budget_divisor: 3 };
/// What a move must gain more for each unit of score by which it trails.
const GAIN_PER_SCORE: f32 = 0.012;
/// The work that each unit of budget allows in all, and for weighing the deals.
const WORK: u64 = 75;
const WEIGHING_WORK: u64 = 50;
/// One in so many of the deals imagined is played out, at most.
const PLAYED_OUT: usize = 4;
/// Weights are flattened to this power, so that a few deals do not decide alone.
const FLATTENING: f32 = 0.55;
/// The most repeats, as a share of the deals that may be played out.
const REPEATS: f32 = 0.5;

/// How the search goes about one part of the game.
#[derive(Clone, Copy)]
struct Stage {
    /// Moves whose score is further below the best are not searched.
    widest_gap: f32,
    /// What a move must gain over the actor's best, against a result of ±1, to replace it.
    least_gain: f32,
    budget_divisor: usize,
}

impl Stage {
    /// For each move worth searching, in the order of `ranked`, what it must gain over the first.
    fn required_gains(self, ranked: &[Ranked], budget: usize) -> Vec<f32> {
        // A handful of deals is worth less against the actor than many are.
        let doubt = 1.0 + 32.0 / budget as f32;
        let gaps = ranked[1..].iter().map(|each| ranked[0].score - each.score);
        let others = gaps
            .take_while(|&gap| gap < self.widest_gap)
            .map(|gap| doubt * (self.least_gain + GAIN_PER_SCORE * gap));
        [0.0].into_iter().chain(others).take(MOST_CANDIDATES).collect()
    }
}

impl Robot<'_> {
    /// The moves searched, the best first; none when the choice is clear.
    pub(in crate::doudizhu::bot) fn search(
        &self,
        prepared: &PreparedView,
        ranked: &[Ranked],
        options: &Options,
        policy: &mut Policy,
        rng: &mut Rng,
    ) -> Vec<Finding> {
        let (view, goal) = (prepared.view, options.goal);
        let cards_held: u8 = view.table().left.iter().sum();
        let stage = if cards_held > OPENING_CARDS { OPENING } else { MIDDLE_GAME };
        let budget =
            (options.budget.clamp(1, Options::MAX_BUDGET) as usize).div_ceil(stage.budget_divisor);
        let required_gains = stage.required_gains(ranked, budget);
        if required_gains.len() < 2 || ranked.iter().any(|each| each.sure.is_some()) {
            return Vec::new();
        }

        let deadline = policy.work + WORK * budget as u64;
        let deals = self.weighted_deals(prepared, goal, budget, policy, rng);
        let unit = if goal == Goal::Win {
            1.0
        } else {
            1.5 * Value::bomb_factor(view.hand(), &prepared.terms.stakes)
        };
        let mut comparison =
            MoveComparison::new(&required_gains, deals.iter().map(|deal| deal.weight), goal, unit);
        for WeightedDeal { position, weight, style_odds } in deals {
            let styles = style_odds.map(|style_odds| style_odds.draw(rng));
            let trial = Trial {
                rules: *view.rules(),
                position,
                history: prepared.history,
                styles,
                seed: rng.next_u64(),
                depth: DEPTH,
            };
            comparison.run(weight, |index| {
                let value =
                    self.play_out(trial, &prepared.terms, ranked[index].action, goal, policy);
                value.into_array().map(|value| value * Value::sign(view.seat()))
            });
            if comparison.is_decided() || policy.work > deadline {
                break;
            }
        }
        let (mut findings, tables) = (comparison.findings(), prepared.tables(rng));
        let may_be_played = |finding: &Finding| {
            is_well_mannered(ranked, finding.index, |moves| {
                self.mind_manners(prepared, &tables, moves, policy)
            })
        };
        if let Some(best) = findings.iter().position(may_be_played) {
            findings[..=best].rotate_right(1);
        }
        findings
    }

    /// The deals to play out.
    fn weighted_deals(
        &self,
        prepared: &PreparedView,
        goal: Goal,
        budget: usize,
        policy: &mut Policy,
        rng: &mut Rng,
    ) -> Vec<WeightedDeal> {
        let most = budget.div_ceil(PLAYED_OUT);
        let Some(weigher) = DealWeigher::of(self, prepared, goal, policy) else {
            return self
                .imagine(prepared, most, policy, rng)
                .into_iter()
                .map(WeightedDeal::new)
                .collect();
        };
        let mut deals = weigher.likely_deals(budget, WEIGHING_WORK * budget as u64, policy, rng);
        rng.shuffle(&mut deals);
        deals.sort_by(|a, b| b.weight.total_cmp(&a.weight));
        deals.truncate(most);
        deals.iter_mut().for_each(|deal| deal.weight = deal.weight.powf(FLATTENING));
        with_repeats(&deals, REPEATS * most as f32, rng)
    }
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
