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
use super::{Goal, Robot};
use crate::doudizhu::game::Position;
use crate::doudizhu::neural::{Critic, Policy, Value};
use crate::rng::Rng;

/// With more cards in the three hands, too little is known of them.
const MOST_CARDS: u8 = 38;
/// The chances of winning at which a move can still change the result.
const OPEN_GAME: std::ops::Range<f32> = 0.03..0.95;
const MOST_RIVALS: usize = 5;
/// Moves whose score is further below the best are not looked at.
const MOST_BEHIND: f32 = 10.0;
/// Deals are drawn in rounds, and after each the rivals that cannot catch up are dropped.
const ROUNDS: usize = 6;
const DEALS_A_ROUND: usize = 4;
/// What a rival must gain, against a result of ±1, and more for each unit of score that it trails by.
const HANDICAP: f32 = 0.03;
const SCORE_HANDICAP: f32 = 0.004;
/// How far short of that a rival may be after one deal, and still be looked at further.
const SLACK: f32 = 0.1;
/// The rivals that are played on, in how many deals, for how many choices of the actor, and the
/// work after which no further deal is begun.
const FINALISTS: usize = 2;
const DEALS_PLAYED_ON: usize = 12;
const DEPTH: usize = 2;
const WORK: u64 = 200;
/// How many of the critic's deals one that is played on counts as.
const PLAYED_ON_WEIGHT: f32 = 4.0;

/// A move other than the actor's first.
struct Rival {
    /// Its place in the ranking.
    index: usize,
    handicap: f32,
    /// What it has gained over the first move, in all the deals so far.
    gain: f32,
}

/// The rivals still in the running, and the weight of the deals that they have been tried in.
struct Contest {
    rivals: ArrayVec<Rival, MOST_RIVALS>,
    deals: f32,
    /// What turns the landlord's result into the seat's, at about ±1.
    scale: f32,
}

impl Contest {
    fn of(prepared: &PreparedView, ranked: &[Ranked], goal: Goal) -> Self {
        let behind = ranked.iter().map(|each| ranked[0].score - each.score).enumerate().skip(1);
        let near = behind.take(MOST_RIVALS).take_while(|&(_, behind)| behind < MOST_BEHIND);
        let rival = |(index, behind): (usize, f32)| Rival {
            index,
            handicap: HANDICAP + SCORE_HANDICAP * behind,
            gain: 0.0,
        };
        let unit = match goal {
            Goal::Win => 1.0,
            Goal::Score => 1.5 * Value::bomb_factor(prepared.view.hand(), &prepared.terms.stakes),
        };
        let scale = Value::sign(prepared.view.seat()) / unit;
        Self { rivals: near.map(rival).collect(), deals: 0.0, scale }
    }

    /// Adds a deal, in which `value` gives the landlord's result after the move at an index.
    fn add(&mut self, weight: f32, mut value: impl FnMut(usize) -> f32) {
        let first = value(0);
        for rival in &mut self.rivals {
            rival.gain += weight * self.scale * (value(rival.index) - first);
        }
        self.deals += weight;
    }

    /// Keeps the rivals that are less than `slack` short of their handicap, the best first.
    fn keep_within(&mut self, slack: f32) {
        let deals = self.deals;
        let lead = |rival: &Rival| rival.gain / deals - rival.handicap;
        self.rivals.retain(|rival| lead(rival) + slack > 0.0);
        self.rivals.sort_by(|a, b| lead(b).total_cmp(&lead(a)));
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
        let (table, terms) = (prepared.view.table(), &prepared.terms);
        let is_readable = table.left.iter().sum::<u8>() <= MOST_CARDS && prepared.unnamed() == 0;
        if self.weights.version() == 1 || !is_readable {
            return;
        }
        // With a shown hand, the critic has already chosen.
        let is_settled = ranked.iter().any(|each| each.sure.is_some())
            || prepared.sight(table).all_hands.is_some();
        let mut contest = Contest::of(prepared, ranked, goal);
        if is_settled || contest.rivals.is_empty() {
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
                contest
                    .add(times, |index| critic.value(ranked[index].action, splitter, pass)[goal]);
            }
            contest.keep_within(SLACK / contest.deals.sqrt());
            if contest.rivals.is_empty() {
                return;
            }
        }
        contest.rivals.truncate(FINALISTS);
        let deadline = policy.work + WORK;
        for (deal, times) in distinct_deals::<DEALS_PLAYED_ON>(&dealer, &mut rng) {
            let trial = Trial::among_skilled(prepared, deal, DEPTH);
            contest.add(PLAYED_ON_WEIGHT * times, |index| {
                self.play_out(trial, terms, ranked[index].action, goal, policy)[goal]
            });
            if policy.work > deadline {
                break;
            }
        }
        contest.keep_within(0.0);
        if let Some(best) = contest.rivals.first() {
            bring_to_front(ranked, best.index);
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
