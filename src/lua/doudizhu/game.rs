//! The referee's userdata.

use std::cell::RefMut;

use mlua::{Lua, Result, Table, Value};

use super::api::Api;
use super::group;
use super::lot::BAD_CARD;
use super::reply::Reply;
use super::report::Reporter;
use crate::doudizhu::cards::Cards;
use crate::doudizhu::referee::{Bid, Deal, Game, Offer, Phase, Player, Refusal, Setup, Shuffle};
use crate::lua::arg::Arg;
use crate::lua::export::Exports;
use crate::lua::life_cycle::RegistrySlot;
use crate::lua::object::{self, Class, Object};
use crate::lua::plain::Plain;
use crate::lua::shared::Shared;
use crate::named::Named;

impl Class for Game {
    const METATABLE: &'static RegistrySlot = {
        static SLOT: RegistrySlot = RegistrySlot::new();
        &SLOT
    };
}

/// The `self` of a method.
struct LuaGame(Object<Game>);

type Method = fn(&LuaGame, [Value; 3]) -> Result<Reply>;

/// Each method's name, and how many arguments it takes, `self` among them.
const METHODS: [(&str, u8, Method); 10] = [
    ("phase", 1, |this, _| Reply::one(this.game().phase().name())),
    ("turn", 1, |this, _| Reply::one(this.game().turn().map(Player::number))),
    ("landlord", 1, |this, _| Reply::one(this.game().landlord().map(Player::number))),
    ("bid", 3, bid),
    ("double", 3, double),
    ("play", 4, play),
    ("act", 4, act),
    ("view", 2, view),
    ("result", 1, |this, _| Reply::one(Reporter::new(&*this.api()?, &this.game()).result())),
    ("save", 1, |this, _| Reply::one(this.game().save())),
];

pub fn new(lua: &Lua, api: &Shared<Api>, [options, ..]: [Value; 4]) -> Result<Reply> {
    let options = Arg::new("options", options);
    let [seed, deal, shuffle, bidding, doubling, first, force_landlord] = options.fields([
        "seed",
        "deal",
        "shuffle",
        "bidding",
        "doubling",
        "first",
        "force_landlord",
    ])?;
    let setup = Setup {
        rules: api.rules,
        bidding: bidding.optional(Arg::named)?.unwrap_or_default(),
        doubling: doubling.optional(Arg::boolean)?.unwrap_or(false),
        first: first.optional(player)?.unwrap_or_default(),
        force_landlord: force_landlord.optional(Arg::boolean)?.unwrap_or(false),
    };
    let mixing = match shuffle.optional(Arg::boolean)? {
        Some(false) => Shuffle::Clumped,
        _ => Shuffle::Fair,
    };
    let deal = match seed.optional(Arg::seed)? {
        _ if !deal.is_nil() && !seed.or(&shuffle).is_nil() => {
            return Err(seed.or(&shuffle).fail("cannot be given together with `deal`"));
        }
        Some(seed) => Deal::seeded(seed, mixing),
        None if deal.is_nil() => Deal::secret(mixing).map_err(mlua::Error::external)?,
        None => read_deal(api, &deal)?,
    };
    create(lua, api, Game::new(setup, deal))
}

pub fn load(lua: &Lua, api: &Shared<Api>, [saved, ..]: [Value; 4]) -> Result<Reply> {
    let saved = Arg::new("saved", saved);
    let game = Game::load(&saved.text(Game::MAX_SAVED)?).map_err(|error| saved.fail(error))?;
    create(lua, api, game)
}

/// `{ hand, hand, hand, bottom = cards }`.
fn read_deal(api: &Api, arg: &Arg) -> Result<Deal> {
    let mut lots = [const { None }; 4];
    arg.each_entry(lots.len(), |key, cards| {
        let at = match key.as_integer() {
            Some(number @ 1..=3) => number as usize - 1,
            _ if key.value().as_string().is_some_and(|name| name == "bottom") => 3,
            _ => return Err(key.fail("a deal has only three hands and `bottom`")),
        };
        lots[at] = cards.optional(|cards| api.lot(cards))?;
        Ok(())
    })?;
    let [Some(a), Some(b), Some(c), bottom] = &lots else {
        return Err(arg.fail("a deal needs three hands"));
    };
    let suited: Option<Vec<_>> = lots.iter().flatten().map(|lot| lot.suited(&api.ids)).collect();
    let deal = match suited {
        Some(cards) => Deal::from_cards([cards[0], cards[1], cards[2]], cards.get(3).copied()),
        None => Deal::from_ranks([a.ranks, b.ranks, c.ranks], bottom.as_ref().map(|lot| lot.ranks)),
    };
    deal.map_err(|error| arg.fail(error))
}

