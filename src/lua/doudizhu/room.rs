//! The options of `game`: a room's rules, and its deal.

use mlua::{Result, Value};

use super::api::Api;
use super::scoring;
use crate::doudizhu::cards::Deck;
use crate::doudizhu::referee::{
    Bidding, Deal, DoubleFactors, Doubling, Game, PLAIN_DOUBLE, Player, Purse, Setup, SetupError,
    Shuffle,
};
use crate::doudizhu::trick::BottomBonus;
use crate::lua::arg::{Arg, field_set};
use crate::lua::plain::{Plain, record};
use crate::rng::Rng;

/// The most factors that a room may offer for doubling.
const MAX_DOUBLE_FACTORS: usize = 8;

field_set! {
    struct RoomFields {
        seed, deal, shuffle, wild, bidding, must_bid, first, force_landlord, doubling, showing,
        shown, scoring, purses,
    }
}

/// The game that `options` describe.
pub fn read(api: &Api, options: &Arg) -> Result<Game> {
    let fields = RoomFields::read(options, &[])?;
    let (deck, usual) = (api.deck(), Setup::usual(api.rules));
    let mut setup = Setup {
        rules: api.rules,
        bidding: fields.bidding.optional(Arg::named)?.unwrap_or(usual.bidding),
        must_bid: fields.must_bid.flag()?,
        first: fields.first.optional(|arg| player(deck, arg))?.unwrap_or_default(),
        force_landlord: fields.force_landlord.flag()?,
        doubling: read_doubling(&fields.doubling)?,
        showing: fields.showing.flag()?,
        shown: fields.shown.optional(|arg| read_shown(deck, arg))?.unwrap_or_default(),
        scoring: scoring::read(api.rules.variant(), &fields.scoring)?,
        purses: fields.purses.optional(|arg| read_purses(deck, arg))?.unwrap_or_default(),
    };
    setup.in_effect().map_err(|error| options.fail_within(error))?;
    let (deal, holder) = deal(api, &fields)?;
    if let Some(holder) = holder.filter(|_| setup.bidding == Bidding::None) {
        if !fields.first.is_nil() && setup.first != holder {
            return Err(options.fail_within(SetupError::NotTheHolder(holder)));
        }
        setup.first = holder;
    }
    let flush = &mut setup.scoring.bottom.flush;
    let has_suits = api.ids.has_suits() && deal.has_suits();
    if !has_suits && ![1, BottomBonus::USUAL.flush].contains(flush) {
        let idle = SetupError::Idle("scoring.bottom.flush", "suits in the `ids` and the deal");
        return Err(options.fail_within(idle));
    }
    if !api.ids.has_suits() {
        // Its players are shown no suits, so a flush would be a bonus that nobody could check.
        *flush = 1;
    }
    Ok(Game::new(setup.for_deal(&deal).map_err(|error| options.fail_within(error))?, deal))
}

pub fn player(deck: Deck, arg: &Arg) -> Result<Player> {
    let player = arg.as_integer().and_then(|number| deck.player(number));
    player.ok_or_else(|| arg.expected(player_numbers(deck)))
}

/// The numbers that [`player`] takes, in words.
pub fn player_numbers(deck: Deck) -> &'static str {
    match deck {
        Deck::Short => "1 or 2",
        Deck::One => "1, 2 or 3",
        Deck::Two => "1, 2, 3 or 4",
    }
}

/// How many players there are, in words.
pub fn how_many(deck: Deck) -> &'static str {
    match deck {
        Deck::Short => "two",
        Deck::One => "three",
        Deck::Two => "four",
    }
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

fn read_shown(deck: Deck, arg: &Arg) -> Result<[bool; Deck::MOST_PLAYERS]> {
    let mut shown = [false; Deck::MOST_PLAYERS];
    for player in arg.list(deck.player_count(), |each| player(deck, each))? {
        if std::mem::replace(&mut shown[player], true) {
            return Err(arg.fail(format_args!("{player} is listed twice")));
        }
    }
    Ok(shown)
}

