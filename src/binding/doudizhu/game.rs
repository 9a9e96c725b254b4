//! The calls that make a game, and its methods.

use std::cell::RefMut;
use std::rc::Rc;

use super::api::Api;
use super::cards::{BAD_CARD, CardsArg};
use super::question::{self, SHOW};
use super::reply::Reply;
use super::report::Reporter;
use super::{options, players, room};
use crate::binding::arg::Arg;
use crate::binding::error::Result;
use crate::binding::host::{HostValue, Shape, Value};
use crate::binding::plain::Plain;
use crate::doudizhu::referee::{
    Accepted, Action, Bid, Doubling, Game, NO_DOUBLE, Offer, PLAIN_DOUBLE, Phase, Player, Question,
    Refusal, Viewer,
};
use crate::doudizhu::robot::Options;
use crate::named::Named;

/// Stands for every player, and so for cards that no player may see.
pub const ALL: &str = "all";

/// The `self` of a method: a game, wherever its binding keeps it.
pub trait KeptGame: 'static {
    /// No argument may be read while this is held, since that could run a script that asks again.
    fn game(&self) -> RefMut<'_, Game>;
    /// The habits that it was made with.
    fn api(&self) -> Result<Rc<Api>>;
}

/// A call of `robot`, read but not yet answered.
pub struct AskedPlayer {
    pub player: Player,
    pub question: Question,
    pub options: Options,
}

type Method = fn(&dyn KeptGame, [Value; 3]) -> Result<Reply>;

/// `Game::act` or `Game::auto`.
type Take = fn(&mut Game, Player, Action) -> std::result::Result<Accepted, Refusal>;

/// Each method's name, and how many arguments it takes, `self` among them.
pub const METHODS: &[(&str, u8, Method)] = &[
    ("phase", 1, |this, _| Reply::one(this.game().phase().name())),
    ("turn", 1, |this, _| Reply::one(this.game().turn().map(Player::number))),
    ("landlord", 1, |this, _| Reply::one(this.game().landlord().map(Player::number))),
    ("bid", 3, |this, [who, bid, _]| this.take(Game::act, who, read_bid(bid)?)),
    ("double", 3, |this, [who, factor, _]| this.take(Game::act, who, read_double(factor)?)),
    ("show", 2, |this, [who, ..]| this.take(Game::act, who, Action::Show)),
    ("play", 4, |this, args| this.play(Game::act, args)),
    ("act", 4, |this, args| this.act(Game::act, args)),
    ("auto", 4, |this, args| this.act(Game::auto, args)),
    ("robot", 3, <dyn KeptGame>::robot),
    ("think_time", 4, <dyn KeptGame>::think_time),
    ("choices", 2, <dyn KeptGame>::choices),
    ("view", 2, <dyn KeptGame>::view),
    ("events", 2, <dyn KeptGame>::events),
    ("at", 2, <dyn KeptGame>::at),
    ("result", 1, |this, _| Reply::one(Reporter::new(&*this.api()?, &this.game()).result())),
    ("save", 1, |this, _| Reply::one(this.game().save())),
];

pub fn new(api: &Api, [options, ..]: [Value; 4]) -> Result<Reply> {
    let game = room::read(api, &Arg::new("options", options))?;
    api.require_every_id(game.deck())?;
    Ok(Reply::Game(game.into()))
}

pub fn load(api: &Api, [saved, ..]: [Value; 4]) -> Result<Reply> {
    Ok(Reply::Game(read_saved(api, saved)?.into()))
}

/// A saved game whose cards `api` can write.
pub fn read_saved(api: &Api, saved: Value) -> Result<Game> {
    let saved = Arg::new("saved", saved);
    let game = Game::load(&saved.text(Game::MAX_SAVED)?).map_err(|error| saved.fail(error))?;
    api.require_every_id(game.deck())?;
    Ok(game)
}

impl dyn KeptGame {
    fn player(&self, arg: &Arg) -> Result<Player> {
        let deck = self.game().deck();
        players::player(deck, arg)
    }

    fn viewer(&self, arg: &Arg) -> Result<Viewer> {
        if arg.is_word("spectator") {
            return Ok(Viewer::Spectator);
        }
        if arg.is_text() {
            let players = players::player_numbers(self.game().deck());
            return Err(arg.expected(format_args!("{players}, or \"spectator\"")));
        }
        self.player(arg).map(Viewer::Player)
    }

    /// The bid, double or showing that a value's type and the phase make of it; `None` for cards.
    fn read_call(&self, action: &Value) -> Result<Option<Action>> {
        let phase = self.game().phase();
        let doubling = self.game().setup().doubling;
        // Where doubling is a plain yes or no, a number can only be a bid that came late.
        let number_doubles = phase == Phase::Doubling && doubling != Some(Doubling::default());
        Ok(Some(match action.shape() {
            Shape::Boolean(_) if phase != Phase::Bidding => read_double(action.clone())?,
            Shape::Integer(_) | Shape::Number(_) if number_doubles => read_double(action.clone())?,
            Shape::Boolean(_) | Shape::Integer(_) | Shape::Number(_) => read_bid(action.clone())?,
            Shape::Text if action.text().is_some_and(|word| *word == *SHOW.as_bytes()) => {
                Action::Show
            }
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

    fn reply(&self, api: &Api, verdict: std::result::Result<Accepted, Refusal>) -> Result<Reply> {
        match verdict {
            Ok(Accepted::Play(played)) => {
                Ok(Reply::Played(Reporter::new(api, &self.game()).played(played)))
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
        let action = api.robot_action(&asked.question, &asked.options)?;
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
        Reply::one(api.robot(question.rules())?.think_time(&question, action, &options))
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

    fn at(&self, [actions, ..]: [Value; 3]) -> Result<Reply> {
        let so_far = self.game().entries().count();
        let actions = Arg::new("n", actions).integer(0..=so_far)?;
        let earlier = self.game().at(actions).expect("the game has had so many");
        Ok(Reply::Game(earlier.into()))
    }
}

/// Any number may come from a client; the referee refuses those that are no bid.
fn read_bid(bid: Value) -> Result<Action> {
    let bid = Arg::new("bid", bid);
    Ok(Action::Bid(match bid.shape() {
        Shape::Boolean(yes) => Bid::Call(yes),
        _ => Bid::Points(small_number(&bid)?),
    }))
}

/// As [`read_bid`], for a double.
fn read_double(factor: Value) -> Result<Action> {
    let factor = Arg::new("yes", factor);
    Ok(Action::Double(match factor.shape() {
        Shape::Boolean(true) => PLAIN_DOUBLE,
        Shape::Boolean(false) => NO_DOUBLE,
        _ => small_number(&factor)?,
    }))
}

/// The number, or one that no room accepts.
fn small_number(arg: &Arg) -> Result<u8> {
    match arg.shape() {
        Shape::Integer(_) | Shape::Number(_) => Ok(arg.integer(0..=u8::MAX).unwrap_or(u8::MAX)),
        _ => Err(arg.expected("a boolean or a number")),
    }
}

/// The `given` cards, as exactly as both the game and their ids tell them.
fn offer(api: &Api, game: &Game, given: &CardsArg) -> Offer {
    if game.has_suits() { api.offer(given) } else { Offer::Ranks(given.ranks) }
}
