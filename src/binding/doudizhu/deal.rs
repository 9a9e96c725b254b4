//! The calls that make a deal and rate one.

use super::api::Api;
use super::chance::{Chance, read_shuffle};
use super::given_deal::GivenDeal;
use super::reply::Reply;
use super::variant::write_wild;
use crate::binding::arg::{Arg, field_set};
use crate::binding::error::Result;
use crate::binding::host::Value;
use crate::binding::plain::Plain;
use crate::doudizhu::cards::Cards;
use crate::doudizhu::referee::Deal;

field_set! {
    struct DealFields { seed, key, salt, redeals, shuffle, wild, fixed }
}

pub fn deal(api: &Api, [options, ..]: [Value; 4]) -> Result<Reply> {
    let options = Arg::new("options", options);
    let DealFields { seed, key, salt, redeals, shuffle, wild, fixed } =
        &DealFields::read(&options, &[])?;
    api.require_every_id(api.deck())?;
    let draw = Chance { seed, key, salt, redeals }.draw(api.rules.variant())?;
    let shuffle = shuffle.optional(read_shuffle)?.unwrap_or_default();
    let cards = fixed.optional(|fixed| api.fixed(fixed))?.unwrap_or_default();
    let deal = Deal::arranged(&draw, shuffle, &cards).map_err(|error| fixed.fail(error))?;
    Reply::one(write(api, &api.with_stated_wild(deal, wild)?.unwrap_or(deal)))
}

pub fn rate(api: &Api, [deal, ..]: [Value; 4]) -> Result<Reply> {
    let arg = Arg::new("deal", deal);
    let GivenDeal { deal, states_wild, .. } = api.given_deal(&arg)?;
    if deal.bottom().is_empty() {
        return Err(arg.fail("a hand includes the bottom, so the deal needs its `bottom`"));
    }
    let deal = match states_wild {
        true => Some(deal),
        false => api.with_stated_wild(deal, &arg.field("wild")?)?,
    };
    let deal = deal.ok_or_else(|| arg.fail("needs its `wild` ranks"))?;
    Reply::one(Plain::list(api.robot(&api.rules)?.rate(&api.rules, &deal)))
}

impl Api {
    /// `deal` with the ranks of the option `wild`, or else with the API's; `None` if they are left to chance.
    pub fn with_stated_wild(&self, deal: Deal, wild: &Arg) -> Result<Option<Deal>> {
        let mut api = self.clone();
        api.set_wild(wild)?;
        let stated = || deal.with_wild(&api.wild).map_err(|error| wild.fail(error));
        api.rules.knows_wild().then(stated).transpose()
    }
}

/// The form that [`Api::given_deal`] takes.
fn write(api: &Api, deal: &Deal) -> Plain {
    let cards = |cards: Cards| match api.deals_ids {
        true => Plain::list(api.ids.write(cards)),
        false => cards.ranks().into(),
    };
    Plain::numbered(api.deck().by_player(|player| cards(deal.hand(player))))
        .and(c"bottom", cards(deal.bottom()))
        .and(c"wild", write_wild(deal.wild()))
        .and(c"shuffle", deal.shuffle().map(|shuffle| shuffle.degree()))
}
