//! The master level: the network's moves race one another through imagined deals.

use super::clues::{Clues, Guess};
use super::knowledge::Knowledge;
use super::playout::Trial;
use super::race::{Finding, Race};
use super::ranking::Ranked;
use super::style::Style;
use super::{Goal, Options, Robot};
use crate::doudizhu::neural::{Policy, Value};
use crate::rng::Rng;

const MOST_CANDIDATES: usize = 8;
/// With more cards in the three hands, little is known of them and search gains little.
const OPENING_CARDS: u8 = 42;
/// Moves whose score is further below the best are not searched. Once the hands can be read, even
/// a move that the actor would never make may be the only one that wins.
const GAP: f32 = 30.0;
const OPENING_GAP: f32 = 1.5;
/// What a move must gain over the actor's best, against a result of ±1, before its score counts.
const HANDICAP: f32 = 0.06;
const OPENING_HANDICAP: f32 = 0.15;
/// What it must gain more for each unit of score by which it trails.
const SCORE_HANDICAP: f32 = 0.012;
/// The work that each unit of budget allows in all, and for weighing the deals.
const WORK: u64 = 75;
const WEIGHING_WORK: u64 = 50;
/// One in so many of the deals imagined is played out, at most.
const PLAYED_OUT: usize = 4;
/// Weights are flattened to this power, so that a few deals do not decide alone.
const FLATTENING: f32 = 0.55;
/// The most repeats, as a share of the deals that may be played out.
const REPEATS: f32 = 0.5;

impl Robot<'_> {
    /// The moves searched, the best first; none when the choice is clear.
    pub(super) fn search(
        &self,
        knowledge: &Knowledge,
        ranked: &[Ranked],
        options: &Options,
        policy: &mut Policy,
        rng: &mut Rng,
    ) -> Vec<Finding> {
        let (view, goal) = (knowledge.view, options.goal);
        let budget = options.budget.clamp(1, Options::MAX_BUDGET) as usize;
        let (gap, handicap, budget) = if view.table().left.iter().sum::<u8>() > OPENING_CARDS {
            (OPENING_GAP, OPENING_HANDICAP, budget.div_ceil(3))
        } else {
            (GAP, HANDICAP, budget)
        };
        // A handful of deals is worth less against the actor than many are.
        let doubt = 1.0 + 32.0 / budget as f32;
        let behind = ranked[1..].iter().map(|each| ranked[0].score - each.score);
        let others = behind.take_while(|&behind| behind < gap);
        let others = others.map(|behind| doubt * (handicap + SCORE_HANDICAP * behind));
        let handicaps: Vec<f32> = [0.0].into_iter().chain(others).take(MOST_CANDIDATES).collect();
        if handicaps.len() < 2 || ranked[0].sure.is_some() {
            return Vec::new();
        }

        let deadline = policy.work + WORK * budget as u64;
        let deals = self.weighted_deals(knowledge, goal, budget, policy, rng);
        let unit = if goal == Goal::Win {
            1.0
        } else {
            1.5 * Value::bomb_factor(view.hand(), &knowledge.terms.stakes)
        };
        let mut race = Race::new(&handicaps, deals.iter().map(|deal| deal.weight), goal, unit);
        for Guess { position, weight, reputations } in deals {
            let styles = reputations.map(|reputation| reputation.draw(rng));
            let trial = Trial {
                rules: *view.rules(),
                position,
                memory: knowledge.memory,
                styles,
                seed: rng.next_u64(),
            };
            race.run(weight, |index| {
                let value =
                    self.play_out(trial, &knowledge.terms, ranked[index].action, goal, policy);
                value.into_array().map(|value| value * Value::sign(view.seat()))
            });
            if race.is_decided() || policy.work > deadline {
                break;
            }
        }
        race.findings()
    }

    /// The deals to play out.
    fn weighted_deals(
        &self,
        knowledge: &Knowledge,
        goal: Goal,
        budget: usize,
        policy: &mut Policy,
        rng: &mut Rng,
    ) -> Vec<Guess> {
        let most = budget.div_ceil(PLAYED_OUT);
        let Some(clues) = Clues::of(self, knowledge, goal, policy) else {
            return self
                .imagine(knowledge, most, policy, rng)
                .into_iter()
                .map(Guess::new)
                .collect();
        };
        let mut deals = clues.likely_deals(budget, WEIGHING_WORK * budget as u64, policy, rng);
        rng.shuffle(&mut deals);
        deals.sort_by(|a, b| b.weight.total_cmp(&a.weight));
        deals.truncate(most);
        deals.iter_mut().for_each(|deal| deal.weight = deal.weight.powf(FLATTENING));
        with_repeats(&deals, REPEATS * most as f32, rng)
    }
}

/// The deals in a random order, with about `extra` repeats at most. Skilled players do the same each
/// time, but a heavy deal should not hang on one run of the others' luck.
fn with_repeats(deals: &[Guess], extra: f32, rng: &mut Rng) -> Vec<Guess> {
    let total: f32 = deals.iter().map(|deal| deal.weight).sum();
    let repeated = |deal: &Guess| {
        let skilled: f32 =
            deal.reputations.iter().map(|each| each.chance(Style::Skilled)).product();
        let times = (extra * (1.0 - skilled) * deal.weight / total).ceil().max(1.0);
        std::iter::repeat_n(Guess { weight: deal.weight / times, ..*deal }, times as usize)
    };
    let mut deals: Vec<_> = deals.iter().flat_map(repeated).collect();
    rng.shuffle(&mut deals);
    deals
}
