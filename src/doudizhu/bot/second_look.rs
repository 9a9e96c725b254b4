//! Checking the actor's choice against the critic, in a few imagined deals.
//!
//! The actor is right on average, but once the hands can be read the critic does better in deals
//! drawn from the judge's beliefs. A move that it prefers is then played on for a few turns, to
//! make sure. This takes some tens of microseconds; `master` goes much further.

use arrayvec::ArrayVec;

use super::hidden::Dealer;
use super::master::Trial;
use super::prepared::PreparedView;
use super::ranking::{Ranked, bring_to_front};
use super::rivals::{
    DEALS_A_ROUND, DEALS_PLAYED_ON, DEPTH, OPEN_GAME, PLAYED_ON_WEIGHT, ROUNDS, Rivals,
};
use super::{Goal, Robot};
use crate::doudizhu::game::Position;
use crate::doudizhu::neural::{Critic, Policy, Value};
use crate::rng::Rng;

/// With more cards in the three hands, too little is known of them.
const MOST_CARDS: u8 = 38;
/// The work of playing on after which no further deal is begun.
const WORK: u64 = 200;

impl Robot<'_> {
    /// Brings to the front of `ranked` a move that the critic finds clearly better than the first.
    /// Version 1 weights keep the moves that they were released with.
    pub(super) fn take_second_look(
        &self,
        prepared: &PreparedView,
        ranked: &mut [Ranked],
        goal: Goal,
        policy: &mut Policy,
    ) {
        let (table, terms) = (prepared.view.table(), &prepared.terms);
        let is_readable = table.left.iter().sum::<u8>() <= MOST_CARDS && prepared.unnamed() == 0;
        if self.weights.version() == 1 || !is_readable {
            return;
        }
        // With a shown hand, the critic has already chosen.
        let is_settled = ranked.iter().any(|each| each.sure.is_some())
            || prepared.sight(table).all_hands.is_some();
        let unit = match goal {
            Goal::Win => 1.0,
            Goal::Score => 1.5 * Value::bomb_factor(prepared.view.hand(), &terms.stakes),
        };
        let scale = Value::sign(prepared.view.seat()) / unit;
        let mut rivals = Rivals::of(ranked);
        if is_settled || rivals.is_empty() {
            return;
        }
        let dealer = Dealer::new(self, prepared, *table, 1.0, policy);
        if !OPEN_GAME.contains(&dealer.win) {
            return;
        }
        // The seed of the options is left out, so that `strong` has one move for each view.
        let mut rng = prepared.rng(0);
        for _ in 0..ROUNDS {
            for (deal, times) in distinct_deals::<DEALS_A_ROUND>(&dealer, &mut rng) {
                let Policy { splitter, state, pass, .. } = policy;
                let critic = Critic::new(&self.weights.critic, &deal, terms, splitter, state);
                rivals.try_in_deal(times, |index| {
                    scale * critic.value(ranked[index].action, splitter, pass)[goal]
                });
            }
            rivals.drop_trailing();
            if rivals.is_empty() {
                return;
            }
        }
        rivals.keep_finalists();
        let deadline = policy.work + WORK;
        for (deal, times) in distinct_deals::<DEALS_PLAYED_ON>(&dealer, &mut rng) {
            let trial = Trial::among_skilled(prepared, deal, DEPTH);
            rivals.try_in_deal(PLAYED_ON_WEIGHT * times, |index| {
                scale * self.play_out(trial, terms, ranked[index].action, goal, policy)[goal]
            });
            if policy.work > deadline {
                break;
            }
        }
        if let Some(index) = rivals.winner() {
            bring_to_front(ranked, index);
        }
    }
}

/// `N` deals in the order drawn, each once with how many times it was drawn.
fn distinct_deals<const N: usize>(dealer: &Dealer, rng: &mut Rng) -> ArrayVec<(Position, f32), N> {
    let mut deals = ArrayVec::<(Position, f32), N>::new();
    for _ in 0..N {
        let drawn = dealer.draw(rng);
        match deals.iter_mut().find(|(deal, _)| deal.hands == drawn.hands) {
            Some((_, times)) => *times += 1.0,
            None => deals.push((drawn, 1.0)),
        }
    }
    deals
}
