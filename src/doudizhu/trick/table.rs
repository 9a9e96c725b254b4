//! What every seat can see.

use super::{BySeat, Handicap, Seat, by_seat};
use crate::doudizhu::cards::{Deck, Hand, Rank};
use crate::doudizhu::rules::{Group, Kind, Play};

/// The play to beat and its owner.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Trick {
    /// The play on top.
    pub play: Play,
    /// Who made it.
    pub by: Seat,
}

/// The public state of the play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Table {
    /// The seat to move.
    pub turn: Seat,
    /// What it must beat; `None` on a lead.
    pub trick: Option<Trick>,
    /// The number of cards that each seat holds.
    pub left: BySeat<u8>,
    /// The cards known to be gone.
    pub played: Hand,
    /// The bottom cards, or none if they are not known.
    pub bottom: Hand,
    /// How many plays each seat has made, passes aside.
    pub plays: BySeat<u8>,
    /// How many bombs and rockets have been played.
    pub bombs: u8,
    /// The cards in use, which also fix the seats.
    pub deck: Deck,
    /// What the bidding has changed.
    pub handicap: Handicap,
}

impl Table {
    /// The standard table before the landlord's first lead.
    pub fn new(bottom: Hand) -> Self {
        Self::with_deck(Deck::One, bottom, Handicap::NONE)
    }

    /// The table of any variant before the landlord's first lead.
    pub fn with_deck(deck: Deck, bottom: Hand, handicap: Handicap) -> Self {
        let left = by_seat(|seat| deck.dealt(seat));
        Self {
            turn: Seat::Landlord,
            trick: None,
            left,
            played: Hand::EMPTY,
            bottom,
            plays: [0; Deck::MOST_PLAYERS],
            bombs: 0,
            deck,
            handicap,
        }
    }

    /// The group to beat; `None` on a lead.
    #[inline]
    pub fn last(&self) -> Option<Group> {
        self.trick.map(|trick| trick.play.group)
    }

    /// Makes a legal play or pass for the seat to move.
    #[inline(always)]
    pub fn apply(&mut self, action: Option<Play>) {
        let seat = self.turn;
        self.turn = self.deck.seat_after(seat);
        match action {
            Some(play) => {
                self.trick = Some(Trick { play, by: seat });
                self.left[seat] -= play.cards.len() as u8;
                self.played += play.cards;
                self.plays[seat] += 1;
                if play.group.kind.is_bomb() {
                    self.bombs += 1;
                    self.handicap.spend_bomb(seat);
                }
            }
            None => self.trick = self.trick.filter(|trick| trick.by != self.turn),
        }
    }

    /// The table as `action` would leave it.
    pub fn after(mut self, action: Option<Play>) -> Self {
        self.apply(action);
        self
    }

    /// Whether the seat to move may play a single of `rank`.
    pub fn admits_single(&self, rank: Rank) -> bool {
        self.last().is_none_or(|last| last.kind == Kind::Single && last.rank < rank)
    }

    /// Whether `seat` is the landlord, and has yet to make the first lead.
    pub fn is_before_lead_of(&self, seat: Seat) -> bool {
        seat == Seat::Landlord && self.plays[seat] == 0
    }

    /// The seat that has gone out, if any has.
    #[inline]
    pub fn winner(&self) -> Option<Seat> {
        self.deck.seats().iter().copied().find(|&seat| self.to_shed(seat) == 0)
    }

    /// How many more cards `seat` must play to go out.
    #[inline]
    pub fn to_shed(&self, seat: Seat) -> u8 {
        self.left[seat].saturating_sub(self.handicap.kept_by(seat))
    }

    /// The fewest cards that an enemy of `seat` must still play.
    pub fn nearest_enemy(&self, seat: Seat) -> u8 {
        let enemies = self.deck.others(seat).filter(|other| !other.sides_with(seat));
        enemies.map(|enemy| self.to_shed(enemy)).min().unwrap_or(0)
    }

    /// Whether the play on top is a partner's, and the landlord is not about to go out.
    #[inline]
    pub fn should_spare_partner_of(&self, seat: Seat) -> bool {
        self.trick.is_some_and(|trick| trick.by.sides_with(seat))
            && self.to_shed(Seat::Landlord) > 2
    }

    /// Whether `action` wins the game for the seat to move.
    #[inline]
    pub fn goes_out(&self, action: Option<Play>) -> bool {
        Play::cards_of(action).len() >= self.to_shed(self.turn).into()
    }

    /// Whether a win by `seat`'s side now would be a spring: no peasant has played, or the
    /// landlord has only led once.
    #[inline]
    pub fn spring_for(&self, seat: Seat) -> bool {
        match seat {
            Seat::Landlord => self.plays[1..] == [0; Deck::MOST_PLAYERS - 1],
            _ => self.plays[Seat::Landlord] <= 1,
        }
    }
}
