//! Views from servers that keep no history.

use super::{BySeat, Handicap, Opening, Seat, Table, Trick, View, ViewError, bottom, by_seat};
use crate::doudizhu::cards::{Deck, Hand};
use crate::doudizhu::rules::{Play, Rules};

/// The state of a game for the seat to move. All but `hand` may be left out.
#[derive(Clone, Copy, Debug, Default)]
pub struct SnapshotView {
    /// The seat's cards.
    pub hand: Hand,
    /// The seat; by default the one that `left` points to, else an enemy of `last_by` or the landlord.
    pub seat: Option<Seat>,
    /// The play to beat. When only its group is known, its cards are the body alone, or none
    /// where any of them may have been wild.
    pub last: Option<Play>,
    /// Who made it; by default an enemy. The seat's own play means that it leads.
    pub last_by: Option<Seat>,
    /// The number of cards that each seat holds.
    pub left: BySeat<Option<u8>>,
    /// Some or all of the cards gone, with or without `last`.
    pub played: Hand,
    /// The bottom cards, those of them that are not yet played, or none.
    pub bottom: Hand,
}

impl View {
    /// Checks a snapshot and fills in what it leaves out.
    ///
    /// ```
    /// use qipai::doudizhu::trick::{Seat, SnapshotView, View};
    /// use qipai::doudizhu::rules::Rules;
    ///
    /// let left = [Some(1), Some(6), None, None];
    /// let snapshot = SnapshotView { hand: "3455KK2".parse()?, left, ..SnapshotView::default() };
    /// assert_eq!(View::from_snapshot(&Rules::TOURNAMENT, &snapshot)?.seat(), Seat::Up);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn from_snapshot(rules: &Rules, snapshot: &SnapshotView) -> Result<Self, ViewError> {
        let SnapshotView { hand, last, last_by, .. } = *snapshot;
        let deck = rules.deck();
        Self::check_variant(rules, snapshot.seat, hand)?;
        Self::check_seats(rules, snapshot.named_seats())?;
        let seat = snapshot.seat.unwrap_or_else(|| snapshot.likeliest_seat(deck));
        if hand.is_empty() || hand.len() > deck.dealt(seat).into() {
            return Err(ViewError::HandSize { seat, most: deck.dealt(seat), found: hand.len() });
        }
        snapshot.check_bottom(deck, seat)?;
        let last_peasant = deck.seats()[deck.player_count() - 1];
        let enemy = if seat == Seat::Landlord { last_peasant } else { Seat::Landlord };
        let by = last_by.unwrap_or(enemy);
        let trick = last.filter(|_| by != seat).map(|play| Trick { play, by });
        let played = snapshot.cards_gone(deck, seat)?;
        let left = snapshot.cards_left(deck, seat, trick, played)?;
        let plays = by_seat(|seat| plays_made(seat, deck.dealt(seat) - left[seat], trick));
        let bottom = bottom::restored(deck, snapshot.bottom, played)?;
        let start = Table::with_deck(deck, bottom, Handicap::NONE);
        let table = Table { turn: seat, trick, left, played, plays, ..start };
        let guessed =
            by_seat(|each| each != seat && left[each] > 0 && snapshot.left[each].is_none());
        let opening = Opening::usual_in(rules.variant());
        let view = Self {
            rules: *rules,
            seat,
            hand,
            table,
            history: None,
            opening,
            guessed,
            is_puzzle: false,
        };
        if snapshot.bottom.len() < deck.bottom_size() && !view.landlord_may_hold(snapshot.bottom) {
            return Err(ViewError::BottomElsewhere { bottom: snapshot.bottom });
        }
        Ok(view)
    }

    /// Fails if what is `stated` beside this view's history says something else.
    pub fn check_against(&self, stated: &SnapshotView) -> Result<(), ViewError> {
        let table = &self.table;
        let differs = |&seat: &Seat| stated.left[seat].is_some_and(|left| left != table.left[seat]);
        if let Some(seat) = by_seat(|seat| seat).into_iter().find(differs) {
            return Err(ViewError::LeftAgainstHistory { seat });
        }
        if let Some(last) = stated.last {
            // A server may keep `last` after two passes have cleared it.
            let latest = self.history().and_then(|history| history.iter().rev().flatten().next());
            if latest.is_none_or(|latest| !latest.cards.contains(last.cards)) {
                return Err(ViewError::AgainstHistory { field: "last" });
            }
            let owner = table.trick.map_or(table.turn, |trick| trick.by);
            if stated.last_by.is_some_and(|by| by != owner) {
                return Err(ViewError::AgainstHistory { field: "last_by" });
            }
        }
        if !table.played.contains(stated.played) {
            return Err(ViewError::AgainstHistory { field: "played" });
        }
        Ok(())
    }
}

/// How many plays `seat` has made, as far as springs care: 0, 1, or 2 for more or unknown.
fn plays_made(seat: Seat, cards_gone: u8, trick: Option<Trick>) -> u8 {
    match usize::from(cards_gone) {
        0 => 0,
        gone if trick.is_some_and(|top| top.by == seat && top.play.group.size() == gone) => 1,
        _ => 2,
    }
}

impl SnapshotView {
    /// The seats that `left` and `last_by` speak of.
    fn named_seats(&self) -> impl Iterator<Item = Seat> {
        let counted = by_seat(|seat| self.left[seat].map(|_| seat));
        counted.into_iter().chain([self.last_by]).flatten()
    }

