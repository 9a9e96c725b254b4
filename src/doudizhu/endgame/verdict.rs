//! Positions whose winner can be told without a search.

use super::state::{State, has_bomb};
use crate::doudizhu::cards::{Hand, RankSet};
use crate::doudizhu::rules::Rules;
use crate::doudizhu::rules::Switch;
use crate::doudizhu::split::loose_ranks;

/// Whether the landlord wins, if that is plain.
#[inline]
pub(super) fn verdict(rules: &Rules, state: &State) -> Option<bool> {
    let [landlord, down, up] = state.hands;
    let peasant_wins = |player, hand: Hand| {
        !hand.is_empty()
            && cannot_be_stopped(rules, state, player, Threat::of([landlord, Hand::EMPTY]))
    };
    if cannot_be_stopped(rules, state, 0, Threat::of([down, up])) {
        Some(true)
    } else {
        (peasant_wins(1, down) || peasant_wins(2, up)).then_some(false)
    }
}

/// Whether `player` will run out on getting the lead, and cannot be kept from getting it.
#[inline]
fn cannot_be_stopped(rules: &Rules, state: &State, player: u8, threat: Threat) -> bool {
    let hand = state.hands[usize::from(player)];
    let leads = state.last.is_none() && state.turn == player;
    (hand.len() == 1 || threat.lets_run(rules, hand)) && (leads || threat.must_let_in(hand))
}

/// What one side can do against a hand of the other.
#[derive(Clone, Copy)]
pub(super) struct Threat {
    /// The second may be empty.
    pub hands: [Hand; 2],
    /// The ranks at which it beats a single, a pair and a trio, bombs aside.
    pub beats: [RankSet; 3],
}

impl Threat {
    #[inline]
    pub fn of(hands: [Hand; 2]) -> Self {
        let beats =
            [1, 2, 3].map(|width| under(hands[0].at_least(width) | hands[1].at_least(width)));
        Self { hands, beats }
    }

    /// The ranks of `hand` with just `width` cards that this side can beat.
    #[inline]
    pub fn weak(&self, hand: Hand, width: u8) -> RankSet {
        hand.exactly(width) & self.beats[usize::from(width - 1)]
    }

    /// Whether `hand` can lead rank by rank with nothing but its last play open to an answer.
    #[inline]
    pub fn lets_run(&self, rules: &Rules, hand: Hand) -> bool {
        let kickers = (self.weak(hand, 1) | self.weak(hand, 2)).size();
        let trios = hand.exactly(3).size();
        let plain_trios =
            !rules.has_any(Switch::NoTrioSingle | Switch::NoTrioPair | Switch::BareTrioLastOnly);
        kickers.saturating_sub(trios) + self.weak(hand, 3).size() <= 1
            && (plain_trios || trios == 0)
            && !self.hands.into_iter().any(has_bomb)
    }

    /// Whether nobody on this side can go out without first playing a single or a pair that
    /// `hand` takes for good, with its last card or with a top single or pair of its own.
    #[inline]
    fn must_let_in(&self, hand: Hand) -> bool {
        let [first, second] = self.hands;
        let takes = |width| {
            let highest = under(hand.exactly(width));
            let for_good = if second.is_empty() {
                hand.len() == 1 || self.weak(hand, width) != hand.exactly(width)
            } else {
                // A partner may play in between, so it has to top all that this side holds.
                let out_of_reach = (first.at_least(width) | second.at_least(width)) - highest;
                out_of_reach.is_empty() && !has_bomb(first) && !has_bomb(second)
            };
            if for_good { highest } else { RankSet::EMPTY }
        };
        let singles = takes(1);
        let pairs = takes(2) & singles;
        !singles.is_empty()
            && self.hands.into_iter().filter(|enemy| !enemy.is_empty()).all(|enemy| {
                let exposed =
                    (enemy.exactly(1) & singles | enemy.exactly(2) & pairs) & loose_ranks(enemy);
                // Each trio can hide one as a kicker and each four two, and one can go last.
                exposed.size() >= 2 + enemy.at_least(3).size() + enemy.at_least(4).size()
            })
    }
}

/// The ranks below the highest of `ranks`.
#[inline]
fn under(ranks: RankSet) -> RankSet {
    ranks
        .highest()
        .map_or(RankSet::EMPTY, |top| RankSet::ALL - RankSet::above(top) - RankSet::of(top))
}
