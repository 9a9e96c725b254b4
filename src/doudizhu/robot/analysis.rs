//! What each move is worth.

use super::hidden::critic_means;
use super::knowledge::Knowledge;
use super::networks::Networks;
use super::options::{Level, Options};
use super::ranked::Ranked;
use super::ranking::rank;
use super::richer_win::sure_points;
use super::search::{Finding, search};
use crate::doudizhu::encoding::Value;
use crate::doudizhu::rules::Play;
use crate::doudizhu::trick::Goal;
use crate::rng::Rng;

/// Only a sure win is given a chance nearer to 1 than this.
const DOUBT: f32 = 0.001;

/// A move and its prospects.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Candidate {
    /// The play, or a pass.
    pub action: Option<Play>,
    /// The chance that the seat's side wins after it.
    pub win: f32,
    /// The side's expected result, in units of the present stake.
    pub score: f32,
    /// Whether it wins wherever the unseen cards are.
    pub sure: bool,
    /// How many times it was played out; none below [`Level::Master`].
    pub samples: u32,
}

/// The moves, best first, with the legal play `also` among them.
pub fn analyse(
    knowledge: &Knowledge,
    also: Option<Play>,
    options: &Options,
    networks: &mut Networks,
) -> Vec<Candidate> {
    let rng = &mut knowledge.rng(options.seed);
    let ranked = rank(knowledge, options.goal, also, networks, rng);
    let findings = match options.level_in_force() {
        Level::Master => search(knowledge, &ranked, options, networks, rng),
        _ => Vec::new(),
    };
    let mut candidates = with_findings(estimate(knowledge, &ranked, networks, rng), &findings);
    cap_by_order(&mut candidates, options.goal);
    candidates
}

/// The judge says how good the best move is, and the critic how the others differ from it.
fn estimate(
    knowledge: &Knowledge,
    ranked: &[Ranked],
    networks: &mut Networks,
    rng: &mut Rng,
) -> Vec<Candidate> {
    let moves: Vec<_> = ranked.iter().map(|each| each.action).collect();
    let means = critic_means(knowledge, &moves, networks, rng);
    let (mut odds_ratio, mut extra_score) = (1.0, 0.0);
    // Where every hand is known, the critic's deals are the true one, and it knows more than the judge.
    if ranked[0].sure.is_none() && knowledge.seat_view().all_hands.is_none() {
        let best = knowledge.outlook(&knowledge.tables(rng), networks);
        odds_ratio = odds(best.win.clamp(DOUBT, 1.0 - DOUBT)) / odds(chance(means[0].win));
        extra_score = best.points - means[0].points;
    }
    let candidate = |(each, mean): (&Ranked, Value)| {
        let odds = odds(chance(mean.win)) * odds_ratio;
        let (win, score) = match each.sure {
            Some(merit) => (1.0, sure_points(knowledge, merit.factor)),
            None => (chance((odds - 1.0) / (odds + 1.0)), mean.points + extra_score),
        };
        Candidate { action: each.action, win, score, sure: each.sure.is_some(), samples: 0 }
    };
    ranked.iter().zip(means).map(candidate).collect()
}

/// The `estimates`, with the moves that were searched, the first of them, in the search's order.
fn with_findings(mut estimates: Vec<Candidate>, findings: &[Finding]) -> Vec<Candidate> {
    let found = |finding: &Finding| {
        let estimate = estimates[finding.index];
        let [lead, score] = finding.value([2.0 * estimate.win - 1.0, estimate.score]);
        Candidate { win: chance(lead), score, samples: finding.samples, ..estimate }
    };
    let searched: Vec<_> = findings.iter().map(found).collect();
    estimates[..searched.len()].copy_from_slice(&searched);
    estimates
}

/// The order rests on more than the estimates do, so no move's figure may pass the one above it.
fn cap_by_order(candidates: &mut [Candidate], goal: Goal) {
    let mut most = f32::MAX;
    for candidate in candidates {
        let figure = if goal == Goal::Win { &mut candidate.win } else { &mut candidate.score };
        most = most.min(*figure);
        *figure = most;
    }
}

/// The chance of a win whose expected result, as ±1, is `lead`.
fn chance(lead: f32) -> f32 {
    (0.5 + 0.5 * lead).clamp(DOUBT, 1.0 - DOUBT)
}

fn odds(chance: f32) -> f32 {
    chance / (1.0 - chance)
}
