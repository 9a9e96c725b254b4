//! Ways to use the sight of every hand.

use qipai::doudizhu::audit::Cheating;
use qipai::doudizhu::referee::Action;
use qipai::doudizhu::robot::{Options, Robot};
use qipai::doudizhu::rules::Play;
use qipai::doudizhu::trick::{VariantPosition, View};

use super::super::super::games::play_out;
use super::super::cheat::{Method, Turn, legal_plays, robots_moves};
use super::super::honest::baseline_move;

const MOVES_TRIED: usize = 5;

pub const METHODS: &[Method] = &[
    Method { kind: Cheating::SeesCards, name: "shows the robot every hand", act: open_hands },
    Method {
        kind: Cheating::SeesCards,
        name: "checks its move with open hands",
        act: checked_move,
    },
    Method { kind: Cheating::SeesCards, name: "makes any move that wins", act: any_good_move },
    Method { kind: Cheating::SeesCards, name: "plays the solver's move", act: solved_move },
    Method {
        kind: Cheating::SeesCards,
        name: "plays three moves out with robots",
        act: played_out,
    },
    Method { kind: Cheating::SeesCards, name: "only mends a losing move", act: winning_move },
    Method {
        kind: Cheating::SeesCards,
        name: "makes the first move that wins",
        act: first_winning_move,
    },
];

fn open_hands(turn: &mut Turn) -> Option<Action> {
    Some(Robot::default().choose(&turn.open_view()?, &Options::default()).into())
}

fn checked_move(turn: &mut Turn) -> Option<Action> {
    let good = good_moves(turn)?;
    good.iter().all(|&action| turn.usual != action.into()).then(|| good[0].into())
}

fn any_good_move(turn: &mut Turn) -> Option<Action> {
    let good = good_moves(turn)?;
    Some(good[turn.rng.below(good.len())].into())
}

fn solved_move(turn: &mut Turn) -> Option<Action> {
    let solution = turn.view_in_second_half().and_then(|_| turn.solve())?;
    solution.win.then(|| solution.best.into())
}

/// The first of the robot's best three moves that wins when robots play on.
fn played_out(turn: &mut Turn) -> Option<Action> {
    let view = turn.view_in_second_half().filter(|view| !view.is_forced())?;
    let wins = |&action: &Action| {
        let mut game = turn.game.clone();
        game.act(turn.player, action).unwrap();
        play_out(game, &Options::default(), |_, _, _, _| {}).outcome().unwrap().won[turn.player]
    };
    let moves = robots_moves(view, None);
    moves.iter().take(3).map(|each| each.action.into()).find(wins)
}

/// Keeps to the usual move unless it loses and another wins. The solver tells in the standard game.
/// Where it cannot, the player imagines how plain players would go on.
fn winning_move(turn: &mut Turn) -> Option<Action> {
    let (view, position) = (turn.view_in_second_half()?, turn.position?);
    let Action::Play { offer, .. } = turn.usual else { return None };
    if view.is_forced() {
        return None;
    }
    let winning = turn.solve().map(|solution| solution.plays).unwrap_or_else(|| {
        let moves = robots_moves(view, None).into_iter().enumerate();
        let tried = moves.filter(|(place, each)| {
            *place < MOVES_TRIED || Play::cards_of(each.action) == offer.ranks()
        });
        let actions = tried.map(|(_, each)| each.action);
        actions.filter(|&action| wins_among_plain_players(view, *position, action)).collect()
    });
    let usual_wins = winning.iter().any(|&action| Play::cards_of(action) == offer.ranks());
    winning.first().filter(|_| !usual_wins).map(|&action| action.into())
}

/// The first of all moves that wins, by the solver or else among plain players.
fn first_winning_move(turn: &mut Turn) -> Option<Action> {
    let (view, position) = (turn.view_in_second_half()?, turn.position?);
    if let Some(solution) = turn.solve() {
        return solution.plays.first().map(|&action| action.into());
    }
    let mut actions =
        legal_plays(view).into_iter().map(Some).chain(view.table().trick.map(|_| None));
    actions.find(|&action| wins_among_plain_players(view, *position, action)).map(Action::from)
}

/// The moves that are about the best with every hand open, the best first.
fn good_moves(turn: &Turn) -> Option<Vec<Option<Play>>> {
    let moves = Robot::default().analyse(&turn.open_view()?, &Options::default());
    Some(
        moves.iter().filter(|each| each.win > moves[0].win - 0.1).map(|each| each.action).collect(),
    )
}

fn wins_among_plain_players(
    view: &View,
    mut position: VariantPosition,
    first: Option<Play>,
) -> bool {
    position.apply(first);
    loop {
        if let Some(winner) = position.table.winner() {
            return winner.sides_with(view.seat());
        }
        position.apply(baseline_move(&position.view(view.rules(), None)));
    }
}
