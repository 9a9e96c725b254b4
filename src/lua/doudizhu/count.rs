//! The card counter's call.

use mlua::{Lua, Result, Value};

use super::api::Api;
use super::group;
use super::options::OPTIONS;
use super::reply::Reply;
use super::view::ViewFields;
use crate::doudizhu::bot::Holding;
use crate::doudizhu::cards::Rank;
use crate::doudizhu::game::Seat;
use crate::doudizhu::rules::Group;
use crate::lua::arg::Arg;
use crate::lua::plain::{Plain, record};
use crate::lua::shared::Shared;

pub fn count(_: &Lua, api: &Shared<Api>, [view, options, ..]: [Value; 4]) -> Result<Reply> {
    // No option changes a count, but a server may pass the same ones to every call.
    Arg::new("options", options).fields(OPTIONS)?;
    let view = Arg::new("view", view);
    let count = api.robot().count(&api.view(&view, &ViewFields::of(&view)?)?.view);
    let seat = |seat: Seat| count.seats.iter().find(|other| other.seat == seat).map(holding);
    Reply::one(record! {
        c"cards" = count.unseen.to_string(),
        c"unseen" = by_rank(|rank| count.unseen.count(rank)),
        c"bombs" = Plain::list(count.bombs.iter().map(|rank| rank.number())),
        c"rocket" = count.rocket,
        c"chain_bombs" = count.chain_bombs.as_deref().map(groups),
        c"seats" = record! {
            c"landlord" = seat(Seat::Landlord),
            c"down" = seat(Seat::Down),
            c"up" = seat(Seat::Up),
        },
    })
}

fn groups(groups: &[Group]) -> Plain {
    Plain::list(groups.iter().map(|&each| group::write(Some(each))))
}

fn holding(holding: &Holding) -> Plain {
    let at_least = |rank: Rank| {
        // Rounding may carry a sum of chances past 1.
        [1, 2, 3, 4].map(|n| holding.chances[rank.index()][n..].iter().sum::<f32>().min(1.0))
    };
    record! {
        c"left" = holding.left,
        c"expected" = by_rank(|rank| at_least(rank).iter().sum::<f32>()),
        c"at_least" = by_rank(|rank| Plain::list(at_least(rank))),
        c"rocket" = holding.rocket,
    }
}

/// A table whose keys are the ranks' numbers.
fn by_rank<T: Into<Plain>>(value: impl Fn(Rank) -> T) -> Plain {
    let numbers = 1..=i64::from(Rank::RED_JOKER.number());
    Plain::list(numbers.map(|number| Rank::from_number(number).map(&value)))
}
