//! Weighing imagined deals by how well they explain the other seats' moves.

use super::imagine::Undealt;
use super::knowledge::Knowledge;
use super::{Goal, Robot};
use crate::doudizhu::cards::Hand;
use crate::doudizhu::game::{Position, Table};
use crate::doudizhu::neural::Policy;
use crate::doudizhu::neural::encode::{Memory, Sight};
use crate::doudizhu::rules::Play;
use crate::rng::Rng;

/// What is left of a deal's weight after a move that the network would never make in it. People
/// make such moves, so none rules a deal out.
const STRAY: f32 = 0.06;
/// The fall in the actor's score that makes a move e times less likely.
const TEMPERATURE: f32 = 0.7;
/// Deals this much lighter than a typical one are thinned out.
const THINNING: f32 = 0.25;
/// Each round draws more of the cards that explained the moves in the rounds before.
const ROUNDS: usize = 3;
/// How many deals the judge's own belief counts for in that.
const INERTIA: f32 = 8.0;

/// The cards that the judge's subject draws from the pool, and their weight.
type Lot = (Hand, f32);

/// A past move of another seat.
struct Clue {
    table: Table,
    memory: Memory,
    action: Option<Play>,
    /// The cards that the seat has played from then until now.
    since: Hand,
}

/// The other seats' moves in one view.
pub struct Clues<'a> {
    robot: &'a Robot<'a>,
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
        let (mut table, mut memory) = (Table::new(view.table().bottom), Memory::default());
        for &action in view.history()? {
            if table.turn != view.seat() {
                let since = now.0[table.turn].played - memory.0[table.turn].played;
                clues.push(Clue { table, memory, action, since });
            }
            memory.observe(&table, action);
            table.apply(action);
        }
        // Small hands and answers are the cheapest to check, so they thin the deals out first.
        clues.reverse();
        clues.sort_by_key(|clue| clue.table.trick.is_none());
        Some(Self {
            robot,
            goal,
            undealt: Undealt::new(robot, knowledge, *view.table(), policy),
            clues,
        })
    }

    /// What is left of `count` deals, each once and with its weight, after about `work` at most.
    pub fn likely_deals(
        &self,
        count: usize,
        work: u64,
        policy: &mut Policy,
        rng: &mut Rng,
    ) -> Vec<(Position, f32)> {
        let (judged, mut found) = (&self.undealt.belief, Vec::new());
        for round in 0..ROUNDS.min(count) {
            let belief = judged.toward(&found, INERTIA);
            let drawn = (round..count).step_by(ROUNDS).map(|_| (belief.draw(rng), 1.0));
            let mut lots = merged(drawn.collect());
            let deadline = policy.work + work / ROUNDS as u64;
            for clue in &self.clues {
                // One lead from a hand full of planes can cost more than all the other clues.
                let in_time = |&(drawn, weight): &Lot| {
                    (policy.work < deadline)
                        .then(|| (drawn, weight * self.likelihood(clue, drawn, policy)))
                };
                let Some(weighed) = lots.iter().map(in_time).collect() else { break };
                lots = weighed;
                thin_out(&mut lots, rng);
            }
            // Undoing all of the drift toward earlier rounds would leave too few deals that count.
            for (drawn, weight) in &mut lots {
                *weight *= (judged.of_cards(*drawn) / belief.of_cards(*drawn)).sqrt() as f32;
            }
            let typical = typical_weight(&lots);
            found.extend(lots.into_iter().map(|(drawn, weight)| (drawn, weight / typical)));
        }
        merged(found)
            .into_iter()
            .map(|(drawn, weight)| (self.undealt.with(drawn), weight))
            .collect()
    }

    fn likelihood(&self, clue: &Clue, drawn: Hand, policy: &mut Policy) -> f32 {
        let seat = clue.table.turn;
        let hand = self.undealt.with(drawn).hands[seat] + clue.since;
        let sight = Sight { seat, hand, table: &clue.table, memory: Some(&clue.memory) };
        policy.consider(self.robot.weights, &self.robot.rules, sight, self.goal as usize);
        let best = policy.scores.iter().copied().fold(f32::MIN, f32::max);
        let made = policy.actions.iter().position(|&action| action == clue.action);
        STRAY
            + (1.0 - STRAY)
                * made.map_or(0.0, |at| ((policy.scores[at] - best) / TEMPERATURE).exp())
    }
}

fn merged(mut lots: Vec<Lot>) -> Vec<Lot> {
    lots.sort_by_key(|&(drawn, _)| drawn);
    let same = lots.chunk_by(|a, b| a.0 == b.0);
    same.map(|lots| (lots[0].0, lots.iter().map(|lot| lot.1).sum())).collect()
}

/// The mean weight of a lot drawn by weight.
fn typical_weight(lots: &[Lot]) -> f32 {
    lots.iter().map(|lot| lot.1 * lot.1).sum::<f32>() / lots.iter().map(|lot| lot.1).sum::<f32>()
}

/// Keeps a fair sample of the light lots, each standing for those dropped, and rescales them all.
fn thin_out(lots: &mut Vec<Lot>, rng: &mut Rng) {
    let (least, mut carried) = (THINNING * typical_weight(lots), rng.unit());
    lots.retain_mut(|(_, weight)| {
        let share = *weight / least;
        *weight = share.max(1.0);
        carried += share.min(1.0);
        let kept = carried >= 1.0;
        carried -= f32::from(kept);
        kept
    });
}
