//! Playing the cards of one deal.

use super::entrant::Entrant;
use super::faults::Faults;
use super::tally::GameResult;
use crate::doudizhu::game::{Position, Seat, SeatedDeal, Table, View};
use crate::doudizhu::rules::{Play, Rules};

/// A deal that has been played out.
pub struct Ending {
    pub table: Table,
    pub winner: Seat,
    pub history: Vec<Option<Play>>,
}

/// The first entrant's results as the landlord and as the peasants, in DouZero's points: 2,
/// doubled by each bomb and rocket. Its `faults` are counted.
pub fn both_sides(
    rules: &Rules,
    [first, second]: &[Entrant; 2],
    deal: SeatedDeal,
    faults: &mut Faults,
) -> [GameResult; 2] {
    [(first, second, Seat::Landlord), (second, first, Seat::Down)].map(
        |(landlord, peasants, seat)| {
            let watch = |view: &View, action| {
                if view.seat().sides_with(seat) {
                    faults.watch(&first.robot, view, action);
                }
            };
            let Ending { table, winner, .. } = play(rules, landlord, peasants, deal, watch);
            let points = 2 << table.bombs;
            GameResult {
                is_landlord: seat == Seat::Landlord,
                points: if winner.sides_with(seat) { points } else { -points },
            }
        },
    )
}

/// `watch` is shown each view and its answer.
pub fn play(
    rules: &Rules,
    landlord: &Entrant,
    peasants: &Entrant,
    deal: SeatedDeal,
    mut watch: impl FnMut(&View, Option<Play>),
) -> Ending {
    let (mut position, mut history) = (Position::new(deal), Vec::new());
    loop {
        if let Some(winner) = position.table.winner() {
            return Ending { table: position.table, winner, history };
        }
        let entrant = if position.table.turn == Seat::Landlord { landlord } else { peasants };
        let view = if entrant.snapshot {
            View::from_snapshot(rules, &position.snapshot())
                .expect("a real position is a possible one")
        } else {
            position.view(rules, Some(&history))
        };
        let action = entrant.robot.choose(&view, &entrant.options);
        watch(&view, action);
        history.push(action);
        position.apply(action);
    }
}
