//! From cards to their readings.

use arrayvec::ArrayVec;

use super::{Group, Kind, Rules};
use crate::doudizhu::cards::Hand;
use crate::named::Named;

/// The readings of some cards: a bomb first, then by kind, then highest first. No size has more
/// than 42 groups.
pub type Readings = ArrayVec<Group, 42>;

impl Rules {
    /// Every group that `cards` can be.
    ///
    /// ```
    /// use qipai::doudizhu::rules::{Kind, Rules};
    ///
    /// let readings = Rules::DOUZERO.readings("333444555666".parse()?);
    /// assert_eq!((readings[0].kind, readings[1].kind), (Kind::Plane, Kind::PlaneSingles));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn readings(&self, cards: Hand) -> Readings {
        if !self.is_standard() {
            return self.variant_readings(cards);
        }
        let size = cards.len();
        let mut readings = Readings::new();
        for &(kind, length) in shapes_of_size(size) {
            for rank in Group::tops(kind, length, cards).rev() {
                let group = Group::of(kind, rank, length);
                if self.allows(kind) && self.takes_as_kickers(group, cards - group.body()) {
                    readings.push(group);
                }
            }
        }
        // Whoever lays down consecutive fours means the bomb, though it is the last kind.
        if readings.last().is_some_and(|group| group.kind == Kind::ChainBomb) {
            readings.rotate_right(1);
        }
        readings
    }

    /// The first reading of `cards`, if they are a play.
    pub fn classify(&self, cards: Hand) -> Option<Group> {
        self.readings(cards).first().copied()
    }

    /// Whether a player must declare which group `cards` are, or else get the first.
    pub fn has_several_readings(&self, cards: Hand) -> bool {
        self.is_ambiguous() && self.readings(cards).len() > 1
    }

    /// The reading in which `cards` beat `last`, unless the player declares another.
    pub fn reading_over(&self, cards: Hand, last: Group) -> Option<Group> {
        self.preferred_over(&self.readings(cards), last)
    }

    /// The first of `readings` that beats `last`. Wild cards make a bomb only if they must.
    #[inline]
    pub(super) fn preferred_over(&self, readings: &[Group], last: Group) -> Option<Group> {
        let mut beating = readings.iter().copied().filter(|group| group.beats(last));
        let first = beating.next()?;
        let is_needless_bomb = self.has_wild_cards() && first.kind.is_bomb();
        Some(if is_needless_bomb { beating.next().unwrap_or(first) } else { first })
    }

    pub(super) fn takes_as_kickers(&self, group: Group, kickers: Hand) -> bool {
        let paired = || kickers.exactly(2) | kickers.exactly(4) == kickers.ranks();
        kickers.is_empty()
            || (self.kicker_pool(group, kickers) == kickers
                && (group.kind.kicker_width() == 1 || paired())
                && self.allows_kickers(group, kickers))
    }
}

/// The kinds and lengths that have `size` cards, in the order of [`Kind::ALL`].
fn shapes_of_size(size: usize) -> &'static [(Kind, u8)] {
    type Shapes = ([(Kind, u8); 5], usize);
    static BY_SIZE: [Shapes; Hand::MAX_HELD + 1] = {
        let mut table = [([(Kind::Single, 0); 5], 0); Hand::MAX_HELD + 1];
        let mut at = 0;
        while at < Kind::ALL.len() {
            let kind = Kind::ALL[at];
            let mut length = *kind.lengths().start();
            while length <= *kind.lengths().end() {
                let (shapes, count) = &mut table[Group { kind, length, ..Group::ROCKET }.size()];
                shapes[*count] = (kind, length);
                *count += 1;
                length += 1;
            }
            at += 1;
        }
        table
    };
    BY_SIZE.get(size).map_or(&[], |(shapes, count)| &shapes[..*count])
}
