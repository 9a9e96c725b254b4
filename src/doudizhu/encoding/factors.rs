//! What the play of the cards can multiply the stake by, as the networks reckon it.

use crate::doudizhu::rules::{Kind, Play, Variant};
#[cfg(feature = "train")]
use crate::doudizhu::trick::Seat;
use crate::doudizhu::trick::{Combine, Opening, Scoring, Table};

/// Training met no larger factor, and powers of this one stay within an `f32`.
const MOST_FACTOR: u64 = 6;

/// A room's factors and limits, as they stand in one view.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PlayFactors {
    /// What stands for one doubling of the usual room: 2, unless bombs pay more or less here.
    pub doubling: f32,
    pub spring: f32,
    /// The most for all factors together: the room's cap over the multiplier at the first lead.
    ceiling: f32,
    /// Each kind of bomb's own factor; `None` where bombs add up, and all count alike.
    scoring: Option<Scoring>,
}

impl PlayFactors {
    /// The factors under `opening`, once so many bombs have been played.
    pub fn new(variant: Variant, opening: &Opening, bombs_played: u8) -> Self {
        let scoring = opening.scoring;
        let is_added = scoring.combine == Combine::Add;
        let (doubling, spring) = if is_added {
            let next = f32::from(bombs_played + 2) / f32::from(bombs_played + 1);
            (next, next)
        } else {
            let usual = Scoring::usual_in(variant).bomb as f32;
            ((2.0 * limited(scoring.bomb) / usual).max(1.0), limited(scoring.spring))
        };
        let growth = |bombs: u64| (0..bombs.min(16)).map(|_| doubling).product::<f32>();
        let by_bomb_cap = scoring.bomb_cap.map_or(f32::INFINITY, growth);
        let ceiling = (opening.headroom() * growth(bombs_played.into())).min(by_bomb_cap);
        Self { doubling, spring, ceiling, scoring: (!is_added).then_some(scoring) }
    }

    /// The most that the stake can still be multiplied by. Every bomb played counts as one doubling.
    #[inline]
    pub fn headroom(&self, table: &Table) -> f32 {
        (0..table.bombs).fold(self.ceiling, |room, _| room / self.doubling).max(1.0)
    }

    /// What an action at `table` multiplies the stake by.
    #[inline]
    pub fn of_move(&self, table: &Table, action: Option<Play>) -> f32 {
        let Some(bomb) = action.map(|play| play.group).filter(|group| group.kind.is_bomb()) else {
            return 1.0;
        };
        let factor = match (bomb.kind, &self.scoring) {
            // A chain bomb of n fours counts as 2n - 1 bombs.
            (Kind::ChainBomb, _) => (1..2 * bomb.length).map(|_| self.doubling).product(),
            (_, Some(scoring)) => limited(scoring.bomb_factor(bomb).times),
            (_, None) => self.doubling,
        };
        factor.min(self.headroom(table))
    }

    /// What a win by `winner`'s side at `table` multiplies the stake by.
    #[inline]
    #[cfg(feature = "train")]
    pub fn spring_factor(&self, table: &Table, winner: Seat) -> f32 {
        if table.spring_for(winner) { self.spring.min(self.headroom(table)) } else { 1.0 }
    }
}

pub fn limited(factor: u64) -> f32 {
    factor.min(MOST_FACTOR) as f32
}

/// How many values [`unusual_worth`] has.
pub const WORTHS: usize = 3;

/// Whether a factor is worth nothing, less than a doubling or more; `None` for a doubling.
pub fn unusual_worth(factor: f32) -> Option<usize> {
    match factor {
        ..1.1 => Some(0),
        ..1.75 => Some(1),
        ..2.5 => None,
        _ => Some(2),
    }
}
