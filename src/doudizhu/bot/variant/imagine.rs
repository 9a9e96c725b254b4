//! Dealing the unseen cards as the judge thinks them likely to lie.

use super::knowledge::{Knowledge, Scratch};
use crate::doudizhu::cards::{Deck, Hand, Rank};
use crate::doudizhu::game::{BySeat, Table, VariantPosition, by_seat};
use crate::doudizhu::neural::Value;
use crate::doudizhu::neural::variant::{Critic, Judge, stake_factor};
use crate::doudizhu::rules::Play;
use crate::rng::Rng;

/// One of something for each other seat, from the next, and last for the cards that nobody holds.
pub type ByPile<T> = [T; Deck::MOST_PLAYERS];
const NOBODY: usize = Deck::MOST_PLAYERS - 1;

/// Where the unseen cards of one table may be.
pub struct Dealer {
    table: Table,
    /// The seat's own cards, and those that the others are known to hold.
    known: BySeat<Hand>,
    pub pool: Hand,
    /// How many cards of the pool each pile takes.
    pub room: ByPile<usize>,
    /// By rank, how much likelier than in an even deal each pile is to take a card.
    pub tilts: [ByPile<f32>; Rank::COUNT],
}

impl Dealer {
    /// A dealer who finds every deal as likely as any other.
    pub fn even(knowledge: &Knowledge, table: &Table) -> Self {
        let (sight, pool) = (knowledge.sight(table), knowledge.pool(table));
        let (mut known, mut room) = (by_seat(|_| Hand::EMPTY), ByPile::default());
        known[sight.seat] = sight.hand;
        for (place, other) in sight.others().enumerate() {
            known[other] = knowledge.known_of(other, table);
            room[place] = usize::from(table.left[other]).saturating_sub(known[other].len());
        }
        room[NOBODY] = pool.len().saturating_sub(room.iter().sum());
        Self { table: *table, known, pool, room, tilts: [[1.0; Deck::MOST_PLAYERS]; Rank::COUNT] }
    }

    /// One who goes by the judge.
    pub fn judged(knowledge: &Knowledge, table: &Table, scratch: &mut Scratch) -> Self {
        let mut dealer = Self::even(knowledge, table);
        let judge = Judge::new(&knowledge.weights.judge, knowledge.sight(table), scratch.workspace);
        for rank in dealer.pool.ranks() {
            for place in 0..table.deck.player_count() - 1 {
                dealer.tilts[rank.index()][place] = judge.tilt(place, rank);
            }
        }
        dealer
    }

    /// One deal. The last cards go wherever there is room, so the ranks that matter most go first.
    fn deal(&self, knowledge: &Knowledge, rng: &mut Rng) -> VariantPosition {
        let (wild, ranks) = (knowledge.view.rules().wild(), self.pool.ranks());
        let (mut piles, mut room) = (ByPile::<Hand>::default(), self.room);
        for rank in (ranks & wild).chain((ranks - wild).rev()) {
            for _ in 0..self.pool.count(rank) {
                let weights: ByPile<f32> =
                    std::array::from_fn(|pile| room[pile] as f32 * self.tilts[rank.index()][pile]);
                let drawn = rng.weighted(&weights);
                // Rounding may draw a pile that is full.
                let pile = if room[drawn] > 0 {
                    drawn
                } else {
                    room.iter().position(|&left| left > 0).unwrap_or(NOBODY)
                };
                piles[pile] += Hand::of(rank, 1);
                room[pile] = room[pile].saturating_sub(1);
            }
        }
        let mut hands = self.known;
        for (other, pile) in self.table.deck.others(knowledge.view.seat()).zip(piles) {
            hands[other] += pile;
        }
        VariantPosition { hands, table: self.table }
    }
}

/// Deals as many positions as are asked for, from each guess at the table in turn.
pub struct Imagination {
    dealers: Vec<Dealer>,
    dealt: usize,
}

impl Imagination {
    pub fn new(knowledge: &Knowledge, scratch: &mut Scratch) -> Self {
        let dealers =
            knowledge.tables.iter().map(|table| Dealer::judged(knowledge, table, scratch));
        Self { dealers: dealers.collect(), dealt: 0 }
    }

    pub fn next_deal(&mut self, knowledge: &Knowledge, rng: &mut Rng) -> VariantPosition {
        self.dealt += 1;
        self.dealers[self.dealt % self.dealers.len()].deal(knowledge, rng)
    }
}

/// Each move's mean value to the seat, by the critic, over so many imagined `deals`.
pub fn critic_means(
    knowledge: &Knowledge,
    actions: &[Option<Play>],
    deals: usize,
    scratch: &mut Scratch,
) -> Vec<Value> {
    let (view, mut imagination) = (knowledge.view, Imagination::new(knowledge, scratch));
    let (sign, mut means) = (Value::sign(view.seat()), vec![Value::default(); actions.len()]);
    let rng = &mut knowledge.rng(0);
    for _ in 0..deals {
        let position = imagination.next_deal(knowledge, rng);
        let critic =
            Critic::new(&knowledge.weights.critic, view.rules(), &position, scratch.workspace);
        for (mean, &action) in means.iter_mut().zip(actions) {
            let value = match view.table().goes_out(action) {
                true => Value { win: sign, points: sign * stake_factor(view.rules(), action) },
                false => critic.value(action, scratch.workspace),
            };
            *mean = Value::from_fn(|goal| mean[goal] + sign * value[goal] / deals as f32);
        }
    }
    means
}
