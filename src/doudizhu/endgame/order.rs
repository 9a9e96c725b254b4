//! Guessing which move wins. A guess changes how long a search takes, never its answer.
//!
//! The weights are fitted to visit few positions. A single that can be beaten costs 100.

use super::reach::OpponentReach;
use super::state::{State, may_beat};
use crate::doudizhu::cards::{Hand, Rank, RankSet};
use crate::doudizhu::rules::{Play, Rules};

const WEAK_SINGLE: i32 = 100;
const WEAK_PAIR: i32 = 115;
const WEAK_TRIO: i32 = 80;
/// For each weak single or pair that a trio can carry.
const CARRIED: i32 = -90;
/// For each card that no enemy card tops.
const TOP_CARD: i32 = -60;
const TOP_PAIR: i32 = -30;
const BOMB: i32 = -150;
/// For each single that tops no enemy card: it can wait to go last.
const BOTTOM_SINGLE: i32 = -55;
const CHAIN: i32 = 50;

const PASS_ON_PARTNER: i32 = 130;
const PASS_ON_ENEMY: i32 = 250;
const EACH_RANK: i32 = 3;
const EACH_CARD: i32 = -35;
const UNANSWERABLE_LEAD: i32 = -170;
const UNANSWERABLE_REPLY: i32 = -85;
const LETS_AN_ENEMY_OUT: i32 = 500;
/// For a lead of a shape in which the leader keeps the top.
const REGAINS_LEAD: i32 = -30;

/// Rates the moves of one position: the lower the cost, the sooner one is tried.
pub(super) struct MoveOrder<'s> {
    rules: &'s Rules,
    state: &'s State,
    reach: OpponentReach,
    /// The ranks that top no enemy card.
    bottom: RankSet,
}

impl<'s> MoveOrder<'s> {
    #[inline]
    pub fn new(rules: &'s Rules, state: &'s State) -> Self {
        let reach = OpponentReach::of(state.enemies());
        let lowest = (reach.hands[0] + reach.hands[1]).ranks().lowest();
        Self {
            rules,
            state,
            reach,
            bottom: RankSet::ALL - lowest.map_or(RankSet::ALL, RankSet::above),
        }
    }

    #[inline]
    pub fn cost(&self, action: Option<Play>) -> i32 {
        let rest = self.state.hand() - Play::cards_of(action);
        self.difficulty(rest)
            + match action {
                Some(play) => self.play_cost(play, rest),
                None if self.state.follows_partner() => PASS_ON_PARTNER,
                None => PASS_ON_ENEMY,
            }
    }

    #[inline]
    fn play_cost(&self, Play { cards, group }: Play, rest: Hand) -> i32 {
        let leads = self.state.last.is_none();
        let answerers =
            || self.reach.hands.into_iter().filter(|&enemy| may_beat(self.rules, enemy, group));
        let keeps_the_top = || {
            let width = group.kind.width().min(3);
            !(rest.at_least(width) - self.reach.beats[usize::from(width - 1)]).is_empty()
        };
        let outlook = if answerers().next().is_none() {
            if leads { UNANSWERABLE_LEAD } else { UNANSWERABLE_REPLY }
        } else if answerers().any(|enemy| enemy.len() == group.size()) {
            LETS_AN_ENEMY_OUT
        } else {
            REGAINS_LEAD * i32::from(leads && group.length == 1 && keeps_the_top())
        };
        let kicker = (cards - group.body()).ranks().highest().map_or(0, Rank::index);
        outlook + EACH_RANK * (group.rank.index() + kicker) as i32 + EACH_CARD * group.size() as i32
    }

    /// How hard `hand` is to get rid of, with or without its lowest straight or pair chain.
    fn difficulty(&self, hand: Hand) -> i32 {
        let chains = [(1, 5), (2, 3)].map(|(width, shortest)| lowest_chain(hand, width, shortest));
        let with_chain =
            chains.into_iter().flatten().map(|chain| CHAIN + self.difficulty(hand - chain));
        with_chain.fold(self.difficulty_rank_by_rank(hand), i32::min)
    }

    #[inline]
    fn difficulty_rank_by_rank(&self, hand: Hand) -> i32 {
        let count = |ranks: RankSet| ranks.size() as i32;
        let [singles, pairs, trios] = [1, 2, 3].map(|width| count(self.reach.weak(hand, width)));
        WEAK_SINGLE * singles
            + WEAK_PAIR * pairs
            + WEAK_TRIO * trios
            + CARRIED * (singles + pairs).min(count(hand.exactly(3)))
            + TOP_CARD * hand.only(RankSet::ALL - self.reach.beats[0]).len() as i32
            + TOP_PAIR * (count(hand.exactly(2)) - pairs)
            + BOMB * hand.bombs() as i32
            + BOTTOM_SINGLE * count(hand.exactly(1) & self.bottom)
    }
}

/// The lowest chain at its full length, less the ends that would break a larger group.
#[inline]
fn lowest_chain(hand: Hand, width: u8, shortest: u8) -> Option<Hand> {
    let tops = hand.at_least(width).run_tops(shortest);
    let (first, last) = (tops.lowest()?, (tops - tops.lowered()).lowest()?);
    let mut run = RankSet::run(last, shortest + (last.index() - first.index()) as u8);
    for end in [RankSet::highest, RankSet::lowest] {
        while let Some(rank) = end(run)
            && run.size() > shortest.into()
            && hand.count(rank) > width
        {
            run = run - RankSet::of(rank);
        }
    }
    Some(Hand::each(run, width))
}
