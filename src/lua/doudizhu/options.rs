//! Reading a robot's options.

use mlua::Result;

use crate::doudizhu::bot::Options;
use crate::lua::arg::Arg;

/// The names of the options. They may stand in a table of their own, or among a call's other fields.
pub const OPTIONS: [&str; 4] = ["level", "goal", "seed", "budget"];

/// The table of `options`, with those of a view where it is silent.
pub fn over(options: &Arg, in_view: [&Arg; 4]) -> Result<Options> {
    let given = options.fields(OPTIONS)?;
    read(std::array::from_fn(|at| given[at].or(in_view[at])))
}

/// The options from their fields, in the order of [`OPTIONS`].
pub fn read([level, goal, seed, budget]: [&Arg; 4]) -> Result<Options> {
    let usual = Options::default();
    Ok(Options {
        level: level.optional(Arg::named)?.unwrap_or(usual.level),
        goal: goal.optional(Arg::named)?.unwrap_or(usual.goal),
        seed: seed.optional(Arg::seed)?.unwrap_or(usual.seed),
        budget: budget
            .optional(|arg| arg.integer(1..=Options::MAX_BUDGET))?
            .unwrap_or(usual.budget),
    })
}
