//! What one seat knows, checked once on the way in.

use super::{BySeat, Handicap, Opening, Seat, Shuffle, Table, ViewError, by_seat};
use crate::doudizhu::cards::{Deck, Hand};
use crate::doudizhu::rules::{Play, Rules};

/// All that a robot is told: the rules, one hand and the public facts.
///
/// It comes from [`View::from_history`], [`View::from_snapshot`] or the referee.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct View {
    pub(super) rules: Rules,
    pub(super) seat: Seat,
    pub(super) hand: Hand,
    pub(super) table: Table,
    pub(super) history: Option<Vec<Option<Play>>>,
    pub(super) opening: Opening,
    /// The seats whose number of cards a snapshot left out.
    pub(super) guessed: BySeat<bool>,
    pub(super) is_puzzle: bool,
}

impl View {
    /// No game with `deck` has more turns: every card alone, and everybody else passing it.
    pub const fn most_turns(deck: Deck) -> usize {
        deck.ranks().len() * deck.player_count()
    }

    /// This view with what happened before the first lead, unless a shown hand cannot be right.
    /// The bids set its handicap.
    pub fn with_opening(mut self, opening: Opening) -> Result<Self, ViewError> {
        let is_named = |&seat: &Seat| {
            opening.shown[seat].is_some()
                || opening.doubles[seat].is_some()
                || opening.bids.iter().any(|&(bidder, _)| bidder == seat)
        };
        Self::check_seats(&self.rules, by_seat(|seat| seat).into_iter().filter(is_named))?;
        let mut unseen = self.unseen();
        for &seat in self.table.deck.seats() {
            let Some(shown) = opening.shown[seat] else { continue };
            let fits = if seat == self.seat {
                shown == self.hand
            } else {
                shown.len() == self.table.left[seat].into() && unseen.contains(shown)
            };
            if !fits {
                return Err(ViewError::ShownHand { seat, shown });
            }
            if seat != self.seat {
                unseen -= shown;
            }
        }
        if !self.rules.is_standard() && !opening.bids.is_empty() {
            let mut handicap = Handicap::of_bids(&self.rules, opening.bids.iter().copied());
            let seats = self.table.deck.seats().iter().cycle();
            for (action, &seat) in self.history.iter().flatten().zip(seats) {
                if action.is_some_and(|play| play.group.kind.is_bomb()) {
                    handicap.spend_bomb(seat);
                }
            }
            self = self.with_handicap(handicap)?;
        }
        Ok(Self { opening, ..self })
    }

    /// This view under `handicap` as it stands now, unless the peasant has then won already.
    pub fn with_handicap(mut self, handicap: Handicap) -> Result<Self, ViewError> {
        self.table.handicap = handicap;
        self.table.winner().map_or(Ok(self), |winner| Err(ViewError::GameOver { winner }))
    }

    /// Fails unless `rules` know their wild ranks, and have `seat` and the cards of `hand`.
    pub(super) fn check_variant(
        rules: &Rules,
        seat: Option<Seat>,
        hand: Hand,
    ) -> Result<(), ViewError> {
        let (deck, variant) = (rules.deck(), rules.variant());
        if !rules.knows_wild() {
            return Err(ViewError::NoWild { variant });
        }
        Self::check_seats(rules, seat)?;
        match hand.saturating_sub(deck.ranks()) {
            Hand::EMPTY => Ok(()),
            cards => Err(ViewError::Surplus { field: "hand", cards }),
        }
    }

    /// Fails if the variant lacks one of `seats`.
    pub(super) fn check_seats(
        rules: &Rules,
        seats: impl IntoIterator<Item = Seat>,
    ) -> Result<(), ViewError> {
        match seats.into_iter().find(|seat| !rules.deck().seats().contains(seat)) {
            Some(seat) => Err(ViewError::NoSuchSeat { variant: rules.variant(), seat }),
            None => Ok(()),
        }
    }

    /// The bids, doubles, shown hands and stakes, as far as they are known.
    pub fn opening(&self) -> &Opening {
        &self.opening
    }

    /// How the deck was mixed, unless the view does not say.
    pub fn shuffle(&self) -> Option<Shuffle> {
        self.opening.shuffle
    }

    /// This view of a deal that was mixed so.
    pub fn with_shuffle(mut self, shuffle: Option<Shuffle>) -> Self {
        self.opening.shuffle = shuffle;
        self
    }

    /// Whether this is a puzzle, whose hands are all shown and are no part of a deal. No network knows such views.
    pub fn is_puzzle(&self) -> bool {
        self.is_puzzle
    }

    /// What may be played.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// Whose view this is.
    pub fn seat(&self) -> Seat {
        self.seat
    }

    /// That seat's cards.
    pub fn hand(&self) -> Hand {
        self.hand
    }

    /// The public facts. What a snapshot left out is estimated.
    pub fn table(&self) -> &Table {
        &self.table
    }

    /// Whether the number of cards that `seat` holds is a fact, and no estimate.
    pub fn is_count_known(&self, seat: Seat) -> bool {
        !self.guessed[seat]
    }

    /// Every action from the first lead, unless this is a snapshot.
    pub fn history(&self) -> Option<&[Option<Play>]> {
        self.history.as_deref()
    }

    /// The cards neither held nor known to be gone. With dead cards, or after a snapshot that lacks
    /// some played cards, these are more than the other seats hold.
    pub fn unseen(&self) -> Hand {
        self.rules.deck().ranks() - self.hand - self.table.played
    }

    /// Whether the seat, on its turn, has only one move: its last card to lead, or a pass.
    pub fn is_forced(&self) -> bool {
        let Some(last) = self.table.last() else { return self.hand.len() == 1 };
        let may_bomb = self.table.handicap.may_bomb(self.seat);
        let plays = self.rules.moves(self.hand, Some(last));
        plays.iter().all(|play| play.group.kind.is_bomb() && !may_bomb)
    }

    /// Fails unless it is this seat's turn, as it must be for a robot to move.
    pub fn require_turn(&self) -> Result<(), ViewError> {
        let (seat, turn) = (self.seat, self.table.turn);
        if seat == turn { Ok(()) } else { Err(ViewError::NotToMove { seat, turn }) }
    }

    /// Whether the landlord's hand can have all of `cards` in it now.
    pub(super) fn landlord_may_hold(&self, cards: Hand) -> bool {
        let possible = if self.seat == Seat::Landlord { self.hand } else { self.unseen() };
        possible.contains(cards) && cards.len() <= self.table.left[Seat::Landlord].into()
    }
}
