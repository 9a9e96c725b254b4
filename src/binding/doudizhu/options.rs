//! Reading a robot's options.

use std::ops::RangeInclusive;

use crate::binding::arg::Arg;
use crate::binding::error::Result;
use crate::doudizhu::robot::{Boldness, Options};

/// The names of the options. They may stand in a table of their own, or among a call's other fields.
pub const OPTIONS: [&str; 7] = ["level", "skill", "boldness", "persona", "goal", "seed", "budget"];

/// The table of `options`, with those of a view where it is silent.
pub fn over(options: &Arg, in_view: [&Arg; 7]) -> Result<Options> {
    let given = options.fields(OPTIONS)?;
    let mut fields = std::array::from_fn(|at| given[at].or(in_view[at]));
    // A view's skill would otherwise take the place of the level that overrides it.
    let [level, skill, ..] = &given;
    if !level.is_nil() {
        fields[1] = skill;
    }
    read(fields)
}

/// The fields of `table` that are called `others`, and the robot's options among the rest.
pub fn with_others<'a, const N: usize>(
    table: &'a Arg,
    others: [&'a str; N],
) -> Result<([Arg<'a>; N], Options)> {
    let names: Vec<_> = others.into_iter().chain(OPTIONS).collect();
    let mut fields = table.field_list(&names)?.into_iter();
    let mut next = |_| fields.next().expect("each name has a field");
    let others = std::array::from_fn(&mut next);
    Ok((others, read(std::array::from_fn(next).each_ref())?))
}

/// The options from their fields, in the order of [`OPTIONS`].
pub fn read([level, skill, boldness, persona, goal, seed, budget]: [&Arg; 7]) -> Result<Options> {
    let usual = Options::default();
    Ok(Options {
        level: level.optional(Arg::named)?.unwrap_or(usual.level),
        skill: skill.optional(|arg| number(arg, Options::SKILLS))?,
        boldness: boldness.optional(read_boldness)?.unwrap_or(usual.boldness),
        persona: persona.optional(Arg::seed)?.map(u64::cast_signed),
        goal: goal.optional(Arg::named)?.unwrap_or(usual.goal),
        seed: seed.optional(Arg::seed)?.unwrap_or(usual.seed),
        budget: budget
            .optional(|arg| arg.integer(1..=Options::MAX_BUDGET))?
            .unwrap_or(usual.budget),
    })
}

fn read_boldness(arg: &Arg) -> Result<Boldness> {
    if !arg.is_table() {
        return number(arg, Boldness::RANGE).map(Boldness::of_all);
    }
    let mut values = [0.0; Boldness::CALLS.len()];
    for (value, field) in values.iter_mut().zip(arg.fields(Boldness::CALLS)?) {
        *value = field.optional(|field| number(field, Boldness::RANGE))?.unwrap_or_default();
    }
    Ok(Boldness::by_call(values))
}

fn number(arg: &Arg, range: RangeInclusive<f32>) -> Result<f32> {
    let number = arg.as_number().map(|number| number as f32);
    number.filter(|number| range.contains(number)).ok_or_else(|| {
        arg.expected(format_args!("a number from {} to {}", range.start(), range.end()))
    })
}
