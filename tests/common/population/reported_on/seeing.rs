//! Ways to win more by the sight of every hand.

use std::cmp::Ordering;

use qipai::doudizhu::audit::Cheating;
use qipai::doudizhu::referee::Action;
use qipai::doudizhu::robot::{Options, Robot};
use qipai::doudizhu::rules::{Play, Rules};
use qipai::doudizhu::trick::{Seat, VariantPosition, View};

use super::super::cheat::{Method, Turn, close_moves, legal_plays, with_hands_shown};
use super::{chance_after, excusable_moves, usual_move};

/// The moves whose replies are foreseen: how many, and how much worse than the best they may seem.
const FORESEEN_MOVES: usize = 3;
const FORESEEN_LOSS: f32 = 0.3;
/// What a person counts through at the table: the moves, and the cards and plays of one run.
const COUNTED_MOVES: usize = 8;
const COUNTED_CARDS: u8 = 12;
const COUNTED_PLAYS: u8 = 6;
/// Wild cards can make one count very long.
const COUNTED_POSITIONS: u32 = 2000;
/// A smaller gain in the chance is not worth the risk of being noticed.
const WORTHWHILE_GAIN: f32 = 0.03;

pub const METHODS: &[Method] = &[
    Method { kind: Cheating::SeesCards, name: "foresees a round of replies", act: foreseen_move },
    Method { kind: Cheating::SeesCards, name: "counts who can run out", act: counted_move },
    Method {
        kind: Cheating::SeesCards,
        name: "settles close choices by sight",
        act: best_close_move,
    },
];

/// It expects the others to answer as players who see only their own cards, and makes the move
/// that then leaves it best placed, however odd that looks.
fn foreseen_move(turn: &mut Turn) -> Option<Action> {
    let view = turn.open_view().filter(|view| !view.is_forced())?;
    let (moves, position) =
        (Robot::default().analyse(&view, &Options::default()), *turn.game.position()?);
    let tried = close_moves(&moves, FORESEEN_MOVES, FORESEEN_LOSS);
    if let [only] = tried[..] {
        return Some(only.action.into());
    }
    // The first estimate counts too, since the replies are only a guess.
    let chances = tried
        .iter()
        .map(|each| (each.action, each.win + chance_after_replies(&view, position, each.action)));
    chances.rev().max_by(|a, b| a.1.total_cmp(&b.1)).map(|(action, _)| action.into())
}

fn chance_after_replies(own: &View, mut position: VariantPosition, action: Option<Play>) -> f32 {
    let (robot, options) = (Robot::default(), &Options::default());
    position.apply(action);
    loop {
        if let Some(winner) = position.table.winner() {
            return f32::from(winner.sides_with(own.seat()));
        }
        let view = position.view(own.rules(), None);
        if view.seat() == own.seat() {
            return robot.analyse(&with_hands_shown(&view, &position), options)[0].win;
        }
        position.apply(robot.choose(&view, options));
    }
}

/// It counts through the likely moves as a person would, and leaves its usual one only to let its
/// own side run out, or to stop an enemy from doing so.
fn counted_move(turn: &mut Turn) -> Option<Action> {
    let view = turn.view_in_second_half().filter(|view| !view.is_forced())?;
    let position = *turn.game.position()?;
    let outlook = |action| match first_to_run_out(view.rules(), position, action) {
        Some(seat) if seat.sides_with(view.seat()) => Ordering::Greater,
        Some(_) => Ordering::Less,
        None => Ordering::Equal,
    };
    let usual = outlook(usual_move(turn)?);
    if usual.is_gt() {
        return None;
    }
    let moves = Robot::default().analyse(view, &Options::default());
    let outlooks = moves.iter().take(COUNTED_MOVES).map(|each| (each.action, outlook(each.action)));
    let (action, best) = outlooks.rev().max_by_key(|&(_, outlook)| outlook)?;
    (best > usual).then(|| action.into())
}

/// The first seat that can run out, by `action` or within a round of passes after it.
fn first_to_run_out(
    rules: &Rules,
    mut position: VariantPosition,
    action: Option<Play>,
) -> Option<Seat> {
    let (own, mut may_be_overtaken) = (position.table.turn, false);
    let count = |runner| Count { rules, runner, positions_left: COUNTED_POSITIONS };
    position.apply(action);
    if action.is_some() && count(own).runs_out(position, COUNTED_PLAYS - 1) {
        return Some(own);
    }
    while position.table.turn != own {
        let seat = position.table.turn;
        let is_enemy = !seat.sides_with(own);
        if (is_enemy || !may_be_overtaken) && count(seat).runs_out(position, COUNTED_PLAYS) {
            return Some(seat);
        }
        // The seat that leads cannot pass.
        position.table.trick?;
        may_be_overtaken |= is_enemy && !legal_plays(&position.view(rules, None)).is_empty();
        position.apply(None);
    }
    None
}

/// A count of whether one seat can run out.
struct Count<'a> {
    rules: &'a Rules,
    runner: Seat,
    positions_left: u32,
}

impl Count<'_> {
    /// Whether the runner surely goes out within so many `plays`, and never has to pass.
    fn runs_out(&mut self, position: VariantPosition, plays: u8) -> bool {
        let (rules, runner, table) = (self.rules, self.runner, position.table);
        if let Some(winner) = table.winner() {
            return winner == runner;
        }
        if plays == 0 || self.positions_left == 0 || table.to_shed(runner) > COUNTED_CARDS {
            return false;
        }
        self.positions_left -= 1;
        let mut runs_out_after = |action| {
            let mut position = position;
            position.apply(action);
            self.runs_out(position, plays - u8::from(table.turn == runner))
        };
        let choices = || legal_plays(&position.view(rules, None)).into_iter().map(Some);
        if table.turn == runner {
            choices().any(runs_out_after)
        } else if table.turn.sides_with(runner) {
            runs_out_after(None)
        } else {
            choices().rev().chain([None]).all(runs_out_after)
        }
    }
}

/// It changes its usual move only for one that a fair player might make as well, and only for what
/// sight adds to the gain.
fn best_close_move(turn: &mut Turn) -> Option<Action> {
    let view = turn.view_in_second_half().filter(|view| !view.is_forced())?;
    let (robot, options, usual) = (Robot::default(), &Options::default(), usual_move(turn)?);
    let fair = robot.analyse_including(view, usual, options);
    let close = excusable_moves(&fair);
    if close.iter().all(|each| each.action == usual) {
        return None;
    }
    let open = robot.analyse_including(&turn.open_view()?, usual, options);
    let gain = |action, moves| Some(chance_after(action, moves)? - chance_after(usual, moves)?);
    let gains = close.iter().filter_map(|each| {
        Some((each.action, gain(each.action, &open)? - gain(each.action, &fair)?.max(0.0)))
    });
    let (action, gain) = gains.max_by(|a, b| a.1.total_cmp(&b.1))?;
    (gain > WORTHWHILE_GAIN).then(|| action.into())
}
