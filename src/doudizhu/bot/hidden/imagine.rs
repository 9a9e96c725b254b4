//! Deals that fit what a seat knows.

use super::belief::Belief;
use crate::doudizhu::bot::Robot;
use crate::doudizhu::bot::prepared::PreparedView;
use crate::doudizhu::game::{Position, Seat, Table};
use crate::doudizhu::neural::Policy;
use crate::rng::Rng;

/// A whole table, with the pool of unseen cards still to be shared out.
pub struct Dealer {
    /// The pool lies with `holder`.
    position: Position,
    holder: Seat,
    drawer: Seat,
    /// What the judge expects `drawer` to hold of the pool.
    belief: Belief,
    /// The judge's chance that the seat's side wins.
    pub win: f32,
}

impl Dealer {
    /// `trust` is how far the judge is followed, from 0 to 1.
    pub fn new(
        robot: &Robot,
        prepared: &PreparedView,
        table: Table,
        trust: f32,
        policy: &mut Policy,
    ) -> Self {
        let sight = prepared.sight(&table);
        let judge = policy.judge(robot.weights, sight);
        let ([next, previous], drawer) = (sight.seat.others(), judge.subject());
        let holder = if drawer == next { previous } else { next };
        let mut hands = [sight.hand; 3];
        (hands[drawer], hands[holder]) = (sight.landlord_holds(), judge.pool());
        Self {
            position: Position { hands, table },
            holder,
            drawer,
            belief: Belief::softened(&judge, trust),
            win: judge.outlook().win,
        }
    }

    /// One way to share the pool out.
    pub fn draw(&self, rng: &mut Rng) -> Position {
        let (mut position, drawn) = (self.position, self.belief.draw(rng));
        position.hands[self.drawer] += drawn;
        position.hands[self.holder] -= drawn;
        position
    }
}

impl Robot<'_> {
    /// `count` deals, drawn as the judge believes the cards to lie.
    pub(in crate::doudizhu::bot) fn imagine(
        &self,
        prepared: &PreparedView,
        count: usize,
        policy: &mut Policy,
        rng: &mut Rng,
    ) -> Vec<Position> {
        let tables = prepared.tables(rng).into_iter();
        let guesses: Vec<_> =
            tables.map(|table| Dealer::new(self, prepared, table, 1.0, policy)).collect();
        guesses.iter().cycle().take(count).map(|guess| guess.draw(rng)).collect()
    }
}