fn read_purses(deck: Deck, arg: &Arg) -> Result<[Purse; Deck::MOST_PLAYERS]> {
    let purses = arg.list(deck.player_count(), read_purse)?;
    if purses.len() < deck.player_count() {
        let count = how_many(deck);
        return Err(
            arg.fail(format_args!("needs one for each of the {count} players; {{}} has no limit"))
        );
    }
    Ok(std::array::from_fn(|at| purses.get(at).copied().unwrap_or_default()))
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

/// The deal, and the player whose hand was given with the bottom in it.
fn deal(api: &Api, fields: &RoomFields) -> Result<(Deal, Option<Player>)> {
    let mut api = api.clone();
    api.set_wild(&fields.wild)?;
    let RoomFields { seed, deal, shuffle, wild, .. } = fields;
    let mixing = shuffle.optional(read_shuffle)?.unwrap_or_default();
    let (variant, seed_value) = (api.rules.variant(), seed.optional(Arg::seed)?);
    let drawn = || match seed_value {
        Some(seed) => Ok(Deal::random_in(variant, &mut Rng::new(seed), mixing)),
        None => Deal::secret_in(variant, mixing).map_err(mlua::Error::external),
    };
    let draws_wild = !api.rules.knows_wild();
    let useless = if draws_wild { shuffle } else { seed.or(shuffle) };
    let (dealt, holder) = match deal.is_nil() {
        true if draws_wild => return Ok((drawn()?, None)),
        true => (drawn()?, None),
        false if useless.is_nil() => read_deal(&api, deal)?,
        false => return Err(useless.fail("cannot be given together with `deal`")),
    };
    let ranks = if draws_wild { drawn()?.wild().to_vec() } else { api.wild.to_vec() };
    Ok((dealt.with_wild(&ranks).map_err(|error| wild.fail(error))?, holder))
}

/// A boolean, or a degree.
pub fn read_shuffle(arg: &Arg) -> Result<Shuffle> {
    let shuffle = match *arg.value() {
        Value::Boolean(true) => Some(Shuffle::Fair),
        Value::Boolean(false) => Some(Shuffle::Clumped),
        Value::Integer(degree) => Shuffle::of_degree(degree as f64),
        Value::Number(degree) => Shuffle::of_degree(degree),
        _ => None,
    };
    shuffle.ok_or_else(|| arg.expected("a boolean, or a number from 0 to 1"))
}

/// `{ hand, hand, hand, bottom = cards }`, with a hand for each player.
fn read_deal(api: &Api, arg: &Arg) -> Result<(Deal, Option<Player>)> {
    let (variant, deck) = (api.rules.variant(), api.deck());
    let (mut hands, mut bottom) = (deck.by_player(|_| None), None);
    let count = how_many(deck);
    arg.each_entry(hands.len() + 2, |key, cards| {
        let part = match key.as_integer().and_then(|number| deck.player(number)) {
            Some(player) => &mut hands[player],
            None if key.is_word("bottom") => &mut bottom,
            None if key.is_word("shuffle") => return Ok(()),
            None => {
                return Err(
                    key.fail(format_args!("a deal has only {count} hands, `bottom` and `shuffle`"))
                );
            }
        };
        *part = cards.optional(|cards| api.cards(cards))?;
        Ok(())
    })?;
    let hands: Option<Vec<_>> = hands.into_iter().collect();
    let hands = hands.ok_or_else(|| arg.fail(format_args!("a deal needs {count} hands")))?;
    let holder =
        deck.players().iter().copied().find(|&each| hands[each].ranks.len() == deck.most_held());
    // A record may say with no cards that it does not know the bottom.
    let bottom = bottom.filter(|bottom| holder.is_none() || !bottom.ranks.is_empty());
    let suited: Option<Vec<_>> =
        hands.iter().chain(&bottom).map(|given| given.suited(&api.ids)).collect();
    let deal = match suited {
        Some(cards) => {
            let has_twins = deck == Deck::Two && api.ids.repeats();
            let deal_of = if has_twins { Deal::from_alike } else { Deal::from_cards };
            deal_of(variant, &cards[..hands.len()], cards.get(hands.len()).copied())
        }
        None => {
            let ranks: Vec<_> = hands.iter().map(|given| given.ranks).collect();
            Deal::from_ranks(variant, &ranks, bottom.map(|given| given.ranks))
        }
    };
    let shuffle = arg.field("shuffle")?.optional(read_shuffle)?;
    Ok((deal.map_err(|error| arg.fail(error))?.with_shuffle(shuffle), holder))
}
