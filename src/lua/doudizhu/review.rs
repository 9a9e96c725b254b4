//! The review of a game.

use mlua::{Lua, Result, Value};

use super::api::Api;
use super::reply::Reply;
use super::report::Reporter;
use super::{group, options};
use crate::doudizhu::referee::Game;
use crate::doudizhu::review::{self, ReviewedMove, players_of, total_loss};
use crate::lua::arg::Arg;
use crate::lua::object::Object;
use crate::lua::plain::{Plain, record};
use crate::lua::shared::Shared;

/// The robot is this API's. The cards are written as the game writes them.
pub fn review(lua: &Lua, api: &Shared<Api>, [game, options, ..]: [Value; 4]) -> Result<Reply> {
    let object = game_or_loaded(lua, api, game)?;
    let options = options::read(Arg::new("options", options).fields(options::OPTIONS)?.each_ref())?;
    let games_api: Shared<Api> = Shared::owned_by(object.companion.clone())?;
    let game = object.contents().borrow();
    let (reporter, players) = (Reporter::new(&games_api, &game), players_of(&game));
    let moves = review::review(&game, &players, &api.robot_at(&game.rules(), &options)?, &options);
    let totals = players.iter().map(|&player| record! { c"loss" = total_loss(&moves, player) });
    Reply::one(record! {
        c"moves" = Plain::list(moves.iter().map(|each| write_move(&reporter, each))),
        c"players" = Plain::list(totals),
    })
}

fn game_or_loaded(lua: &Lua, api: &Shared<Api>, mut game: Value) -> Result<Object<Game>> {
    if game.is_string() {
        let arguments = [game.clone(), Value::Nil, Value::Nil, Value::Nil];
        if let Reply::Object(loaded) = super::game::load(lua, api, arguments)? {
            game = loaded;
        }
    }
    Object::of(&game)?.ok_or_else(|| Arg::new("game", game).expected("a game or a saved game"))
}

fn write_move(reporter: &Reporter, reviewed: &ReviewedMove) -> Plain {
    let reading = |play| group::write_if_wild(&reporter.game.rules(), play);
    record! {
        c"index" = reviewed.index,
        c"player" = reviewed.player.number(),
        c"cards" = reporter.action(reviewed.played),
        c"best" = reporter.action(reviewed.best_played),
        c"group" = reading(reviewed.made.action),
        c"best_group" = reading(reviewed.best.action),
        c"win" = reviewed.made.win,
        c"loss" = reviewed.loss(),
        c"auto" = reviewed.auto.then_some(true),
    }
}
