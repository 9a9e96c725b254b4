//! Players who see the cards, and imagine simple play for a trick or to the end of the game.

use qipai::doudizhu::audit::Cheating;
use qipai::doudizhu::cards::Rank;
use qipai::doudizhu::referee::Action;
use qipai::doudizhu::rules::Play;
use qipai::doudizhu::trick::Seat;

use super::super::cheat::{Method, Turn};
use super::open_table::OpenTable;
use super::rough_table::rough_sight;
use super::sight::follows;
use super::sorting::sound_moves;

/// With no more cards than this to play, a hand is worth any answer.
const SHORT_HAND: u8 = 5;
/// The chance that an advantage of one play seems worth, and that a win does.
const WORTH_OF_PLAY: f32 = 0.06;
const WORTH_OF_WIN: f32 = 0.5;

pub const METHODS: &[Method] = &[
    Method {
        kind: Cheating::SeesCards,
        name: "counts the plays left after two tricks",
        act: move_by_two_tricks,
    },
    Method {
        kind: Cheating::SeesCards,
        name: "plays the game out greedily, and wants the widest margin",
        act: move_by_margin,
    },
    Method {
        kind: Cheating::SeesCards,
        name: "plays the game out as if everybody saw the cards",
        act: move_that_wins_among_seers,
    },
];

/// The lowest planned play that fits. Only a top card or a short hand is a reason to break one up.
fn greedy_move(open: &OpenTable) -> Option<Play> {
    let (seat, table) = (open.mover(), &open.position.table);
    let Some(trick) = table.trick else { return open.plan(seat).first().copied() };
    let last = trick.play.group;
    let highest = open.plain_answers(seat, last).next_back();
    if table.goes_out(highest) || trick.by.sides_with(seat) {
        return highest.filter(|_| table.goes_out(highest));
    }
    let is_urgent = table.to_shed(trick.by).min(table.to_shed(seat)) <= SHORT_HAND;
    let planned =
        highest.and_then(|_| open.plan(seat).into_iter().find(|it| follows(it.group, last)));
    let broken_off = highest.filter(|play| is_urgent || play.group.rank >= Rank::TWO);
    planned.or(broken_off).or_else(|| is_urgent.then(|| open.weakest_bomb_over(seat, last))?)
}

/// The greedy move, unless the seat can run out or would let an enemy out.
fn seers_move(open: &OpenTable) -> Option<Play> {
    let seat = open.mover();
    let Some(last) = open.position.table.last() else {
        let plan = open.plan(seat);
        let mut weak = plan.iter().filter(|play| !open.stands(seat, play.group));
        let runs_out = weak.nth(1).is_none();
        let suits = |play: &&Play| match runs_out {
            true => open.stands(seat, play.group),
            false => !open.lets_enemy_out(seat, play.group),
        };
        return plan.iter().find(suits).or(plan.last()).copied();
    };
    let greedy = greedy_move(open);
    match open.lets_enemy_out(seat, greedy.map_or(last, |play| play.group)) {
        true => open.plain_answers(seat, last).next_back().or(greedy),
        false => greedy,
    }
}

/// The table after so many `tricks`, or at the end of the game.
fn played_on(
    mut open: OpenTable,
    mut tricks: usize,
    policy: fn(&OpenTable) -> Option<Play>,
) -> OpenTable {
    while open.position.table.winner().is_none() {
        tricks -= usize::from(open.position.table.trick.is_none());
        if tricks == 0 {
            break;
        }
        open.position.apply(policy(&open));
    }
    open
}

/// The lead counts as a play, and a bomb as one saved.
fn worth_for(seat: Seat, open: &OpenTable) -> f32 {
    let winner = open.position.table.winner();
    let count = |each| {
        let plays =
            open.plan(each).into_iter().map(|it| if it.group.kind.is_bomb() { -1 } else { 1 });
        plays.sum::<i32>() - i32::from(winner.is_none() && each == open.mover())
    };
    let result = winner.map_or(0.0, |winner| if winner.sides_with(seat) { 1.0 } else { -1.0 });
    WORTH_OF_WIN * result + WORTH_OF_PLAY * open.advantage(seat, count) as f32
}

fn move_by_two_tricks(turn: &mut Turn) -> Option<Action> {
    let (sight, open) = rough_sight(turn)?;
    sight.better_move(|action| {
        worth_for(open.mover(), &played_on(open.after(action), 2, greedy_move))
    })
}

fn move_by_margin(turn: &mut Turn) -> Option<Action> {
    let (sight, open) = rough_sight(turn)?;
    let worth =
        |action| worth_for(open.mover(), &played_on(open.after(action), usize::MAX, greedy_move));
    let others = sound_moves(&sight).filter(|&action| action != sight.usual);
    let (best, most) =
        others.map(|it| (it, worth(it))).reduce(|a, b| if b.1 > a.1 { b } else { a })?;
    (most > worth(sight.usual)).then(|| best.into())
}

fn move_that_wins_among_seers(turn: &mut Turn) -> Option<Action> {
    let (sight, open) = rough_sight(turn)?;
    let wins = |action| {
        let end = played_on(open.after(action), usize::MAX, seers_move);
        end.position.table.winner().is_some_and(|winner| sight.is_friend(winner))
    };
    if wins(sight.usual) {
        return None;
    }
    sound_moves(&sight).find(|&action| action != sight.usual && wins(action)).map(Action::from)
}
