//! A position as the search holds it.

use crate::doudizhu::cards::Hand;
use crate::doudizhu::rules::{Group, Kind, Play, Rules};
use crate::doudizhu::trick::Position;

pub(super) const LANDLORD: u8 = 0;

/// An unfinished game. With two players the third hand is empty.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct State {
    pub hands: [Hand; 3],
    pub turn: u8,
    pub last: Option<Group>,
    /// Who played `last`.
    pub last_by: u8,
}

impl State {
    pub fn new(hands: [Hand; 3], turn: usize, last: Option<Group>, last_by: usize) -> Self {
        Self { hands, turn: turn as u8, last, last_by: last_by as u8 }
    }

    #[inline]
    pub fn hand(&self) -> Hand {
        self.hands[usize::from(self.turn)]
    }

    #[inline]
    pub fn cards_left(&self) -> usize {
        (self.hands[0] + self.hands[1] + self.hands[2]).len()
    }

    #[inline]
    pub fn landlord_to_move(&self) -> bool {
        self.turn == LANDLORD
    }

    #[inline]
    pub fn next_turn(&self) -> u8 {
        if self.turn == 2 || (self.turn == 1 && self.hands[2].is_empty()) {
            0
        } else {
            self.turn + 1
        }
    }

    /// The hands that play against the player to move; the second may be empty.
    #[inline]
    pub fn enemies(&self) -> [Hand; 2] {
        let [landlord, down, up] = self.hands;
        if self.landlord_to_move() { [down, up] } else { [landlord, Hand::EMPTY] }
    }

    /// The hand that plays with the player to move, or none.
    #[inline]
    pub fn partner(&self) -> Hand {
        if self.landlord_to_move() { Hand::EMPTY } else { self.hands[usize::from(3 - self.turn)] }
    }

    /// Whether the play to beat is that of the mover's partner.
    #[inline]
    pub fn follows_partner(&self) -> bool {
        self.last.is_some() && self.last_by != LANDLORD && !self.landlord_to_move()
    }

    /// Whether `action` plays the mover's last cards.
    #[inline]
    pub fn is_ended_by(&self, action: Option<Play>) -> bool {
        Play::cards_of(action) == self.hand()
    }

    /// The position after a play or pass that does not end the game.
    #[inline]
    pub fn after(mut self, action: Option<Play>) -> Self {
        let next = self.next_turn();
        match action {
            Some(play) => {
                self.hands[usize::from(self.turn)] -= play.cards;
                (self.last, self.last_by) = (Some(play.group), self.turn);
            }
            None if next == self.last_by => self.last = None,
            None => {}
        }
        self.turn = next;
        self
    }

    /// The game of two hands that is left if the peasant to move passes from now on.
    #[inline]
    pub fn without_the_mover(&self) -> Option<Self> {
        let Self { turn, last, last_by, .. } = self.last.map(|_| self.after(None))?;
        let hands = [self.hands[0], self.partner(), Hand::EMPTY];
        (!hands[1].is_empty()).then_some(Self {
            hands,
            turn: turn.min(1),
            last,
            last_by: last_by.min(1),
        })
    }

    /// The position after the passes of those who have nothing to play.
    #[inline]
    pub fn after_forced_passes(mut self, rules: &Rules) -> Self {
        while self.last.is_some_and(|last| !may_beat(rules, self.hand(), last)) {
            self = self.after(None);
        }
        self
    }
}

impl From<&Position> for State {
    fn from(Position { hands, table }: &Position) -> Self {
        let by = table.trick.map_or(table.turn, |trick| trick.by);
        Self::new(*hands, table.turn as usize, table.last(), by as usize)
    }
}

#[inline]
pub(super) fn has_bomb(hand: Hand) -> bool {
    hand.has_rocket() || !hand.at_least(4).is_empty()
}

/// False only if nothing in `hand` beats `last`. It does not look for kickers.
#[inline]
pub(super) fn may_beat(rules: &Rules, hand: Hand, last: Group) -> bool {
    let has_stronger_bomb = if last.kind.is_bomb() {
        (last.kind == Kind::Bomb && hand.has_rocket())
            || rules.chain_bombs(hand).any(|chain| chain.beats(last))
    } else {
        has_bomb(hand)
    };
    has_stronger_bomb || !last.higher_bodies(hand).is_empty()
}
