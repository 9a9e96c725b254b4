//! What one seat knows, as the networks are given it.

use super::history::HistorySummary;
use super::opening::OpeningSummary;
use crate::doudizhu::cards::Hand;
use crate::doudizhu::rules::Rules;
use crate::doudizhu::trick::{BySeat, Seat, Table, VariantPosition};

/// What one seat knows. Unlike a `View` it only borrows, so a search can make one at every turn.
#[derive(Clone, Copy)]
pub struct SeatView<'a> {
    pub rules: &'a Rules,
    pub seat: Seat,
    pub hand: Hand,
    pub table: &'a Table,
    /// `None` for a snapshot.
    pub history: Option<&'a HistorySummary>,
    pub opening: &'a OpeningSummary,
    /// What each seat holds, where shown hands tell it: the one hand not shown is the rest.
    pub all_hands: Option<BySeat<Hand>>,
}

impl<'a> SeatView<'a> {
    /// The view of a seat that sees only its own `hand`.
    #[inline]
    pub fn new(
        seat: Seat,
        hand: Hand,
        table: &'a Table,
        history: Option<&'a HistorySummary>,
        opening: &'a OpeningSummary,
    ) -> Self {
        Self { rules: &opening.rules, seat, hand, table, history, opening, all_hands: None }
    }

    /// What `seat` may know of `position`.
    #[inline]
    pub fn of(
        seat: Seat,
        position: &'a VariantPosition,
        history: Option<&'a HistorySummary>,
        opening: &'a OpeningSummary,
    ) -> Self {
        let view = Self::new(seat, position.hands[seat], &position.table, history, opening);
        Self { all_hands: view.can_tell_every_hand().then_some(position.hands), ..view }
    }

    /// Whether the shown hands leave the unseen cards only one place to be.
    #[inline]
    pub fn can_tell_every_hand(&self) -> bool {
        let hidden = self.others().filter(|&other| !self.opening.shown[other]).count();
        hidden + usize::from(self.table.deck.dead_size() > 0) <= 1
    }

    /// The other hands and the dead cards.
    #[inline]
    pub fn unseen(&self) -> Hand {
        self.table.deck.ranks() - self.hand - self.table.played
    }

    /// The other seats, from the next.
    #[inline]
    pub fn others(&self) -> impl Iterator<Item = Seat> + Clone + use<> {
        self.table.deck.others(self.seat)
    }

    /// The seat that plays after this one.
    #[inline]
    pub fn next_seat(&self) -> Seat {
        self.table.deck.seat_after(self.seat)
    }

    /// The seats of the other side.
    #[inline]
    pub fn enemies(&self) -> impl Iterator<Item = Seat> + Clone + use<> {
        let seat = self.seat;
        self.others().filter(move |other| !other.sides_with(seat))
    }

    /// The most cards that one enemy holds.
    #[inline]
    pub fn longest_enemy_hand(&self) -> usize {
        self.enemies().map(|enemy| self.table.left[enemy]).max().unwrap_or(0).into()
    }

    /// Whether the next seat is a partner with one card.
    pub fn is_before_partners_last_card(&self) -> bool {
        self.next_seat().sides_with(self.seat) && self.table.left[self.next_seat()] == 1
    }

    /// How many cards the seat may still hold when it has won.
    #[inline]
    pub fn kept(&self) -> u8 {
        self.table.handicap.kept_by(self.seat)
    }

    /// The bottom cards that a peasant has seen, and knows the landlord still to hold.
    #[inline]
    pub fn landlord_holds(&self) -> Hand {
        if self.seat == Seat::Landlord || !self.table.deck.has_open_bottom() {
            return Hand::EMPTY;
        }
        let by_landlord = self.history.map(|history| history.by_seat[Seat::Landlord].played);
        let kept = self.table.bottom.saturating_sub(by_landlord.unwrap_or(self.table.played));
        let is_possible =
            self.unseen().contains(kept) && kept.len() <= self.table.left[Seat::Landlord].into();
        if is_possible { kept } else { Hand::EMPTY }
    }

    /// The unseen cards, but for those of the bottom.
    #[inline]
    pub fn pool(&self) -> Hand {
        self.unseen() - self.landlord_holds()
    }
}
