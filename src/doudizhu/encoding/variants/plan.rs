//! A fast, inexact plan for playing out a hand that may have wild cards or come from two decks.

use crate::doudizhu::cards::{Deck, Hand, Rank, RankSet};
use crate::doudizhu::rules::{Group, Kind, Rules};

const CACHE_BITS: u32 = 13;
/// The most chains in a plan.
pub const MOST_CHAINS: usize = 3;
/// The most wild cards that a plan puts into one chain.
const MOST_FILLED: u8 = 2;
/// In the unit of [`WildPlan::cost`].
const PLAY_COST: i16 = 10;
const BOMB_WORTH: i16 = 12;
const EXTRA_BOMB_CARD_WORTH: i16 = 3;
const WILD_WORTH: i16 = 12;

/// Straights and pair chains, and the cards left over.
#[derive(Clone, Copy, Debug, Default)]
pub struct WildPlan {
    /// The natural cards that are in no chain.
    pub loose: Hand,
    /// The loose singles and pairs that need a play of their own.
    pub unattached: RankSet,
    pub chains: [Option<Group>; MOST_CHAINS],
    /// Plays needed, bombs and spare wild cards aside.
    pub plays: u8,
    /// Natural bombs and the rocket among the loose cards.
    pub bombs: u8,
    /// The wild cards that are in no chain.
    pub spare_wilds: u8,
    /// What the plan minimises: about 10 for each play.
    pub cost: i16,
}

/// All that a plan depends on.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
struct PlanKey {
    naturals: Hand,
    wilds: u8,
    /// The cards that need not be played (让牌).
    kept: u8,
    deck: Deck,
}

/// Plans hands, remembering the latest few thousand.
pub struct Planner(Box<[(PlanKey, WildPlan)]>);

impl Default for Planner {
    fn default() -> Self {
        Self(vec![Default::default(); 1 << CACHE_BITS].into())
    }
}

impl Planner {
    /// A plan with few plays and few low loose cards, for a seat that wins with `kept` cards left.
    #[inline]
    pub fn plan(&mut self, rules: &Rules, hand: Hand, kept: u8) -> WildPlan {
        let (naturals, wilds) = rules.naturals_and_wilds(hand);
        let key = PlanKey { naturals, wilds: wilds.len() as u8, kept, deck: rules.deck() };
        let bits = naturals.bits() ^ u64::from(key.wilds) << 60;
        let slot = bits.wrapping_mul(0x9E37_79B9_7F4A_7C15) >> (64 - CACHE_BITS);
        let entry = &mut self.0[slot as usize];
        if entry.0 != key {
            *entry = (key, key.best_plan());
        }
        entry.1
    }
}

impl PlanKey {
    /// Takes the chain that gains most, for as long as one gains.
    fn best_plan(self) -> WildPlan {
        let mut best = self.settle(self.naturals, self.wilds, [None; MOST_CHAINS]);
        for slot in 0..MOST_CHAINS {
            let WildPlan { loose, spare_wilds, mut chains, .. } = best;
            for_each_useful_chain(loose, spare_wilds.min(MOST_FILLED), |chain, filled| {
                chains[slot] = Some(chain);
                let plan =
                    self.settle(loose.saturating_sub(chain.body()), spare_wilds - filled, chains);
                if plan.cost < best.cost {
                    best = plan;
                }
            });
            if best.chains[slot].is_none() {
                break;
            }
        }
        best
    }

    /// Counts the plays with no further chain: each trio takes a kicker, and adjacent trios merge.
    #[inline]
    fn settle(
        self,
        loose: Hand,
        spare_wilds: u8,
        chains: [Option<Group>; MOST_CHAINS],
    ) -> WildPlan {
        let rocket =
            if loose.contains(self.deck.rocket()) { RankSet::JOKERS } else { RankSet::EMPTY };
        let trios = loose.exactly(3);
        let mut unattached = loose.ranks() - loose.at_least(3) - rocket;
        let kickers =
            if self.deck == Deck::Two { unattached & loose.exactly(2) } else { unattached };
        for rank in kickers.take(trios.size()) {
            unattached = unattached - RankSet::of(rank);
        }
        let mut kept = self.kept;
        for rank in unattached.take(kept.into()) {
            if let Some(rest) = kept.checked_sub(loose.count(rank)) {
                (kept, unattached) = (rest, unattached - RankSet::of(rank));
            }
        }
        let merged = (trios & trios.raised() & RankSet::CHAINABLE).size();
        let plays = chains.iter().flatten().count() + trios.size() - merged + unattached.size();
        let bombs = loose.at_least(4).size() + usize::from(!rocket.is_empty());
        let extra_bomb_cards = loose.at_least(5).size() + loose.at_least(6).size();
        let up_to = |index| {
            Rank::from_index(index).map_or(0, |rank| (unattached - RankSet::above(rank)).size())
        };
        let lowness = 2 * up_to(11) + 3 * up_to(8) + 2 * up_to(4);
        let cost = PLAY_COST * plays as i16 + lowness as i16
            - BOMB_WORTH * bombs as i16
            - EXTRA_BOMB_CARD_WORTH * extra_bomb_cards as i16
            - WILD_WORTH * i16::from(spare_wilds);
        WildPlan {
            loose,
            unattached,
            chains,
            plays: plays as u8,
            bombs: bombs as u8,
            spare_wilds,
            cost,
        }
    }
}

/// Visits each straight and pair chain that uses up two ranks or more, with the wild cards that it needs.
#[inline]
fn for_each_useful_chain(loose: Hand, wilds: u8, mut visit: impl FnMut(Group, u8)) {
    for kind in [Kind::Straight, Kind::PairChain] {
        let (width, shortest) = (kind.width(), *kind.lengths().start());
        let used_up = (loose.ranks() - loose.at_least(width + 1)) & RankSet::CHAINABLE;
        if used_up.size() < 2 {
            continue;
        }
        let missing = Hand::each(RankSet::CHAINABLE, width).saturating_sub(loose);
        let out_of_reach = missing.in_runs(shortest).at_least(wilds + 1);
        let tops = RankSet::CHAINABLE.run_tops(shortest) - out_of_reach;
        for start in tops.filter_map(|top| RankSet::run(top, shortest).lowest()) {
            let mut filled = 0;
            let onward = (RankSet::of(start) | RankSet::above(start)) & RankSet::CHAINABLE;
            for (top, length) in onward.zip(1..) {
                filled += width.saturating_sub(loose.count(top));
                if filled > wilds {
                    break;
                }
                let chain = Group::of(kind, top, length);
                if length >= shortest && (chain.ranks() & used_up).size() >= 2 {
                    visit(chain, filled);
                }
            }
        }
    }
}
