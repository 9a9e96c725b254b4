//! What each move is worth.

use super::imagine::critic_means;
use super::knowledge::think;
use super::ranking::rank;
use super::search::search;
use crate::doudizhu::bot::analysis::{DOUBT, cap_by_order, chance, odds};
use crate::doudizhu::bot::{Candidate, Level, Options, Robot};
use crate::doudizhu::game::View;
use crate::doudizhu::neural::Value;
use crate::doudizhu::neural::variant::stake_factor;
use crate::doudizhu::rules::Play;

/// Imagined deals in which the critic compares the moves.
const DEALS: usize = 12;

impl Robot<'_> {
    /// The judge says how good the best move is, and the critic or the search how the others differ from it.
    pub(in crate::doudizhu::bot) fn analyse_variant(
        &self,
        view: &View,
        also: Option<Play>,
        options: &Options,
    ) -> Vec<Candidate> {
        let mut candidates = think(self.weights, view, options.seed, |knowledge, scratch| {
            let ranked = rank(knowledge, options.goal, also, scratch);
            let is_master = options.level_in_force() == Level::Master;
            let findings =
                if is_master { search(knowledge, &ranked, options, scratch) } else { Vec::new() };
            let actions: Vec<_> = ranked.iter().map(|each| each.action).collect();
            let mut values = critic_means(
                knowledge,
                &actions,
                if actions.len() > 1 { DEALS } else { 1 },
                scratch,
            );
            let first = values[0];
            for finding in &findings {
                values[finding.index] = Value::from_fn(|goal| first[goal] + finding.gain[goal]);
            }
            let (mut odds_ratio, mut extra_score) = (1.0, 0.0);
            if ranked[0].sure.is_none() {
                let (best, _) = knowledge.outlook(scratch);
                odds_ratio = odds(best.win.clamp(DOUBT, 1.0 - DOUBT)) / odds(chance(first.win));
                extra_score = best.points - first.points;
            }
            let candidate = |index: usize, samples| {
                let (action, sure, value) =
                    (ranked[index].action, ranked[index].sure.is_some(), values[index]);
                let odds = odds(chance(value.win)) * odds_ratio;
                let (win, score) = match sure {
                    true => (1.0, stake_factor(view.rules(), action)),
                    false => (chance((odds - 1.0) / (odds + 1.0)), value.points + extra_score),
                };
                Candidate { action, win, score, sure, samples }
            };
            let searched = findings.iter().map(|finding| candidate(finding.index, finding.samples));
            searched
                .chain((findings.len()..ranked.len()).map(|index| candidate(index, 0)))
                .collect::<Vec<_>>()
        });
        cap_by_order(&mut candidates, options.goal);
        candidates
    }
}
