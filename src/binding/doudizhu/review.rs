//! The review of a game.

use super::api::Api;
use super::game::{ALL, read_saved};
use super::question::write_bid;
use super::reply::Reply;
use super::report::Reporter;
use super::{group, options, players};
use crate::binding::arg::Arg;
use crate::binding::error::{Error, Result};
use crate::binding::host::Value;
use crate::binding::plain::{Plain, record};
use crate::doudizhu::referee::Game;
use crate::doudizhu::review::{
    self, ReviewedCall, ReviewedMove, Scope, judging_level, total_call_loss, total_loss,
};
use crate::doudizhu::robot::{Call, Options};
use crate::named::Named;

/// Each binding knows its own objects, and implements this for its values.
pub trait MaybeGame {
    /// A copy of this value and its API, unless it is anything but a game.
    fn as_game(&self) -> Result<Option<(Game, Api)>>;
}

/// A call of `review`, read but not yet answered.
pub struct AskedReview {
    pub game: Game,
    pub games_api: Api,
    pub options: Options,
    scope: Scope,
}

impl AskedReview {
    pub fn read(api: &Api, game: Value, options: &Arg) -> Result<Self> {
        let (game, games_api) = game_or_saved(api, &Arg::new("game", game))?;
        let ([player], options) = options::with_others(options, ["player"])?;
        let robot = api.robot_at(&game.rules(), &options)?;
        if cfg!(feature = "no_weights") && !robot.weights.has_trained_bidder() {
            return Err(Error::of_call("these weights have not learned to value bids and doubles"));
        }
        Ok(Self { scope: read_scope(&game, &player)?, game, games_api, options })
    }
}

/// The robot is this API's. The cards are written as the game writes them.
pub fn review(api: &Api, [game, options, ..]: [Value; 4]) -> Result<Reply> {
    let AskedReview { game, games_api, options, scope } =
        AskedReview::read(api, game, &Arg::new("options", options))?;
    let (players, robot) = (scope.players(&game), api.robot(&game.rules())?);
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

/// A game or a saved one, and the API that writes its cards.
pub fn game_or_saved(api: &Api, arg: &Arg) -> Result<(Game, Api)> {
    if !arg.is_text() {
        return arg.value().as_game()?.ok_or_else(|| arg.expected("a game or a saved game"));
    }
    Ok((read_saved(api, arg.value().clone())?, api.clone()))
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
