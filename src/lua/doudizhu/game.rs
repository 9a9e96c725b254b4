//! The referee's userdata.

use std::rc::Rc;

use mlua::{IntoLua, Lua, Result, Table, UserData, UserDataFields, Value};

use super::lot::BAD_CARD;
use super::report::Reporter;
use super::{Api, Reply, group};
use crate::doudizhu::cards::Cards;
use crate::doudizhu::referee::{
    Bid, Bidding, Deal, Game, Offer, Phase, Player, Refusal, Setup, Shuffle,
};
use crate::lua::arg::Arg;
use crate::lua::export::Exports;
use crate::lua::plain::Plain;

struct LuaGame {
    game: Game,
    api: Rc<Api>,
}

/// The `self` of a method. It is borrowed only while no Lua can run.
struct This(Arg<'static>);

type Method = fn(&This, [Value; 3]) -> Result<Reply>;

const METHODS: [(&str, Method); 10] = [
    ("phase", |this, _| Reply::one(this.with(|table| table.game.phase().name())?)),
    ("turn", |this, _| Reply::one(this.with(|table| table.game.turn().map(Player::number))?)),
    ("landlord", |this, _| Reply::one(this.with(|t| t.game.landlord().map(Player::number))?)),
    ("bid", bid),
    ("double", double),
    ("play", play),
    ("act", act),
    ("view", view),
    ("result", |this, _| Reply::one(this.with(|table| table.reporter().result())?)),
    ("save", |this, _| Reply::one(this.with(|table| table.game.save())?)),
];

pub fn new(lua: &Lua, api: &Rc<Api>, [options, ..]: [Value; 4]) -> Result<Reply> {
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
    let styles = Bidding::ALL.map(|style| (style.name(), style));
    let setup = Setup {
        rules: api.rules,
        bidding: bidding.optional(|arg| arg.one_of(styles))?.unwrap_or_default(),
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
    LuaGame::open(lua, api, Game::new(setup, deal))
}

pub fn load(lua: &Lua, api: &Rc<Api>, [saved, ..]: [Value; 4]) -> Result<Reply> {
    let saved = Arg::new("saved", saved);
    let game = Game::load(&saved.text(Game::MAX_SAVED)?).map_err(|error| saved.fail(error))?;
    LuaGame::open(lua, api, game)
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

fn bid(this: &This, [who, bid, _]: [Value; 3]) -> Result<Reply> {
    let (who, bid) = (player(&Arg::new("player", who))?, Arg::new("bid", bid));
    let bid = match bid.value() {
        Value::Boolean(yes) => Bid::Call(*yes),
        // Any number may come from a client; the referee refuses those that are no bid.
        Value::Integer(_) | Value::Number(_) => Bid::Points(bid.integer(0..=3).unwrap_or(u8::MAX)),
        _ => return Err(bid.expected("a number or a boolean")),
    };
    reply(this.with(|table| table.game.bid(who, bid))?.map(|()| true))
}

fn double(this: &This, [who, yes, _]: [Value; 3]) -> Result<Reply> {
    let (who, yes) = (player(&Arg::new("player", who))?, Arg::new("yes", yes).boolean()?);
    reply(this.with(|table| table.game.double(who, yes))?.map(|()| true))
}

fn play(this: &This, [who, cards, declared]: [Value; 3]) -> Result<Reply> {
    let who = player(&Arg::new("player", who))?;
    let api = this.with(|table| Rc::clone(&table.api))?;
    let cards = api.offered(&Arg::new("cards", cards))?;
    let declared = group::declared(&Arg::new("declared", declared))?;
    this.with(|table| {
        let offer = match (table.game.require_turn(who, Phase::Playing), cards) {
            (Err(refusal), _) => return Reply::refusal(refusal.code(), refusal),
            (_, Err(message)) => return Reply::refusal(BAD_CARD, message),
            (_, Ok(lot)) => (lot.suited(&api.ids).filter(|_| table.game.has_suits()))
                .map_or(Offer::Ranks(lot.ranks), Offer::Cards),
        };
        let played = table.game.play(who, offer, declared);
        reply(played.map(|played| table.reporter().played(played)))
    })?
}

/// Whichever of `bid`, `double` and `play` the action is for. A boolean is a bid during bidding.
fn act(this: &This, args: [Value; 3]) -> Result<Reply> {
    let bidding = this.with(|table| table.game.phase() == Phase::Bidding)?;
    match &args[1] {
        Value::Boolean(_) if !bidding => double(this, args),
        Value::Boolean(_) | Value::Integer(_) | Value::Number(_) => bid(this, args),
        _ => play(this, args),
    }
}

fn view(this: &This, [who, ..]: [Value; 3]) -> Result<Reply> {
    let who = player(&Arg::new("player", who))?;
    Reply::one(this.with(|table| table.reporter().view(who))?)
}

fn player(arg: &Arg) -> Result<Player> {
    arg.as_integer().and_then(Player::from_number).ok_or_else(|| arg.expected("1, 2 or 3"))
}

fn reply(outcome: std::result::Result<impl Into<Plain>, Refusal>) -> Result<Reply> {
    outcome.map_or_else(|refusal| Reply::refusal(refusal.code(), refusal), Reply::one)
}

impl This {
    fn with<T>(&self, work: impl FnOnce(&mut LuaGame) -> T) -> Result<T> {
        let done = self.0.value().as_userdata().and_then(|data| data.borrow_mut_scoped(work).ok());
        done.ok_or_else(|| self.0.expected("a game (call its methods with a colon)"))
    }
}

impl LuaGame {
    fn open(lua: &Lua, api: &Rc<Api>, game: Game) -> Result<Reply> {
        if let Some(card) = (Cards::DECK - api.ids.deck()).next() {
            let cause = format!("the `ids` table lacks a card of rank {}", card.rank());
            return Err(mlua::Error::runtime(cause));
        }
        Self { game, api: Rc::clone(api) }.into_lua(lua).map(Reply::Object)
    }

    fn reporter(&self) -> Reporter<'_> {
        let can_show = self.game.has_suits() || !self.api.ids.has_suits();
        Reporter { game: &self.game, ids: (self.api.deals_ids && can_show).then(|| &*self.api.ids) }
    }
}

impl UserData for LuaGame {
    fn add_fields<F: UserDataFields<Self>>(fields: &mut F) {
        fields.add_meta_field("__name", "qipai.Game");
        fields.add_meta_field_with("__index", methods);
    }
}

fn methods(lua: &Lua) -> Result<Table> {
    let methods = Exports::new(lua)?;
    for (name, method) in METHODS {
        methods.function(name, move |_, (this, a, b, c)| {
            let this = This(Arg::new("self", this));
            this.with(|_| ())?;
            method(&this, [a, b, c])
        })?;
    }
    Ok(methods.into_table())
}
