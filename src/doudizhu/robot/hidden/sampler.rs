//! Deals that fit what a seat knows.

use arrayvec::ArrayVec;

use super::odds::HandOdds;
use super::piles::{HiddenCards, Pile};
use crate::doudizhu::cards::{Deck, Hand};
use crate::doudizhu::robot::knowledge::Knowledge;
use crate::doudizhu::robot::networks::{Judgement, Networks};
use crate::doudizhu::trick::{Table, VariantPosition};
use crate::rng::Rng;

/// Shares out the unseen cards of one whole table, a pile at a time.
pub struct DealSampler {
    table: Table,
    hidden: HiddenCards,
    /// The first pile's, which are the same in every deal.
    first_odds: HandOdds,
}

impl DealSampler {
    /// For the view that was judged. `trust` is how far the judge is followed, from 0 to 1.
    pub fn new(knowledge: &Knowledge, judgement: &Judgement, trust: f32) -> Self {
        let view = judgement.view;
        let mut hidden = HiddenCards::even(view, |other| knowledge.known_of(other, view));
        hidden.tilt(judgement, trust);
        Self { table: *view.table, first_odds: odds_of_first(&hidden.piles, hidden.pool), hidden }
    }

    pub fn draw(&self, rng: &mut Rng) -> VariantPosition {
        let HiddenCards { known: mut hands, mut pool, ref piles } = self.hidden;
        for (index, pile) in piles.iter().enumerate() {
            let drawn = match index {
                0 => self.first_odds.draw(rng),
                _ if index + 1 == piles.len() => pool,
                _ => odds_of_first(&piles[index..], pool).draw(rng),
            };
            pool -= drawn;
            if let Some(seat) = pile.seat {
                hands[seat] += drawn;
            }
        }
        VariantPosition { hands, table: self.table }
    }
}

fn odds_of_first(piles: &[Pile], pool: Hand) -> HandOdds {
    piles[0].odds(&piles[1..].iter().collect::<ArrayVec<_, { Deck::MOST_PLAYERS }>>(), pool)
}

/// `count` deals, drawn as the judge believes the cards to lie.
pub fn imagine(
    knowledge: &Knowledge,
    count: usize,
    networks: &mut Networks,
    rng: &mut Rng,
) -> Vec<VariantPosition> {
    let sampler = |table: &Table| {
        DealSampler::new(knowledge, &networks.judge(&knowledge.seat_view_at(table)), 1.0)
    };
    let samplers: Vec<_> = knowledge.tables(rng).iter().map(sampler).collect();
    samplers.iter().cycle().take(count).map(|sampler| sampler.draw(rng)).collect()
}
