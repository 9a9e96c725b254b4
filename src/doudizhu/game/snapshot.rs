//! Views from servers that keep no history.

use super::bottom::{self, BOTTOM_SIZE};
use super::{Opening, Seat, Table, Trick, View, ViewError};
use crate::doudizhu::cards::Hand;
use crate::doudizhu::rules::{Play, Rules};

/// The state of a game for the seat to move. All but `hand` may be left out.
#[derive(Clone, Copy, Debug, Default)]
pub struct Snapshot {
    /// The seat's cards.
    pub hand: Hand,
    /// The seat; by default the one that `left` points to, else an enemy of `last_by` or the landlord.
    pub seat: Option<Seat>,
    /// The play to beat. When only its group is known, its cards are the body alone.
    pub last: Option<Play>,
    /// Who made it; by default an enemy. The seat's own play means that it leads.
    pub last_by: Option<Seat>,
    /// The number of cards that each seat holds.
    pub left: [Option<u8>; 3],
    /// Some or all of the cards gone, with or without `last`.
    pub played: Hand,
    /// The bottom cards, those of them that are not yet played, or none.
    pub bottom: Hand,
}

impl View {
    /// Checks a snapshot and fills in what it leaves out.
    ///
    /// ```
    /// use qipai::doudizhu::game::{Seat, Snapshot, View};
    /// use qipai::doudizhu::rules::Rules;
    ///
    /// let left = [Some(1), Some(6), None];
    /// let snapshot = Snapshot { hand: "3455KK2".parse()?, left, ..Snapshot::default() };
    /// assert_eq!(View::from_snapshot(&Rules::TOURNAMENT, &snapshot)?.seat(), Seat::Up);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn from_snapshot(rules: &Rules, snapshot: &Snapshot) -> Result<Self, ViewError> {
        let Snapshot { hand, last, last_by, .. } = *snapshot;
        let seat = snapshot.seat.unwrap_or_else(|| snapshot.likeliest_seat());
        if hand.is_empty() || hand.len() > seat.dealt().into() {
            return Err(ViewError::HandSize { seat, found: hand.len() });
        }
        snapshot.check_bottom(seat)?;
        let by = last_by.unwrap_or(if seat == Seat::Landlord { Seat::Up } else { Seat::Landlord });
        let trick = last.filter(|_| by != seat).map(|play| Trick { play, by });
        let played = snapshot.cards_gone(seat)?;
        let left = snapshot.cards_left(seat, trick, played)?;
        let plays = Seat::ALL.map(|seat| plays_made(seat, left[seat], trick));
        let bottom = bottom::restored(snapshot.bottom, played)?;
        let table = Table { turn: seat, trick, left, played, bottom, plays, bombs: 0 };
        let view =
            Self { rules: *rules, seat, hand, table, history: None, opening: Opening::default() };
        if snapshot.bottom.len() < BOTTOM_SIZE && !view.landlord_may_hold(snapshot.bottom) {
            return Err(ViewError::BottomElsewhere { bottom: snapshot.bottom });
        }
        Ok(view)
    }

    /// Fails if what is `stated` beside this view's history says something else.
    pub fn check_against(&self, stated: &Snapshot) -> Result<(), ViewError> {
        let table = &self.table;
        let differs = |&seat: &Seat| stated.left[seat].is_some_and(|left| left != table.left[seat]);
        if let Some(seat) = Seat::ALL.into_iter().find(differs) {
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
fn plays_made(seat: Seat, left: u8, trick: Option<Trick>) -> u8 {
    match usize::from(seat.dealt() - left) {
        0 => 0,
        gone if trick.is_some_and(|top| top.by == seat && top.play.group.size() == gone) => 1,
        _ => 2,
    }
}

impl Snapshot {
    /// The one seat that `left` leaves out, or else the first whose count fits the hand.
    fn likeliest_seat(&self) -> Seat {
        let held = self.hand.len();
        let can_hold = |seat: &Seat| held <= seat.dealt().into();
        let order = match self.last_by {
            Some(Seat::Landlord) => [Seat::Down, Seat::Up, Seat::Landlord],
            Some(Seat::Down) => [Seat::Landlord, Seat::Up, Seat::Down],
            _ => Seat::ALL,
        };
        let left_out = |&seat: &Seat| {
            self.left[seat].is_none()
                && seat.others().iter().all(|&other| self.left[other].is_some())
                && (self.last.is_none() || self.last_by != Some(seat))
        };
        let fits = |&seat: &Seat| self.left[seat].is_none_or(|count| usize::from(count) == held);
        let seats = || order.into_iter().filter(can_hold);
        seats().find(left_out).or(seats().find(fits)).or(seats().next()).unwrap_or(Seat::Landlord)
    }

    /// Fails if the bottom has the wrong size, or cards that the hand rules out.
    fn check_bottom(&self, seat: Seat) -> Result<(), ViewError> {
        let (landlord_left, possible, most_missing) = match seat {
            Seat::Landlord => {
                (Some(self.hand.len() as u8), self.hand, Hand::MAX_HELD - self.hand.len())
            }
            _ => (self.left[Seat::Landlord], Hand::DECK - self.hand, 0),
        };
        bottom::check_size(self.bottom, landlord_left)?;
        if self.bottom.saturating_sub(possible).len() > most_missing {
            return Err(ViewError::BottomElsewhere { bottom: self.bottom });
        }
        Ok(())
    }

    /// Fails unless each stated count is one that its seat can have.
    fn check_counts(&self, own_seat: Seat) -> Result<(), ViewError> {
        let held = self.hand.len() as u8;
        for seat in Seat::ALL {
            let Some(found) = self.left[seat] else { continue };
            if seat == own_seat && found != held {
                return Err(ViewError::LeftAgainstHand { seat, expected: held, found });
            }
            if !(1..=seat.dealt()).contains(&found) {
                return Err(ViewError::LeftOutOfRange { seat, found });
            }
        }
        Ok(())
    }

    /// `played`, with `last` added unless it is there already.
    fn cards_gone(&self, seat: Seat) -> Result<Hand, ViewError> {
        let outside = Hand::DECK - self.hand;
        let last = Play::cards_of(self.last);
        for (field, cards) in [("played", self.played), ("last", last)] {
            if !outside.contains(cards) {
                return Err(ViewError::Surplus { field, cards: cards.saturating_sub(outside) });
            }
        }
        let unseen = outside - self.played;
        let [next, previous] = seat.others().map(|other| self.left[other].map(usize::from));
        let counts_lack_last =
            next.zip(previous).is_some_and(|(a, b)| a + b + last.len() == unseen.len());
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
        seat: Seat,
        trick: Option<Trick>,
        played: Hand,
    ) -> Result<[u8; 3], ViewError> {
        self.check_counts(seat)?;
        let held = self.hand.len() as u8;
        let unseen = (Hand::DECK - self.hand - played).len() as u8;
        let needed: u8 = seat.others().iter().map(|&other| self.left[other].unwrap_or(1)).sum();
        let mut spare =
            unseen.checked_sub(needed).ok_or(ViewError::TooFewUnseen { unseen, needed })?;
        let mut unstated =
            seat.others().iter().filter(|&&other| self.left[other].is_none()).count() as u8;
        let mut left = [held; 3];
        for other in seat.others() {
            if let Some(stated) = self.left[other] {
                left[other] = stated;
                continue;
            }
            let extra = (self.likely_count(other, trick) - 1).min(spare / unstated);
            spare -= extra;
            unstated -= 1;
            left[other] = 1 + extra;
        }
        Ok(left)
    }

    /// A guess at how many cards `other` holds, before the unseen cards limit it.
    fn likely_count(&self, other: Seat, trick: Option<Trick>) -> u8 {
        const FEWEST_GUESSED: u8 = 5;
        let on_top = trick.filter(|top| top.by == other).map_or(0, |top| top.play.group.size());
        let most = other.dealt().saturating_sub(on_top as u8).max(1);
        let held = self.hand.len() as u8;
        if self.played.is_empty() { held.max(FEWEST_GUESSED).min(most) } else { most }
    }
}
