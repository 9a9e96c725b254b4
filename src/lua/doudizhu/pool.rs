//! The native side of the robot pool in `qipai.skynet`. It is no public API.
//!
//! Each call reads its arguments as its namesake does. If the answer needs no search it gives that,
//! and otherwise nil and a request: plain data from which any worker can make the same call.

use mlua::{IntoLua, IntoLuaMulti, Lua, MultiValue, Result, Table, Value};

use super::calls;
use crate::binding::arg::Arg;
use crate::binding::doudizhu::api::Api;
use crate::binding::doudizhu::cards::CardsArg;
use crate::binding::doudizhu::game::KeptGame;
use crate::binding::doudizhu::puzzle::read_order;
use crate::binding::doudizhu::reply::Reply;
use crate::binding::doudizhu::report::Reporter;
use crate::binding::doudizhu::review::AskedReview;
use crate::binding::doudizhu::robots::Asked;
use crate::binding::doudizhu::solve::AskedPuzzle;
use crate::binding::doudizhu::variant::write_wild;
use crate::binding::error::Error;
use crate::binding::plain::{Plain, record};
use crate::doudizhu::cards::Ids;
use crate::doudizhu::referee::{Game, Question};
use crate::doudizhu::review::judging_level;
use crate::doudizhu::robot::{Level, Options};
use crate::doudizhu::trick::View;
use crate::lua::copy::Copies;
use crate::lua::export::Exports;
use crate::lua::object::{self, Object, Receiver};
use crate::lua::shared::Shared;
use crate::named::Named;

/// What a call returns.
enum Answer {
    Now(Reply),
    /// `nil`, and what to ask of a worker.
    Request(Table),
}

type Call = fn(&Lua, &Api, [Value; 2]) -> Result<Answer>;

/// Each call's name, and how many arguments it takes.
const CALLS: &[(&str, u8, Call)] = &[
    ("act", 2, act),
    ("choose", 2, choose),
    ("analyse", 2, analyse),
    ("review", 2, review),
    ("solve", 2, solve),
    ("puzzle", 1, puzzle),
    ("with", 1, with_only_the_weights),
];

/// A table whose `with` takes what `ddz.with` does, and returns the calls.
pub fn open(lua: &Lua) -> Result<Table> {
    super::register(lua)?;
    let exports = Exports::new(lua)?;
    exports.function("with", 1, |lua, options| bind(lua, Api::default().with(options)?))?;
    Ok(exports.into_table())
}

fn bind(lua: &Lua, api: Api) -> Result<Table> {
    let api = calls::share(lua, api)?;
    let exports = Exports::bound_to(lua, api.owner())?;
    for &(name, arity, run) in CALLS {
        exports.function(name, arity, move |lua, (owner, a, b)| {
            let api = Shared::owned_by(owner)?;
            write(lua, run(lua, &api, [a, b])?, api.owner())
        })?;
    }
    object::add_method(&exports, "robot", 3, |lua, game, args| {
        let game = game_of(game)?;
        write(lua, robot(lua, &game, args)?, &game.companion)
    })?;
    object::add_method(&exports, "think_time", 4, |lua, game, args| {
        let game = game_of(game)?;
        calls::write(lua, <dyn KeptGame>::think_time(&game, args)?, &game.companion)
    })?;
    let calls = exports.into_table();
    calls.raw_set("weights", write_weight_file(&api)?)?;
    Ok(calls)
}

/// The API that answers a request, which states every other habit.
fn with_only_the_weights(_: &Lua, api: &Api, [with, _]: [Value; 2]) -> Result<Answer> {
    let api = Api { weights: api.weights.clone(), ..Api::default() }.with(with)?;
    Ok(Answer::Now(Reply::Api(api.into())))
}

fn game_of(game: Receiver<Game>) -> Result<Object<Game>> {
    Ok(game.map_err(|other| Arg::new("game", other).expected("a game"))?)
}

fn write(lua: &Lua, answer: Answer, owner: &Table) -> Result<MultiValue> {
    match answer {
        Answer::Now(reply) => calls::write(lua, reply, owner),
        Answer::Request(request) => (Value::Nil, request).into_lua_multi(lua),
    }
}

/// Its request holds the player's view, and so no card that they may not see.
fn robot(lua: &Lua, game: &dyn KeptGame, [player, options, _]: [Value; 3]) -> Result<Answer> {
    let asked = game.ask(player.clone(), &Arg::new("options", options.clone()))?;
    if !needs_search_in(&asked.question, &asked.options) {
        return Ok(Answer::Now(game.answer(&asked)?));
    }
    let copies = Copies::new(lua)?;
    let player = game.ask(player, &copies.arg("options", options)?)?.player;
    let (api, game) = (game.api()?, game.game().clone());
    let view = Reporter::new(&api, &game).view(player.into());
    let ids = api.deals_ids.then_some(&*api.ids);
    request(lua, "act", &api.under(game.rules()), ids, view, &copies).map(Answer::Request)
}

fn act(lua: &Lua, api: &Api, [view, options]: [Value; 2]) -> Result<Answer> {
    let asked = read(Asked::in_any_phase, api, &view, &options)?;
    if !needs_search_in(&asked.question, &asked.options) {
        return Ok(Answer::Now(asked.act()?));
    }
    view_request(lua, "act", Asked::in_any_phase, api, view, options)
}

fn choose(lua: &Lua, api: &Api, [view, options]: [Value; 2]) -> Result<Answer> {
    let asked = read(Asked::to_move, api, &view, &options)?;
    if !needs_search(&asked.question, &asked.options) {
        return Ok(Answer::Now(asked.choose()?));
    }
    view_request(lua, "choose", Asked::to_move, api, view, options)
}

