//! What a language must have words for.

use std::fmt::Display;

use qipai::doudizhu::cards::{Deck, Hand, Rank};
use qipai::doudizhu::messages::Language;
use qipai::doudizhu::referee::{Bid, Doubling, Outcome, PlayerView, Setup, Viewer};
use qipai::doudizhu::robot::Options;
use qipai::doudizhu::rules::{Group, Play, Rules, Variant};
use qipai::doudizhu::trick::Reason;

use crate::play::roles::{Place, Role};

/// A text that never varies.
#[derive(Clone, Copy)]
pub enum Notice {
    AskCall,
    AskRob,
    AskLead,
    AskLeadOrShow,
    AskShow,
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
    Won,
    Lost,
    Total,
    NoCostlyMove,
    CostliestMoves,
}

/// The factors of a receipt that have one reason.
pub struct Item {
    pub reason: Reason,
    pub name: &'static str,
    pub count: usize,
    /// Their product.
    pub times: u64,
}

pub trait Words {
    /// The language of the library's names and refusals.
    fn language(&self) -> Language;
    fn notice(&self, notice: Notice) -> &'static str;
    fn welcome(&self, variant: Variant, robots: &Options) -> String;
    fn help(&self, setup: &Setup) -> String;

    fn name(&self, place: Place) -> &'static str;
    fn title(&self, place: Place, role: Role) -> String;
    fn cards(&self, cards: Hand) -> String;
    /// The columns that the longest play takes.
    fn play_width(&self) -> usize;
    /// The body, then the kickers. Where wild cards stand for others, the cards held come first.
    fn play(&self, rules: &Rules, turn: Option<Play>) -> String {
        let Some(Play { cards, group }) = turn else { return self.language().kind(None).into() };
        let face = rules.face(cards, group).expect("a play is in one of its readings");
        let shown = self.cards(group.body()) + &self.cards(face - group.body());
        let (naturals, wilds) = rules.naturals_and_wilds(cards);
        if face == cards {
            shown
        } else {
            format!("{}{}={shown}", self.cards(naturals), self.cards(wilds))
        }
    }

    fn deal(&self, seed: u64) -> String;
    /// What stands before the cards that are held at `place`.
    fn hand_of(&self, place: Place) -> String;
    fn landlord(&self, landlord: Place, view: &PlayerView) -> String;
    /// The same while the bottom still lies face down.
    fn landlord_before_bottom(&self, landlord: Place) -> String;
    fn all_passed(&self, deck: Deck) -> &'static str;
    /// What this deal changes in the play, if anything: wild ranks, 让牌 and the viewer's bombs.
    fn terms(&self, view: &PlayerView) -> Option<String> {
        let own_seat = match view.viewer {
            Viewer::Player(player) => view.seat_of(player),
            Viewer::Spectator => None,
        };
        let bombs_left = own_seat.and_then(|seat| view.handicap.bombs_left(seat));
        match (&view.wild[..], view.handicap.out_at) {
            ([], 0) => bombs_left.map(|count| self.bombs_left(count)),
            ([], kept) => Some(self.out_at(kept)),
            (wild, _) => Some(self.wild(view.setup.rules.variant(), wild)),
        }
    }
    fn wild(&self, variant: Variant, ranks: &[Rank]) -> String;
    fn out_at(&self, kept: u8) -> String;
    fn bombs_left(&self, count: u8) -> String;
    fn bid(&self, bid: Bid, before: &PlayerView) -> String;
    fn double(&self, factor: u8) -> String;
    fn show(&self) -> &'static str;
    /// What follows the cards of a play, or a pass, that leaves so many in the hand.
    fn after_play(&self, group: Option<Group>, left: usize) -> String;

    fn ask_points(&self, choices: &[String]) -> String;
    fn ask_double(&self, doubling: Doubling) -> String;
    fn ask_follow(&self, last: &str, from_partner: bool, must_pass: bool) -> String;
    fn ask_reading(&self, count: usize) -> String;
    fn advised_bid(&self, bid: Bid, view: &PlayerView) -> String;
    fn advised_double(&self, factor: u8) -> String;
    fn hint(&self, advice: &str, other_plays: &[String]) -> String;
    fn not_a_card(&self, mark: char) -> String;
    fn not_allowed(&self, cause: &dyn Display) -> String;

    /// The label of a robot's row in the counter.
    fn likely_held(&self, place: Place) -> String;
    fn possible_bombs(&self, bombs: &[String]) -> String;

    fn stake(&self, outcome: &Outcome, items: &[Item]) -> String;
    /// The columns that a score takes, with its sign.
    fn score_width(&self) -> usize;
    /// How a player's deal ended.
    fn ending(&self, doubled: Option<u8>, went_out: bool, kept: Hand) -> String;
    fn costly_move(&self, hand: Hand, last: Option<&str>, made: &str, best: &str) -> String;
}
