//! The `master` level: the likeliest moves, played on in imagined deals and then valued by the critic.

use super::imagine::Imagination;
use super::knowledge::{Knowledge, Scratch};
use super::manners::mind_manners;
use super::playout::Playout;
use crate::doudizhu::bot::Options;
use crate::doudizhu::bot::manners::is_well_mannered;
use crate::doudizhu::bot::ranking::Ranked;
use crate::doudizhu::game::Goal;
use crate::doudizhu::neural::Value;

/// The most moves that are compared, and how far below the first's a move's score may be.
const MOST_MOVES: usize = 4;
const MOST_DOUBT: f32 = 7.0;
/// What a unit of that doubt counts against a move, beside a result of ±1.
const DOUBT_COST: f32 = 0.01;
/// The turns that are played before the critic is asked.
const TURNS: usize = 4;
/// The turns that may be played for each deal of the budget.
const TURNS_PER_BUDGET: u32 = 2;
/// The standard errors from which a difference is clear, and the least that is worth finding.
const CLEAR: f32 = 1.5;
const LEAST_GAIN: f32 = 0.01;
/// The deals between two looks at which moves are still worth comparing.
const DEALS_A_ROUND: u32 = 8;

/// What the search found of one move.
#[derive(Clone, Copy)]
pub struct Finding {
    /// Its place among the ranked moves.
    pub index: usize,
    /// How much better than the first move it did, for the seat.
    pub gain: Value,
    pub samples: u32,
}

/// One move's results so far, less the first move's in the same deals.
#[derive(Clone, Copy, Default)]
struct Trial {
    index: usize,
    /// What the actor's doubt about it counts against it.
    handicap: f32,
    sums: Value,
    /// Of the goal's results, in their unit.
    sum: f32,
    squares: f32,
    samples: u32,
    is_dropped: bool,
}

impl Trial {
    fn worth(&self) -> f32 {
        self.sum / self.samples.max(1) as f32 - self.handicap
    }

    fn standard_error(&self) -> f32 {
        let samples = self.samples.max(1) as f32;
        ((self.squares / samples - (self.sum / samples).powi(2)).max(0.0) / samples).sqrt()
    }
}

/// The first few of `ranked`, best first; none if there is nothing to compare.
pub fn search(
    knowledge: &Knowledge,
    ranked: &[Ranked],
    options: &Options,
    scratch: &mut Scratch,
) -> Vec<Finding> {
    let doubt = |each: &Ranked| ranked[0].score - each.score;
    let plausible = ranked.iter().take(MOST_MOVES).take_while(|each| doubt(each) <= MOST_DOUBT);
    let new_trial =
        |(index, each)| Trial { index, handicap: DOUBT_COST * doubt(each), ..Trial::default() };
    let mut trials: Vec<Trial> = plausible.enumerate().map(new_trial).collect();
    if ranked[0].sure.is_some() || trials.len() < 2 {
        return Vec::new();
    }
    let unit = if options.goal == Goal::Win { 1.0 } else { knowledge.outlook(scratch).1 };
    let budget = options.budget.min(Options::MAX_BUDGET);
    let mut imagination = Imagination::new(knowledge, scratch);
    let mut playout = Playout::new(knowledge, options.goal, TURNS);
    for deals in 1..=budget {
        let position = imagination.next_deal(knowledge, &mut scratch.rng);
        let first = playout.value(position, ranked[0].action, scratch.workspace);
        trials[0].samples = deals;
        for trial in trials[1..].iter_mut().filter(|trial| !trial.is_dropped) {
            let value = playout.value(position, ranked[trial.index].action, scratch.workspace);
            let gain = (value[options.goal] - first[options.goal]) / unit;
            trial.sums = Value::from_fn(|goal| trial.sums[goal] + value[goal] - first[goal]);
            (trial.sum, trial.squares, trial.samples) =
                (trial.sum + gain, trial.squares + gain * gain, deals);
        }
        let is_settled = deals % DEALS_A_ROUND == 0 && drop_hopeless(&mut trials[1..]);
        if is_settled || playout.work >= TURNS_PER_BUDGET * budget {
            break;
        }
    }
    // A move must be better by more than a part of its error.
    let safe_worth = |trial: &Trial| trial.worth() - 0.5 * trial.standard_error();
    trials.sort_by(|a, b| safe_worth(b).total_cmp(&safe_worth(a)));
    let may_be_played = |trial: &Trial| {
        is_well_mannered(ranked, trial.index, |moves| mind_manners(knowledge, moves, scratch))
    };
    if let Some(best) = trials.iter().position(may_be_played) {
        trials[..=best].rotate_right(1);
    }
    let finding = |trial: Trial| Finding {
        index: trial.index,
        gain: Value::from_fn(|goal| trial.sums[goal] / trial.samples.max(1) as f32),
        samples: trial.samples,
    };
    trials.into_iter().map(finding).collect()
}

/// Drops the `rivals` of the first move that are unlikely to be the best, and says whether the choice is clear.
fn drop_hopeless(rivals: &mut [Trial]) -> bool {
    let at_least = |trial: &Trial| trial.worth() - CLEAR * trial.standard_error();
    let to_beat = rivals.iter().map(at_least).fold(LEAST_GAIN, f32::max);
    for trial in rivals.iter_mut() {
        trial.is_dropped |= trial.worth() + CLEAR * trial.standard_error() < to_beat;
    }
    match rivals.iter().filter(|trial| !trial.is_dropped).collect::<Vec<_>>()[..] {
        [] => true,
        [only] => at_least(only) > LEAST_GAIN,
        _ => false,
    }
}
