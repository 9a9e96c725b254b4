//! The native side of the robot pool in `qipai.skynet`. It is no public API.
//!
//! Each call reads its arguments as its namesake does. If the answer needs no search it gives that,
//! and otherwise nil and a request: plain data from which any worker can make the same call.

use mlua::{IntoLua, Lua, Result, Table, Value};

use super::api::Api;
use super::cards::CardsArg;
use super::game::LuaGame;
use super::puzzle::read_order;
use super::reply::{Call, Reply};
use super::report::Reporter;
use super::review::AskedReview;
use super::robots::Asked;
use super::solve::AskedPuzzle;
use super::variant::write_wild;
use crate::doudizhu::cards::Ids;
use crate::doudizhu::referee::{Game, Question};
use crate::doudizhu::review::judging_level;
use crate::doudizhu::robot::{Level, Options};
use crate::doudizhu::trick::View;
use crate::lua::arg::{Arg, Copies};
use crate::lua::export::Exports;
use crate::lua::object::{self, Receiver};
use crate::lua::plain::{Plain, record};
use crate::lua::shared::Shared;
use crate::named::Named;

const CALLS: &[Call] = &[
    Call { name: "act", arity: 2, run: act },
    Call { name: "choose", arity: 2, run: choose },
    Call { name: "analyse", arity: 2, run: analyse },
    Call { name: "review", arity: 2, run: review },
    Call { name: "solve", arity: 2, run: solve },
    Call { name: "puzzle", arity: 1, run: puzzle },
    Call { name: "with", arity: 1, run: with_only_the_weights },
];

/// A table whose `with` takes what `ddz.with` does, and returns the calls.
pub fn open(lua: &Lua) -> Result<Table> {
    super::register(lua)?;
    let exports = Exports::new(lua)?;
    exports.function("with", 1, |lua, options| bind(lua, Api::default().with(lua, options)?))?;
    Ok(exports.into_table())
}

fn bind(lua: &Lua, api: Api) -> Result<Table> {
    let api = Shared::new(lua, api)?;
    let exports = Exports::bound_to(lua, api.owner())?;
    for &Call { name, arity, run } in CALLS {
        exports.function(name, arity, move |lua, (owner, a, b)| {
            run(lua, &Shared::owned_by(owner)?, [a, b, Value::Nil, Value::Nil])
        })?;
    }
    object::add_method(&exports, "robot", 3, robot)?;
    object::add_method(&exports, "think_time", 4, |_, game, args| game_of(game)?.think_time(args))?;
    let calls = exports.into_table();
    calls.raw_set("weights", write_weight_file(&api))?;
    Ok(calls)
}

/// The API that answers a request, which states every other habit.
fn with_only_the_weights(lua: &Lua, api: &Shared<Api>, [with, ..]: [Value; 4]) -> Result<Reply> {
    let api = Api { weights: api.weights.clone(), ..Api::default() }.with(lua, with)?;
    Ok(Reply::Object(Value::Table(super::bind(lua, api)?)))
}

fn game_of(game: Receiver<Game>) -> Result<LuaGame> {
    game.map(LuaGame).map_err(|other| Arg::new("game", other).expected("a game"))
}

/// Its request holds the player's view, and so no card that they may not see.
fn robot(lua: &Lua, game: Receiver<Game>, [player, options, _]: [Value; 3]) -> Result<Reply> {
    let game = game_of(game)?;
    let asked = game.ask(player.clone(), &Arg::new("options", options.clone()))?;
    if !needs_search_in(&asked.question, &asked.options) {
        return game.answer(&asked);
    }
    let copies = Copies::new(lua)?;
    let player = game.ask(player, &copies.arg("options", options)?)?.player;
    let (api, game) = (game.api()?, game.game().clone());
    let view = Reporter::new(&api, &game).view(player.into());
    let ids = api.deals_ids.then_some(&*api.ids);
    request(lua, "act", &api.under(game.rules()), ids, view, &copies).map(Reply::Request)
}

fn act(lua: &Lua, api: &Shared<Api>, [view, options, ..]: [Value; 4]) -> Result<Reply> {
    let asked = read(Asked::in_any_phase, api, &view, &options)?;
    if !needs_search_in(&asked.question, &asked.options) {
        return asked.act();
    }
    view_request(lua, "act", Asked::in_any_phase, api, view, options)
}

