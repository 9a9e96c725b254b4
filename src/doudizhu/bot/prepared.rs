//! A view, made ready for the networks.

use crate::doudizhu::cards::{Hand, Rank};
use crate::doudizhu::game::{Seat, Table, View};
use crate::doudizhu::neural::Terms;
use crate::doudizhu::neural::encode::{HistorySummary, Sight};
use crate::rng::{Rng, mix};

/// Guesses at the cards gone, where a view does not name them all.
const GUESSES: usize = 8;

/// What a seat knows.
pub struct PreparedView<'a> {
    pub view: &'a View,
    pub history: Option<HistorySummary>,
    pub terms: Terms,
}

impl<'a> PreparedView<'a> {
    pub fn of(view: &'a View) -> Self {
        Self { view, history: view.history().map(HistorySummary::of), terms: Terms::of(view) }
    }

    /// The seat's sight of the view's table, or of one from [`PreparedView::guess_table`].
    pub fn sight<'b>(&'b self, table: &'b Table) -> Sight<'b> {
        let sight = Sight {
            seat: self.view.seat(),
            hand: self.view.hand(),
            table,
            history: self.history.as_ref(),
            terms: &self.terms,
            all_hands: None,
        };
        Sight { all_hands: self.all_hands(&sight), ..sight }
    }

    /// Every hand, if another seat has shown its own and `sight` leaves just the third's cards.
    fn all_hands(&self, sight: &Sight) -> Option<[Hand; 3]> {
        let ([next, previous], shown) = (sight.seat.others(), self.view.opening().shown);
        let mut hands = [sight.hand; 3];
        hands[next] = shown[next].or_else(|| sight.unseen().checked_sub(shown[previous]?))?;
        hands[previous] = sight.unseen().checked_sub(hands[next])?;
        let fits =
            Seat::STANDARD.iter().all(|&seat| hands[seat].len() == sight.table.left[seat].into());
        (fits && hands[Seat::Landlord].contains(sight.landlord_holds())).then_some(hands)
    }

    /// A generator that differs from move to move under one seed.
    pub fn rng(&self, seed: u64) -> Rng {
        let table = self.view.table();
        Rng::stream(seed, mix(self.view.hand().bits()) ^ table.played.bits())
    }

    /// How many cards are gone without the view naming them.
    pub fn unnamed(&self) -> usize {
        let held =
            self.view.seat().others().map(|other| usize::from(self.view.table().left[other]));
        self.view.unseen().len().saturating_sub(held[0] + held[1])
    }

    /// The table with the unnamed cards drawn at random. The networks know only whole tables.
    pub fn guess_table(&self, rng: &mut Rng) -> Table {
        let mut table = *self.view.table();
        let shown = self.view.seat().others().map(|other| self.view.opening().shown[other]);
        let hidden = shown.into_iter().flatten().fold(self.view.unseen(), Hand::saturating_sub);
        table.played += draw(hidden, self.unnamed(), rng);
        table
    }

    /// The table if it is whole, or else several guesses at it.
    pub fn tables(&self, rng: &mut Rng) -> Vec<Table> {
        let count = if self.unnamed() == 0 { 1 } else { GUESSES };
        (0..count).map(|_| self.guess_table(rng)).collect()
    }
}

/// `count` cards drawn evenly from `pool`, or all of it.
pub fn draw(pool: Hand, count: usize, rng: &mut Rng) -> Hand {
    let mut wanted = count;
    let taken = |&(rest, _): &(usize, Rank)| {
        let take = wanted > 0 && rng.below(rest) < wanted;
        wanted -= usize::from(take);
        take
    };
    (1..=pool.len()).rev().zip(pool.cards()).filter(taken).map(|(_, rank)| rank).collect()
}
