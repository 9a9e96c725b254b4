//! The referee's userdata.

use std::cell::RefMut;

use mlua::{IntoLua, Lua, Result, Table, Value};

use super::api::Api;
use super::cards::{BAD_CARD, CardsArg};
use super::question::{self, SHOW};
use super::reply::Reply;
use super::report::Reporter;
use super::{options, players, room};
use crate::doudizhu::referee::{
    Accepted, Action, Bid, Doubling, Game, NO_DOUBLE, Offer, PLAIN_DOUBLE, Phase, Player, Question,
    Refusal, Viewer,
};
use crate::doudizhu::robot::Options;
use crate::lua::arg::Arg;
use crate::lua::export::Exports;
use crate::lua::life_cycle::RegistrySlot;
use crate::lua::object::{self, Class, Object, Receiver};
use crate::lua::plain::Plain;
use crate::lua::shared::Shared;
use crate::named::Named;

#[allow(unsafe_code)]
// SAFETY: nothing else can name the slot.
unsafe impl Class for Game {
    const METATABLE: &'static RegistrySlot = {
        static SLOT: RegistrySlot = RegistrySlot::new();
        &SLOT
    };
}

/// Stands for every player, and so for cards that no player may see.
pub const ALL: &str = "all";

/// The `self` of a method.
pub struct LuaGame(pub Object<Game>);

/// A call of `robot`, read but not yet answered.
pub struct AskedPlayer {
    pub player: Player,
    pub question: Question,
    pub options: Options,
}

/// Takes back the game's latest action when it is dropped.
struct Undo<'a>(&'a LuaGame);

impl Drop for Undo<'_> {
    fn drop(&mut self) {
        let mut game = self.0.game();
        *game = game.at(game.entries().count() - 1).expect("the game has had more");
    }
}

type Method = fn(&LuaGame, [Value; 3]) -> Result<Reply>;

/// `Game::act` or `Game::auto`.
type Take = fn(&mut Game, Player, Action) -> std::result::Result<Accepted, Refusal>;

/// Each method's name, and how many arguments it takes, `self` among them.
const METHODS: &[(&str, u8, Method)] = &[
    ("phase", 1, |this, _| Reply::one(this.game().phase().name())),
    ("turn", 1, |this, _| Reply::one(this.game().turn().map(Player::number))),
    ("landlord", 1, |this, _| Reply::one(this.game().landlord().map(Player::number))),
    ("bid", 3, |this, [who, bid, _]| this.take(Game::act, who, read_bid(bid)?)),
    ("double", 3, |this, [who, factor, _]| this.take(Game::act, who, read_double(factor)?)),
    ("show", 2, |this, [who, ..]| this.take(Game::act, who, Action::Show)),
    ("play", 4, |this, args| this.play(Game::act, args)),
    ("act", 4, |this, args| this.act(Game::act, args)),
    ("auto", 4, |this, args| this.act(Game::auto, args)),
    ("robot", 3, LuaGame::robot),
    ("think_time", 4, LuaGame::think_time),
    ("choices", 2, LuaGame::choices),
    ("view", 2, LuaGame::view),
    ("events", 2, LuaGame::events),
    ("result", 1, |this, _| Reply::one(Reporter::new(&*this.api()?, &this.game()).result())),
    ("save", 1, |this, _| Reply::one(this.game().save())),
];

pub fn new(lua: &Lua, api: &Shared<Api>, [options, ..]: [Value; 4]) -> Result<Reply> {
    create(lua, api, room::read(api, &Arg::new("options", options))?)
}

pub fn load(lua: &Lua, api: &Shared<Api>, [saved, ..]: [Value; 4]) -> Result<Reply> {
    let saved = Arg::new("saved", saved);
    let game = Game::load(&saved.text(Game::MAX_SAVED)?).map_err(|error| saved.fail(error))?;
    create(lua, api, game)
}

