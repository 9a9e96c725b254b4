//! Readings of cards, and how they compare.

use super::{BombClass, Grade, Kind};
use crate::doudizhu::cards::{Hand, Rank, RankSet};

/// A reading of some cards: all that decides what beats them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Group {
    /// The shape.
    pub kind: Kind,
    /// The top of the body.
    pub rank: Rank,
    /// The number of ranks in the body.
    pub length: u8,
    /// How a bomb or a rocket differs from the standard game's.
    pub class: BombClass,
}

impl Group {
    /// Both jokers.
    pub const ROCKET: Self = Self::of(Kind::Rocket, Rank::RED_JOKER, 2);

    /// A group known to exist, as the standard game has it.
    #[inline]
    pub const fn of(kind: Kind, rank: Rank, length: u8) -> Self {
        Self { kind, rank, length, class: BombClass::PLAIN }
    }

    #[inline]
    pub(super) fn bomb(rank: Rank, size: u8, grade: Option<Grade>) -> Self {
        Self { class: BombClass::of_bomb(size, grade), ..Self::of(Kind::Bomb, rank, 1) }
    }

    /// The group, if the standard game has it.
    pub fn new(kind: Kind, rank: Rank, length: u8) -> Option<Self> {
        let group = Self::of(kind, rank, length);
        let exists =
            kind.lengths().contains(&length) && Self::tops(kind, length, Hand::DECK).contains(rank);
        exists.then_some(group)
    }

    /// The top ranks of the bodies of this kind and length that `hand` holds.
    #[inline]
    pub fn tops(kind: Kind, length: u8, hand: Hand) -> RankSet {
        match kind {
            Kind::Rocket if hand.has_rocket() => RankSet::of(Rank::RED_JOKER),
            Kind::Rocket => RankSet::EMPTY,
            _ if length == 1 => hand.at_least(kind.width()),
            _ => hand.at_least(kind.width()).run_tops(length),
        }
    }

    /// The top ranks of the bodies in `hand` that have this shape and are higher.
    #[inline]
    pub fn higher_bodies(self, hand: Hand) -> RankSet {
        Self::tops(self.kind, self.length, hand) & RankSet::above(self.rank)
    }

    /// The ranks of the body.
    #[inline]
    pub const fn ranks(self) -> RankSet {
        RankSet::run(self.rank, self.length)
    }

    /// The chainable ranks just below and above the body, and those of a body of several ranks.
    #[inline]
    pub(super) fn neighbours(self) -> RankSet {
        (self.ranks().raised() | self.ranks().lowered()) & RankSet::CHAINABLE
    }

    /// Cards in each rank of the body.
    #[inline]
    pub const fn width(self) -> u8 {
        self.kind.width() + self.class.extra_width()
    }

    /// A bomb's grade, where there are wild cards.
    #[inline]
    pub fn grade(self) -> Option<Grade> {
        self.class.grade().filter(|_| self.kind == Kind::Bomb)
    }

    /// The cards without the kickers, as they look once each wild card shows its stand-in.
    #[inline]
    pub const fn body(self) -> Hand {
        Hand::each(self.ranks(), self.width())
    }

    /// How many kickers, singles or pairs, go with the body.
    #[inline]
    pub const fn kickers(self) -> u8 {
        match self.kind {
            Kind::FourSingles | Kind::FourPairs => 2,
            kind if kind.kicker_width() > 0 => self.length,
            _ => 0,
        }
    }

    /// The number of cards.
    #[inline]
    pub const fn size(self) -> usize {
        (self.length * self.width() + self.kickers() * self.kind.kicker_width()) as usize
    }

    /// The value in 九日王朝's classic table. A chain bomb, which that lacks, is worth its bombs.
    pub const fn value(self) -> i32 {
        let top = self.rank.number() as i32;
        match self.kind {
            Kind::Single | Kind::Pair | Kind::Trio | Kind::TrioSingle | Kind::TrioPair => top - 10,
            Kind::Straight | Kind::PairChain => top - 9,
            Kind::Plane | Kind::PlaneSingles | Kind::PlanePairs => (top - 2) / 2,
            Kind::FourSingles | Kind::FourPairs => (top - 3) / 2,
            Kind::Bomb => top + 4,
            Kind::Rocket => 20,
            Kind::ChainBomb => {
                let length = self.length as i32;
                let bottom = top - length + 1;
                length * (bottom + top) / 2 + length * 4
            }
        }
    }

    /// Whether the two differ in rank at most.
    #[inline]
    pub fn same_shape(self, other: Self) -> bool {
        self.kind == other.kind && self.length == other.length && self.class == other.class
    }

    /// Whether the two are the same reading of some cards, which fix a bomb's size and grade.
    #[inline]
    pub fn same_reading(self, other: Self) -> bool {
        (self.kind, self.rank, self.length) == (other.kind, other.rank, other.length)
    }

    /// A key that sorts bombs of every kind, weakest first. It is `None` for any other play.
    #[inline]
    pub fn bomb_order(self) -> Option<impl Ord + use<>> {
        let power = match self.kind {
            Kind::Bomb => self.class.bomb_power(),
            Kind::Rocket => self.class.rocket_power(),
            Kind::ChainBomb => u8::MAX,
            _ => return None,
        };
        Some((power, self.length, self.rank))
    }

    /// Whether this may be played on `last`.
    #[inline]
    pub fn beats(self, last: Self) -> bool {
        if self.same_shape(last) {
            self.rank > last.rank
        } else {
            self.bomb_order() > last.bomb_order()
        }
    }
}
