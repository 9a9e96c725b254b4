//! The endgame solver's call.

use super::api::Api;
use super::cards::CardsArg;
use super::reply::Reply;
use crate::binding::arg::Arg;
use crate::binding::error::Result;
use crate::binding::host::{HostValue, Value};
use crate::binding::plain::{Plain, record};
use crate::doudizhu::endgame::{
    DEFAULT_BUDGET, MAX_BUDGET, MAX_TABLE_BYTES, Puzzle, SolveError, Solver,
};

/// A call of `solve`, read but not yet answered.
pub struct AskedPuzzle<'a> {
    api: &'a Api,
    arg: &'a Arg<'a>,
    pub puzzle: Puzzle,
    /// Each as it was given, for results to be drawn from.
    pub hands: Vec<CardsArg>,
    budget: u64,
    one_play: bool,
}

pub fn solve(api: &Api, [puzzle, options, ..]: [Value; 4]) -> Result<Reply> {
    let puzzle = Arg::new("puzzle", puzzle);
    let asked = AskedPuzzle::read(api, &puzzle, &Arg::new("options", options))?;
    asked.solve_within(asked.budget)
}

impl<'a> AskedPuzzle<'a> {
    pub fn read(api: &'a Api, arg: &'a Arg, options: &Arg) -> Result<Self> {
        api.require_standard()?;
        // The last two are allowed so that a result of `puzzle` can be solved as it is.
        let [hands, turn, last, last_by, budget, one_play, _, _] = arg.fields([
            "hands",
            "turn",
            "last",
            "last_by",
            "budget",
            "one_play",
            "line",
            "difficulty",
        ])?;
        let hands = hands.list(3, |hand| api.cards(hand))?;
        let player = |arg: &Arg| arg.optional(|number| Ok(number.integer(1..=3usize)? - 1));
        let puzzle = Puzzle {
            hands: hands.iter().map(|hand| hand.ranks).collect(),
            turn: player(&turn)?.unwrap_or(0),
            last: api.last_play(&last, &Arg::new("last_group", Value::NIL))?,
            last_by: player(&last_by)?,
        };
        let [overriding] = options.fields(["budget"])?;
        let budget = overriding.or(&budget).optional(|budget| budget.integer(1..=MAX_BUDGET))?;
        let (budget, one_play) = (budget.unwrap_or(DEFAULT_BUDGET), one_play.flag()?);
        Ok(Self { api, arg, puzzle, hands, budget, one_play })
    }

    pub fn solve_within(&self, budget: u64) -> Result<Reply> {
        let Self { api, arg, puzzle, hands, one_play, .. } = self;
        let solve = if *one_play { Solver::solve_for_one_play } else { Solver::solve };
        match solve(&mut Solver::with_memory(api.rules, MAX_TABLE_BYTES), puzzle, budget) {
            Ok(solution) => {
                let hand = &hands[puzzle.turn];
                let plays = solution.plays.iter().map(|&play| hand.write_action(play));
                Reply::one(record! {
                    c"win" = solution.win,
                    c"plays" = Plain::list(plays),
                    c"best" = hand.write_action(solution.best),
                    c"nodes" = solution.nodes,
                })
            }
            Err(spent @ SolveError::Budget(_)) => {
                Reply::refusal("budget", api.language.say(&spent))
            }
            Err(error) => Err(arg.fail_within(error)),
        }
    }
}
