//! Reading cards where some are wild, or come from two decks.
//!
//! A *face* is a play as it looks once each wild card shows what it stands for.

use super::{Group, Kind, Readings, Rules, Switch};
use crate::doudizhu::cards::{Hand, Rank, RankSet};
use crate::named::Named;

impl Rules {
    /// `cards` without the wild ones, and the wild ones.
    #[inline]
    pub fn naturals_and_wilds(&self, cards: Hand) -> (Hand, Hand) {
        let wilds = cards.only(self.wild());
        (cards - wilds, wilds)
    }

    /// A face that `cards` show as `group`, if they can be that. Wild kickers stay what they are
    /// where they may.
    ///
    /// ```
    /// use qipai::doudizhu::rules::{Rules, Variant};
    ///
    /// let rules = Rules::of(Variant::Wild).with_wild("7".parse()?)?;
    /// let cards = "789TJ".parse()?;
    /// let straight = rules.classify(cards).unwrap();
    /// assert_eq!(rules.face(cards, straight).unwrap().to_string(), "89TJQ");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn face(&self, cards: Hand, group: Group) -> Option<Hand> {
        if cards.len() != group.size() {
            return None;
        }
        if matches!(group.kind, Kind::Bomb | Kind::Rocket) {
            return (self.bomb_reading(cards) == Some(group)).then(|| group.body());
        }
        let (naturals, wilds) = self.naturals_and_wilds(cards);
        if wilds.is_empty() {
            return self.is_face_of(cards, group).then_some(cards);
        }
        if naturals.is_empty() {
            return faces_of_wilds(wilds).into_iter().find(|&face| self.is_face_of(face, group));
        }
        let kickers = self.filled_kickers(group, naturals.saturating_sub(group.body()))?;
        let face = group.body() + kickers;
        let has_the_jokers = face.only(RankSet::JOKERS) == naturals.only(RankSet::JOKERS);
        (has_the_jokers && self.is_face_of(face, group)).then_some(face)
    }

    /// The first reading in which `cards` show `face`, if they can and it is a play.
    pub fn reading_as(&self, cards: Hand, face: Hand) -> Option<Group> {
        self.reading_as_over(cards, face, None)
    }

    /// As [`Rules::reading_as`], but where the face has several readings, one that beats `last`.
    pub fn reading_as_over(&self, cards: Hand, face: Hand, last: Option<Group>) -> Option<Group> {
        let readings = self.readings_as(cards, face);
        let beating = last.and_then(|last| self.preferred_over(&readings, last));
        beating.or(readings.first().copied())
    }

    /// Every reading in which `cards` show `face`.
    pub(super) fn readings_as(&self, cards: Hand, face: Hand) -> Readings {
        let (naturals, wilds) = self.naturals_and_wilds(cards);
        let can_show = match face.checked_sub(naturals) {
            None => false,
            Some(stand_ins) if naturals.is_empty() => faces_of_wilds(wilds).contains(&stand_ins),
            Some(stand_ins) => {
                stand_ins.len() == wilds.len() && stand_ins.only(RankSet::JOKERS).is_empty()
            }
        };
        let shows = |group: &Group| {
            face == group.body()
                || (self.deck().ranks().contains(face) && self.is_face_of(face, *group))
        };
        self.readings(cards).into_iter().filter(|group| can_show && shows(group)).collect()
    }

    /// [`Rules::readings`] for any variant.
    #[inline(never)]
    pub(super) fn variant_readings(&self, cards: Hand) -> Readings {
        let mut readings = Readings::new();
        if !self.deck().ranks().contains(cards) {
            return readings;
        }
        readings.extend(self.bomb_reading(cards));
        let (naturals, wilds) = self.naturals_and_wilds(cards);
        // Wild cards alone show no other rank than their own.
        let shown = if naturals.is_empty() { wilds.ranks() } else { RankSet::ALL };
        for kind in self.kinds().filter(|&kind| !is_single_bomb(kind)) {
            let size = |length| Group { kind, length, ..Group::ROCKET }.size();
            let long_enough = self.lengths(kind).find(|&length| size(length) >= cards.len());
            let Some(length) = long_enough.filter(|&length| size(length) == cards.len()) else {
                continue;
            };
            let tops = self.tops_within_reach(kind, length, naturals, wilds.len()) & shown;
            let groups = tops.rev().map(|rank| Group::of(kind, rank, length));
            readings.extend(groups.filter(|&group| self.face(cards, group).is_some()));
        }
        readings.sort_by_key(|group| !group.kind.is_bomb());
        readings
    }

    /// Every kind that these rules have.
    #[inline]
    pub fn kinds(&self) -> impl Iterator<Item = Kind> + use<> {
        let rules = *self;
        Kind::ALL.iter().copied().filter(move |&kind| rules.allows(kind))
    }

    /// The top ranks of the bodies of one shape that `naturals` can make with so many `wilds`.
    #[inline]
    pub fn tops_within_reach(
        &self,
        kind: Kind,
        length: u8,
        naturals: Hand,
        wilds: usize,
    ) -> RankSet {
        let stand_ins = Hand::each(RankSet::ALL - RankSet::JOKERS, wilds.min(4) as u8);
        let tops = Group::tops(kind, length, naturals + stand_ins);
        if length == 1 || wilds == 0 {
            return tops;
        }
        // The ranks of a chain must share the wild cards.
        let missing = Hand::each(RankSet::ALL, kind.width()).saturating_sub(naturals);
        let too_short = |&top: &Rank| missing.only(RankSet::run(top, length)).len() > wilds;
        tops.filter(too_short).fold(tops, |tops, top| tops - RankSet::of(top))
    }

    /// Whether `face`, taken as it is printed, is `group`.
    fn is_face_of(&self, face: Hand, group: Group) -> bool {
        face.len() == group.size()
            && face
                .checked_sub(group.body())
                .is_some_and(|kickers| self.takes_as_kickers(group, kickers))
    }

    /// The `natural` kickers of `group`, with stand-ins for those that are missing.
    fn filled_kickers(&self, group: Group, natural: Hand) -> Option<Hand> {
        let width = group.kind.kicker_width();
        let wanted = usize::from(group.kickers() * width);
        let unfinished = match width {
            2 => natural.exactly(1) | natural.exactly(3),
            // A trio beside a plane is no kicker, but the four that it can become may be.
            _ if !self.has(Switch::AdjacentTrioKickers) => natural.exactly(3) & group.neighbours(),
            _ => RankSet::EMPTY,
        };
        let mut kickers = natural + Hand::each(unfinished, 1);
        // A rank that the play does not have yet is a kicker under every rule.
        let unused = RankSet::ALL - RankSet::JOKERS - group.ranks() - kickers.ranks();
        let mut unused = (unused & self.wild()).chain(unused - self.wild());
        while kickers.len() < wanted {
            kickers += Hand::of(unused.next()?, width);
        }
        (kickers.len() == wanted).then_some(kickers)
    }
}

/// Whether a play of `kind` is told from its cards by [`Rules::bomb_reading`].
pub(super) fn is_single_bomb(kind: Kind) -> bool {
    matches!(kind, Kind::Bomb | Kind::Rocket)
}

/// Wild cards alone are read as printed, or all as the higher rank.
fn faces_of_wilds(wilds: Hand) -> [Hand; 2] {
    let as_highest = wilds.ranks().highest().map(|rank| Hand::of(rank, wilds.len() as u8));
    [wilds, as_highest.unwrap_or(wilds)]
}
