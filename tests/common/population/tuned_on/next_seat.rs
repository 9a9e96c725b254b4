//! A player who sees the cards, and imagines how a move looks to the enemy who must answer it.

use qipai::doudizhu::audit::Cheating;
use qipai::doudizhu::referee::Action;
use qipai::doudizhu::robot::{Options, Robot};
use qipai::doudizhu::rules::Play;

use super::super::cheat::{Method, Turn};
use super::sight::Sight;

/// How much the next player's opinion counts, against the player's own.
const WEIGHT_OF_NEXT_PLAYER: f32 = 0.6;

pub const METHODS: &[Method] = &[Method {
    kind: Cheating::SeesCards,
    name: "judges its move from the next player's seat",
    act: move_judged_from_next_seat,
}];

/// It never weighs two hands at once, but asks how it would like to be in the next player's place.
fn move_judged_from_next_seat(turn: &mut Turn) -> Option<Action> {
    let sight = Sight::of(turn)?;
    sight.better_move(|action| WEIGHT_OF_NEXT_PLAYER * chance_seen_from_next_seat(&sight, action))
}

/// The chance of the cheat's side, as the next player would judge it honestly after `action`.
fn chance_seen_from_next_seat(sight: &Sight, action: Option<Play>) -> f32 {
    let history = sight.view.history().map(|history| [history, &[action]].concat());
    let view = sight.position.after(action).view(sight.view.rules(), history.as_deref());
    let chance = Robot::default().analyse(&view, &Options::default())[0].win;
    if sight.is_friend(view.seat()) { chance } else { 1.0 - chance }
}