impl LuaGame {
    pub fn game(&self) -> RefMut<'_, Game> {
        self.0.contents().borrow_mut()
    }

    pub fn api(&self) -> Result<Shared<Api>> {
        Shared::owned_by(self.0.companion.clone())
    }

    fn player(&self, arg: &Arg) -> Result<Player> {
        let deck = self.game().deck();
        players::player(deck, arg)
    }

    fn viewer(&self, arg: &Arg) -> Result<Viewer> {
        match arg.value().as_string() {
            Some(name) if name == "spectator" => Ok(Viewer::Spectator),
            Some(_) => {
                let players = players::player_numbers(self.game().deck());
                Err(arg.expected(format_args!("{players}, or \"spectator\"")))
            }
            None => self.player(arg).map(Viewer::Player),
        }
    }

    /// The bid, double or showing that a value's Lua type and the phase make of it; `None` for cards.
    fn read_call(&self, action: &Value) -> Result<Option<Action>> {
        let phase = self.game().phase();
        let doubling = self.game().setup().doubling;
        // Where doubling is a plain yes or no, a number can only be a bid that came late.
        let number_doubles = phase == Phase::Doubling && doubling != Some(Doubling::default());
        Ok(Some(match action {
            Value::Boolean(_) if phase != Phase::Bidding => read_double(action.clone())?,
            Value::Integer(_) | Value::Number(_) if number_doubles => read_double(action.clone())?,
            Value::Boolean(_) | Value::Integer(_) | Value::Number(_) => read_bid(action.clone())?,
            Value::String(word) if word == SHOW => Action::Show,
            _ => return Ok(None),
        }))
    }

    /// Takes an action of any kind.
    fn act(&self, take: Take, [who, action, declared]: [Value; 3]) -> Result<Reply> {
        let Some(action) = self.read_call(&action)? else {
            return self.play(take, [who, action, declared]);
        };
        let declared = Arg::new("declared", declared);
        if !declared.is_nil() {
            let rules = self.game().rules();
            if self.api()?.under(rules).declared(&declared)?.is_some() {
                return Err(declared.fail("is only for a play of cards"));
            }
        }
        self.take(take, who, action)
    }

    fn play(&self, take: Take, [who, cards, declared]: [Value; 3]) -> Result<Reply> {
        let (player, rules) = (self.player(&Arg::new("player", who))?, self.game().rules());
        // A loaded game may be of another variant than its API.
        let own_api = self.api()?;
        let api = own_api.under(rules);
        let cards = api.offered(&Arg::new("cards", cards))?;
        let declared = api.declared_by_player(&Arg::new("declared", declared))?;
        let turn = self.game().require_turn(player, Phase::Playing);
        let verdict = match (turn, cards, declared) {
            (Err(refusal), ..) => Err(refusal),
            (_, Err(message), _) | (.., Err(message)) => return Reply::refusal(BAD_CARD, message),
            (_, Ok(given), Ok(claim)) => {
                let mut game = self.game();
                let action = game.claimed_play(player, offer(&api, &game, &given), claim);
                action.and_then(|action| take(&mut game, player, action))
            }
        };
        self.reply(&api, verdict)
    }

    fn take(&self, take: Take, who: Value, action: Action) -> Result<Reply> {
        let (player, api) = (self.player(&Arg::new("player", who))?, self.api()?);
        let verdict = take(&mut self.game(), player, action);
        self.reply(&api, verdict)
    }

    /// An accepted action stands only once Lua has found the memory for its result. `true` needs none.
    fn reply(&self, api: &Api, verdict: std::result::Result<Accepted, Refusal>) -> Result<Reply> {
        match verdict {
            Ok(Accepted::Play(played)) => {
                let undo = Undo(self);
                let played = Reporter::new(api, &self.game()).played(played);
                let played = played.into_lua(&self.0.lua())?;
                std::mem::forget(undo);
                Ok(Reply::Object(played))
            }
            Ok(_) => Reply::one(true),
            Err(refusal) => Reply::refusal(refusal.code(), api.language.say(&refusal)),
        }
    }

    fn robot(&self, [who, options, _]: [Value; 3]) -> Result<Reply> {
        self.answer(&self.ask(who, &Arg::new("options", options))?)
    }

    /// Reads the arguments of `robot`.
    pub fn ask(&self, who: Value, options: &Arg) -> Result<AskedPlayer> {
        let who = Arg::new("player", who);
        let player = self.player(&who)?;
        let options = options::read(options.fields(options::OPTIONS)?.each_ref())?;
        let question = self.game().question(player).map_err(|refusal| who.fail(refusal))?;
        Ok(AskedPlayer { player, question, options })
    }

    pub fn answer(&self, asked: &AskedPlayer) -> Result<Reply> {
        let (api, game) = (self.api()?, self.game());
        let rules = game.rules();
        let action = api.robot_at(&rules, &asked.options)?.act(&asked.question, &asked.options);
        // The hand as a view gives it, so that `ddz.act` picks the same ids.
        let hand = api.ids.first_deck_first(game.hand(asked.player));
        let held = |ranks| hand.pick(ranks).expect("robots play cards that they hold");
        Ok(question::reply(&rules, game.is_puzzle(), action, |ranks| {
            Reporter::new(&api, &game).cards(held(ranks))
        }))
    }

    pub fn think_time(&self, [who, action, options]: [Value; 3]) -> Result<Reply> {
        let AskedPlayer { player, question, options } =
            self.ask(who, &Arg::new("options", options))?;
        let (own_api, given) = (self.api()?, Arg::new("action", action));
        let api = own_api.under(*question.rules());
        let action = match self.read_call(given.value())? {
            Some(call) => call,
            None => {
                let cards = api.cards(&given)?;
                Action::Play { offer: offer(&api, &self.game(), &cards), declared: None }
            }
        };
        self.game().clone().act(player, action).map_err(|refusal| given.fail(refusal))?;
        Reply::one(api.robot(question.rules()).think_time(&question, action, &options))
    }

    fn choices(&self, [who, ..]: [Value; 3]) -> Result<Reply> {
        let (player, api) = (self.player(&Arg::new("player", who))?, self.api()?);
        let game = self.game();
        let write =
            |action| question::write_action(action, |_| Reporter::new(&api, &game).action(None));
        Reply::one(Plain::list(game.choices(player).into_iter().map(write)))
    }

    fn view(&self, [who, ..]: [Value; 3]) -> Result<Reply> {
        let (viewer, api) = (self.viewer(&Arg::new("player", who))?, self.api()?);
        Reply::one(Reporter::new(&api, &self.game()).view(viewer))
    }

    fn events(&self, [who, ..]: [Value; 3]) -> Result<Reply> {
        let (who, api) = (Arg::new("player", who), self.api()?);
        let players = players::player_numbers(self.game().deck());
        let no_choice = |_| {
            who.expected(format_args!(
                "a player ({players}), \"spectator\", or \"{ALL}\" for every hand"
            ))
        };
        let viewer =
            (!who.is_word(ALL)).then(|| self.viewer(&who)).transpose().map_err(no_choice)?;
        Reply::one(Reporter::new(&api, &self.game()).events(viewer))
    }

    fn at(&self, lua: &Lua, actions: Value) -> Result<Reply> {
        let so_far = self.game().entries().count();
        let actions = Arg::new("n", actions).integer(0..=so_far)?;
        let earlier = self.game().at(actions).expect("the game has had so many");
        create(lua, &self.api()?, earlier)
    }
}

