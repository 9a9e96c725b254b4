//! The standard game's encodings. Number 2 keeps the inputs of number 1, and appends the calls,
//! the room's factors and the judge's beliefs.

mod actor;
mod answers;
mod believed;
mod bidder;
mod critic;
mod judge;
#[cfg(test)]
mod layout_check;
mod odds;
mod opening;
mod quick_split;
mod shape;
mod shortlist;
mod units;
mod view;

use quick_split::{QuickSplit, QuickSplitter};

use super::beliefs::Beliefs;
use super::calls::Call;
use super::interface::{ByCount, Encoding, PlanSummary};
use super::mixing::MIXING_INPUTS;
use super::opening::OpeningSummary;
use super::seat_view::SeatView;
use super::stakes;
use crate::doudizhu::cards::{Hand, Rank};
use crate::doudizhu::hints::hints;
use crate::doudizhu::net::{ByNetwork, Interface, Outputs, Query};
use crate::doudizhu::referee::Question;
use crate::doudizhu::rules::{Play, Rules};
use crate::doudizhu::trick::{Seat, Table, VariantPosition};

pub const ENCODING_1: ByNetwork<Interface> = ByNetwork {
    actor: Interface { inputs: view::MOVE_INPUTS, outputs: 2, situations: 1 },
    critic: Interface { inputs: critic::OPEN_INPUTS, outputs: 2, situations: 1 },
    judge: Interface { inputs: view::OUTLOOK_INPUTS, outputs: judge::OUTPUTS, situations: 1 },
    bidder: ENCODING_2.bidder,
    stakes: ENCODING_2.stakes,
};

pub const ENCODING_2: ByNetwork<Interface> = ByNetwork {
    actor: Interface { inputs: believed::BELIEVED_INPUTS, outputs: 2, situations: 6 },
    critic: CRITIC,
    judge: Interface {
        inputs: view::OUTLOOK_INPUTS + opening::OPENING_INPUTS,
        outputs: judge::OUTPUTS,
        situations: 3,
    },
    bidder: Interface { inputs: bidder::CALL_INPUTS, outputs: 1, situations: 3 },
    stakes: stakes::interface(CRITIC),
};

pub const ENCODING_6: ByNetwork<Interface> = ByNetwork {
    judge: Interface { inputs: ENCODING_2.judge.inputs + MIXING_INPUTS, ..ENCODING_2.judge },
    ..ENCODING_2
};

const CRITIC: Interface =
    Interface { inputs: critic::OPEN_INPUTS + opening::OPENING_INPUTS, outputs: 2, situations: 3 };

/// How many choices of kickers are weighed in the time of a forward pass.
const KICKERS_PER_PASS: u64 = 4;

#[derive(Default)]
pub struct StandardEncoding {
    splitter: QuickSplitter,
}

impl Encoding for StandardEncoding {
    fn shortlist(&mut self, view: &SeatView, moves: &mut Vec<Option<Play>>) -> u64 {
        let (last, splitter) = (view.table.last(), &mut self.splitter);
        shortlist::shortlist(view.rules, view.hand, last, splitter, moves) / KICKERS_PER_PASS
    }

    fn plays(&mut self, rules: &Rules, hand: Hand, table: &Table) -> Vec<Play> {
        rules.moves(hand, table.last())
    }

    fn plays_in_order(&mut self, rules: &Rules, hand: Hand, table: &Table) -> Vec<Play> {
        hints(rules, hand, table.last())
    }

    fn plan(&mut self, _: &Rules, hand: Hand, _: u8) -> PlanSummary {
        let QuickSplit { plays, bombs, cost, .. } = self.splitter.split(hand);
        PlanSummary { plays, bombs, spare_wilds: 0, cost }
    }

    fn ask_judge(&mut self, view: &SeatView, query: &mut Query) {
        judge::ask(view, &mut self.splitter, query);
    }

    fn judge_unit(&self, view: &SeatView) -> f32 {
        units::of_judge(view)
    }

    /// The judge tells of one seat, and the other has the rest.
    fn tilts(&self, view: &SeatView, judge: Outputs, seat: Seat, rank: Rank) -> ByCount {
        let mut tilts = [1.0; 9];
        if seat == odds::subject(view) {
            tilts[..5].copy_from_slice(&judge::subject_tilts(view.pool(), judge, rank));
        }
        tilts
    }

    fn belief_reader(&self) -> Option<fn(&SeatView, Outputs) -> Beliefs> {
        Some(judge::beliefs)
    }

    fn ask_actor(
        &mut self,
        view: &SeatView,
        beliefs: Option<&Beliefs>,
        moves: &[Option<Play>],
        query: &mut Query,
    ) {
        let beliefs = beliefs.expect("this encoding has a belief reader");
        actor::ask(view, beliefs, moves, &mut self.splitter, query);
    }

    fn ask_critic(
        &mut self,
        opening: &OpeningSummary,
        position: &VariantPosition,
        moves: &[Option<Play>],
        query: &mut Query,
    ) {
        critic::ask(opening, position, moves, &mut self.splitter, query);
    }

    fn critic_unit(
        &self,
        opening: &OpeningSummary,
        position: &VariantPosition,
        action: Option<Play>,
    ) -> f32 {
        units::of_critic(opening, position, action)
    }

    fn ask_bidder(&mut self, question: &Question, calls: &[Call], query: &mut Query) -> f32 {
        bidder::ask(question, calls, &mut self.splitter, query)
    }

    fn bidder_output(&self, _: Call) -> usize {
        0
    }

    fn typical_stake(&self, _: &Rules) -> f32 {
        1.0
    }

    #[cfg(feature = "train")]
    fn actor_unit(&self, opening: &OpeningSummary, position: &VariantPosition) -> f32 {
        units::of_actor(opening, position)
    }

    #[cfg(feature = "train")]
    fn tilt_gradients(
        &self,
        view: &SeatView,
        judge: Outputs,
        hands: &[Hand],
        gradients: &mut [f32],
    ) {
        judge::tilt_gradients(view, judge, hands, gradients);
    }
}
