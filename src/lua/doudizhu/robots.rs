//! The calls that ask a robot.

use mlua::{Lua, Result, Value};

use super::api::Api;
use super::reply::Reply;
use super::view::{self, OPTIONS};
use crate::doudizhu::bot::Options;
use crate::doudizhu::cards::Hand;
use crate::doudizhu::game::Seat;
use crate::doudizhu::referee::{Bidding, Phase};
use crate::lua::arg::Arg;
use crate::lua::plain::{Plain, record};
use crate::lua::shared::Shared;
use crate::named::Named;

pub fn choose(_: &Lua, api: &Shared<Api>, [view, options, ..]: [Value; 4]) -> Result<Reply> {
    let (view, options) = (Arg::new("view", view), Arg::new("options", options));
    let seen = api.view_to_move(&view)?;
    let options = options_over(&options, &seen.options)?;
    Reply::one(seen.hand.write_action(api.robot().choose(&seen.view, &options)))
}

pub fn analyse(_: &Lua, api: &Shared<Api>, [view, options, ..]: [Value; 4]) -> Result<Reply> {
    let (view, options) = (Arg::new("view", view), Arg::new("options", options));
    let seen = api.view_to_move(&view)?;
    let candidates = api.robot().analyse(&seen.view, &options_over(&options, &seen.options)?);
    Reply::one(Plain::list(candidates.iter().map(|candidate| {
        record! {
            c"cards" = seen.hand.write_action(candidate.action),
            c"win" = candidate.win,
            c"score" = candidate.score,
            c"sure" = candidate.sure,
            c"samples" = candidate.samples,
        }
    })))
}

/// Hints for a hand and the play to beat, or for a view.
pub fn hints(_: &Lua, api: &Shared<Api>, [hand, last, ..]: [Value; 4]) -> Result<Reply> {
    let (hand, last) = (Arg::new("hand", hand), Arg::new("last", last));
    if !view::is_view(&hand)? {
        let hand = api.held(&hand)?;
        return Reply::one(hand.write_plays(&api.robot().hints(
            &api.rules,
            hand.ranks,
            api.last(&last)?,
        )));
    }
    if !last.is_nil() {
        return Err(last.fail("cannot be given together with a view"));
    }
    let view = Arg::new("view", hand.value().clone());
    let seen = api.view_to_move(&view)?;
    Reply::one(seen.hand.write_plays(&api.robot().hints_for(&seen.view)))
}

pub fn bid(_: &Lua, api: &Shared<Api>, [hand, options, ..]: [Value; 4]) -> Result<Reply> {
    let options = Arg::new("options", options);
    let [style, bids, level, goal, seed, budget] =
        options.fields(["style", "bids", "level", "goal", "seed", "budget"])?;
    let options = read_options([&level, &goal, &seed, &budget])?;
    api.bid(&Arg::new("hand", hand), &style, &bids, &options)
}

pub fn double(_: &Lua, api: &Shared<Api>, [hand, options, ..]: [Value; 4]) -> Result<Reply> {
    let options = Arg::new("options", options);
    let [seat, bottom, level, goal, seed, budget] =
        options.fields(["seat", "bottom", "level", "goal", "seed", "budget"])?;
    let options = read_options([&level, &goal, &seed, &budget])?;
    api.double(&Arg::new("hand", hand), &seat, &bottom, &options)
}

pub fn act(lua: &Lua, api: &Shared<Api>, args: [Value; 4]) -> Result<Reply> {
    let (view, options) = (Arg::new("view", args[0].clone()), Arg::new("options", args[1].clone()));
    let stage = view.field("phase")?;
    let phase = view::phase(&stage)?;
    if phase == Phase::Playing {
        return choose(lua, api, args);
    }
    if phase == Phase::Over {
        return Err(view::not_playing(&stage, phase));
    }
    view::check_fields(&view)?;
    let (hand, turn) = (view.field("hand")?, view.field("turn")?);
    if turn.as_integer() != view.field("player")?.as_integer() {
        return Err(turn.fail("it is another player's turn"));
    }
    let [level, goal, seed, budget] = OPTIONS.map(|name| view.field(name));
    let options = options_over(&options, &[level?, goal?, seed?, budget?])?;
    match phase {
        Phase::Bidding => api.bid(&hand, &view.field("bidding")?, &view.field("bids")?, &options),
        _ => api.double(&hand, &view.field("seat")?, &view.field("bottom")?, &options),
    }
}

impl Api {
    fn bid(&self, hand: &Arg, style: &Arg, bids: &Arg, options: &Options) -> Result<Reply> {
        let hand = self.dealt(hand, Seat::Down)?;
        let styles = [Bidding::Points, Bidding::Rob].map(|style| (style.name(), style));
        if style.optional(|style| style.one_of(styles))? == Some(Bidding::Rob) {
            let earlier = bids.optional(|bids| bids.list(3, |bid| bid.boolean()))?;
            return Reply::one(self.robot().bid_rob(hand, &earlier.unwrap_or_default(), options));
        }
        let earlier = bids.optional(|bids| bids.list(2, |bid| bid.integer(0..=3)))?;
        Reply::one(self.robot().bid_points(hand, &earlier.unwrap_or_default(), options))
    }

    fn double(&self, hand: &Arg, seat: &Arg, bottom: &Arg, options: &Options) -> Result<Reply> {
        let seat = match seat.optional(Arg::named)? {
            Some(seat) => seat,
            None if self.lot(hand)?.ranks.len() == Hand::MAX_HELD => Seat::Landlord,
            None => Seat::Down,
        };
        let (hand, shown) = (self.dealt(hand, seat)?, self.ranks_or_none(bottom)?);
        if ![0, 3].contains(&shown.len()) {
            return Err(bottom.fail(format_args!("must be 3 cards, not {}", shown.len())));
        }
        let landlords = if seat == Seat::Landlord { hand } else { Hand::DECK - hand };
        if !landlords.contains(shown) {
            return Err(bottom.fail(format_args!("the landlord cannot have been given {shown}")));
        }
        Reply::one(self.robot().double(hand, seat, shown, options))
    }

    /// All the cards that `seat` starts with.
    fn dealt(&self, arg: &Arg, seat: Seat) -> Result<Hand> {
        let (hand, size) = (self.lot(arg)?.ranks, seat.dealt());
        if hand.len() == size.into() {
            Ok(hand)
        } else {
            Err(arg.fail(format_args!("must be {size} cards, not {}", hand.len())))
        }
    }
}

/// The table of `options`, with those from the view where it is silent.
fn options_over(options: &Arg, in_view: &[Arg; 4]) -> Result<Options> {
    let given = options.fields(OPTIONS)?;
    read_options(std::array::from_fn(|at| given[at].or(&in_view[at])))
}

fn read_options([level, goal, seed, budget]: [&Arg; 4]) -> Result<Options> {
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
