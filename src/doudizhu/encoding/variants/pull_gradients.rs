//! What the judge learns about the unseen cards.

use super::holdings::{PLACES, change_output, pull_output, tilts};
use crate::doudizhu::cards::{Hand, Rank};
use crate::doudizhu::encoding::interface::ByCount;
use crate::doudizhu::encoding::seat_view::SeatView;
use crate::doudizhu::net::Outputs;
use crate::doudizhu::trick::Seat;

/// Sets the `gradients` of the pulls, towards where the cards really are.
pub fn set(view: &SeatView, judge: Outputs, hands: &[Hand], gradients: &mut [f32]) {
    const CARD_WEIGHT: f32 = 0.25;
    let hidden = HiddenPlaces::of(view);
    for rank in hidden.pool.ranks() {
        let at_least = hidden.at_least(view, judge, rank);
        for (place, other) in view.others().enumerate() {
            let held = usize::from((hands[other] - known_of(view, other)).count(rank));
            let output = pull_output(view, place, rank);
            for (card, chance) in (1..).zip(&at_least[place][1..=hidden.pool.count(rank).into()]) {
                let gradient = CARD_WEIGHT * (f32::from(held >= card) - chance);
                gradients[output] += gradient;
                if let Some(output) = change_output(output, card) {
                    gradients[output] += gradient;
                }
            }
        }
    }
}

/// By place, the chances of holding at least so many of the pool's cards of one rank.
type AtLeast = [ByCount; PLACES];

/// The pool, and the places that share it.
struct HiddenPlaces {
    pool: Hand,
    /// For each place, the ways to choose so many of its hidden cards.
    ways: [ByCount; PLACES],
    /// The same for the cards that nobody holds.
    unheld_ways: ByCount,
}

impl HiddenPlaces {
    fn of(view: &SeatView) -> Self {
        let (pool, mut sizes) = (view.pool(), [0; PLACES]);
        for (size, other) in sizes.iter_mut().zip(view.others()) {
            *size = usize::from(view.table.left[other]) - known_of(view, other).len();
        }
        let unheld = pool.len().saturating_sub(sizes.iter().sum());
        Self { pool, ways: sizes.map(ways_to_choose), unheld_ways: ways_to_choose(unheld) }
    }

    /// Each rank is shared out as if the others were not, which is far quicker and nearly the same.
    fn at_least(&self, view: &SeatView, judge: Outputs, rank: Rank) -> AtLeast {
        let (copies, places) = (self.pool.count(rank), view.table.deck.player_count() - 1);
        let (most, mut weights) = (usize::from(copies), self.ways);
        for (place, weights) in weights[..places].iter_mut().enumerate() {
            let tilts = tilts(view, judge, place, rank, copies);
            *weights = std::array::from_fn(|held| weights[held] * tilts[held]);
        }
        let mut at_least = [[0.0; 9]; PLACES];
        for (place, at_least) in at_least[..places].iter_mut().enumerate() {
            let rivals = (0..places).filter(|&rival| rival != place);
            let rest =
                rivals.fold(self.unheld_ways, |rest, rival| joined(&rest, &weights[rival], most));
            let mut sum = 0.0;
            for held in (0..=most).rev() {
                sum += weights[place][held] * rest[most - held];
                at_least[held] = sum;
            }
            let share = 1.0 / sum.max(f32::MIN_POSITIVE);
            *at_least = at_least.map(|weight| weight * share);
        }
        at_least
    }
}

fn known_of(view: &SeatView, other: Seat) -> Hand {
    if other == Seat::Landlord { view.landlord_holds() } else { Hand::EMPTY }
}

fn ways_to_choose(cards: usize) -> ByCount {
    let mut ways = [1.0; 9];
    for chosen in 1..ways.len() {
        ways[chosen] = ways[chosen - 1] * (cards + 1).saturating_sub(chosen) as f32 / chosen as f32;
    }
    ways
}

/// The weight of two piles holding so many cards between them, up to `most`.
fn joined(first: &ByCount, second: &ByCount, most: usize) -> ByCount {
    let mut both = [0.0; 9];
    for (cards, weight) in both[..=most].iter_mut().enumerate() {
        *weight = (0..=cards).map(|held| first[held] * second[cards - held]).sum();
    }
    both
}
