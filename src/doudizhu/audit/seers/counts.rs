//! The sorted hands after a move, and what a person counts in them.

use super::sorted_hand::{Means, SortedHand};
use crate::doudizhu::cards::RankSet;
use crate::doudizhu::rules::{Group, Rules};
use crate::doudizhu::trick::{BySeat, Seat, Table};

pub struct SortedHands<'a> {
    pub rules: &'a Rules,
    pub table: Table,
    pub hands: BySeat<&'a SortedHand>,
}

impl SortedHands<'_> {
    /// The seat whose play is on top, or that is to lead.
    pub fn owner(&self) -> Seat {
        self.table.trick.map_or(self.table.turn, |trick| trick.by)
    }

    /// Whether an enemy of `seat` can beat `group` by those `means`.
    pub fn is_weak(&self, seat: Seat, group: Group, means: Means) -> bool {
        self.enemies_of(seat).any(|enemy| enemy.beats(self.rules, group, means))
    }

    pub fn weak_plays(&self, seat: Seat, means: Means) -> usize {
        self.hands[seat].plays.iter().filter(|&&play| self.is_weak(seat, play, means)).count()
    }

    /// Whether `seat` has a single, a pair or a trio like `group` that no enemy can beat without a bomb.
    pub fn has_highest_like(&self, seat: Seat, group: Group) -> bool {
        let highest = self.hands[seat].highest_like(group, Means::Any);
        highest.is_some()
            && self.enemies_of(seat).all(|enemy| enemy.highest_like(group, Means::Any) <= highest)
    }

    /// The cards of `seat` that no enemy's card beats.
    pub fn top_cards(&self, seat: Seat) -> usize {
        let highest = self.enemies_of(seat).filter_map(|enemy| enemy.cards.ranks().highest()).max();
        let tops = highest.map_or(RankSet::ALL, |rank| RankSet::of(rank) | RankSet::above(rank));
        self.hands[seat].cards.only(tops).len()
    }

    fn enemies_of(&self, seat: Seat) -> impl Iterator<Item = &SortedHand> {
        let seats = self.table.deck.seats().iter();
        seats.filter(move |other| !other.sides_with(seat)).map(|&enemy| self.hands[enemy])
    }
}
