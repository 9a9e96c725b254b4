//! Where the unseen cards of one table may be.

use super::clumping;
use super::odds::HandOdds;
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
    /// How strongly a card in it draws the others of its rank.
    attraction: f32,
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
        let pile =
            |seat, size| Pile { seat, size, tilts: [[1.0; 9]; Rank::COUNT], attraction: 0.0 };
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

    /// Follows the judge, as far as a `trust` from 0 to 1. Where it cannot say that a deal was not
    /// shuffled, that is allowed for.
    pub fn tilt(&mut self, judgement: &Judgement, trust: f32) {
        let Judgement { view, encoding, .. } = judgement;
        let expected = match encoding.tilts_each_count() {
            true => 0.0,
            false => clumping::chance_of_clumps(view) * clumping::attraction(view.table.deck),
        };
        for Pile { seat, tilts, attraction, .. } in &mut self.piles {
            *attraction = expected;
            let Some(seat) = *seat else { continue };
            for rank in self.pool.ranks() {
                let tilts = &mut tilts[rank.index()];
                *tilts = judgement.tilts(seat, rank);
                if trust < 1.0 {
                    let possible = &mut tilts[..=self.pool.count(rank).into()];
                    possible.iter_mut().for_each(|tilt| *tilt = tilt.powf(trust));
                }
            }
        }
    }
}

impl Pile {
    /// What this pile takes of `pool`, if its `rivals` share the rest. That is exact against one
    /// rival. Several count as one, with the mean of their liking for a single card.
    pub fn odds(&self, rivals: &[&Self], pool: Hand) -> HandOdds {
        let cards: f32 = rivals.iter().map(|rival| rival.size as f32).sum();
        let rivals_tilt = |rank: usize, left: usize| match rivals {
            [only] => f64::from(only.tilts[rank][left]),
            _ if cards == 0.0 => 1.0,
            _ => {
                let liking = rivals.iter().map(|rival| rival.size as f32 * rival.tilts[rank][1]);
                f64::from(liking.sum::<f32>() / cards).powi(left as i32)
            }
        };
        HandOdds::new(pool, self.size, |rank, held| {
            let left = usize::from(pool.count(rank)) - held;
            let clumps = clumping::tilt(self.attraction, held)
                * clumping::tilt(self.attraction / rivals.len().max(1) as f32, left);
            f64::from(clumps * self.tilts[rank.index()][held]) * rivals_tilt(rank.index(), left)
        })
    }
}
