//! The chance that each hidden hand can beat a play, given what the judge believes.

use super::odds::drawn;
use crate::doudizhu::cards::{Hand, Rank};
use crate::doudizhu::encoding::beliefs::{Beliefs, Questions};
use crate::doudizhu::encoding::seat_view::SeatView;
use crate::doudizhu::trick::Seat;

/// `CHOOSE[copies][held]`: the ways to hold so many of a rank's copies.
const CHOOSE: [[f32; 5]; 5] = [
    [1.0, 0.0, 0.0, 0.0, 0.0],
    [1.0, 1.0, 0.0, 0.0, 0.0],
    [1.0, 2.0, 1.0, 0.0, 0.0],
    [1.0, 3.0, 3.0, 1.0, 0.0],
    [1.0, 4.0, 6.0, 4.0, 1.0],
];
/// No count is believed less than this, so that the weight of a whole hand stays within an `f32`.
const LEAST_TILT: f32 = 0.005;
const SIZES: usize = Hand::MAX_HELD + 1;

/// The weight of the subject holding 0 to 4 of the pool's cards of one rank.
type RankWeights = [f32; 5];

/// A hand is as likely as the product of its ranks' `tilts`, times its chance in an even deal.
pub fn beliefs(view: &SeatView, win: f32, tilts: impl Fn(Rank) -> RankWeights) -> Beliefs {
    let (pool, known, size) = (view.pool(), view.landlord_holds(), drawn(view));
    let mut weights = [CHOOSE[0]; Rank::COUNT];
    for rank in pool.ranks() {
        let (even, tilts) = (CHOOSE[usize::from(pool.count(rank))], tilts(rank));
        weights[rank.index()] =
            std::array::from_fn(|held| even[held] * tilts[held].max(LEAST_TILT));
    }
    let below = ways_below(&weights);
    let share = 1.0 / below[Rank::COUNT][size].max(f32::MIN_POSITIVE);
    let subject_is_next = view.seat != Seat::Down;

    let mut none_from = [[1.0; 8]; Rank::COUNT + 1];
    // By size, the weight of the ways to hold the ranks so far that answer each question "no".
    let mut above = [[0.0; 8]; SIZES];
    above[0] = [1.0; 8];
    for rank in Rank::all().rev() {
        let (at, copies) = (rank.index(), pool.count(rank));
        if copies + known.count(rank) == 0 {
            none_from[at] = none_from[at + 1];
            continue;
        }
        let allowed = std::array::from_fn(|held| {
            let subject = held as u8 + known.count(rank);
            let other = copies.saturating_sub(held as u8);
            let counts = if subject_is_next { [subject, other] } else { [other, subject] };
            where_lacking(counts, weights[at][held])
        });
        add_rank(&mut above[..=size], &allowed, copies.into());
        let mut none = [0.0; 8];
        for (taken, ways) in above[..=size].iter().enumerate() {
            let rest = below[at][size - taken] * share;
            none = std::array::from_fn(|question| none[question] + ways[question] * rest);
        }
        none_from[at] = none;
    }
    Beliefs { win, none_from }
}

/// For each rank and size, the weight of the ways to hold so many cards of the lower ranks.
fn ways_below(weights: &[RankWeights; Rank::COUNT]) -> [[f32; SIZES]; Rank::COUNT + 1] {
    let mut below = [[0.0; SIZES]; Rank::COUNT + 1];
    below[0][0] = 1.0;
    for (at, weights) in weights.iter().enumerate() {
        let (lower, mut ways) = (below[at], [0.0; SIZES]);
        for (held, weight) in weights.iter().enumerate() {
            for size in held..SIZES {
                ways[size] += weight * lower[size - held];
            }
        }
        below[at + 1] = ways;
    }
    below
}

/// `weight` for each question that these `counts`, by place, answer "no", and zero for the rest.
#[inline]
fn where_lacking(counts: [u8; 2], weight: f32) -> Questions {
    const LACKS: [[f32; 4]; 5] = [
        [1.0, 1.0, 1.0, 1.0],
        [0.0, 1.0, 1.0, 1.0],
        [0.0, 0.0, 1.0, 1.0],
        [0.0, 0.0, 0.0, 1.0],
        [0.0, 0.0, 0.0, 0.0],
    ];
    let lacks: Questions = bytemuck::must_cast(counts.map(|count| LACKS[count.min(4) as usize]));
    lacks.map(|lacks| lacks * weight)
}

/// Extends the ways to hold each size by a rank with so many `copies` in the pool.
#[inline]
fn add_rank(ways: &mut [Questions], allowed: &[Questions; 5], copies: usize) {
    for size in (0..ways.len()).rev() {
        let mut sum = [0.0; 8];
        for held in 0..=copies.min(size).min(4) {
            let (lower, allowed) = (ways[size - held], allowed[held]);
            sum =
                std::array::from_fn(|question| sum[question] + lower[question] * allowed[question]);
        }
        ways[size] = sum;
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::doudizhu::encoding::OpeningSummary;
    use crate::doudizhu::encoding::standard::odds::subject;
    use crate::doudizhu::rules::Rules;
    use crate::doudizhu::trick::Table;

    fn tilts(rank: Rank) -> RankWeights {
        std::array::from_fn(|held| 0.1 + ((rank.index() * 3 + held * 5) % 7) as f32 / 7.0)
    }

    /// Every way to take `size` of the pool's single cards, with its weight.
    fn every_draw(pool: Hand, size: usize) -> Vec<(Hand, f32)> {
        let draws = (0u32..1 << pool.len()).filter(|bits| bits.count_ones() as usize == size);
        let weighed = |bits: u32| {
            let taken = pool.cards().enumerate().filter(|(at, _)| bits >> at & 1 == 1);
            let hand: Hand = taken.map(|(_, rank)| rank).collect();
            (hand, pool.ranks().map(|rank| tilts(rank)[usize::from(hand.count(rank))]).product())
        };
        draws.map(weighed).collect()
    }

    #[test]
    fn the_chances_are_those_of_counting_every_deal() {
        let [hand, unseen, bottom]: [Hand; 3] =
            ["6", "335557777JKKR", "5KR"].map(|cards| cards.parse().unwrap());
        let history = Default::default();
        for (seat, left) in Seat::STANDARD.into_iter().zip([[1, 6, 7], [8, 1, 5], [5, 8, 1]]) {
            let table = Table {
                left: [left[0], left[1], left[2], 0],
                played: Hand::DECK - hand - unseen,
                ..Table::new(bottom)
            };
            let opening = OpeningSummary::usual(&Rules::TOURNAMENT);
            let view = SeatView::new(seat, hand, &table, Some(&history), &opening);
            let (chances, draws) =
                (beliefs(&view, 0.5, tilts), every_draw(view.pool(), drawn(&view)));
            let total: f32 = draws.iter().map(|(_, weight)| weight).sum();
            for (place, other) in seat.others().into_iter().enumerate() {
                for (width, from) in
                    (1..=4).flat_map(|width| (0..=15).map(move |from| (width, from)))
                {
                    let holds = |&&(drawn, _): &&(Hand, f32)| {
                        let held = drawn + view.landlord_holds();
                        let cards = if other == subject(&view) { held } else { unseen - held };
                        cards.at_least(width).any(|rank| rank.index() >= from)
                    };
                    let counted: f32 = draws.iter().filter(holds).map(|(_, weight)| weight).sum();
                    assert!(
                        (chances.of_holding(place, width, from) - counted / total).abs() < 1e-4
                    );
                }
            }
        }
    }
}
