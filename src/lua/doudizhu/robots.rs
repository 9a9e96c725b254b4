//! The calls that ask a robot.

use mlua::{Lua, Result, Value};

use super::api::Api;
use super::reply::Reply;
use super::view::{self, ViewFields};
use super::{options, question};
use crate::doudizhu::referee::{DoubleFactors, NO_DOUBLE, Phase, Question};
use crate::lua::arg::Arg;
use crate::lua::plain::{Plain, record};
use crate::lua::shared::Shared;

pub fn choose(_: &Lua, api: &Shared<Api>, [view, options, ..]: [Value; 4]) -> Result<Reply> {
    let (view, options) = (Arg::new("view", view), Arg::new("options", options));
    let fields = ViewFields::of(&view)?;
    let given = api.view_to_move(&view, &fields)?;
    let play = api.robot().choose(&given.view, &fields.options(&options)?);
    Reply::one(given.hand.write_action(play))
}

pub fn analyse(_: &Lua, api: &Shared<Api>, [view, options, ..]: [Value; 4]) -> Result<Reply> {
    let (view, options) = (Arg::new("view", view), Arg::new("options", options));
    let fields = ViewFields::of(&view)?;
    let given = api.view_to_move(&view, &fields)?;
    let candidates = api.robot().analyse(&given.view, &fields.options(&options)?);
    Reply::one(Plain::list(candidates.iter().map(|candidate| {
        record! {
            c"cards" = given.hand.write_action(candidate.action),
            c"win" = candidate.win,
            c"score" = candidate.score,
            c"sure" = candidate.sure,
            c"samples" = candidate.samples,
        }
    })))
}

/// Hints for a hand and the play to beat, or for a view and a robot's options.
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
    if !last.is_nil() && !last.value().is_table() {
        return Err(last.fail("cannot be given together with a view"));
    }
    let view = Arg::new("view", hand.value().clone());
    let fields = ViewFields::of(&view)?;
    let given = api.view_to_move(&view, &fields)?;
    let options = fields.options(&Arg::new("options", last.value().clone()))?;
    Reply::one(given.hand.write_plays(&api.robot().hints_with(&given.view, &options)))
}

pub fn bid(_: &Lua, api: &Shared<Api>, [hand, options, ..]: [Value; 4]) -> Result<Reply> {
    let options = Arg::new("options", options);
    let [style, bids, robot_options @ ..] = options
        .fields(["style", "bids", "level", "skill", "boldness", "goal", "seed", "budget"])?;
    let robot_options = options::read(robot_options.each_ref())?;
    let question = api.bid_question(&Arg::new("hand", hand), &style, &bids)?;
    Reply::one(question::write_bid(api.robot().bid(&question, &robot_options)))
}

pub fn double(_: &Lua, api: &Shared<Api>, [hand, options, ..]: [Value; 4]) -> Result<Reply> {
    let options = Arg::new("options", options);
    let [seat, bottom, robot_options @ ..] = options
        .fields(["seat", "bottom", "level", "skill", "boldness", "goal", "seed", "budget"])?;
    let robot_options = options::read(robot_options.each_ref())?;
    let view =
        api.view_before_lead(&api.rules, &Arg::new("hand", hand), &seat, &bottom, &options)?;
    Reply::one(api.robot().double(&view, DoubleFactors::PLAIN, &robot_options) != NO_DOUBLE)
}

pub fn act(_: &Lua, api: &Shared<Api>, [view, options, ..]: [Value; 4]) -> Result<Reply> {
    let (view, options) = (Arg::new("view", view), Arg::new("options", options));
    let fields = ViewFields::of(&view)?;
    let (question, hand) = match fields.phase()? {
        Phase::Over => return Err(fields.not_playing(Phase::Over)),
        Phase::Playing => {
            let given = api.view_to_move(&view, &fields)?;
            (
                Question::Play { view: given.view, showing: view.field("showing")?.flag()? },
                given.hand,
            )
        }
        phase => {
            question::require_waiting(&view)?;
            let read = if phase == Phase::Bidding {
                Api::bid_question_in
            } else {
                Api::double_question_in
            };
            (read(api, &view, &fields)?, api.cards(&fields.hand)?)
        }
    };
    let action = api.robot().act(&question, &fields.options(&options)?);
    Reply::one(question::write_action(action, |ranks| hand.write(ranks)))
}
