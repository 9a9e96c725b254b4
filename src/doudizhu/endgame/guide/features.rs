//! What the guide sees of a position: how each hand's groups compare with the other side's.
//!
//! The weight file depends on every number here.

use crate::doudizhu::cards::{Hand, Rank, RankSet};
use crate::doudizhu::endgame::layout::{HandLayout, ONES};
use crate::doudizhu::endgame::race::Race;
use crate::doudizhu::endgame::reach::OpponentReach;
use crate::doudizhu::endgame::state::State;
use crate::doudizhu::rules::Group;

// Where each family of a seat's features starts.
const SINGLES: usize = 0;
const PAIRS: usize = SINGLES + 8 * 4;
const TRIOS: usize = PAIRS + 5 * 3;
const BOMBS: usize = TRIOS + 3 * 2;
const CHAINS: usize = BOMBS + 3;
const PLAYS: usize = CHAINS + 2 * 3;
const CARDS: usize = PLAYS + 12;
const TOP_CARDS: usize = CARDS + 16;
const LEADS_LACKING: usize = TOP_CARDS + 3 * 5;
const FORCED_SINGLES: usize = LEADS_LACKING + 8;
const ANSWERS: usize = FORCED_SINGLES + 6;
const EACH_SEAT: usize = ANSWERS + 4 * 7;

pub const FEATURES: usize = 3 * EACH_SEAT;
/// One for each player to move and each owner of the trick.
pub const HEADS: usize = 9;

#[inline]
pub fn head(state: &State) -> usize {
    usize::from(3 * state.turn + if state.last.is_some() { state.last_by } else { state.turn })
}

/// Visits the features that `state` has, some of them several times.
#[inline(always)]
pub fn for_each_feature(race: &Race, state: &State, mut visit: impl FnMut(usize)) {
    let [landlord, down, up] = &race.layouts;
    let enemies = [EnemyCounts::of(down, up), EnemyCounts::of(landlord, &HandLayout::default())];
    for (seat, layout) in race.layouts.iter().enumerate() {
        let enemy = &enemies[seat.min(1)];
        let mut visit = |feature| visit(seat * EACH_SEAT + feature);
        visit(LEADS_LACKING + usize::from(race.leads_lacking[seat].min(7)));
        enemy.visit_groups(layout, &mut visit);
        enemy.visit_totals(layout, &mut visit);
        if let Some(last) = state.last.filter(|_| usize::from(state.last_by) != seat) {
            visit(ANSWERS + enemy.answer(layout, last));
        }
    }
}

/// One side's groups. Each count has four bits for each rank.
struct EnemyCounts {
    reach: OpponentReach,
    /// By width: how many higher groups it can play.
    higher: [u64; 3],
    /// By width: how many lower loose groups it has.
    lower: [u64; 3],
}

impl EnemyCounts {
    #[inline(always)]
    fn of(one: &HandLayout, other: &HandLayout) -> Self {
        let higher = |width: u8| {
            let mut groups = Hand::each(one.hand.at_least(width) | other.hand.at_least(width), 1);
            if width == 1 {
                // Twos are split to answer singles. The lowest ranks make room for them in four bits.
                let twos = (one.hand + other.hand).count(Rank::TWO).saturating_sub(1);
                groups =
                    groups.only(RankSet::above(Rank::FOUR).raised()) + Hand::of(Rank::TWO, twos);
            }
            let up_to = groups.bits().wrapping_mul(ONES);
            (up_to >> 60) * ONES - up_to
        };
        let lower = |width: u8| {
            let groups = Hand::each(one.loose.exactly(width) | other.loose.exactly(width), 1);
            groups.bits().wrapping_mul(ONES) << 4
        };
        let reach = OpponentReach::of([one.hand, other.hand]);
        Self {
            reach,
            higher: [higher(1), higher(2), higher(3)],
            lower: [lower(1), lower(2), lower(3)],
        }
    }

    #[inline(always)]
    fn visit_groups(&self, layout: &HandLayout, visit: &mut impl FnMut(usize)) {
        for (at, (family, highers, lowers)) in
            [(SINGLES, 8, 4), (PAIRS, 5, 3), (TRIOS, 3, 2)].into_iter().enumerate()
        {
            for rank in layout.loose.exactly(at as u8 + 1) {
                let higher = count_at(self.higher[at], rank).min(highers - 1);
                visit(family + lowers * higher + count_at(self.lower[at], rank).min(lowers - 1));
            }
        }
        for rank in layout.hand.at_least(4) {
            let tops = |enemy: Hand| enemy.has_rocket() || enemy.at_least(4).highest() > Some(rank);
            visit(BOMBS + usize::from(self.reach.hands.into_iter().any(tops)));
        }
        if layout.hand.has_rocket() {
            visit(BOMBS + 2);
        }
        for chain in layout.chains() {
            visit(CHAINS + 3 * usize::from(chain.width() - 1) + self.reach.answerers(chain));
        }
    }

    #[inline(always)]
    fn visit_totals(&self, layout: &HandLayout, visit: &mut impl FnMut(usize)) {
        visit(PLAYS + usize::from(layout.plays).min(11));
        visit(CARDS + layout.hand.len().min(15));
        let mut ranks = (self.reach.hands[0] + self.reach.hands[1]).ranks();
        let forced_singles = ranks.highest().map_or(0, |top| layout.singles_below(top));
        visit(FORCED_SINGLES + forced_singles.min(5) as usize);
        // The cards that none of the enemy's ranks tops, then one, then two.
        let mut rest = layout.hand;
        for place in 0..3 {
            let from = |rank| RankSet::above(rank) | RankSet::of(rank);
            let cards = rest.only(ranks.next_back().map_or(RankSet::ALL, from));
            visit(TOP_CARDS + 5 * place + cards.len().min(4));
            rest -= cards;
        }
    }

    /// By the kind of `last`: whether `layout` can answer it, without breaking a group, and for good.
    #[inline(always)]
    fn answer(&self, layout: &HandLayout, last: Group) -> usize {
        let family = if last.length == 1 { usize::from(last.width().min(4)) - 1 } else { 3 };
        let bodies = last.higher_bodies(layout.hand);
        let Some(top) = bodies.highest() else { return 7 * family };
        let spare = if family < 3 {
            let lowest = (bodies & layout.loose.exactly(last.width())).lowest();
            lowest.map_or(0, |rank| 1 + usize::from(count_at(self.higher[family], rank) > 1))
        } else {
            usize::from(layout.chains().any(|chain| chain.beats(last)))
        };
        let holds = self.reach.answerers(Group { rank: top, ..last }) == 0;
        7 * family + 1 + 2 * spare + usize::from(holds)
    }
}

#[inline]
fn count_at(counts: u64, rank: Rank) -> usize {
    (counts >> (4 * rank.index()) & 15) as usize
}
