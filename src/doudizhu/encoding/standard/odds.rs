//! The chance that a seat can answer a play, were the unseen cards dealt evenly.

use crate::doudizhu::cards::{Hand, RankSet};
use crate::doudizhu::encoding::seat_view::SeatView;
use crate::doudizhu::rules::Group;
use crate::doudizhu::trick::Seat;

/// The seat whose cards the judge tells of: the landlord, or in its own view the next.
#[inline]
pub fn subject(view: &SeatView) -> Seat {
    if view.seat == Seat::Landlord { Seat::Down } else { Seat::Landlord }
}

/// How many cards of the pool the subject holds.
#[inline]
pub fn drawn(view: &SeatView) -> usize {
    usize::from(view.table.left[subject(view)]) - view.landlord_holds().len()
}

/// The chance of drawing exactly 0 to 4 of `copies` marked cards in `drawn` out of `pool`.
#[cfg(feature = "train")]
pub fn hypergeometric(pool: usize, drawn: usize, copies: u8) -> [f32; 5] {
    (0..usize::from(copies))
        .fold(NONE_DRAWN, |odds, marked| mark_another(odds, pool, drawn, marked))
}

const NONE_DRAWN: [f32; 5] = [1.0, 0.0, 0.0, 0.0, 0.0];

#[inline]
fn mark_another(odds: [f32; 5], pool: usize, drawn: usize, marked: usize) -> [f32; 5] {
    let per_place = 1.0 / pool.saturating_sub(marked).max(1) as f32;
    let mut next = [0.0; 5];
    for held in 0..=marked {
        let taken = (drawn.saturating_sub(held) as f32 * per_place).min(1.0);
        next[held] += odds[held] * (1.0 - taken);
        next[held + 1] += odds[held] * taken;
    }
    next
}

/// One hidden hand.
pub struct Odds {
    known: Hand,
    pool: Hand,
    size: usize,
    /// By copies in the pool, the chance of holding at least so many.
    at_least: [[f32; 5]; 5],
}

impl Odds {
    /// A hand of `size` cards: the `known` ones, and the rest from `pool`.
    pub fn new(size: usize, known: Hand, pool: Hand) -> Self {
        let (mut at_least, mut exactly) = ([NONE_DRAWN; 5], NONE_DRAWN);
        for (copies, at_least) in at_least.iter_mut().enumerate().skip(1) {
            exactly =
                mark_another(exactly, pool.len(), size.saturating_sub(known.len()), copies - 1);
            let mut tail = 0.0;
            for held in (1..=copies).rev() {
                tail += exactly[held];
                at_least[held] = tail;
            }
        }
        Self { known, pool, size, at_least }
    }

    /// The chance of a higher play of the same shape, in seven steps from impossible to near sure.
    #[inline]
    pub fn of_beating(&self, group: Group) -> usize {
        const STEPS: [f32; 5] = [0.88, 0.68, 0.45, 0.22, 0.06];
        self.of_no_answer(group)
            .map_or(0, |none| 1 + STEPS.iter().filter(|&&step| none < step).count())
    }

    /// The chance of no higher play of the same shape; `None` when that is certain.
    #[inline]
    pub fn of_no_answer(&self, group: Group) -> Option<f32> {
        let tops = group.higher_bodies(self.known + self.pool);
        if tops.is_empty() || group.size() > self.size {
            return None;
        }
        let holds = |rank| {
            let wanted = group.kind.width().saturating_sub(self.known.count(rank));
            self.at_least[usize::from(self.pool.count(rank))][usize::from(wanted)]
        };
        let lacks = |top| 1.0 - RankSet::run(top, group.length).map(holds).product::<f32>();
        Some(tops.map(lacks).product())
    }
}
