//! Where the unseen cards of one table may be.

use super::odds::{CHOOSE, HandOdds};
use crate::doudizhu::cards::{Hand, Rank};
use crate::doudizhu::encoding::{ByCount, SeatView};
use crate::doudizhu::robot::networks::Judgement;
use crate::doudizhu::trick::{BySeat, Seat, by_seat};

/// A place for unseen cards.
pub struct Pile {
    /// `None` for the cards that nobody holds.
    pub seat: Option<Seat>,
    /// How many cards of the pool it takes.
    size: usize,
    tilts: [ByCount; Rank::COUNT],
}

/// The cards whose place is known, and the piles that share the rest.
pub struct HiddenCards {
    pub known: BySeat<Hand>,
    pub pool: Hand,
    /// In playing order from the landlord.
    pub piles: Vec<Pile>,
}

impl HiddenCards {
    /// Every deal is as likely as any other. `known_of` gives the cards that another seat must hold.
    pub fn even(view: &SeatView, known_of: impl Fn(Seat) -> Hand) -> Self {
        let pile = |seat, size| Pile { seat, size, tilts: [[1.0; 9]; Rank::COUNT] };
        let (mut known, mut pool, mut piles) =
            (by_seat(|_| Hand::EMPTY), view.unseen(), Vec::new());
        known[view.seat] = view.hand;
        for &other in view.table.deck.seats().iter().filter(|&&seat| seat != view.seat) {
            known[other] = known_of(other);
            pool -= known[other];
            piles.push(pile(Some(other), usize::from(view.table.left[other]) - known[other].len()));
        }
        let unheld = pool.len() - piles.iter().map(|pile| pile.size).sum::<usize>();
        piles.extend((unheld > 0).then(|| pile(None, unheld)));
        Self { known, pool, piles }
    }

    /// Follows the judge, as far as a `trust` from 0 to 1.
    pub fn tilt(&mut self, judgement: &Judgement, trust: f32) {
        for Pile { seat, tilts, .. } in &mut self.piles {
            let Some(seat) = *seat else { continue };
            for rank in self.pool.ranks() {
                let tilts = &mut tilts[rank.index()];
                *tilts = judgement.tilts(seat, rank);
                if trust < 1.0 {
                    let possible = &mut tilts[..=self.pool.count(rank).into()];
                    possible.iter_mut().for_each(|tilt| *tilt = libm::powf(*tilt, trust));
                }
            }
        }
    }
}

impl Pile {
    /// What this pile takes of `pool`, if its `rivals` share the rest. That is exact against one
    /// rival. Among several, each card is taken to go by the sizes of their piles.
    pub fn odds(&self, rivals: &[&Self], pool: Hand) -> HandOdds {
        HandOdds::new(pool, self.size, |rank, held| {
            let left = usize::from(pool.count(rank)) - held;
            f64::from(self.tilts[rank.index()][held]) * mean_tilt(rivals, rank, left)
        })
    }
}

/// The product of the tilts of `piles`, over the ways in which they may share `cards` of `rank`.
fn mean_tilt(piles: &[&Pile], rank: Rank, cards: usize) -> f64 {
    let [first, others @ ..] = piles else { return 1.0 };
    let tilt = |held: usize| f64::from(first.tilts[rank.index()][held]);
    let size_of_others: usize = others.iter().map(|pile| pile.size).sum();
    if size_of_others == 0 {
        return tilt(cards);
    }
    let share = first.size as f64 / (first.size + size_of_others) as f64;
    let with_first_holding = |held: usize| {
        let chance = CHOOSE[cards][held]
            * share.powi(held as i32)
            * (1.0 - share).powi((cards - held) as i32);
        chance * tilt(held) * mean_tilt(others, rank, cards - held)
    };
    (0..=cards).map(with_first_holding).sum()
}
