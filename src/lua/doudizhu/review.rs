//! The review of a game.

use mlua::{Lua, Result, Value};

use super::api::Api;
use super::game::ALL;
use super::question::write_bid;
use super::reply::Reply;
use super::report::Reporter;
use super::{group, options, players};
use crate::doudizhu::referee::Game;
use crate::doudizhu::review::{
    self, ReviewedCall, ReviewedMove, Scope, judging_level, total_call_loss, total_loss,
};
use crate::doudizhu::robot::{Call, Options};
use crate::lua::arg::Arg;
use crate::lua::object::Object;
use crate::lua::plain::{Plain, record};
use crate::lua::shared::Shared;
use crate::named::Named;

/// A call of `review`, read but not yet answered.
pub struct AskedReview {
    pub game: Game,
    pub games_api: Shared<Api>,
    pub options: Options,
    scope: Scope,
}

impl AskedReview {
    pub fn read(lua: &Lua, api: &Shared<Api>, game: Value, options: &Arg) -> Result<Self> {
        let object = game_or_loaded(lua, api, game)?;
        let ([player], options) = options::with_others(options, ["player"])?;
        let games_api = Shared::owned_by(object.companion.clone())?;
        let game = object.contents().borrow().clone();
        api.robot_at(&game.rules(), &options)?;
        Ok(Self { scope: read_scope(&game, &player)?, game, games_api, options })
    }
}

/// The robot is this API's. The cards are written as the game writes them.
pub fn review(lua: &Lua, api: &Shared<Api>, [game, options, ..]: [Value; 4]) -> Result<Reply> {
    let AskedReview { game, games_api, options, scope } =
        AskedReview::read(lua, api, game, &Arg::new("options", options))?;
    let (players, robot) = (scope.players(&game), api.robot(&game.rules()));
    let moves = review::review(&game, &players, &robot, &options);
    let calls = review::review_calls(&game, &players, &robot, &options);
    let reporter = Reporter::new(&games_api, &game);
    // A list with holes would not survive JSON, so each player has a table.
    let total = |player| {
        record! {
            c"loss" = scope.covers(player).then(|| total_loss(&moves, player)),
            c"call_loss" = scope.covers(player).then(|| total_call_loss(&calls, player)),
        }
    };
    Reply::one(record! {
        c"level" = judging_level(&options).name(),
        c"moves" = Plain::list(moves.iter().map(|each| write_move(&reporter, each))),
        c"calls" = Plain::list(calls.iter().map(write_call)),
        c"players" = Plain::list(game.deck().by_player(total)),
    })
}

/// The option `player`.
pub fn read_scope(game: &Game, player: &Arg) -> Result<Scope> {
    let choices = || format!("{}, or \"{ALL}\"", players::player_numbers(game.deck()));
    if player.is_nil() {
        return Scope::usual_for(game).ok_or_else(|| {
            player.fail(format_args!(
                "the game is not over, and a review names hidden cards: give {}",
                choices()
            ))
        });
    }
    if player.is_word(ALL) {
        return Ok(Scope::All);
    }
    players::player(game.deck(), player).map(Scope::One).map_err(|_| player.expected(choices()))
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
        c"forced" = reviewed.is_forced(),
        c"auto" = reviewed.auto.then_some(true),
    }
}

fn write_call(reviewed: &ReviewedCall) -> Plain {
    let kind_and_value = |call| match call {
        Call::Bid(bid) => ("bid", write_bid(bid)),
        Call::Double(factor) => ("double", factor.into()),
        Call::Show(shows) => ("show", shows.into()),
    };
    let [(kind, made), (_, best)] = [reviewed.made.call, reviewed.best.call].map(kind_and_value);
    record! {
        c"index" = reviewed.index,
        c"player" = reviewed.player.number(),
        c"kind" = kind,
        c"made" = made,
        c"best" = best,
        c"score" = reviewed.made.points,
        c"loss" = reviewed.loss(),
        c"auto" = reviewed.auto.then_some(true),
    }
}
