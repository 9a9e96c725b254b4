//! Listing legal plays, without allocating.

use super::{Group, Kind, Play, Rules, Switch};
use crate::doudizhu::cards::{Hand, RankSet};

impl Rules {
    /// Every legal play of `hand` on `last` (`None` on a lead), without the pass.
    ///
    /// ```
    /// use qipai::doudizhu::cards::Hand;
    /// use qipai::doudizhu::rules::Rules;
    ///
    /// assert_eq!(Rules::TOURNAMENT.moves(Hand::DECK, None).len(), 27_471);
    /// ```
    pub fn moves(&self, hand: Hand, last: Option<Group>) -> Vec<Play> {
        if !self.has_plain_cards() {
            return self.variant_moves(hand, last);
        }
        let mut plays = Vec::new();
        self.for_each_move(hand, last, |play| plays.push(play));
        plays
    }

    /// Visits each set of cards that may be played once, in the reading that [`Rules::check`]
    /// gives it. Within a shape they ascend; bombs come last, weakest first.
    #[inline(always)]
    pub fn for_each_move(&self, hand: Hand, last: Option<Group>, mut visit: impl FnMut(Play)) {
        if !self.has_plain_cards() {
            return self.variant_moves(hand, last).into_iter().for_each(visit);
        }
        let ambiguous = self.is_ambiguous();
        self.for_each_reading(
            hand,
            last,
            #[inline(always)]
            |play| {
                let first = || match last {
                    Some(last) => self.reading_over(play.cards, last),
                    None => self.classify(play.cards),
                };
                if !ambiguous || play.group.kickers() < 2 || first() == Some(play.group) {
                    visit(play);
                }
            },
        );
    }

    /// Visits each legal play in every reading that a player could declare. The rules must have
    /// [plain cards](Rules::has_plain_cards).
    #[inline(always)]
    pub fn for_each_reading(&self, hand: Hand, last: Option<Group>, mut visit: impl FnMut(Play)) {
        debug_assert!(self.has_plain_cards());
        let mut bombs = hand.at_least(4);
        match last {
            None => self.leads(hand, &mut visit),
            // Most turns answer these two, and sharing a path saves a mispredicted branch.
            Some(Group { kind: kind @ (Kind::Single | Kind::Pair), rank, .. }) => {
                let width = 1 + u8::from(kind == Kind::Pair);
                for rank in hand.at_least(width) & RankSet::above(rank) {
                    visit(Play { cards: Hand::of(rank, width), group: Group::of(kind, rank, 1) });
                }
            }
            Some(Group { kind: Kind::Rocket | Kind::ChainBomb, .. }) => {
                return self.visit_chain_bombs(hand, last, &mut visit);
            }
            Some(Group { kind: Kind::Bomb, rank, .. }) => bombs = bombs & RankSet::above(rank),
            Some(last @ Group { kind, length, .. }) => {
                let tops = last.higher_bodies(hand);
                if !tops.is_empty() {
                    self.with_bodies(hand, kind, length, tops, &mut visit);
                }
            }
        }
        self.with_bodies(hand, Kind::Bomb, 1, bombs, &mut visit);
        if hand.has_rocket() {
            visit(Play { cards: Hand::ROCKET, group: Group::ROCKET });
        }
        self.visit_chain_bombs(hand, last, &mut visit);
    }

    /// The chain bombs in `hand`, weakest first. There are none without the switch.
    pub fn chain_bombs(&self, hand: Hand) -> impl Iterator<Item = Group> + use<> {
        let kind = Kind::ChainBomb;
        let cards = if self.allows(kind) { hand } else { Hand::EMPTY };
        kind.lengths()
            .map(move |length| (length, Group::tops(kind, length, cards)))
            .take_while(|(_, tops)| !tops.is_empty())
            .flat_map(move |(length, tops)| tops.map(move |rank| Group::of(kind, rank, length)))
    }

    /// Inlined, so that rules without chain bombs pay for one test of a bit.
    #[inline(always)]
    fn visit_chain_bombs(&self, hand: Hand, last: Option<Group>, visit: &mut impl FnMut(Play)) {
        if self.has(Switch::ChainBombs) {
            self.visit_chain_bombs_over(hand, last, visit);
        }
    }

    #[cold]
    fn visit_chain_bombs_over(
        &self,
        hand: Hand,
        last: Option<Group>,
        visit: &mut impl FnMut(Play),
    ) {
        let beats_last = |chain: &Group| last.is_none_or(|last| chain.beats(last));
        self.chain_bombs(hand).filter(beats_last).map(Play::body_of).for_each(visit);
    }

    #[inline]
    fn leads(&self, hand: Hand, visit: &mut impl FnMut(Play)) {
        self.leads_of(Kind::Single, hand, visit);
        self.leads_of(Kind::Pair, hand, visit);
        self.leads_of(Kind::Straight, hand, visit);
        self.leads_of(Kind::PairChain, hand, visit);
        if !hand.at_least(3).is_empty() {
            self.leads_of(Kind::Trio, hand, visit);
            self.leads_of(Kind::TrioSingle, hand, visit);
            self.leads_of(Kind::TrioPair, hand, visit);
            if !(Group::tops(Kind::Plane, 2, hand) | hand.at_least(4)).is_empty() {
                use Kind::*;
                for kind in [Plane, PlaneSingles, PlanePairs, FourSingles, FourPairs] {
                    self.leads_of(kind, hand, visit);
                }
            }
        }
    }

    /// Inlined, so that each common kind gets a loop of its own.
    #[inline(always)]
    fn leads_of(&self, kind: Kind, hand: Hand, visit: &mut impl FnMut(Play)) {
        for length in kind.lengths() {
            let tops = Group::tops(kind, length, hand);
            if tops.is_empty() {
                break;
            }
            self.with_bodies(hand, kind, length, tops, visit);
        }
    }

    #[inline(always)]
    fn with_bodies(
        &self,
        hand: Hand,
        kind: Kind,
        length: u8,
        tops: RankSet,
        visit: &mut impl FnMut(Play),
    ) {
        if !self.allows(kind) || (self.allows_only_last(kind) && hand.len() > 3) {
            return;
        }
        for rank in tops {
            self.with_body(hand, Group::of(kind, rank, length), visit);
        }
    }

    /// Visits the body of `group`, which `hand` holds, with each choice of kickers.
    #[inline(always)]
    pub(super) fn with_body(&self, hand: Hand, group: Group, visit: &mut impl FnMut(Play)) {
        let (body, width) = (group.body(), group.kind.kicker_width());
        if width == 0 {
            return visit(Play { cards: body, group });
        }
        let pool = self.kicker_pool(group, hand - body);
        if group.kickers() == 1 {
            for kicker in pool.ranks() {
                visit(Play { cards: body + Hand::of(kicker, width), group });
            }
        } else {
            self.with_kickers(group, pool, group.kickers(), Hand::EMPTY, visit);
        }
    }

    /// Adds `wanted` more kickers from `pool` to `chosen`, in ascending order so that no choice repeats.
    fn with_kickers(
        &self,
        group: Group,
        mut pool: Hand,
        wanted: u8,
        chosen: Hand,
        visit: &mut impl FnMut(Play),
    ) {
        for rank in pool.ranks() {
            let kicker = Hand::of(rank, group.kind.kicker_width());
            let kickers = chosen + kicker;
            if wanted > 1 {
                self.with_kickers(group, pool - kicker, wanted - 1, kickers, visit);
            } else if self.allows_kickers(group, kickers) {
                visit(Play { cards: group.body() + kickers, group });
            }
            pool = pool.only(RankSet::above(rank));
        }
    }
}