fn bid(this: &LuaGame, [who, bid, _]: [Value; 3]) -> Result<Reply> {
    let (who, bid) = (player(&Arg::new("player", who))?, Arg::new("bid", bid));
    let bid = match bid.value() {
        Value::Boolean(yes) => Bid::Call(*yes),
        // Any number may come from a client; the referee refuses those that are no bid.
        Value::Integer(_) | Value::Number(_) => Bid::Points(bid.integer(0..=3).unwrap_or(u8::MAX)),
        _ => return Err(bid.expected("a number or a boolean")),
    };
    reply(this.game().bid(who, bid).map(|()| true))
}

fn double(this: &LuaGame, [who, yes, _]: [Value; 3]) -> Result<Reply> {
    let (who, yes) = (player(&Arg::new("player", who))?, Arg::new("yes", yes).boolean()?);
    reply(this.game().double(who, yes).map(|()| true))
}

fn play(this: &LuaGame, [who, cards, declared]: [Value; 3]) -> Result<Reply> {
    let who = player(&Arg::new("player", who))?;
    let api = this.api()?;
    let cards = api.offered(&Arg::new("cards", cards))?;
    let declared = group::declared(&Arg::new("declared", declared))?;
    let mut game = this.game();
    let offer = match (game.require_turn(who, Phase::Playing), cards) {
        (Err(refusal), _) => return Reply::refusal(refusal.code(), refusal),
        (_, Err(message)) => return Reply::refusal(BAD_CARD, message),
        (_, Ok(lot)) => (lot.suited(&api.ids).filter(|_| game.has_suits()))
            .map_or(Offer::Ranks(lot.ranks), Offer::Cards),
    };
    let played = game.play(who, offer, declared);
    reply(played.map(|played| Reporter::new(&api, &game).played(played)))
}

/// Whichever of `bid`, `double` and `play` the action is for. A boolean is a bid during bidding.
fn act(this: &LuaGame, args: [Value; 3]) -> Result<Reply> {
    let bidding = this.game().phase() == Phase::Bidding;
    match &args[1] {
        Value::Boolean(_) if !bidding => double(this, args),
        Value::Boolean(_) | Value::Integer(_) | Value::Number(_) => bid(this, args),
        _ => play(this, args),
    }
}

fn view(this: &LuaGame, [who, ..]: [Value; 3]) -> Result<Reply> {
    let who = player(&Arg::new("player", who))?;
    Reply::one(Reporter::new(&*this.api()?, &this.game()).view(who))
}

fn player(arg: &Arg) -> Result<Player> {
    arg.as_integer().and_then(Player::from_number).ok_or_else(|| arg.expected("1, 2 or 3"))
}

fn reply(outcome: std::result::Result<impl Into<Plain>, Refusal>) -> Result<Reply> {
    outcome.map_or_else(|refusal| Reply::refusal(refusal.code(), refusal), Reply::one)
}

impl LuaGame {
    fn game(&self) -> RefMut<'_, Game> {
        self.0.contents().borrow_mut()
    }

    fn api(&self) -> Result<Shared<Api>> {
        Shared::owned_by(self.0.companion.clone())
    }
}

fn create(lua: &Lua, api: &Shared<Api>, game: Game) -> Result<Reply> {
    if let Some(card) = (Cards::DECK - api.ids.deck()).next() {
        let cause = format!("the `ids` table lacks a card of rank {}", card.rank());
        return Err(mlua::Error::runtime(cause));
    }
    object::create(lua, game, api.owner()).map(Reply::Object)
}

/// Gives games their methods.
pub fn register(lua: &Lua) -> Result<()> {
    object::register::<Game>(lua, || {
        let metatable = lua.create_table()?;
        metatable.raw_set("__name", "qipai.Game")?;
        metatable.raw_set("__index", methods(lua)?)?;
        Ok(metatable)
    })
}

fn methods(lua: &Lua) -> Result<Table> {
    let methods = Exports::new(lua)?;
    for (name, arity, method) in METHODS {
        methods.function(name, arity, move |_, (this, a, b, c)| match Object::of(&this)? {
            Some(object) => method(&LuaGame(object), [a, b, c]),
            None => Err(Arg::new("self", this).expected("a game (call its methods with a colon)")),
        })?;
    }
    Ok(methods.into_table())
}
