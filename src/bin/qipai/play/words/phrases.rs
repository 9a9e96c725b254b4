//! What a language must have words for.

use std::fmt::Display;

use qipai::doudizhu::bot::Options;
use qipai::doudizhu::cards::Hand;
use qipai::doudizhu::game::Reason;
use qipai::doudizhu::messages::Language;
use qipai::doudizhu::referee::{Bid, Doubling, Outcome, Player, PlayerView, Setup};
use qipai::doudizhu::rules::{Kind, Play};

use crate::play::roles::Role;

/// A text that never varies.
#[derive(Clone, Copy)]
pub enum Notice {
    AskCall,
    AskRob,
    AskLead,
    AskLeadOrShow,
    AnotherDeal,
    TypeSomething,
    TypeYesOrNo,
    TypePoints,
    TypeFactor,
    TypeCards,
    TooLong,
    CounterNotStarted,
    CounterTitle,
    Unseen,
    AllPassed,
    Won,
    Lost,
    Total,
    NoCostlyMove,
    CostliestMoves,
}

/// The factors of a receipt that have one reason.
pub struct Item {
    pub reason: Reason,
    pub count: usize,
    /// Their product.
    pub times: u64,
}

pub trait Words {
    /// The language of the library's names and refusals.
    fn language(&self) -> Language;
    fn notice(&self, notice: Notice) -> &'static str;
    fn welcome(&self, robots: &Options) -> String;
    fn help(&self, setup: &Setup) -> String;

    fn name(&self, player: Player) -> &'static str;
    fn title(&self, player: Player, role: Role) -> String;
    fn cards(&self, cards: Hand) -> String;
    /// The columns that the longest play takes.
    fn play_width(&self) -> usize;
    /// The body, then the kickers.
    fn play(&self, turn: Option<Play>) -> String {
        let Some(Play { cards, group }) = turn else { return self.language().kind(None).into() };
        self.cards(group.body()) + &self.cards(cards - group.body())
    }

    fn deal(&self, seed: u64) -> String;
    /// What stands before the cards that `player` holds.
    fn hand_of(&self, player: Player) -> String;
    fn landlord(&self, landlord: Player, view: &PlayerView) -> String;
    fn bid(&self, bid: Bid, before: &PlayerView) -> String;
    fn double(&self, factor: u8) -> String;
    fn show(&self) -> &'static str;
    /// What follows the cards of a play, or a pass, that leaves so many in the hand.
    fn after_play(&self, kind: Option<Kind>, left: usize) -> String;

    fn ask_points(&self, choices: &[String]) -> String;
    fn ask_double(&self, doubling: Doubling) -> String;
    fn ask_follow(&self, last: Play, from_partner: bool, must_pass: bool) -> String;
    fn advised_bid(&self, bid: Bid, view: &PlayerView) -> String;
    fn advised_double(&self, factor: u8) -> String;
    fn hint(&self, advice: &str, other_plays: &[String]) -> String;
    fn not_a_card(&self, mark: char) -> String;
    fn not_allowed(&self, cause: &dyn Display) -> String;

    /// The label of a robot's row in the counter.
    fn likely_held(&self, player: Player) -> String;
    fn possible_bombs(&self, bombs: &[String]) -> String;

    fn stake(&self, outcome: &Outcome, items: &[Item]) -> String;
    /// The columns that a score takes, with its sign.
    fn score_width(&self) -> usize;
    /// How a player's deal ended.
    fn ending(&self, doubled: Option<u8>, kept: Hand) -> String;
    fn costly_move(&self, hand: Hand, last: Option<Play>, made: &str, best: &str) -> String;
}
