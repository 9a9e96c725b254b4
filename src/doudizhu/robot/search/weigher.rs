//! Weighing imagined deals, and each seat's style, by how well they explain the other seats' moves.

use super::style::StyleOdds;
use crate::doudizhu::cards::Hand;
use crate::doudizhu::encoding::{HistorySummary, SeatView};
use crate::doudizhu::robot::hidden::DealSampler;
use crate::doudizhu::robot::knowledge::Knowledge;
use crate::doudizhu::robot::networks::{Networks, ScoredMoves};
use crate::doudizhu::rules::Play;
use crate::doudizhu::trick::{BySeat, Goal, Table, VariantPosition, View, by_seat};
use crate::rng::Rng;

/// Deals are thinned out when they weigh less than this many of those drawn would on average.
const THINNING: f32 = 2.0;
/// Weights are flattened to this power, so that a few deals do not decide alone.
const FLATTENING: f32 = 0.55;

/// One way to share out the unseen cards, and how well it explains the moves.
#[derive(Clone, Copy)]
pub struct WeightedDeal {
    pub position: VariantPosition,
    pub weight: f32,
    /// What kind of player each seat is, if this is the deal.
    pub style_odds: BySeat<StyleOdds>,
}

impl WeightedDeal {
    /// A deal as the seat to move imagines it, before any move has been weighed.
    pub fn new(knowledge: &Knowledge, position: VariantPosition) -> Self {
        let (own, settings) = (position.table.turn, &knowledge.settings.search);
        let style_odds = by_seat(|seat| match seat.sides_with(own) {
            _ if seat == own || position.hands[seat].is_empty() => StyleOdds::OWN,
            true => StyleOdds(settings.partner_styles),
            false => StyleOdds(settings.enemy_styles),
        });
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
    knowledge: &'a Knowledge<'a>,
    goal: Goal,
    sampler: DealSampler,
    past_moves: Vec<PastMove>,
}

impl<'a> DealWeigher<'a> {
    /// `None` for a snapshot.
    pub fn of(knowledge: &'a Knowledge, goal: Goal, networks: &mut Networks) -> Option<Self> {
        let (view, now) = (knowledge.view, knowledge.history.as_ref()?);
        let mut past_moves = Vec::new();
        let (mut table, mut history) = (table_at_first_lead(view)?, HistorySummary::default());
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
        let sampler = DealSampler::new(knowledge, &networks.judge(&knowledge.seat_view()), 1.0);
        Some(Self { knowledge, goal, sampler, past_moves })
    }

    /// The `most` likeliest of `count` deals drawn, each once and in that order, after about `work` at most.
    pub fn likeliest_deals(
        &self,
        most: usize,
        count: usize,
        work: u64,
        networks: &mut Networks,
        rng: &mut Rng,
    ) -> Vec<WeightedDeal> {
        let mut drawn: Vec<_> = (0..count).map(|_| self.sampler.draw(rng)).collect();
        drawn.sort_by_key(|position| position.hands);
        let counted = |same: &[VariantPosition]| WeightedDeal {
            weight: same.len() as f32,
            ..WeightedDeal::new(self.knowledge, same[0])
        };
        let mut deals: Vec<_> = drawn.chunk_by(|a, b| a.hands == b.hands).map(counted).collect();
        let (deadline, listed) = (networks.work + work, &mut ScoredMoves::default());
        for past in &self.past_moves {
            // One lead from a hand full of planes can cost more than all the other moves.
            let in_time = |&deal| {
                (networks.work < deadline).then(|| self.weighed(deal, past, listed, networks))
            };
            let Some(weighed) = deals.iter().map(in_time).collect() else { break };
            deals = weighed;
            thin_out(&mut deals, count, rng);
        }
        rng.shuffle(&mut deals);
        deals.sort_by(|a, b| b.weight.total_cmp(&a.weight));
        deals.truncate(most);
        deals.iter_mut().for_each(|deal| deal.weight = libm::powf(deal.weight, FLATTENING));
        deals
    }

    /// `deal`, updated by Bayes' rule with the move of `past`.
    fn weighed(
        &self,
        mut deal: WeightedDeal,
        past: &PastMove,
        listed: &mut ScoredMoves,
        networks: &mut Networks,
    ) -> WeightedDeal {
        let (seat, opening) = (past.table.turn, &self.knowledge.opening);
        let hand = deal.position.hands[seat] + past.since;
        let view = &SeatView::new(seat, hand, &past.table, Some(&past.history), opening);
        networks.list_likely(view, past.action, &mut listed.moves);
        networks.score(view, self.goal, listed);
        deal.weight *= deal.style_odds[seat].observe(past.action, view, listed, networks);
        deal
    }
}

/// The table of `view` before its history, with the bombs that a limit allowed then.
fn table_at_first_lead(view: &View) -> Option<Table> {
    let Table { deck, bottom, mut handicap, .. } = *view.table();
    for (action, &seat) in view.history()?.iter().zip(deck.seats().iter().cycle()) {
        let is_bomb = action.is_some_and(|play| play.group.kind.is_bomb());
        if let Some(left) = handicap.bombs_left(seat).filter(|_| is_bomb) {
            handicap.limit_bombs(seat, left + 1);
        }
    }
    Some(Table::with_deck(deck, bottom, handicap))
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
