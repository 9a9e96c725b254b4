//! The encodings of every variant but the standard game, with room for four seats, two decks and
//! wild cards. Number 4 appends the doubles and the room's factors to number 3. Number 5 changes only
//! the judge, which is told whether the room shuffles and has outputs for each count of a rank.

mod actor;
mod bidder;
mod bombs;
mod critic;
mod holdings;
mod judge;
#[cfg(test)]
mod layout_check;
mod opening;
pub mod plan;
#[cfg(feature = "train")]
mod pull_gradients;
mod shape;
pub mod shortlist;
mod view;

use bombs::{likely_factor, likely_stake, typical_factor};
use opening::OPENING_INPUTS;
use plan::{Planner, WildPlan};
use shortlist::cheapest_plays;

use super::beliefs::Beliefs;
use super::calls::Call;
use super::interface::{ByCount, Encoding, PlanSummary};
use super::mixing::MIXING_INPUTS;
use super::opening::OpeningSummary;
use super::seat_view::SeatView;
use super::stakes;
use crate::doudizhu::cards::{Hand, Rank};
use crate::doudizhu::net::{ByNetwork, Interface, Outputs, Query};
use crate::doudizhu::referee::Question;
use crate::doudizhu::rules::{Play, Rules};
use crate::doudizhu::trick::{Seat, Table, VariantPosition};

pub const ENCODING_3: ByNetwork<Interface> = ByNetwork {
    actor: Interface { inputs: actor::ACTOR_INPUTS, outputs: 2, situations: 8 },
    critic: Interface { inputs: critic::CRITIC_INPUTS, outputs: 2, situations: 4 },
    judge: Interface {
        inputs: judge::JUDGE_INPUTS,
        outputs: holdings::PULL_OUTPUTS,
        situations: 4,
    },
    bidder: Interface { inputs: bidder::BIDDER_INPUTS, outputs: 2, situations: 1 },
    stakes: ENCODING_4.stakes,
};

pub const ENCODING_4: ByNetwork<Interface> = ByNetwork {
    actor: Interface { inputs: actor::ACTOR_INPUTS + OPENING_INPUTS, outputs: 2, situations: 8 },
    critic: CRITIC,
    judge: Interface {
        inputs: judge::JUDGE_INPUTS + OPENING_INPUTS,
        outputs: holdings::PULL_OUTPUTS,
        situations: 4,
    },
    bidder: Interface { inputs: bidder::CALL_INPUTS, outputs: 2, situations: 3 },
    stakes: stakes::interface(CRITIC),
};

pub const ENCODING_5: ByNetwork<Interface> = ByNetwork {
    judge: Interface {
        inputs: ENCODING_4.judge.inputs + MIXING_INPUTS,
        outputs: holdings::COUNT_OUTPUTS,
        situations: 4,
    },
    ..ENCODING_4
};

const CRITIC: Interface =
    Interface { inputs: critic::CRITIC_INPUTS + OPENING_INPUTS, outputs: 2, situations: 4 };

#[derive(Default)]
pub struct VariantsEncoding {
    planner: Planner,
}

impl Encoding for VariantsEncoding {
    fn shortlist(&mut self, view: &SeatView, moves: &mut Vec<Option<Play>>) -> u64 {
        shortlist::shortlist(view.rules, view.hand, view.table, &mut self.planner, moves);
        // Wild cards add many plays that are planned and then left out.
        let wilds = view.hand.only(view.rules.wild()).len();
        (1 + wilds.min(2) * moves.len() / 2) as u64
    }

    fn plays(&mut self, rules: &Rules, hand: Hand, table: &Table) -> Vec<Play> {
        match rules.has_plain_cards() {
            true => rules.moves(hand, table.last()),
            false => cheapest_plays(rules, hand, table, &mut self.planner),
        }
    }

    fn plays_in_order(&mut self, rules: &Rules, hand: Hand, table: &Table) -> Vec<Play> {
        let (mut plays, kept) = (
            cheapest_plays(rules, hand, table, &mut self.planner),
            table.handicap.kept_by(table.turn),
        );
        plays.sort_by_cached_key(|play| {
            (self.planner.plan(rules, hand - play.cards, kept).cost, play.group.rank)
        });
        plays
    }

    fn plan(&mut self, rules: &Rules, hand: Hand, kept: u8) -> PlanSummary {
        let WildPlan { plays, bombs, spare_wilds, cost, .. } = self.planner.plan(rules, hand, kept);
        PlanSummary { plays, bombs, spare_wilds, cost }
    }

    fn ask_judge(&mut self, view: &SeatView, query: &mut Query) {
        judge::ask(view, &mut self.planner, query);
    }

    fn judge_unit(&self, view: &SeatView) -> f32 {
        likely_stake(view.rules, view.hand, view.unseen())
            .min(view.opening.factors.headroom(view.table))
    }

    fn tilts(&self, view: &SeatView, judge: Outputs, seat: Seat, rank: Rank) -> ByCount {
        let place = view.table.deck.turns_between(view.seat, seat) - 1;
        holdings::tilts(view, judge, place, rank, view.unseen().count(rank))
    }

    fn belief_reader(&self) -> Option<fn(&SeatView, Outputs) -> Beliefs> {
        None
    }

    fn ask_actor(
        &mut self,
        view: &SeatView,
        _: Option<&Beliefs>,
        moves: &[Option<Play>],
        query: &mut Query,
    ) {
        actor::ask(view, moves, &mut self.planner, query);
    }

    fn ask_critic(
        &mut self,
        opening: &OpeningSummary,
        position: &VariantPosition,
        moves: &[Option<Play>],
        query: &mut Query,
    ) {
        critic::ask(opening, position, moves, &mut self.planner, query);
    }

    fn critic_unit(
        &self,
        OpeningSummary { rules, factors, .. }: &OpeningSummary,
        position: &VariantPosition,
        action: Option<Play>,
    ) -> f32 {
        let VariantPosition { mut hands, ref table } = *position;
        hands[table.turn] -= Play::cards_of(action);
        let held: f32 = hands.iter().map(|&hand| likely_factor(rules, hand)).product();
        (held * factors.of_move(table, action)).min(factors.headroom(table))
    }

    fn ask_bidder(&mut self, question: &Question, calls: &[Call], query: &mut Query) -> f32 {
        bidder::ask(question, calls, &mut self.planner, query)
    }

    fn bidder_output(&self, call: Call) -> usize {
        matches!(call, Call::Bid(bid) if bid.is_pass()).into()
    }

    fn typical_stake(&self, rules: &Rules) -> f32 {
        typical_factor(rules)
    }

    #[cfg(feature = "train")]
    fn actor_unit(&self, opening: &OpeningSummary, position: &VariantPosition) -> f32 {
        self.critic_unit(opening, position, None)
    }

    #[cfg(feature = "train")]
    fn tilt_gradients(
        &self,
        view: &SeatView,
        judge: Outputs,
        hands: &[Hand],
        gradients: &mut [f32],
    ) {
        pull_gradients::set(view, judge, hands, gradients);
    }
}
