//! The options of `game`: a room's rules, and its deal.

use super::api::Api;
use super::call_options::{ANYONE, read_doubling, read_showing};
use super::chance::{Chance, read_shuffle};
use super::given_deal::GivenDeal;
use super::players::{how_many, player};
use super::scoring;
use crate::binding::arg::{Arg, field_set};
use crate::binding::error::Result;
use crate::doudizhu::cards::Deck;
use crate::doudizhu::referee::{Bidding, Deal, Draw, Game, Player, Purse, Setup, SetupError};
use crate::doudizhu::trick::BottomBonus;

/// The `first` that is left to chance.
const DRAWN: &str = "drawn";

field_set! {
    struct RoomFields {
        seed, key, salt, redeals, deal, puzzle, shuffle, wild, bidding, must_bid, first,
        force_landlord, doubling, showing, shown, scoring, purses,
    }
}

/// The game that `options` describe.
pub fn read(api: &Api, options: &Arg) -> Result<Game> {
    let fields = RoomFields::read(options, &[])?;
    if !fields.puzzle.is_nil() {
        let alone = |_| fields.puzzle.fail("cannot be given together with any other option");
        options.fields(["puzzle"]).map_err(alone)?;
        return api.puzzle_game(&fields.puzzle);
    }
    let (deck, usual) = (api.deck(), Setup::usual(api.rules));
    let mut setup = Setup {
        rules: api.rules,
        bidding: fields.bidding.optional(Arg::named)?.unwrap_or(usual.bidding),
        must_bid: fields.must_bid.flag()?,
        first: read_first(deck, &fields.first)?.unwrap_or_default(),
        force_landlord: fields.force_landlord.flag()?,
        doubling: read_doubling(&fields.doubling)?,
        showing: read_showing(&fields.showing)?,
        anyone_shows: fields.showing.is_word(ANYONE),
        shown: fields.shown.optional(|arg| read_shown(deck, arg))?.unwrap_or_default(),
        scoring: scoring::read(api.rules.variant(), &fields.scoring)?,
        purses: fields.purses.optional(|arg| read_purses(deck, arg))?.unwrap_or_default(),
    };
    setup.in_effect().map_err(|error| options.fail_within(error))?;
    let Dealt { deal, holder, drawn_first } = deal(api, &fields)?;
    setup.first = drawn_first.unwrap_or(setup.first);
    if let Some(holder) = holder.filter(|_| setup.bidding == Bidding::None) {
        if drawn_first.is_some() || !fields.first.is_nil() && setup.first != holder {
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

/// `None` if it is left out, or left to chance.
fn read_first(deck: Deck, arg: &Arg) -> Result<Option<Player>> {
    if arg.is_word(DRAWN) { Ok(None) } else { arg.optional(|arg| player(deck, arg)) }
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
    if !arg.is_table() {
        return Ok(Purse { loss: limit(arg)?, win: None });
    }
    let [loss, win] = arg.fields(["loss", "win"])?;
    Ok(Purse { loss: limit(&loss)?, win: limit(&win)? })
}

/// The cards of a game, and what came with them.
struct Dealt {
    deal: Deal,
    /// The player whose hand was given with the bottom in it.
    holder: Option<Player>,
    /// The first bidder, if that is left to chance.
    drawn_first: Option<Player>,
}

fn deal(api: &Api, fields: &RoomFields) -> Result<Dealt> {
    let RoomFields { seed, key, salt, redeals, deal, shuffle, wild, first, .. } = fields;
    let chance = Chance { seed, key, salt, redeals };
    let (variant, mixing) =
        (api.rules.variant(), shuffle.optional(read_shuffle)?.unwrap_or_default());
    let drawn_first = |draw: &Draw| first.is_word(DRAWN).then(|| draw.first_bidder());
    if deal.is_nil() {
        let draw = chance.draw(variant)?;
        let drawn = Deal::drawn(&draw, mixing);
        let deal = api.with_stated_wild(drawn, wild)?.unwrap_or(drawn);
        return Ok(Dealt { deal, holder: None, drawn_first: drawn_first(&draw) });
    }
    let GivenDeal { deal, holder, states_wild } = api.given_deal(deal)?;
    let settled =
        if states_wild && wild.is_nil() { Some(deal) } else { api.with_stated_wild(deal, wild)? };
    let needs_chance = settled.is_none() || first.is_word(DRAWN);
    let useless = chance.given().filter(|_| !needs_chance).unwrap_or(shuffle);
    if !useless.is_nil() {
        return Err(useless.fail("cannot be given together with `deal`"));
    }
    if let Some(deal) = settled.filter(|_| !needs_chance) {
        return Ok(Dealt { deal, holder, drawn_first: None });
    }
    let draw = chance.draw(variant)?;
    let with_drawn_wild =
        || deal.with_wild(Deal::drawn(&draw, mixing).wild()).expect("they were drawn for it");
    Ok(Dealt {
        deal: settled.unwrap_or_else(with_drawn_wild),
        holder,
        drawn_first: drawn_first(&draw),
    })
}
