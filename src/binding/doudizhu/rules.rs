//! The calls about rules and valuation.

use super::api::Api;
use super::cards::BAD_CARD;
use super::group;
use super::reply::Reply;
use crate::binding::arg::Arg;
use crate::binding::error::Result;
use crate::binding::host::Value;
use crate::binding::plain::{Plain, record};
use crate::doudizhu::classic;
use crate::doudizhu::rules::{IllegalPlay, Play};
use crate::doudizhu::split::{self, By};

pub fn classify(api: &Api, [cards, ..]: [Value; 4]) -> Result<Reply> {
    let rules = api.card_rules()?;
    let cards = match api.offered(&Arg::new("cards", cards))? {
        Ok(given) => given.ranks,
        Err(message) => return Reply::refusal(BAD_CARD, message),
    };
    match rules.classify(cards) {
        Some(group) => Reply::one(group::write_play(rules, Some(Play { cards, group }))),
        None => refuse(api, IllegalPlay::NotAGroup),
    }
}

pub fn describe(api: &Api, [cards, ..]: [Value; 4]) -> Result<Reply> {
    let cards = Arg::new("cards", cards);
    let group = if api.is_group(&cards)? {
        api.group(&cards)?
    } else {
        let rules = api.card_rules()?;
        match api
            .offered(&cards)?
            .map(|given| (given.ranks.is_empty(), rules.classify(given.ranks)))
        {
            Ok((false, None)) => return refuse(api, IllegalPlay::NotAGroup),
            Ok((_, group)) => group,
            Err(message) => return Reply::refusal(BAD_CARD, message),
        }
    };
    Reply::one(api.language.group(group))
}

pub fn readings(api: &Api, [cards, ..]: [Value; 4]) -> Result<Reply> {
    let (rules, cards) = (api.card_rules()?, api.cards(&Arg::new("cards", cards))?.ranks);
    let write = |group| group::write_play(rules, Some(Play { cards, group }));
    Reply::one(Plain::list(rules.readings(cards).into_iter().map(write)))
}

pub fn beats(api: &Api, [cards, last, ..]: [Value; 4]) -> Result<Reply> {
    let cards = Arg::new("cards", cards);
    let readings = if api.is_group(&cards)? {
        api.group(&cards)?.into_iter().collect()
    } else {
        api.card_rules()?.readings(api.cards(&cards)?.ranks)
    };
    let last = api.last(&Arg::new("last", last))?;
    Reply::one(readings.iter().any(|group| last.is_none_or(|last| group.beats(last))))
}

pub fn check(api: &Api, [hand, cards, last, declared]: [Value; 4]) -> Result<Reply> {
    let rules = api.card_rules()?;
    let hand = api.cards(&Arg::new("hand", hand))?;
    let last = api.last(&Arg::new("last", last))?;
    let declared = api.declared_by_player(&Arg::new("declared", declared))?;
    let (cards, declared) = match (api.offered(&Arg::new("cards", cards))?, declared) {
        (Err(message), _) | (_, Err(message)) => return Reply::refusal(BAD_CARD, message),
        (Ok(cards), Ok(declared)) if hand.has(&cards) => (cards.ranks, declared),
        _ => return refuse(api, IllegalPlay::NotHeld),
    };
    let verdict = declared
        .map_or(Ok(None), |claim| claim.reading(rules, cards, last))
        .and_then(|declared| rules.check_declared(hand.ranks, cards, declared, last));
    match verdict {
        Ok(action) => Reply::one(group::write_play(rules, action)),
        Err(refusal) => refuse(api, refusal),
    }
}

pub fn moves(api: &Api, [hand, last, ..]: [Value; 4]) -> Result<Reply> {
    let (rules, hand) = (api.card_rules()?, Arg::new("hand", hand));
    // With wild cards, more than a player can hold would have millions of plays.
    let hand = if rules.has_wild_cards() { api.held(&hand)? } else { api.cards(&hand)? };
    let last = api.last(&Arg::new("last", last))?;
    Reply::one(hand.write_plays(&rules.moves(hand.ranks, last)))
}

pub fn value(api: &Api, [hand, ..]: [Value; 4]) -> Result<Reply> {
    api.require_standard()?;
    let value = classic::value(api.held(&Arg::new("hand", hand))?.ranks);
    Ok(Reply::Two(value.sum.into(), value.rounds.into()))
}

pub fn split(api: &Api, [hand, options, ..]: [Value; 4]) -> Result<Reply> {
    api.require_standard()?;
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
