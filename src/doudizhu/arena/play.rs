//! Playing the cards of one deal.

use super::baseline::Baseline;
use super::entrant::Entrant;
use super::faults::{Faults, Watcher};
use super::tally::GameResult;
use crate::doudizhu::rules::{Play, Rules};
use crate::doudizhu::trick::{Position, Seat, Table, View};

/// A deal that has been played out.
pub struct Ending {
    pub table: Table,
    pub winner: Seat,
    pub history: Vec<Option<Play>>,
}

/// The first entrant's results as the landlord and as the peasants, in DouZero's points: 2,
/// doubled by each bomb and rocket. Its `faults` are counted.
pub fn both_sides<const SEATS: usize>(
    rules: &Rules,
    [first, second]: &[Entrant; 2],
    start: Position<SEATS>,
    faults: &mut Faults,
) -> [GameResult; 2] {
    [(first, second, Seat::Landlord), (second, first, Seat::Down)].map(
        |(landlord, peasants, seat)| {
            let mut watcher = Watcher::new(faults);
            let watch = |view: &View, action| {
                if view.seat().sides_with(seat) {
                    watcher.watch(&first.robot, view, action);
                }
            };
            let Ending { table, winner, .. } = play(rules, landlord, peasants, start, watch);
            watcher.finish(winner.sides_with(seat));
            let points = 2 << table.bombs;
            GameResult {
                is_landlord: seat == Seat::Landlord,
                points: if winner.sides_with(seat) { points } else { -points },
            }
        },
    )
}

/// `watch` is shown each view and its answer.
pub fn play<const SEATS: usize>(
    rules: &Rules,
    landlord: &Entrant,
    peasants: &Entrant,
    mut position: Position<SEATS>,
    mut watch: impl FnMut(&View, Option<Play>),
) -> Ending {
    let (mut history, mut baseline) = (Vec::new(), None);
    loop {
        if let Some(winner) = position.table.winner() {
            return Ending { table: position.table, winner, history };
        }
        let entrant = if position.table.turn == Seat::Landlord { landlord } else { peasants };
        let view = if entrant.snapshot {
            View::from_snapshot(rules, &position.snapshot())
                .and_then(|view| view.with_handicap(position.table.handicap))
                .expect("a real position is a possible one")
        } else {
            position.view(rules, Some(&history))
        };
        let action = match entrant.baseline {
            true => baseline.get_or_insert_with(Baseline::default).choose(&view),
            false => entrant.robot.choose(&view, &entrant.options),
        };
        watch(&view, action);
        history.push(action);
        position.apply(action);
    }
}