    /// The one seat that `left` leaves out, or else the first whose count fits the hand.
    fn likeliest_seat(&self, deck: Deck) -> Seat {
        let held = self.hand.len();
        let can_hold = |seat: &Seat| held <= deck.dealt(*seat).into();
        let order = match self.last_by {
            Some(Seat::Landlord) => [Seat::Down, Seat::Across, Seat::Up, Seat::Landlord],
            Some(Seat::Down) => [Seat::Landlord, Seat::Across, Seat::Up, Seat::Down],
            Some(Seat::Across) => [Seat::Landlord, Seat::Up, Seat::Down, Seat::Across],
            _ => [Seat::Landlord, Seat::Down, Seat::Across, Seat::Up],
        };
        let left_out = |&seat: &Seat| {
            self.left[seat].is_none()
                && deck.others(seat).all(|other| self.left[other].is_some())
                && (self.last.is_none() || self.last_by != Some(seat))
        };
        let fits = |&seat: &Seat| self.left[seat].is_none_or(|count| usize::from(count) == held);
        let seats =
            || order.into_iter().filter(|seat| deck.seats().contains(seat)).filter(can_hold);
        seats().find(left_out).or(seats().find(fits)).or(seats().next()).unwrap_or(Seat::Landlord)
    }

    /// Fails if the bottom has the wrong size, or cards that the hand rules out.
    fn check_bottom(&self, deck: Deck, seat: Seat) -> Result<(), ViewError> {
        let (landlord_left, possible, most_missing) = match seat {
            Seat::Landlord => {
                (Some(self.hand.len() as u8), self.hand, deck.most_held() - self.hand.len())
            }
            _ => (self.left[Seat::Landlord], deck.ranks() - self.hand, 0),
        };
        bottom::check_size(deck, self.bottom, landlord_left)?;
        if self.bottom.saturating_sub(possible).len() > most_missing {
            return Err(ViewError::BottomElsewhere { bottom: self.bottom });
        }
        Ok(())
    }

    /// Fails unless each stated count is one that its seat can have.
    fn check_counts(&self, deck: Deck, own_seat: Seat) -> Result<(), ViewError> {
        let held = self.hand.len() as u8;
        for &seat in deck.seats() {
            let Some(found) = self.left[seat] else { continue };
            if seat == own_seat && found != held {
                return Err(ViewError::LeftAgainstHand { seat, expected: held, found });
            }
            if !(1..=deck.dealt(seat)).contains(&found) {
                return Err(ViewError::LeftOutOfRange { seat, most: deck.dealt(seat), found });
            }
        }
        Ok(())
    }

    /// `played`, with `last` added unless it is there already.
    fn cards_gone(&self, deck: Deck, seat: Seat) -> Result<Hand, ViewError> {
        let outside = deck.ranks() - self.hand;
        let last = Play::cards_of(self.last);
        for (field, cards) in [("played", self.played), ("last", last)] {
            if !outside.contains(cards) {
                return Err(ViewError::Surplus { field, cards: cards.saturating_sub(outside) });
            }
        }
        let unseen = outside - self.played;
        let held: Option<usize> =
            deck.others(seat).map(|other| self.left[other].map(usize::from)).sum();
        let counts_lack_last =
            held.is_some_and(|held| held + deck.dead_size() + last.len() == unseen.len());
        let missing = if counts_lack_last && unseen.contains(last) {
            last
        } else {
            last.saturating_sub(self.played)
        };
        Ok(self.played + missing)
    }

    /// The stated counts; a seat without one is taken to be about as far along as this one.
    fn cards_left(
        &self,
        deck: Deck,
        seat: Seat,
        trick: Option<Trick>,
        played: Hand,
    ) -> Result<BySeat<u8>, ViewError> {
        self.check_counts(deck, seat)?;
        let held = self.hand.len() as u8;
        let unseen =
            (deck.ranks() - self.hand - played).len().saturating_sub(deck.dead_size()) as u8;
        let needed: u8 = deck.others(seat).map(|other| self.left[other].unwrap_or(1)).sum();
        let mut spare =
            unseen.checked_sub(needed).ok_or(ViewError::TooFewUnseen { unseen, needed })?;
        let mut unstated =
            deck.others(seat).filter(|&other| self.left[other].is_none()).count() as u8;
        let mut left = by_seat(|each| if each == seat { held } else { 0 });
        for other in deck.others(seat) {
            if let Some(stated) = self.left[other] {
                left[other] = stated;
                continue;
            }
            let extra = (self.likely_count(deck, other, trick) - 1).min(spare / unstated);
            spare -= extra;
            unstated -= 1;
            left[other] = 1 + extra;
        }
        Ok(left)
    }

    /// A guess at how many cards `other` holds, before the unseen cards limit it.
    fn likely_count(&self, deck: Deck, other: Seat, trick: Option<Trick>) -> u8 {
        const FEWEST_GUESSED: u8 = 5;
        let on_top = trick.filter(|top| top.by == other).map_or(0, |top| top.play.group.size());
        let most = deck.dealt(other).saturating_sub(on_top as u8).max(1);
        let held = self.hand.len() as u8;
        if self.played.is_empty() { held.max(FEWEST_GUESSED).min(most) } else { most }
    }
}
