//! What a variant supplies, beside its rules, for the one robot and the one trainer.

use super::beliefs::Beliefs;
use super::calls::Call;
use super::opening::OpeningSummary;
use super::seat_view::SeatView;
use crate::doudizhu::cards::{Hand, Rank};
use crate::doudizhu::net::{Outputs, Query};
use crate::doudizhu::referee::Question;
use crate::doudizhu::rules::{Play, Rules};
use crate::doudizhu::trick::{Seat, Table, VariantPosition};

/// The judge's output for the win, before its tanh.
pub const JUDGE_WIN: usize = 0;
/// Its output for how the points differ from the win. Those for the unseen cards follow.
pub const JUDGE_POINTS: usize = 1;

/// One number for holding each of 0 to 8 cards of a rank.
pub type ByCount = [f32; 9];

/// How a hand would be played out, by a quick and inexact plan.
#[derive(Clone, Copy)]
pub struct PlanSummary {
    /// Plays needed, bombs and spare wild cards aside.
    pub plays: u8,
    /// Natural bombs, and the rocket.
    pub bombs: u8,
    pub spare_wilds: u8,
    /// About 10 for each play; the lower the better.
    pub cost: i16,
}

/// A way for the networks to read a game. A value of it holds only a cache of hands' plans.
///
/// Each `ask` fills a query with one move's inputs for each of `moves`. Each `unit` is what one
/// point of a network's output stands for, chosen so that rare rich deals do not outweigh the rest.
pub trait Encoding: Send {
    /// Fills `moves` with those worth showing to the actor, the pass last. Returns the work done,
    /// in forward passes.
    fn shortlist(&mut self, view: &SeatView, moves: &mut Vec<Option<Play>>) -> u64;

    /// Every body that `hand` can play at `table`, with all the kickers worth a thought.
    fn plays(&mut self, rules: &Rules, hand: Hand, table: &Table) -> Vec<Play>;

    /// Those bodies, by the hand that they leave, with the best kickers first.
    fn plays_in_order(&mut self, rules: &Rules, hand: Hand, table: &Table) -> Vec<Play>;

    /// The plan of `hand`, for a seat that wins with `kept` cards left.
    fn plan(&mut self, rules: &Rules, hand: Hand, kept: u8) -> PlanSummary;

    /// It may be any seat's turn. The query gets no moves.
    fn ask_judge(&mut self, view: &SeatView, query: &mut Query);

    fn judge_unit(&self, view: &SeatView) -> f32;

    /// What to multiply an even deal's chances by, that `seat` holds so many of the pool's cards of
    /// `rank`. The judge only tilts those chances, so what is impossible stays so.
    fn tilts(&self, view: &SeatView, judge: Outputs, seat: Seat, rank: Rank) -> ByCount;

    /// How the judge's outputs become beliefs for the actor; `None` where it is given none.
    fn belief_reader(&self) -> Option<fn(&SeatView, Outputs) -> Beliefs>;

    /// The actor has one output for each goal.
    fn ask_actor(
        &mut self,
        view: &SeatView,
        beliefs: Option<&Beliefs>,
        moves: &[Option<Play>],
        query: &mut Query,
    );

    /// The critic's outputs are the landlord's win, before its tanh, and how the points differ from it.
    fn ask_critic(
        &mut self,
        opening: &OpeningSummary,
        position: &VariantPosition,
        moves: &[Option<Play>],
        query: &mut Query,
    );

    fn critic_unit(
        &self,
        opening: &OpeningSummary,
        position: &VariantPosition,
        action: Option<Play>,
    ) -> f32;

    /// Returns the bidder's unit.
    fn ask_bidder(&mut self, question: &Question, calls: &[Call], query: &mut Query) -> f32;

    /// Which of the bidder's outputs values `call`.
    fn bidder_output(&self, call: Call) -> usize;

    /// What the bidder's values leave out: a factor that the bombs give nearly every deal.
    fn typical_stake(&self, rules: &Rules) -> f32;

    /// The points that count as much as a win when the actor learns at `position`.
    #[cfg(feature = "train")]
    fn actor_unit(&self, opening: &OpeningSummary, position: &VariantPosition) -> f32;

    /// Sets the `gradients` of the judge's outputs for the unseen cards, towards the real `hands`.
    #[cfg(feature = "train")]
    fn tilt_gradients(
        &self,
        view: &SeatView,
        judge: Outputs,
        hands: &[Hand],
        gradients: &mut [f32],
    );
}
