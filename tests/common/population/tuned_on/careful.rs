//! A feeder and two assisted accounts that cheat at only some of their turns, or vary their moves.

use qipai::doudizhu::audit::Cheating;
use qipai::doudizhu::referee::Action;
use qipai::doudizhu::robot::{Goal, Options, Robot};
use qipai::doudizhu::rules::Play;
use qipai::doudizhu::trick::View;

use super::super::cheat::{Method, Turn, close_moves, plain_plays};
use super::super::honest::baseline_move;

/// Below this chance, the game is likely to be lost without help.
const WORRYING_CHANCE: f32 = 0.25;
/// How often the app's first, second and third moves are taken where they are nearly as good.
const WEIGHTS_BY_PLACE: [f32; 3] = [4.0, 2.0, 1.0];
const NEGLIGIBLE_LOSS: f32 = 0.02;

pub const METHODS: &[Method] = &[
    Method {
        kind: Cheating::Feeds,
        name: "plays its lowest cards while it might win",
        act: lazy_move,
    },
    Method {
        kind: Cheating::Assisted,
        name: "asks unless its move seems obvious",
        act: copy_when_unsure,
    },
    Method {
        kind: Cheating::Assisted,
        name: "varies among the app's best moves",
        act: copy_any_close_move,
    },
];

/// It acts like a player who taps the first hint without looking: the lowest play, whatever that
/// breaks up and whoever it beats, and never a bomb.
fn lazy_move(turn: &mut Turn) -> Option<Action> {
    let view = turn.view_against_accomplice().filter(|view| !view.is_forced())?;
    if Robot::default().analyse(view, &Options::default())[0].win < WORRYING_CHANCE {
        return None;
    }
    let is_of_one_rank = |play: &Play| play.cards.ranks().size() == 1;
    let is_lead = view.table().trick.is_none();
    let plays = plain_plays(view).filter(|play| !is_lead || is_of_one_rank(play));
    let lowest = plays.min_by_key(|play| {
        (wild_cards_in(play, view), play.group.rank, std::cmp::Reverse(play.cards.len()))
    });
    Some(lowest.into())
}

fn wild_cards_in(play: &Play, view: &View) -> usize {
    play.cards.only(view.rules().wild()).len()
}

/// Asking takes time, so the player does not where their own move is also that of plain habit.
fn copy_when_unsure(turn: &mut Turn) -> Option<Action> {
    let is_obvious = turn.view().is_some_and(|view| turn.usual == baseline_move(view).into());
    let options = Options { goal: Goal::Score, ..Options::default() };
    (!is_obvious).then(|| Robot::default().act(turn.question, &options))
}

/// The player avoids always taking the first move, and makes their own calls.
fn copy_any_close_move(turn: &mut Turn) -> Option<Action> {
    let view = turn.view().filter(|view| !view.is_forced())?;
    let moves = Robot::default().analyse(view, &Options::default());
    let close = close_moves(&moves, WEIGHTS_BY_PLACE.len(), NEGLIGIBLE_LOSS);
    Some(close[turn.rng.weighted(&WEIGHTS_BY_PLACE[..close.len()])].action.into())
}
