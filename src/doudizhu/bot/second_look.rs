//! Checking the actor's choice against the critic, in a few imagined deals.
//!
//! The actor is right on average, but once the hands can be read the critic does better in deals
//! drawn from the judge's beliefs. This takes some microseconds; `master` goes much further.

use arrayvec::ArrayVec;

use super::hidden::Dealer;
use super::prepared::PreparedView;
use super::ranking::{Ranked, bring_to_front};
use super::{Goal, Robot};
use crate::doudizhu::game::Position;
use crate::doudizhu::neural::{Critic, Policy, Value};

/// With more cards in the three hands, too little is known of them.
const MOST_CARDS: u8 = 34;
/// The chances of winning at which a move can still change the result.
const OPEN_GAME: std::ops::Range<f32> = 0.03..0.95;
const MOST_RIVALS: usize = 5;
/// Moves whose score is further below the best are not looked at.
const MOST_BEHIND: f32 = 10.0;
/// Deals are drawn in rounds, and after each the rivals that cannot catch up are dropped.
const ROUNDS: usize = 4;
const DEALS_A_ROUND: usize = 4;
/// What a rival must gain, against a result of ±1, and more for each unit of score that it trails by.
const HANDICAP: f32 = 0.05;
const SCORE_HANDICAP: f32 = 0.006;
/// How far short of that a rival may be after one deal, and still be looked at further.
const SLACK: f32 = 0.1;

/// A move other than the actor's first.
struct Rival {
    /// Its place in the ranking.
    index: usize,
    handicap: f32,
    /// What it has gained over the first move, in all the deals so far.
    gain: f32,
}

impl Rival {
    fn lead(&self, deals: f32) -> f32 {
        self.gain / deals - self.handicap
    }
}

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
        let table = prepared.view.table();
        let is_readable = table.left.iter().sum::<u8>() <= MOST_CARDS && prepared.unnamed() == 0;
        if self.weights.version() == 1 || !is_readable {
            return;
        }
        // With a shown hand, the critic has already chosen.
        let is_settled = ranked[0].sure.is_some() || prepared.sight(table).all_hands.is_some();
        let mut rivals = rivals(ranked);
        if is_settled || rivals.is_empty() {
            return;
        }
        let dealer = Dealer::new(self, prepared, *table, 1.0, policy);
        if !OPEN_GAME.contains(&dealer.win) {
            return;
        }
        // The seed of the options is left out, so that `strong` has one move for each view.
        let (mut rng, mut deals) = (prepared.rng(0), 0.0);
        for _ in 0..ROUNDS {
            let mut drawn = [(); DEALS_A_ROUND].map(|()| dealer.draw(&mut rng));
            drawn.sort_by_key(|deal| deal.hands);
            for same in drawn.chunk_by(|a, b| a.hands == b.hands) {
                let gains = self.gains(prepared, &same[0], ranked, &rivals, goal, policy);
                for (rival, gain) in rivals.iter_mut().zip(gains) {
                    rival.gain += gain * same.len() as f32;
                }
            }
            deals += DEALS_A_ROUND as f32;
            rivals.retain(|rival| rival.lead(deals) + SLACK / deals.sqrt() > 0.0);
            if rivals.is_empty() {
                return;
            }
        }
        let best = rivals.iter().max_by(|a, b| a.lead(deals).total_cmp(&b.lead(deals)));
        if let Some(best) = best.filter(|best| best.lead(deals) > 0.0) {
            bring_to_front(ranked, best.index);
        }
    }

    /// What each of the `rivals` gains over the first move in `deal`, against a result of about ±1.
    fn gains(
        &self,
        prepared: &PreparedView,
        deal: &Position,
        ranked: &[Ranked],
        rivals: &[Rival],
        goal: Goal,
        policy: &mut Policy,
    ) -> ArrayVec<f32, MOST_RIVALS> {
        let (Policy { splitter, state, pass, .. }, terms) = (policy, &prepared.terms);
        let critic = Critic::new(&self.weights.critic, deal, terms, splitter, state);
        let unit = match goal {
            Goal::Win => 1.0,
            Goal::Score => 1.5 * Value::bomb_factor(deal.hand(), &terms.stakes),
        };
        let scale = Value::sign(deal.table.turn) / unit;
        let mut value =
            |index: usize| scale * critic.value(ranked[index].action, splitter, pass)[goal];
        let first = value(0);
        rivals.iter().map(|rival| value(rival.index) - first).collect()
    }
}

fn rivals(ranked: &[Ranked]) -> ArrayVec<Rival, MOST_RIVALS> {
    let behind = ranked.iter().map(|each| ranked[0].score - each.score).enumerate().skip(1);
    let near = behind.take(MOST_RIVALS).take_while(|&(_, behind)| behind < MOST_BEHIND);
    near.map(|(index, behind)| Rival {
        index,
        handicap: HANDICAP + SCORE_HANDICAP * behind,
        gain: 0.0,
    })
    .collect()
}
