//! The options of `game`: a room's rules, and its deal.

use mlua::Result;

use super::api::Api;
use super::scoring;
use crate::doudizhu::cards::Deck;
use crate::doudizhu::referee::{
    Deal, DoubleFactors, Doubling, Game, PLAIN_DOUBLE, Player, Purse, Setup, Shuffle,
};
use crate::doudizhu::rules::Variant;
use crate::lua::arg::{Arg, field_set};
use crate::lua::plain::{Plain, record};

/// The most factors that a room may offer for doubling.
const MAX_DOUBLE_FACTORS: usize = 8;

field_set! {
    struct RoomFields {
        seed, deal, shuffle, bidding, must_bid, first, force_landlord, doubling, showing, shown,
        scoring, purses,
    }
}

/// The game that `options` describe.
pub fn read(api: &Api, options: &Arg) -> Result<Game> {
    let fields = RoomFields::read(options, &[])?;
    let mut setup = Setup {
        rules: api.rules,
        bidding: fields.bidding.optional(Arg::named)?.unwrap_or_default(),
        must_bid: fields.must_bid.flag()?,
        first: fields.first.optional(player)?.unwrap_or_default(),
        force_landlord: fields.force_landlord.flag()?,
        doubling: read_doubling(&fields.doubling)?,
        showing: fields.showing.flag()?,
        shown: fields.shown.optional(read_shown)?.unwrap_or_default(),
        scoring: scoring::read(&fields.scoring)?,
        purses: fields.purses.optional(read_purses)?.unwrap_or_default(),
    };
    if !api.ids.has_suits() {
        // Its players are shown no suits, so a flush would be a bonus that nobody could check.
        setup.scoring.bottom.flush = 1;
    }
    Ok(Game::new(setup, deal(api, &fields)?))
}

pub fn player(arg: &Arg) -> Result<Player> {
    arg.as_integer()
        .and_then(|number| Deck::One.player(number))
        .ok_or_else(|| arg.expected("1, 2 or 3"))
}

/// A boolean, or `{ factors, together, redouble }`.
pub fn read_doubling(arg: &Arg) -> Result<Option<Doubling>> {
    if !arg.value().is_table() {
        let doubles = arg.flag().map_err(|_| arg.expected("a boolean or a table"))?;
        return Ok(doubles.then(Doubling::default));
    }
    let [factors, together, redouble] = arg.fields(["factors", "together", "redouble"])?;
    Ok(Some(Doubling {
        factors: factors.optional(read_factors)?,
        together: together.flag()?,
        redouble: redouble.flag()?,
    }))
}

/// The form that [`read_doubling`] takes: a boolean where that says all.
pub fn write_doubling(doubling: Option<Doubling>) -> Plain {
    match doubling {
        Some(doubling) if doubling != Doubling::default() => record! {
            c"factors" = Plain::list(doubling.offered().iter()),
            c"together" = doubling.together,
            c"redouble" = doubling.redouble,
        },
        _ => doubling.is_some().into(),
    }
}

fn read_factors(arg: &Arg) -> Result<DoubleFactors> {
    let factors =
        arg.list(MAX_DOUBLE_FACTORS, |factor| factor.integer(PLAIN_DOUBLE..=DoubleFactors::MAX))?;
    DoubleFactors::new(&factors).ok_or_else(|| arg.fail("needs one factor or more, each once"))
}

fn read_shown(arg: &Arg) -> Result<[bool; 4]> {
    let mut shown = [false; 4];
    for player in arg.list(Player::ALL.len(), player)? {
        if std::mem::replace(&mut shown[player], true) {
            return Err(arg.fail(format_args!("{player} is listed twice")));
        }
    }
    Ok(shown)
}

fn read_purses(arg: &Arg) -> Result<[Purse; 4]> {
    let purses = arg.list(Player::ALL.len(), read_purse)?;
    <[Purse; 3]>::try_from(purses)
        .map(|[a, b, c]| [a, b, c, Purse::default()])
        .map_err(|_| arg.fail("needs one for each of the three players; {} has no limit"))
}

/// The greatest loss, or `{ loss, win }`.
fn read_purse(arg: &Arg) -> Result<Purse> {
    let limit = |arg: &Arg| arg.optional(|arg| arg.integer(0..=Purse::MAX));
    if !arg.value().is_table() {
        return Ok(Purse { loss: limit(arg)?, win: None });
    }
    let [loss, win] = arg.fields(["loss", "win"])?;
    Ok(Purse { loss: limit(&loss)?, win: limit(&win)? })
}

fn deal(api: &Api, RoomFields { seed, deal, shuffle, .. }: &RoomFields) -> Result<Deal> {
    let mixing = match shuffle.optional(Arg::boolean)? {
        Some(false) => Shuffle::Clumped,
        _ => Shuffle::Fair,
    };
    match seed.optional(Arg::seed)? {
        _ if !deal.is_nil() && !seed.or(shuffle).is_nil() => {
            Err(seed.or(shuffle).fail("cannot be given together with `deal`"))
        }
        Some(seed) => Ok(Deal::seeded(seed, mixing)),
        None if deal.is_nil() => Deal::secret(mixing).map_err(mlua::Error::external),
        None => read_deal(api, deal),
    }
}

/// `{ hand, hand, hand, bottom = cards }`.
fn read_deal(api: &Api, arg: &Arg) -> Result<Deal> {
    let mut parts = [const { None }; 4];
    arg.each_entry(parts.len(), |key, cards| {
        let at = match key.as_integer() {
            Some(number @ 1..=3) => number as usize - 1,
            _ if key.value().as_string().is_some_and(|name| name == "bottom") => 3,
            _ => return Err(key.fail("a deal has only three hands and `bottom`")),
        };
        parts[at] = cards.optional(|cards| api.cards(cards))?;
        Ok(())
    })?;
    let [Some(a), Some(b), Some(c), bottom] = &parts else {
        return Err(arg.fail("a deal needs three hands"));
    };
    let suited: Option<Vec<_>> =
        parts.iter().flatten().map(|given| given.suited(&api.ids)).collect();
    let deal = match suited {
        Some(cards) => Deal::from_cards(
            Variant::Standard,
            &[cards[0], cards[1], cards[2]],
            cards.get(3).copied(),
        ),
        None => Deal::from_ranks(
            Variant::Standard,
            &[a.ranks, b.ranks, c.ranks],
            bottom.as_ref().map(|given| given.ranks),
        ),
    };
    deal.map_err(|error| arg.fail(error))
}
