//! A player who sees the cards, and only counts them.

use std::cmp::Ordering;

use qipai::doudizhu::audit::Cheating;
use qipai::doudizhu::referee::Action;
use qipai::doudizhu::rules::{Play, Rules};
use qipai::doudizhu::trick::{Seat, VariantPosition};

use super::super::cheat::{Method, Turn, legal_plays, robots_moves};

/// What a person counts through at the table: the moves, and the cards and plays of one run.
const COUNTED_MOVES: usize = 8;
const COUNTED_CARDS: u8 = 12;
const COUNTED_PLAYS: u8 = 6;
/// Wild cards can make one count very long.
const COUNTED_POSITIONS: u32 = 2000;

pub const METHODS: &[Method] =
    &[Method { kind: Cheating::SeesCards, name: "counts who can run out", act: counted_move }];

/// It counts through the likely moves as a person would, and leaves its usual one only to let its
/// own side run out, or to stop an enemy from doing so.
fn counted_move(turn: &mut Turn) -> Option<Action> {
    let view = turn.view_in_second_half().filter(|view| !view.is_forced())?;
    let position = *turn.position?;
    let outlook = |action| match first_to_run_out(view.rules(), position, action) {
        Some(seat) if seat.sides_with(view.seat()) => Ordering::Greater,
        Some(_) => Ordering::Less,
        None => Ordering::Equal,
    };
    let usual = outlook(turn.usual_move()?);
    if usual.is_gt() {
        return None;
    }
    let moves = robots_moves(view, None);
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
