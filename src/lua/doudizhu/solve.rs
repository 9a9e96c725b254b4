//! The endgame solver's call.

use mlua::{Lua, Result, Value};

use super::api::Api;
use super::reply::Reply;
use crate::doudizhu::endgame::{self, DEFAULT_BUDGET, MAX_BUDGET, Puzzle, SolveError};
use crate::lua::arg::Arg;
use crate::lua::plain::{Plain, record};
use crate::lua::shared::Shared;

pub fn solve(_: &Lua, api: &Shared<Api>, [arg, options, ..]: [Value; 4]) -> Result<Reply> {
    api.require_standard()?;
    let arg = Arg::new("puzzle", arg);
    let [hands, turn, last, last_by, budget] =
        arg.fields(["hands", "turn", "last", "last_by", "budget"])?;
    let hands = hands.list(3, |hand| api.cards(hand))?;
    let player = |arg: &Arg| arg.optional(|number| Ok(number.integer(1..=3usize)? - 1));
    let puzzle = Puzzle {
        hands: hands.iter().map(|hand| hand.ranks).collect(),
        turn: player(&turn)?.unwrap_or(0),
        last: api.last_play(&last, &Arg::new("last_group", Value::Nil))?,
        last_by: player(&last_by)?,
    };
    let options = Arg::new("options", options);
    let [overriding] = options.fields(["budget"])?;
    let budget = overriding.or(&budget).optional(|budget| budget.integer(1..=MAX_BUDGET))?;
    match endgame::solve(&api.rules, &puzzle, budget.unwrap_or(DEFAULT_BUDGET)) {
        Ok(solution) => {
            let plays = solution.plays.iter().map(|&play| hands[puzzle.turn].write_action(play));
            Reply::one(record! {
                c"win" = solution.win,
                c"plays" = Plain::list(plays),
                c"nodes" = solution.nodes,
            })
        }
        Err(spent @ SolveError::Budget(_)) => Reply::refusal("budget", api.language.say(&spent)),
        Err(error) => Err(arg.fail_within(error)),
    }
}
