//! The bombs and rockets of every variant.

use std::ops::RangeInclusive;

use super::{BombClass, Grade, Group, Kind, Rules, Switch, Variant};
use crate::doudizhu::cards::{Hand, Rank};

impl Rules {
    /// How many cards a bomb may have.
    #[inline]
    pub fn bomb_sizes(&self) -> RangeInclusive<u8> {
        let longest = match self.variant() {
            Variant::DoubleWild => BombClass::LONGEST,
            Variant::FourPlayers => 8,
            _ if self.has(Switch::LongBombs) => 8,
            _ => BombClass::SHORTEST,
        };
        BombClass::SHORTEST..=longest
    }

    /// The group of all the jokers.
    #[inline]
    pub fn rocket(&self) -> Group {
        let copies = self.deck().rocket().count(Rank::RED_JOKER);
        let limit = self.rocket_limit().unwrap_or(BombClass::LONGEST);
        Group { class: BombClass::of_rocket(copies, limit), ..Group::ROCKET }
    }

    /// The bomb that shows `size` cards of `rank`, if these rules have it. It has a `grade` exactly
    /// where there are wild cards.
    pub fn bomb(&self, rank: Rank, size: u8, grade: Option<Grade>) -> Option<Group> {
        let exists = self.bomb_sizes().contains(&size)
            && self.deck().ranks().count(rank) >= BombClass::SHORTEST
            && grade.is_some() == self.has_wild_cards();
        exists.then(|| Group::bomb(rank, size, grade))
    }

    /// The group of any other kind, if these rules have it.
    pub fn group(&self, kind: Kind, rank: Rank, length: u8) -> Option<Group> {
        match kind {
            Kind::Rocket => {
                Some(self.rocket()).filter(|all| (all.rank, all.length) == (rank, length))
            }
            Kind::Bomb => {
                let grade = self.has_wild_cards().then_some(Grade::Hard);
                self.bomb(rank, BombClass::SHORTEST, grade).filter(|_| length == 1)
            }
            _ => {
                let exists = self.lengths(kind).contains(&length)
                    && Group::tops(kind, length, self.deck().ranks()).contains(rank);
                exists.then_some(Group::of(kind, rank, length))
            }
        }
    }

    /// The bomb or the rocket that `cards` are, if any. Chain bombs are not looked for.
    #[inline]
    pub fn bomb_reading(&self, cards: Hand) -> Option<Group> {
        if cards == self.deck().rocket() {
            return Some(self.rocket());
        }
        let (naturals, wilds) = self.naturals_and_wilds(cards);
        let (rank, grade) = match (naturals.ranks().size(), wilds.ranks().size()) {
            (1, 0) => (naturals.ranks().highest()?, Grade::Hard),
            (1, _) => (naturals.ranks().highest()?, Grade::Soft),
            (0, 1) => (wilds.ranks().highest()?, Grade::Pure),
            (0, _) => (wilds.ranks().highest()?, Grade::Mixed),
            _ => return None,
        };
        self.bomb(rank, cards.len() as u8, self.has_wild_cards().then_some(grade))
    }
}