/// Any number may come from a client; the referee refuses those that are no bid.
fn read_bid(bid: Value) -> Result<Action> {
    let bid = Arg::new("bid", bid);
    Ok(Action::Bid(match bid.value() {
        Value::Boolean(yes) => Bid::Call(*yes),
        _ => Bid::Points(small_number(&bid)?),
    }))
}

/// As [`read_bid`], for a double.
fn read_double(factor: Value) -> Result<Action> {
    let factor = Arg::new("yes", factor);
    Ok(Action::Double(match factor.value() {
        Value::Boolean(true) => PLAIN_DOUBLE,
        Value::Boolean(false) => NO_DOUBLE,
        _ => small_number(&factor)?,
    }))
}

/// The number, or one that no room accepts.
fn small_number(arg: &Arg) -> Result<u8> {
    match arg.value() {
        Value::Integer(_) | Value::Number(_) => Ok(arg.integer(0..=u8::MAX).unwrap_or(u8::MAX)),
        _ => Err(arg.expected("a boolean or a number")),
    }
}

/// The `given` cards, as exactly as both the game and their ids tell them.
fn offer(api: &Api, game: &Game, given: &CardsArg) -> Offer {
    if game.has_suits() { api.offer(given) } else { Offer::Ranks(given.ranks) }
}

fn create(lua: &Lua, api: &Shared<Api>, game: Game) -> Result<Reply> {
    api.require_every_id(game.rules().deck())?;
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
    for &(name, arity, method) in METHODS {
        object::add_method(&methods, name, arity, move |_, game, args| method(&this(game)?, args))?;
    }
    object::add_method(&methods, "at", 2, |lua, game, [actions, ..]| this(game)?.at(lua, actions))?;
    Ok(methods.into_table())
}

fn this(receiver: Receiver<Game>) -> Result<LuaGame> {
    let wrong = |other| Arg::new("self", other).expected("a game (call its methods with a colon)");
    receiver.map(LuaGame).map_err(wrong)
}
