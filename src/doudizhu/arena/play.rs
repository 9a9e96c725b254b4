//! Playing the cards of one deal.

use super::Entrant;
use super::tally::GameResult;
use crate::doudizhu::game::{Position, Seat, SeatedDeal, View};
use crate::doudizhu::rules::Rules;

/// The first entrant's results as the landlord and as the peasants, in DouZero's points: 2,
/// doubled by each bomb and rocket.
pub fn both_sides(
    rules: &Rules,
    [first, second]: &[Entrant; 2],
    deal: SeatedDeal,
) -> [GameResult; 2] {
    [(first, second, Seat::Landlord), (second, first, Seat::Down)].map(
        |(landlord, peasants, seat)| {
            let (end, winner) = play(rules, landlord, peasants, deal);
            let points = 2 << end.table.bombs;
            GameResult {
                is_landlord: seat == Seat::Landlord,
                points: if winner.sides_with(seat) { points } else { -points },
            }
        },
    )
}

/// The last position, and who went out.
pub fn play(
    rules: &Rules,
    landlord: &Entrant,
    peasants: &Entrant,
    deal: SeatedDeal,
) -> (Position, Seat) {
    let (mut position, mut history) = (Position::new(deal), Vec::new());
    loop {
        if let Some(winner) = position.table.winner() {
            return (position, winner);
        }
        let entrant = if position.table.turn == Seat::Landlord { landlord } else { peasants };
        let view = if entrant.snapshot {
            View::from_snapshot(rules, &position.snapshot())
                .expect("a real position is a possible one")
        } else {
            position.view(rules, Some(&history))
        };
        let action = entrant.robot.choose(&view, &entrant.options);
        history.push(action);
        position.apply(action);
    }
}
