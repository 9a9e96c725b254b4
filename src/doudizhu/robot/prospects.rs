//! How a game may end for one side: the chance of winning, and the stake that goes with each result.

use super::hidden::imagine;
use super::knowledge::Knowledge;
use super::networks::Networks;
use crate::doudizhu::encoding::OpeningSummary;
use crate::doudizhu::encoding::stakes::expected_stakes;
use crate::doudizhu::rules::Play;
use crate::doudizhu::trick::{Goal, Payout, Seat, Table, VariantPosition};
use crate::rng::Rng;

/// Only a proof makes a chance nearer to 0 or 1 than this.
pub const DOUBT: f32 = 0.001;

/// Points are in units of the present stake. Under the goal `win` the stake is taken never to
/// change, so that the points are the result as ±1.
#[derive(Clone, Copy, Debug, Default)]
pub struct Prospects {
    /// The chance of winning.
    pub win: f32,
    /// That chance, times what a win pays.
    won: f32,
    /// The chance of losing, times what a loss costs.
    lost: f32,
}

impl Prospects {
    pub fn new(win: f32, stake_if_won: f32, stake_if_lost: f32) -> Self {
        Self { win, won: win * stake_if_won, lost: (1.0 - win) * stake_if_lost }
    }

    /// The landlord's, in a game that `winner` has ended at `table`.
    pub fn of_result(table: &Table, winner: Seat, payout: Option<&Payout>) -> Self {
        let stake = payout.map_or(1.0, |payout| payout.of_win(table, winner));
        Self::new(f32::from(winner == Seat::Landlord), stake, stake)
    }

    /// The expected result.
    pub fn points(self) -> f32 {
        self.won - self.lost
    }

    /// The expected stake, whoever wins.
    pub fn stake(self) -> f32 {
        self.won + self.lost
    }

    /// The same stakes, with a better estimate of the chance. Neither result may be certain so far.
    pub fn with_win(self, win: f32) -> Self {
        Self::new(win, self.won / self.win, self.lost / (1.0 - self.win))
    }

    /// Turns the landlord's prospects into those of `seat`.
    pub fn for_seat(self, seat: Seat) -> Self {
        let peasants = Self { win: 1.0 - self.win, won: self.lost, lost: self.won };
        if seat == Seat::Landlord { self } else { peasants }
    }

    /// The same game with its stake multiplied.
    pub fn times(self, factor: f32) -> Self {
        Self { won: factor * self.won, lost: factor * self.lost, ..self }
    }

    /// The mean, where this is a sum of that `weight`.
    pub fn over(self, weight: f32) -> Self {
        Self { win: self.win / weight, ..self.times(1.0 / weight) }
    }

    pub fn add_share(&mut self, share: f32, other: Self) {
        self.win += share * other.win;
        self.won += share * other.won;
        self.lost += share * other.lost;
    }
}

/// Whether all are wins, or all are losses, but for a chance below `doubt`.
pub fn have_one_result(prospects: &[Prospects], doubt: f32) -> bool {
    prospects.iter().all(|each| each.win < doubt)
        || prospects.iter().all(|each| each.win > 1.0 - doubt)
}

/// Fills `found` with the landlord's prospects after each move in one deal. The critic gives the
/// chance, and with a `payout`, the stakes network the bombs and springs that the room then scores.
pub fn prospects_in_deal(
    opening: &OpeningSummary,
    payout: Option<&Payout>,
    position: &VariantPosition,
    moves: &[Option<Play>],
    networks: &mut Networks,
    found: &mut Vec<Prospects>,
) {
    found.clear();
    networks.critic(opening, position, moves, |index, value| {
        let win = match position.table.goes_out(moves[index]) {
            true => f32::from(position.table.turn == Seat::Landlord),
            false => (0.5 + 0.5 * value.win).clamp(DOUBT, 1.0 - DOUBT),
        };
        found.push(Prospects::new(win, 1.0, 1.0));
    });
    let Some(&payout) = payout else { return };
    networks.run_stakes(|index, outputs| {
        let (after, mut payout) = (position.after(moves[index]), payout);
        let factor = payout.apply(moves[index]);
        let later = match after.table.winner() {
            Some(winner) => Prospects::of_result(&after.table, winner, Some(&payout)),
            None => {
                let [if_won, if_lost] = expected_stakes(&opening.rules, &after, &payout, outputs);
                Prospects::new(found[index].win, if_won, if_lost)
            }
        };
        found[index] = later.times(factor);
    });
}

/// The seat's mean prospects after each move, over some imagined deals.
pub fn mean_prospects(
    knowledge: &Knowledge,
    moves: &[Option<Play>],
    goal: Goal,
    networks: &mut Networks,
    rng: &mut Rng,
) -> Vec<Prospects> {
    let (deals, payout) = (knowledge.settings.critic_deals, knowledge.payout_under(goal));
    let (mut means, mut found) = (vec![Prospects::default(); moves.len()], Vec::new());
    for deal in imagine(knowledge, deals, networks, rng) {
        prospects_in_deal(&knowledge.opening, payout, &deal, moves, networks, &mut found);
        for (mean, each) in means.iter_mut().zip(&found) {
            mean.add_share(1.0 / deals as f32, each.for_seat(knowledge.view.seat()));
        }
    }
    means
}
