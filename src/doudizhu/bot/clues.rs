//! Weighing imagined deals, and each seat's style, by how well they explain the other seats' moves.

use super::imagine::Undealt;
use super::knowledge::Knowledge;
use super::style::Reputation;
use super::{Goal, Robot};
use crate::doudizhu::cards::Hand;
use crate::doudizhu::game::{Position, Seat, Table};
use crate::doudizhu::neural::encode::{HistorySummary, Sight};
use crate::doudizhu::neural::{Policy, Terms};
use crate::doudizhu::rules::{Play, Rules};
use crate::rng::Rng;

/// How far the deals drawn follow the judge, which has read the same moves as the replay will.
const TRUST: f32 = 0.6;
/// Deals are thinned out when they weigh less than this many of those drawn would on average.
const THINNING: f32 = 2.0;

/// A way that the cards may lie.
#[derive(Clone, Copy)]
pub struct Guess {
    pub position: Position,
    pub weight: f32,
    /// What kind of player each seat is, if this is the deal.
    pub reputations: [Reputation; 3],
}

impl Guess {
    /// A guess by the seat to move, which has weighed no move yet.
    pub fn new(position: Position) -> Self {
        let own = position.table.turn;
        let mut reputations = Seat::ALL
            .map(|seat| if seat.sides_with(own) { Reputation::PARTNER } else { Reputation::ENEMY });
        reputations[own] = Reputation::OWN;
        Self { position, weight: 1.0, reputations }
    }
}

/// A past move of another seat.
struct Clue {
    table: Table,
    memory: HistorySummary,
    action: Option<Play>,
    /// The cards that the seat has played from then until now.
    since: Hand,
}

/// The other seats' moves in one view.
pub struct Clues<'a> {
    robot: &'a Robot<'a>,
    rules: Rules,
    goal: Goal,
    undealt: Undealt,
    clues: Vec<Clue>,
}

impl<'a> Clues<'a> {
    /// `None` for a snapshot.
    pub fn of(
        robot: &'a Robot,
        knowledge: &Knowledge,
        goal: Goal,
        policy: &mut Policy,
    ) -> Option<Self> {
        let (view, now, mut clues) = (knowledge.view, knowledge.memory.as_ref()?, Vec::new());
        let (mut table, mut memory) = (Table::new(view.table().bottom), HistorySummary::default());
        for &action in view.history()? {
            if table.turn != view.seat() {
                let since = now.by_seat[table.turn].played - memory.by_seat[table.turn].played;
                clues.push(Clue { table, memory, action, since });
            }
            memory.observe(&table, action);
            table.apply(action);
        }
        // Small hands and answers are the cheapest to check, so they thin the deals out first.
        clues.reverse();
        clues.sort_by_key(|clue| clue.table.trick.is_none());
        let undealt = Undealt::new(robot, knowledge, *view.table(), TRUST, policy);
        Some(Self { robot, rules: *view.rules(), goal, undealt, clues })
    }

    /// What is left of `count` deals, each once, after about `work` at most.
    pub fn likely_deals(
        &self,
        count: usize,
        work: u64,
        policy: &mut Policy,
        rng: &mut Rng,
    ) -> Vec<Guess> {
        let mut drawn: Vec<_> = (0..count).map(|_| self.undealt.draw(rng)).collect();
        drawn.sort_by_key(|position| position.hands);
        let same = drawn.chunk_by(|a, b| a.hands == b.hands);
        let mut guesses: Vec<_> =
            same.map(|all| Guess { weight: all.len() as f32, ..Guess::new(all[0]) }).collect();
        let deadline = policy.work + work;
        for clue in &self.clues {
            // One lead from a hand full of planes can cost more than all the other clues.
            let in_time =
                |&guess| (policy.work < deadline).then(|| self.weighed(guess, clue, policy));
            let Some(weighed) = guesses.iter().map(in_time).collect() else { break };
            guesses = weighed;
            thin_out(&mut guesses, count, rng);
        }
        guesses
    }

    /// `guess`, updated by Bayes' rule with the move of `clue`.
    fn weighed(&self, mut guess: Guess, clue: &Clue, policy: &mut Policy) -> Guess {
        let seat = clue.table.turn;
        let hand = guess.position.hands[seat] + clue.since;
        let sight = Sight {
            seat,
            hand,
            table: &clue.table,
            history: Some(&clue.memory),
            terms: &Terms::UNKNOWN,
            all_hands: None,
        };
        policy.consider(self.robot.weights, &self.rules, sight, self.goal);
        guess.weight *= guess.reputations[seat].observe(clue.action, sight, policy);
        guess
    }
}

/// Keeps a fair sample of the light guesses, each standing for those dropped, and rescales them all.
fn thin_out(guesses: &mut Vec<Guess>, drawn: usize, rng: &mut Rng) {
    let total: f32 = guesses.iter().map(|guess| guess.weight).sum();
    // However few were drawn, some must be left.
    let (least, mut carried) = (total * (THINNING / drawn as f32).min(0.125), rng.unit());
    guesses.retain_mut(|Guess { weight, .. }| {
        let share = *weight / least;
        *weight = share.max(1.0);
        carried += share.min(1.0);
        let kept = carried >= 1.0;
        carried -= f32::from(kept);
        kept
    });
}
