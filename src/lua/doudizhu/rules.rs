//! The calls about rules and valuation.

use mlua::{Lua, Result, Value};

use super::api::Api;
use super::cards::BAD_CARD;
use super::group;
use super::reply::Reply;
use crate::doudizhu::classic;
use crate::doudizhu::rules::IllegalPlay;
use crate::doudizhu::split::{self, By};
use crate::lua::arg::Arg;
use crate::lua::plain::{Plain, record};
use crate::lua::shared::Shared;

pub fn classify(_: &Lua, api: &Shared<Api>, [cards, ..]: [Value; 4]) -> Result<Reply> {
    match api.offered(&Arg::new("cards", cards))?.map(|given| api.rules.classify(given.ranks)) {
        Ok(None) => refuse(api, IllegalPlay::NotAGroup),
        Ok(group) => Reply::one(group::write(group)),
        Err(message) => Reply::refusal(BAD_CARD, message),
    }
}

pub fn describe(_: &Lua, api: &Shared<Api>, [cards, ..]: [Value; 4]) -> Result<Reply> {
    let cards = Arg::new("cards", cards);
    let group = if group::is_group(&cards)? {
        group::read(&cards)?
    } else {
        match api
            .offered(&cards)?
            .map(|given| (given.ranks.is_empty(), api.rules.classify(given.ranks)))
        {
            Ok((false, None)) => return refuse(api, IllegalPlay::NotAGroup),
            Ok((_, group)) => group,
            Err(message) => return Reply::refusal(BAD_CARD, message),
        }
    };
    Reply::one(api.language.kind(group.map(|group| group.kind)))
}

pub fn readings(_: &Lua, api: &Shared<Api>, [cards, ..]: [Value; 4]) -> Result<Reply> {
    let readings = api.rules.readings(api.cards(&Arg::new("cards", cards))?.ranks);
    Reply::one(Plain::list(readings.into_iter().map(Some).map(group::write)))
}

pub fn beats(_: &Lua, api: &Shared<Api>, [cards, last, ..]: [Value; 4]) -> Result<Reply> {
    let cards = Arg::new("cards", cards);
    let readings = if group::is_group(&cards)? {
        group::read(&cards)?.into_iter().collect()
    } else {
        api.rules.readings(api.cards(&cards)?.ranks)
    };
    let last = api.last(&Arg::new("last", last))?;
    Reply::one(readings.iter().any(|group| last.is_none_or(|last| group.beats(last))))
}

pub fn check(
    _: &Lua,
    api: &Shared<Api>,
    [hand, cards, last, declared]: [Value; 4],
) -> Result<Reply> {
    let hand = api.cards(&Arg::new("hand", hand))?;
    let last = api.last(&Arg::new("last", last))?;
    let declared = group::declared(&Arg::new("declared", declared))?;
    let cards = match api.offered(&Arg::new("cards", cards))? {
        Ok(cards) if hand.has(&cards) => cards,
        Ok(_) => return refuse(api, IllegalPlay::NotHeld),
        Err(message) => return Reply::refusal(BAD_CARD, message),
    };
    match api.rules.check_declared(hand.ranks, cards.ranks, declared, last) {
        Ok(action) => Reply::one(group::write(action.map(|play| play.group))),
        Err(refusal) => refuse(api, refusal),
    }
}

pub fn moves(_: &Lua, api: &Shared<Api>, [hand, last, ..]: [Value; 4]) -> Result<Reply> {
    let hand = api.cards(&Arg::new("hand", hand))?;
    let last = api.last(&Arg::new("last", last))?;
    Reply::one(hand.write_plays(&api.rules.moves(hand.ranks, last)))
}

pub fn value(_: &Lua, api: &Shared<Api>, [hand, ..]: [Value; 4]) -> Result<Reply> {
    let value = classic::value(api.held(&Arg::new("hand", hand))?.ranks);
    Ok(Reply::Two(value.sum.into(), value.rounds.into()))
}

pub fn split(_: &Lua, api: &Shared<Api>, [hand, options, ..]: [Value; 4]) -> Result<Reply> {
    let mut rest = api.held(&Arg::new("hand", hand))?;
    let options = Arg::new("options", options);
    let [by] = options.fields(["by"])?;
    let by = by.optional(Arg::named::<By>)?;
    let best = split::split(&api.rules, rest.ranks, by.unwrap_or_default());
    Reply::one(record! {
        c"plays" = Plain::list(best.plays.iter().map(|play| rest.take(play.cards))),
        c"value" = best.value,
        c"score" = best.score,
    })
}

fn refuse(api: &Api, refusal: IllegalPlay) -> Result<Reply> {
    Reply::refusal(refusal.code(), api.language.say(&refusal))
}