fn analyse(lua: &Lua, api: &Api, [view, options]: [Value; 2]) -> Result<Answer> {
    let asked = read(Asked::to_move, api, &view, &options)?;
    if !needs_search(&asked.question, &asked.options) {
        return Ok(Answer::Now(asked.analyse()?));
    }
    view_request(lua, "analyse", Asked::to_move, api, view, options)
}

fn review(lua: &Lua, api: &Api, [game, options]: [Value; 2]) -> Result<Answer> {
    let copies = Copies::new(lua)?;
    let AskedReview { game, games_api, options, .. } =
        AskedReview::read(api, game, &copies.arg("options", options)?)?;
    let ids = games_api.deals_ids.then_some(&*games_api.ids);
    let request = request(lua, "review", &api.under(game.rules()), ids, &*game.save(), &copies)?;
    request.raw_set("level", judging_level(&options).name())?;
    Ok(Answer::Request(request))
}

fn solve(lua: &Lua, api: &Api, [puzzle, options]: [Value; 2]) -> Result<Answer> {
    let copies = Copies::new(lua)?;
    let (puzzle, options) = (copies.arg("puzzle", puzzle)?, copies.arg("options", options)?);
    let asked = AskedPuzzle::read(api, &puzzle, &options)?;
    // Only the solver checks a position.
    asked.solve_within(1)?;
    let (puzzle, turn) = (copies.table("puzzle")?.expect("it has hands"), asked.puzzle.turn);
    let hand = &asked.hands[turn];
    puzzle.raw_get::<Table>("hands")?.raw_set(turn + 1, hand.write(hand.ranks))?;
    request(lua, "solve", api, ids_of(hand), puzzle, &copies).map(Answer::Request)
}

fn puzzle(lua: &Lua, api: &Api, [options, _]: [Value; 2]) -> Result<Answer> {
    let copies = Copies::new(lua)?;
    read_order(api, &copies.arg("options", options)?)?;
    let ids = api.deals_ids.then_some(&*api.ids);
    // The options are the call's first argument, and it has no second.
    request(lua, "puzzle", api, ids, copies.table("options")?, &Copies::new(lua)?)
        .map(Answer::Request)
}

fn needs_search_in(question: &Question, options: &Options) -> bool {
    matches!(question, Question::Play { view, .. } if needs_search(view, options))
}

/// Whether `master`, or the solver in a puzzle, has more than one move to choose from.
fn needs_search(view: &View, options: &Options) -> bool {
    (options.level_in_force() == Level::Master || view.is_puzzle()) && !view.is_forced()
}

type Reader<Q> = fn(&Api, &Arg, &Arg) -> std::result::Result<Asked<Q>, Error>;

fn read<Q>(reader: Reader<Q>, api: &Api, view: &Value, options: &Value) -> Result<Asked<Q>> {
    Ok(reader(api, &Arg::new("view", view.clone()), &Arg::new("options", options.clone()))?)
}

/// Reads the arguments again to copy them, so that quick calls do not pay for that.
fn view_request<Q>(
    lua: &Lua,
    call: &'static str,
    reader: Reader<Q>,
    api: &Api,
    view: Value,
    options: Value,
) -> Result<Answer> {
    let copies = Copies::new(lua)?;
    let Asked { api, hand, .. } =
        reader(api, &copies.arg("view", view)?, &copies.arg("options", options)?)?;
    let view = copies.table("view")?.expect("a view is a table");
    // Cards are copied as text, but an answer takes the form of the hand.
    view.raw_set("hand", hand.write(hand.ranks))?;
    request(lua, call, &api, ids_of(&hand), view, &copies).map(Answer::Request)
}

/// `lua/qipai/skynet/request.lua` describes the fields.
fn request(
    lua: &Lua,
    call: &'static str,
    api: &Api,
    ids: Option<&Ids>,
    subject: impl IntoLua,
    copies: &Copies,
) -> Result<Table> {
    let with = lua.create_table()?;
    with.raw_set("variant", api.rules.variant().name())?;
    // A stored game may have idle rules, which `with` refuses. Its view and its save state them.
    with.raw_set("rules", &*api.rules.without_idle().to_string())?;
    with.raw_set("wild", api.rules.knows_wild().then(|| write_wild(&api.wild)))?;
    with.raw_set("language", api.language.name())?;
    with.raw_set("ids", ids.map(|ids| write_ids(lua, api, ids)).transpose()?)?;
    let request = lua.create_table()?;
    request.raw_set("call", call)?;
    request.raw_set("subject", subject)?;
    request.raw_set("options", copies.table("options")?)?;
    request.raw_set("with", with)?;
    request.raw_set("weights", write_weight_file(api)?)?;
    Ok(request)
}

fn ids_of(cards: &CardsArg) -> Option<&Ids> {
    cards.ids.as_ref().map(|(_, ids)| &**ids)
}

/// The option `ids` that gives this encoding.
fn write_ids(lua: &Lua, api: &Api, ids: &Ids) -> Result<Table> {
    let rank = |id| ids.rank(id).expect("the encoding wrote it").number();
    lua.create_table_from(ids.write(api.deck().cards()).map(|id| (id, rank(id))))
}

/// Nil unless the API's robot has weights from a file.
fn write_weight_file(api: &Api) -> Result<Plain> {
    let Some(file) = api.weights_for(&api.rules) else { return Ok(Plain::Nil) };
    let no_path =
        || Error::of_call("the pool's workers need the path of the `weights`, not their bytes");
    let source = file.source.as_ref().ok_or_else(no_path)?;
    Ok(record! { c"path" = source.path.clone(), c"checksum" = source.checksum })
}
