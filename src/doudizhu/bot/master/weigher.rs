//! Weighing imagined deals, and each seat's style, by how well they explain the other seats' moves.

use super::style::StyleOdds;
use crate::doudizhu::bot::hidden::Dealer;
use crate::doudizhu::bot::prepared::PreparedView;
use crate::doudizhu::bot::{Goal, Robot};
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

/// One way to share out the unseen cards, and how well it explains the moves.
#[derive(Clone, Copy)]
pub struct WeightedDeal {
    pub position: Position,
    pub weight: f32,
    /// What kind of player each seat is, if this is the deal.
    pub style_odds: [StyleOdds; 3],
}

impl WeightedDeal {
    /// A deal as the seat to move imagines it, before any move has been weighed.
    pub fn new(position: Position) -> Self {
        let own = position.table.turn;
        let mut style_odds = Seat::STANDARD
            .map(|seat| if seat.sides_with(own) { StyleOdds::PARTNER } else { StyleOdds::ENEMY });
        style_odds[own] = StyleOdds::OWN;
        Self { position, weight: 1.0, style_odds }
    }
}

/// A past move of another seat.
struct PastMove {
    table: Table,
    history: HistorySummary,
    action: Option<Play>,
    /// The cards that the seat has played from then until now.
    since: Hand,
}

/// The other seats' moves in one view.
pub struct DealWeigher<'a> {
    robot: &'a Robot<'a>,
    rules: Rules,
    terms: Terms,
    goal: Goal,
    dealer: Dealer,
    past_moves: Vec<PastMove>,
}

impl<'a> DealWeigher<'a> {
    /// `None` for a snapshot.
    pub fn of(
        robot: &'a Robot,
        prepared: &PreparedView,
        goal: Goal,
        policy: &mut Policy,
    ) -> Option<Self> {
        let (view, now) = (prepared.view, prepared.history.as_ref()?);
        let mut past_moves = Vec::new();
        let (mut table, mut history) = (Table::new(view.table().bottom), HistorySummary::default());
        for &action in view.history()? {
            if table.turn != view.seat() {
                let since = now.by_seat[table.turn].played - history.by_seat[table.turn].played;
                past_moves.push(PastMove { table, history, action, since });
            }
            history.observe(&table, action);
            table.apply(action);
        }
        // Small hands and answers are the cheapest to check, so they thin the deals out first.
        past_moves.reverse();
        past_moves.sort_by_key(|past| past.table.trick.is_none());
        let dealer = Dealer::new(robot, prepared, *view.table(), TRUST, policy);
        Some(Self { robot, rules: *view.rules(), terms: prepared.terms, goal, dealer, past_moves })
    }

    /// The likelier of `count` deals drawn, each once, after about `work` at most.
    pub fn likely_deals(
        &self,
        count: usize,
        work: u64,
        policy: &mut Policy,
        rng: &mut Rng,
    ) -> Vec<WeightedDeal> {
        let mut drawn: Vec<_> = (0..count).map(|_| self.dealer.draw(rng)).collect();
        drawn.sort_by_key(|position| position.hands);
        let same = drawn.chunk_by(|a, b| a.hands == b.hands);
        let mut deals: Vec<_> = same
            .map(|all| WeightedDeal { weight: all.len() as f32, ..WeightedDeal::new(all[0]) })
            .collect();
        let deadline = policy.work + work;
        for past in &self.past_moves {
            // One lead from a hand full of planes can cost more than all the other moves.
            let in_time =
                |&deal| (policy.work < deadline).then(|| self.weighed(deal, past, policy));
            let Some(weighed) = deals.iter().map(in_time).collect() else { break };
            deals = weighed;
            thin_out(&mut deals, count, rng);
        }
        deals
    }

    /// `deal`, updated by Bayes' rule with the move of `past`.
    fn weighed(
        &self,
        mut deal: WeightedDeal,
        past: &PastMove,
        policy: &mut Policy,
    ) -> WeightedDeal {
        let seat = past.table.turn;
        let hand = deal.position.hands[seat] + past.since;
        let sight = Sight {
            seat,
            hand,
            table: &past.table,
            history: Some(&past.history),
            terms: &self.terms,
            all_hands: None,
        };
        policy.consider(self.robot.weights, &self.rules, sight, self.goal);
        deal.weight *= deal.style_odds[seat].observe(past.action, sight, policy);
        deal
    }
}

/// Keeps a fair sample of the light deals, each standing for those dropped, and rescales them all.
fn thin_out(deals: &mut Vec<WeightedDeal>, drawn: usize, rng: &mut Rng) {
    let total: f32 = deals.iter().map(|deal| deal.weight).sum();
    // However few were drawn, some must be left.
    let least = total * (THINNING / drawn as f32).min(0.125);
    let mut carried = rng.unit();
    deals.retain_mut(|WeightedDeal { weight, .. }| {
        let share = *weight / least;
        *weight = share.max(1.0);
        carried += share.min(1.0);
        let kept = carried >= 1.0;
        carried -= f32::from(kept);
        kept
    });
}
