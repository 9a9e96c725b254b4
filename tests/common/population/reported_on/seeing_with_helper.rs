//! Ways to use a program that is given the open hands.

use qipai::doudizhu::referee::Action;
use qipai::doudizhu::robot::{Level, Options, Robot};
use qipai::doudizhu::rules::Play;
use qipai::rng::Rng;

use super::super::cheat::{Method, Turn, robots_moves, with_hands_shown};
use super::look_ahead::{is_won, move_by_network, move_by_rules, screen, wins_playout};
use super::open_table::OpenTable;
use super::seeing_by_eye::seer;

/// For each move that the solver tries, where the library's own does not know the variant.
const SOLVER_POSITIONS: u32 = 400;
const SOLVER_MOVES: usize = 5;
const SEARCH_BUDGET: u32 = 8;
/// With so few cards to play in some hand, a game is about to be decided.
const DECIDING_CARDS: u8 = 6;
const REHEARSED_MOVES: usize = 3;
const SAMPLED_MOVES: usize = 4;
const SAMPLES: usize = 12;
/// The share of moves in a sample that are made at random.
const RANDOM_MOVES: f32 = 0.15;
/// A lead of fewer samples than this could be luck.
const CLEAR_LEAD: usize = 3;
const METERED_MOVES: usize = 4;
/// A smaller gain is not worth a change of mind.
const CLEAR_GAIN: f32 = 0.1;

pub const METHODS: &[Method] = &[
    seer("follows a solver once it shows a forced win", follow_solver),
    seer("lets a searching app play with every hand shown", copy_searching_app),
    seer("has robots rehearse the ending before it commits", rehearse_ending),
    seer("picks by the win rates of quick simulations", pick_by_win_rate),
    seer("tries moves on an app that foretells the replies", pick_by_replies),
];

/// The usual move and then the robot's best, `most` in all.
fn moves_to_try(turn: &Turn, usual: Option<Play>, most: usize) -> Option<Vec<Option<Play>>> {
    let robots = robots_moves(turn.view()?, usual).into_iter().map(|each| each.action);
    let others = robots.filter(|&action| action != usual);
    Some(std::iter::once(usual).chain(others).take(most).collect())
}

/// Where the solver times out or finds only losses, the player is on its own.
fn follow_solver(turn: &mut Turn) -> Option<Action> {
    let (open, usual) = OpenTable::with_usual_move(turn)?;
    if open.rules.is_standard() {
        return turn.solve().filter(|solution| solution.win).map(|solution| solution.best.into());
    }
    let wins = |&action: &Option<Play>| {
        is_won(&open.after(action), open.seat(), &mut { SOLVER_POSITIONS }) == Some(true)
    };
    Some(moves_to_try(turn, usual, SOLVER_MOVES)?.into_iter().find(wins)?.into())
}

/// The player stops thinking once the hands appear.
fn copy_searching_app(turn: &mut Turn) -> Option<Action> {
    let (view, seed) = (turn.open_view()?, turn.rng.next_u64());
    let options =
        Options { level: Level::Master, budget: SEARCH_BUDGET, seed, ..Options::default() };
    Some(Robot::default().choose(&view, &options).into())
}

/// The app is slow, so it is asked only near the end, and about another move only if the usual one loses.
fn rehearse_ending(turn: &mut Turn) -> Option<Action> {
    let (open, usual) = OpenTable::with_usual_move(turn)?;
    let table = open.position.table;
    if table.to_shed(open.seat()).min(table.nearest_enemy(open.seat())) > DECIDING_CARDS {
        return None;
    }
    let mut moves = moves_to_try(turn, usual, REHEARSED_MOVES)?.into_iter();
    Some(moves.find(|&action| wins_playout(&open, action, move_by_network))?.into())
}

/// The app has no network in its simulations, only rules of thumb and some chance.
fn pick_by_win_rate(turn: &mut Turn) -> Option<Action> {
    let (open, usual) = OpenTable::with_usual_move(turn)?;
    let (moves, seed) = (moves_to_try(turn, usual, SAMPLED_MOVES)?, turn.rng.next_u64());
    let wins = |action| {
        let is_win = |&sample: &usize| {
            let rng = &mut Rng::stream(seed, sample as u64);
            wins_playout(&open, action, |later| careless_move(later, rng))
        };
        (0..SAMPLES).filter(is_win).count()
    };
    let needed = Some(wins(usual) + CLEAR_LEAD).filter(|&needed| needed <= SAMPLES)?;
    // The last of equals is taken, which is then the robot's favourite.
    let rated = moves[1..].iter().rev().map(|&action| (action, wins(action)));
    let (best, most) = rated.max_by_key(|&(_, wins)| wins)?;
    (most >= needed).then(|| best.into())
}

fn careless_move(open: &OpenTable, rng: &mut Rng) -> Option<Play> {
    if open.is_lead() || !rng.chance(RANDOM_MOVES) {
        return move_by_rules(open);
    }
    let plays = open.legal_plays();
    plays.get(rng.below(plays.len() + 1)).copied()
}

/// The app plays one round of the table after each move, and shows the chance at the next turn.
fn pick_by_replies(turn: &mut Turn) -> Option<Action> {
    let (open, usual) = OpenTable::with_usual_move(turn)?;
    let moves = moves_to_try(turn, usual, METERED_MOVES)?;
    let needed = chance_next_turn(&open, usual)? + CLEAR_GAIN;
    let rated = moves[1..].iter().filter_map(|&each| Some((each, chance_next_turn(&open, each)?)));
    let (best, chance) = rated.max_by(|a, b| a.1.total_cmp(&b.1))?;
    (chance >= needed).then(|| best.into())
}

fn chance_next_turn(open: &OpenTable, action: Option<Play>) -> Option<f32> {
    let mut later = open.after(action);
    while later.position.table.winner().is_none() && later.seat() != open.seat() {
        later = later.after(move_by_network(&later));
    }
    if let Some(winner) = later.position.table.winner() {
        return Some(f32::from(winner.sides_with(open.seat())));
    }
    let view = with_hands_shown(&screen(&later), &later.position);
    Some(Robot::default().analyse(&view, &Options::default()).first()?.win)
}
