//! A position as a caller states it.

use super::error::SolveError;
use super::state::State;
use crate::doudizhu::cards::Hand;
use crate::doudizhu::rules::{Group, Play, Rules};

/// Open hands and whose move it is. Players are counted from 0, in playing order.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Puzzle {
    /// Two or three hands from one deck. The first is the landlord's, who plays against the rest.
    pub hands: Vec<Hand>,
    /// The player to move.
    pub turn: usize,
    /// The play to beat, or just its body; `None` on a lead.
    pub last: Option<Play>,
    /// Who made it; by default the player before `turn`. A player's own play means a lead.
    pub last_by: Option<usize>,
}

impl Puzzle {
    /// Makes a legal play or pass for the player to move.
    pub fn apply(&mut self, action: Option<Play>) {
        let players = self.hands.len();
        if let Some(play) = action {
            self.hands[self.turn] -= play.cards;
            (self.last, self.last_by) = (Some(play), Some(self.turn));
        }
        self.last_by = Some(self.owner());
        self.turn = (self.turn + 1) % players;
        self.last = self.last.filter(|_| self.to_beat().is_some());
    }

    /// What the player to move must beat; `None` on a lead.
    pub fn to_beat(&self) -> Option<Group> {
        self.last.filter(|_| self.last_by != Some(self.turn)).map(|last| last.group)
    }

    /// Whether two players win and lose together.
    pub fn same_side(one: usize, other: usize) -> bool {
        (one == 0) == (other == 0)
    }

    /// Every reading of every legal play, and then the pass if it is legal.
    pub(super) fn actions(&self, rules: &Rules) -> Vec<Option<Play>> {
        let (mut actions, last) = (Vec::new(), self.to_beat());
        rules.for_each_move(self.hands[self.turn], last, |Play { cards, .. }| {
            let readings = rules.readings(cards).into_iter();
            let legal = readings.filter(|group| last.is_none_or(|last| group.beats(last)));
            actions.extend(legal.map(|group| Some(Play { cards, group })));
        });
        actions.extend(last.map(|_| None));
        actions
    }

    fn owner(&self) -> usize {
        self.last_by.unwrap_or((self.turn + self.hands.len() - 1) % self.hands.len())
    }

    pub(crate) fn checked(&self) -> Result<State, SolveError> {
        let players = self.hands.len();
        if !(2..=3).contains(&players) {
            return Err(SolveError::Players(players));
        }
        let mut hands = [Hand::EMPTY; 3];
        let mut deck = Hand::DECK;
        for (at, &hand) in self.hands.iter().enumerate() {
            if !(1..=Hand::MAX_HELD).contains(&hand.len()) {
                return Err(SolveError::HandSize(at + 1, hand.len()));
            }
            deck = deck.checked_sub(hand).ok_or(SolveError::Surplus(hand.saturating_sub(deck)))?;
            hands[at] = hand;
        }
        let gone = Play::cards_of(self.last);
        if !deck.contains(gone) {
            return Err(SolveError::LastHeld(gone.saturating_sub(deck)));
        }
        for (field, player) in [("turn", self.turn), ("last_by", self.last_by.unwrap_or(0))] {
            if player >= players {
                return Err(SolveError::NoSuchPlayer(field, players));
            }
        }
        Ok(State::new(hands, self.turn, self.to_beat(), self.owner()))
    }
}