fn choose(lua: &Lua, api: &Shared<Api>, [view, options, ..]: [Value; 4]) -> Result<Reply> {
    let asked = read(Asked::to_move, api, &view, &options)?;
    if !needs_search(&asked.question, &asked.options) {
        return asked.choose();
    }
    view_request(lua, "choose", Asked::to_move, api, view, options)
}

fn analyse(lua: &Lua, api: &Shared<Api>, [view, options, ..]: [Value; 4]) -> Result<Reply> {
    let asked = read(Asked::to_move, api, &view, &options)?;
    if !needs_search(&asked.question, &asked.options) {
        return asked.analyse();
    }
    view_request(lua, "analyse", Asked::to_move, api, view, options)
}

fn review(lua: &Lua, api: &Shared<Api>, [game, options, ..]: [Value; 4]) -> Result<Reply> {
    let copies = Copies::new(lua)?;
    let AskedReview { game, games_api, options, .. } =
        AskedReview::read(lua, api, game, &copies.arg("options", options)?)?;
    let ids = games_api.deals_ids.then_some(&*games_api.ids);
    let request = request(lua, "review", &api.under(game.rules()), ids, &*game.save(), &copies)?;
    request.raw_set("level", judging_level(&options).name())?;
    Ok(Reply::Request(request))
}

fn solve(lua: &Lua, api: &Shared<Api>, [puzzle, options, ..]: [Value; 4]) -> Result<Reply> {
    let copies = Copies::new(lua)?;
    let (puzzle, options) = (copies.arg("puzzle", puzzle)?, copies.arg("options", options)?);
    let asked = AskedPuzzle::read(api, &puzzle, &options)?;
    // Only the solver checks a position.
    asked.solve_within(1)?;
    let (puzzle, turn) = (copies.table("puzzle")?.expect("it has hands"), asked.puzzle.turn);
    let hand = &asked.hands[turn];
    puzzle.raw_get::<Table>("hands")?.raw_set(turn + 1, hand.write(hand.ranks))?;
    request(lua, "solve", api, ids_of(hand), puzzle, &copies).map(Reply::Request)
}

fn puzzle(lua: &Lua, api: &Shared<Api>, [options, ..]: [Value; 4]) -> Result<Reply> {
    let copies = Copies::new(lua)?;
    read_order(api, &copies.arg("options", options)?)?;
    let ids = api.deals_ids.then_some(&*api.ids);
    // The options are the call's first argument, and it has no second.
    request(lua, "puzzle", api, ids, copies.table("options")?, &Copies::new(lua)?)
        .map(Reply::Request)
}

fn needs_search_in(question: &Question, options: &Options) -> bool {
    matches!(question, Question::Play { view, .. } if needs_search(view, options))
}

/// Whether `master`, or the solver in a puzzle, has more than one move to choose from.
fn needs_search(view: &View, options: &Options) -> bool {
    (options.level_in_force() == Level::Master || view.is_puzzle()) && !view.is_forced()
}

type Reader<Q> = fn(&Api, &Arg, &Arg) -> Result<Asked<Q>>;

fn read<Q>(reader: Reader<Q>, api: &Api, view: &Value, options: &Value) -> Result<Asked<Q>> {
    reader(api, &Arg::new("view", view.clone()), &Arg::new("options", options.clone()))
}

/// Reads the arguments again to copy them, so that quick calls do not pay for that.
fn view_request<Q>(
    lua: &Lua,
    call: &'static str,
    reader: Reader<Q>,
    api: &Api,
    view: Value,
    options: Value,
) -> Result<Reply> {
    let copies = Copies::new(lua)?;
    let Asked { api, hand, .. } =
        reader(api, &copies.arg("view", view)?, &copies.arg("options", options)?)?;
    let view = copies.table("view")?.expect("a view is a table");
    // Cards are copied as text, but an answer takes the form of the hand.
    view.raw_set("hand", hand.write(hand.ranks))?;
    request(lua, call, &api, ids_of(&hand), view, &copies).map(Reply::Request)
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
    request.raw_set("weights", write_weight_file(api))?;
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
fn write_weight_file(api: &Api) -> Plain {
    let file = api.weights_for(&api.rules);
    file.map(|file| record! { c"path" = file.path.clone(), c"checksum" = file.checksum }).into()
}
