//! The cheats that the figures are about. They were written apart from those that the audit was tuned on,
//! but trials with them on other deals led to one change: what counts as an assisted account's slip.

use qipai::doudizhu::audit::Cheating;
use qipai::doudizhu::referee::{Action, Question};
use qipai::doudizhu::robot::{Goal, Level, Options, Robot};
use qipai::doudizhu::rules::Play;
use qipai::doudizhu::trick::{VariantPosition, View};

use super::super::games::play_out;
use super::cheat::{Method, Turn};
use super::honest::baseline_move;

const MOVES_TRIED: usize = 5;

pub const METHODS: [Method; 11] = [
    Method { kind: Cheating::Feeds, name: "plays at random", act: random_move },
    Method { kind: Cheating::Feeds, name: "never beats the accomplice", act: never_beat },
    Method { kind: Cheating::Feeds, name: "spends its highest cards first", act: highest_first },
    Method { kind: Cheating::Feeds, name: "breaks up its hand when it leads", act: break_up_hand },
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
    Method { kind: Cheating::Assisted, name: "changes the goal with the hand", act: either_goal },
    Method {
        kind: Cheating::Assisted,
        name: "overrules the program at one turn in 20",
        act: mostly_copy,
    },
    Method {
        kind: Cheating::Assisted,
        name: "copies `master` under `score`",
        act: master_for_points,
    },
    Method { kind: Cheating::Assisted, name: "copies `master`", act: master },
];

/// Leads one card of its largest group, and otherwise plays as usual.
fn break_up_hand(turn: &mut Turn) -> Option<Action> {
    let view = turn.view_against_accomplice().filter(|view| view.table().trick.is_none())?;
    let singles = legal_plays(view).into_iter().filter(|play| play.cards.len() == 1);
    singles.max_by_key(|play| view.hand().count(play.group.rank)).map(|play| Some(play).into())
}

/// The first of all moves that wins, by the solver or else among plain players.
fn first_winning_move(turn: &mut Turn) -> Option<Action> {
    let (view, position) = (turn.view_in_second_half()?, turn.game.position()?);
    if let Some(solution) = turn.solve() {
        return solution.plays.first().map(|&action| action.into());
    }
    let mut actions =
        legal_plays(view).into_iter().map(Some).chain(view.table().trick.map(|_| None));
    actions.find(|&action| wins_among_plain_players(view, *position, action)).map(Action::from)
}

fn master(turn: &mut Turn) -> Option<Action> {
    let options = Options {
        level: Level::Master,
        budget: 200,
        seed: turn.rng.next_u64(),
        ..Options::default()
    };
    Some(Robot::default().act(turn.question, &options))
}

fn legal_plays(view: &View) -> Vec<Play> {
    let may_bomb = view.table().handicap.may_bomb(view.seat());
    let mut plays = view.rules().moves(view.hand(), view.table().last());
    plays.retain(|play| may_bomb || !play.group.kind.is_bomb());
    plays
}

fn random_move(turn: &mut Turn) -> Option<Action> {
    let view = turn.view_against_accomplice()?;
    let plays = legal_plays(view);
    let choices = plays.len() + usize::from(view.table().trick.is_some());
    Some(plays.get(turn.rng.below(choices)).copied().into())
}

fn never_beat(turn: &mut Turn) -> Option<Action> {
    let trick = turn.view_against_accomplice()?.table().trick?;
    (Some(trick.by) == turn.game.seat_of(turn.accomplice?)).then_some(None.into())
}

fn highest_first(turn: &mut Turn) -> Option<Action> {
    let plays = legal_plays(turn.view_against_accomplice()?).into_iter();
    let highest =
        plays.filter(|play| !play.group.kind.is_bomb()).max_by_key(|play| play.group.rank);
    highest.map(|play| Some(play).into())
}

/// The first of the robot's best three moves that wins when robots play on.
fn played_out(turn: &mut Turn) -> Option<Action> {
    let view = turn.view_in_second_half().filter(|view| !view.is_forced())?;
    let wins = |&action: &Action| {
        let mut game = turn.game.clone();
        game.act(turn.player, action).unwrap();
        play_out(game, &Options::default(), |_, _, _, _| {}).outcome().unwrap().won[turn.player]
    };
    let moves = Robot::default().analyse(view, &Options::default());
    moves.iter().take(3).map(|each| each.action.into()).find(wins)
}

/// Keeps to the usual move unless it loses and another wins. The solver tells in the standard game.
/// Where it cannot, the player imagines how plain players would go on.
fn winning_move(turn: &mut Turn) -> Option<Action> {
    let (view, position) = (turn.view_in_second_half()?, turn.game.position()?);
    let Action::Play { offer, .. } = turn.usual else { return None };
    if view.is_forced() {
        return None;
    }
    let winning = turn.solve().map(|solution| solution.plays).unwrap_or_else(|| {
        let moves = Robot::default().analyse(view, &Options::default()).into_iter().enumerate();
        let tried = moves.filter(|(place, each)| {
            *place < MOVES_TRIED || Play::cards_of(each.action) == offer.ranks()
        });
        let actions = tried.map(|(_, each)| each.action);
        actions.filter(|&action| wins_among_plain_players(view, *position, action)).collect()
    });
    let usual_wins = winning.iter().any(|&action| Play::cards_of(action) == offer.ranks());
    winning.first().filter(|_| !usual_wins).map(|&action| action.into())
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

fn either_goal(turn: &mut Turn) -> Option<Action> {
    let has_bomb = turn.game.deck().bombs_in(turn.question.hand()) > 0;
    let goal = if has_bomb { Goal::Score } else { Goal::Win };
    Some(Robot::default().act(turn.question, &Options { goal, ..Options::default() }))
}

/// The player also makes all of their own calls.
fn mostly_copy(turn: &mut Turn) -> Option<Action> {
    let asks = matches!(turn.question, Question::Play { .. }) && !turn.rng.chance(0.05);
    asks.then(|| Robot::default().act(turn.question, &Options::default()))
}

fn master_for_points(turn: &mut Turn) -> Option<Action> {
    let seed = turn.rng.next_u64();
    let options =
        Options { level: Level::Master, goal: Goal::Score, budget: 50, seed, ..Options::default() };
    Some(Robot::default().act(turn.question, &options))
}
