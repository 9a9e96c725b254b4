//! The card counter's call.

use super::api::Api;
use super::group;
use super::reply::Reply;
use super::report::by_seat;
use super::view::ViewFields;
use crate::binding::arg::Arg;
use crate::binding::error::Result;
use crate::binding::host::Value;
use crate::binding::plain::{Plain, record};
use crate::doudizhu::cards::Rank;
use crate::doudizhu::robot::Holding;
use crate::doudizhu::rules::Group;

pub fn count(api: &Api, [view, options, ..]: [Value; 4]) -> Result<Reply> {
    let view = Arg::new("view", view);
    let fields = ViewFields::of(&view)?;
    // No option changes a count, but a server may describe its robot alike to every call.
    fields.options(&Arg::new("options", options))?;
    let api = api.for_view(&fields)?;
    let view = api.view(&view, &fields)?.view;
    let count = api.robot(&api.rules)?.count(&view);
    let copies = api.deck().ranks().count(Rank::TWO).into();
    let of_seat = |seat| count.seats.iter().find(|other| other.seat == seat);
    Reply::one(record! {
        c"cards" = count.unseen.to_string(),
        c"unseen" = by_rank(|rank| count.unseen.count(rank)),
        c"bombs" = Plain::list(count.bombs.iter().map(|rank| rank.number())),
        c"rocket" = count.rocket,
        c"chain_bombs" = count.chain_bombs.as_deref().map(groups),
        c"seats" = by_seat(api.deck(), |seat| of_seat(seat).map(|held| holding(held, copies))),
    })
}

fn groups(groups: &[Group]) -> Plain {
    Plain::list(groups.iter().map(|&each| group::write(Some(each))))
}

/// `copies` is how many cards of a rank there are.
fn holding(holding: &Holding, copies: usize) -> Plain {
    let at_least = |rank: Rank| {
        // Rounding may carry a sum of chances past 1.
        (1..=copies).map(move |n| holding.chances[rank.index()][n..].iter().sum::<f32>().min(1.0))
    };
    record! {
        c"left" = holding.left,
        c"expected" = by_rank(|rank| at_least(rank).sum::<f32>()),
        c"at_least" = by_rank(|rank| Plain::list(at_least(rank))),
        c"rocket" = holding.rocket,
    }
}

/// A table whose keys are the ranks' numbers.
fn by_rank<T: Into<Plain>>(value: impl Fn(Rank) -> T) -> Plain {
    let numbers = 1..=i64::from(Rank::RED_JOKER.number());
    Plain::numbered(numbers.map(|number| Rank::from_number(number).map(&value)))
}
