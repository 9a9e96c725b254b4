//! Deals that fit what a seat knows.

use super::belief::Belief;
use super::knowledge::Knowledge;
use super::{Goal, Robot};
use crate::doudizhu::cards::Hand;
use crate::doudizhu::game::{Position, Seat, Table};
use crate::doudizhu::neural::Policy;
use crate::doudizhu::neural::encode::{Memory, Sight};
use crate::doudizhu::rules::Play;
use crate::rng::Rng;

/// Draws deals as the judge believes them to lie.
pub struct Dealer {
    /// For each guess at the table: the position before the draw, the seat that draws from the
    /// pool, and the seat that holds the pool until then.
    guesses: Vec<(Position, [Seat; 2], Belief)>,
}

impl Dealer {
    pub fn new(robot: &Robot, knowledge: &Knowledge, policy: &mut Policy, rng: &mut Rng) -> Self {
        let guess = |table: Table| {
            let sight = knowledge.sight(&table);
            let judge = policy.judge(robot.weights, sight);
            let [next, previous] = sight.seat.others();
            let seats = if judge.subject() == next { [next, previous] } else { [previous, next] };
            let mut hands = [sight.hand; 3];
            (hands[seats[0]], hands[seats[1]]) = (sight.landlord_holds(), judge.pool());
            (Position { hands, table }, seats, Belief::of(&judge))
        };
        Self { guesses: knowledge.tables(rng).into_iter().map(guess).collect() }
    }

    pub fn deal(&self, rng: &mut Rng) -> Position {
        let (position, [drawer, holder], belief) = &self.guesses[rng.below(self.guesses.len())];
        let (mut position, drawn) = (*position, belief.draw(rng));
        position.hands[*drawer] += drawn;
        position.hands[*holder] -= drawn;
        position
    }
}

/// A past move of another seat.
struct Clue {
    table: Table,
    memory: Memory,
    action: Option<Play>,
    /// The cards that the seat has played from then until now.
    since: Hand,
}

/// The other seats' moves, the latest first.
pub struct Clues(Vec<Clue>);

impl Clues {
    pub fn of(knowledge: &Knowledge) -> Self {
        let (view, mut clues) = (knowledge.view, Vec::new());
        let (Some(history), Some(now)) = (view.history(), &knowledge.memory) else {
            return Self(clues);
        };
        let (mut table, mut memory) = (Table::new(view.table().bottom), Memory::default());
        for &action in history {
            if table.turn != view.seat() {
                let since = now.0[table.turn].played - memory.0[table.turn].played;
                clues.push(Clue { table, memory, action, since });
            }
            memory.observe(&table, action);
            table.apply(action);
        }
        clues.reverse();
        Self(clues)
    }

    /// How well `position` explains the moves, from 0 to 1; `None` as soon as it is below `least`.
    pub fn fit(
        &self,
        robot: &Robot,
        position: &Position,
        goal: Goal,
        least: f32,
        policy: &mut Policy,
    ) -> Option<f32> {
        let mut fit = 1.0;
        for clue in &self.0 {
            let seat = clue.table.turn;
            let sight = Sight {
                seat,
                hand: position.hands[seat] + clue.since,
                table: &clue.table,
                memory: Some(&clue.memory),
            };
            policy.consider(robot.weights, &robot.rules, sight, goal as usize);
            let scored = || policy.actions.iter().zip(&policy.scores);
            let best = scored().fold(f32::MIN, |best, (_, &score)| best.max(score));
            let made = scored().find(|&(&action, _)| action == clue.action);
            let likeness = made.map_or(0.0, |(_, score)| (score - best).exp());
            fit *= 0.1 + 0.9 * likeness;
            if fit < least {
                return None;
            }
        }
        Some(fit)
    }
}
