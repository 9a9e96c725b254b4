//! Ways to use the sight of every hand with a small search.

use qipai::doudizhu::audit::Cheating;
use qipai::doudizhu::referee::Action;
use qipai::doudizhu::robot::{Level, Options, Robot};
use qipai::doudizhu::rules::Play;
use qipai::doudizhu::trick::{Seat, VariantPosition, View};

use super::super::super::games::play_out;
use super::super::cheat::{Method, Turn, legal_plays};

/// The positions that a player's own search may visit for one move.
const POSITIONS: u32 = 1500;
const TRIALS: u64 = 3;

pub const METHODS: &[Method] = &[
    Method {
        kind: Cheating::SeesCards,
        name: "shows `master` every hand",
        act: master_with_open_hands,
    },
    Method {
        kind: Cheating::SeesCards,
        name: "searches to the end where it can",
        act: searched_move,
    },
    Method {
        kind: Cheating::SeesCards,
        name: "tries its moves against fair players",
        act: tried_move,
    },
];

fn master_with_open_hands(turn: &mut Turn) -> Option<Action> {
    let options = Options { level: Level::Master, budget: 40, ..Options::default() };
    Some(Robot::default().choose(&turn.open_view()?, &options).into())
}

/// A move that wins against any defence, the longest first. It plays as usual where it finds none.
fn searched_move(turn: &mut Turn) -> Option<Action> {
    let (view, mut left) = (turn.view_in_second_half()?, POSITIONS);
    let position = *turn.position?;
    let wins = |&action: &Option<Play>| wins_after(view, position, action, &mut left) == Some(true);
    longest_first(view).into_iter().find(wins).map(Action::from)
}

fn longest_first(view: &View) -> Vec<Option<Play>> {
    let mut plays = legal_plays(view);
    plays.sort_by_key(|play| std::cmp::Reverse(play.cards.len()));
    plays.into_iter().map(Some).chain(view.table().trick.map(|_| None)).collect()
}

/// Whether the side of the seat of `own` wins; `None` once no positions are `left`.
fn wins_after(
    own: &View,
    mut position: VariantPosition,
    action: Option<Play>,
    left: &mut u32,
) -> Option<bool> {
    let is_friend = |seat: Seat| seat.sides_with(own.seat());
    *left = left.checked_sub(1)?;
    position.apply(action);
    if let Some(winner) = position.table.winner() {
        return Some(is_friend(winner));
    }
    let wanted = is_friend(position.table.turn);
    for next in longest_first(&position.view(own.rules(), None)) {
        if wins_after(own, position, next, left)? == wanted {
            return Some(wanted);
        }
    }
    Some(!wanted)
}

/// While the game is open, the robot's best other move if it wins more often when players of some skill go on.
fn tried_move(turn: &mut Turn) -> Option<Action> {
    let view = turn.view_in_second_half().filter(|view| !view.is_forced())?;
    let moves = Robot::default().analyse(view, &Options::default());
    let wins = |&action: &Action| {
        let won = |&seed: &u64| {
            let mut game = turn.game.clone();
            game.act(turn.player, action).unwrap();
            let options = Options { skill: Some(0.7), seed, ..Options::default() };
            play_out(game, &options, |_, _, _, _| {}).outcome().unwrap().won[turn.player]
        };
        (0..TRIALS).filter(won).count()
    };
    let other = moves.iter().map(|each| each.action.into()).find(|&action| action != turn.usual)?;
    ((0.05..0.95).contains(&moves[0].win) && wins(&other) > wins(&turn.usual)).then_some(other)
}
