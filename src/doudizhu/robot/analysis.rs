//! What each move is worth. The figures are the same under both goals; only the order differs.

use super::chances::Chances;
use super::knowledge::Knowledge;
use super::networks::Networks;
use super::options::{Level, Options};
use super::prospects::{DOUBT, Prospects, mean_prospects};
use super::ranked::Ranked;
use super::ranking::rank;
use super::search::{Finding, search};
use crate::doudizhu::rules::Play;
use crate::doudizhu::trick::Goal;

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

/// The robot's thoughts under one goal.
struct Deliberation {
    ranked: Vec<Ranked>,
    /// The moves searched, which are the first of `ranked`, in the search's order.
    findings: Vec<Finding>,
}

/// The moves in the robot's order of preference, with the legal play `also` among them.
pub fn analyse(
    knowledge: &Knowledge,
    also: Option<Play>,
    options: &Options,
    networks: &mut Networks,
) -> Vec<Candidate> {
    let for_win = deliberate(knowledge, also, &Options { goal: Goal::Win, ..*options }, networks);
    let candidates = figures(knowledge, &for_win, options.seed, networks);
    let Deliberation { ranked, findings } = match knowledge.goal_in_force(options.goal) {
        Goal::Win => for_win,
        Goal::Score => deliberate(knowledge, also, options, networks),
    };
    let order = findings.iter().map(|finding| finding.index).chain(findings.len()..ranked.len());
    let candidate = |index: usize| {
        let found = candidates.iter().find(|each| each.action == ranked[index].action);
        *found.expect("both goals rank the same moves")
    };
    order.map(candidate).collect()
}

fn deliberate(
    knowledge: &Knowledge,
    also: Option<Play>,
    options: &Options,
    networks: &mut Networks,
) -> Deliberation {
    let rng = &mut knowledge.rng(options.seed);
    let ranked = rank(knowledge, options.goal, None, also, networks, rng);
    let findings = match options.level_in_force() {
        Level::Master => search(knowledge, &ranked, options, networks, rng),
        _ => Vec::new(),
    };
    Deliberation { ranked, findings }
}

/// A proof gives the exact figures. Otherwise the networks estimate them, and playouts refine the chance.
fn figures(
    knowledge: &Knowledge,
    Deliberation { ranked, findings }: &Deliberation,
    seed: u64,
    networks: &mut Networks,
) -> Vec<Candidate> {
    let rng = &mut knowledge.rng(seed);
    let proof = |each: &Ranked| match each.sure {
        Some(merit) => Some(Prospects::new(1.0, merit.stake, 0.0)),
        None => Some(Prospects::new(0.0, 0.0, each.certain_loss?)),
    };
    let proofs: Vec<_> = ranked.iter().map(proof).collect();
    let moves: Vec<_> = ranked.iter().map(|each| each.action).collect();
    let means = mean_prospects(knowledge, &moves, Goal::Score, networks, rng);
    let is_near_proof = proofs.iter().any(Option::is_some);
    let chances =
        Chances::new(knowledge, &knowledge.tables(rng), means[0].win, is_near_proof, networks);
    let candidate = |(index, each): (usize, &Ranked)| {
        let finding = findings.iter().find(|finding| finding.index == index);
        let prospects = proofs[index].unwrap_or_else(|| {
            let estimate = chances.of(means[index].win, ranked[0].score - each.score);
            let win = finding.map_or(estimate, |finding| finding.chance(estimate));
            means[index].with_win(win.clamp(DOUBT, 1.0 - DOUBT))
        });
        Candidate {
            action: each.action,
            win: prospects.win,
            score: prospects.points(),
            sure: each.sure.is_some(),
            samples: finding.map_or(0, |finding| finding.samples),
        }
    };
    ranked.iter().enumerate().map(candidate).collect()
}
