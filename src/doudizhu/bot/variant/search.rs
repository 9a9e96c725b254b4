//! The `master` level: the likeliest moves, played on in imagined deals and then valued by the critic.

use super::imagine::Imagination;
use super::knowledge::{Knowledge, Scratch};
use crate::doudizhu::bot::Options;
use crate::doudizhu::bot::ranking::Ranked;
use crate::doudizhu::game::{Goal, VariantPosition};
use crate::doudizhu::neural::Value;
use crate::doudizhu::neural::variant::{Actor, Critic, Sight, Workspace, shortlist, stake_factor};
use crate::doudizhu::rules::Play;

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
    let mut playout = Playout { knowledge, goal: options.goal, actions: Vec::new(), work: 0 };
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

/// Plays on from imagined positions.
struct Playout<'a> {
    knowledge: &'a Knowledge<'a>,
    goal: Goal,
    actions: Vec<Option<Play>>,
    /// The turns played so far: a clock that is the same on every machine.
    work: u32,
}

impl Playout<'_> {
    /// The seat's result after `first` and some more turns, each played by the actor from its own view.
    fn value(
        &mut self,
        mut position: VariantPosition,
        first: Option<Play>,
        workspace: &mut Workspace,
    ) -> Value {
        let Knowledge { weights, view, history, said, .. } = *self.knowledge;
        let (rules, sign) = (view.rules(), Value::sign(view.seat()));
        let (mut history, mut action, mut factor) = (history, first, 1.0);
        for turns in 0.. {
            let table = position.table;
            self.work += 1;
            if table.goes_out(action) {
                let spring = if table.after(action).spring_for(table.turn) {
                    view.opening().scoring.spring_factor(table.turn).times
                } else {
                    1
                };
                let win = sign * Value::sign(table.turn);
                return Value {
                    win,
                    points: win * factor * spring as f32 * stake_factor(rules, action),
                };
            }
            // The critic has learned only from turns with a choice.
            if turns >= TURNS && self.actions.len() > 1 {
                break;
            }
            factor *= stake_factor(rules, action);
            history.iter_mut().for_each(|history| history.observe(&table, action));
            position.apply(action);
            let (seat, table) = (position.table.turn, &position.table);
            let sight = Sight {
                rules,
                seat,
                hand: position.hand(),
                table,
                history: history.as_ref(),
                said,
            };
            action = self.best_move(sight, workspace);
        }
        let value =
            Critic::new(&weights.critic, rules, &position, workspace).value(action, workspace);
        Value { win: sign * value.win, points: sign * factor * value.points }
    }

    fn best_move(&mut self, sight: Sight, workspace: &mut Workspace) -> Option<Play> {
        shortlist(sight.rules, sight.hand, sight.table, &mut workspace.planner, &mut self.actions);
        if let Some(&out) = self.actions.iter().find(|&&action| sight.table.goes_out(action)) {
            return out;
        }
        if let [forced] = self.actions[..] {
            return forced;
        }
        let actor = Actor::new(&self.knowledge.weights.actor, sight, workspace);
        let scored =
            self.actions.iter().map(|&action| (actor.score(action, workspace)[self.goal], action));
        scored.max_by(|(a, _), (b, _)| a.total_cmp(b)).and_then(|(_, action)| action)
    }
}
