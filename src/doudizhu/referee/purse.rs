//! Settling a game within what each player can pay or be paid.

use crate::doudizhu::cards::Deck;
use crate::doudizhu::trick::{BySeat, Seat};

/// One player's limits. The default has none.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Purse {
    /// The greatest loss.
    pub loss: Option<u64>,
    /// The greatest win.
    pub win: Option<u64>,
}

impl Purse {
    /// The greatest limit, which no score passes.
    pub const MAX: u64 = 1 << 53;

    fn limit(self, wins: bool) -> u64 {
        if wins { self.win } else { self.loss }.unwrap_or(u64::MAX)
    }
}

/// The scores by seat, which sum to zero. `owed` is what stands between the landlord and each
/// peasant, before any limit.
pub(super) fn settle(
    deck: Deck,
    owed: BySeat<u64>,
    purses: BySeat<Purse>,
    landlord_wins: bool,
) -> BySeat<i64> {
    let total: u64 = deck.peasants().iter().map(|&peasant| owed[peasant]).sum();
    let affordable = total.min(purses[Seat::Landlord].limit(landlord_wins));
    let mut scores = [0; Deck::MOST_PLAYERS];
    for &peasant in deck.peasants() {
        let share =
            (u128::from(owed[peasant]) * u128::from(affordable) / u128::from(total.max(1))) as u64;
        let paid = share.min(purses[peasant].limit(!landlord_wins)) as i64;
        scores[peasant] = if landlord_wins { -paid } else { paid };
        scores[Seat::Landlord] -= scores[peasant];
    }
    scores
}
