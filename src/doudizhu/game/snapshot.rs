//! Views from servers that keep no history.

use super::view::check_bottom_size;
use super::{Seat, Table, Trick, View, ViewError};
use crate::doudizhu::cards::Hand;
use crate::doudizhu::rules::Play;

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
    /// The bottom cards, or none.
    pub bottom: Hand,
}

impl View {
    /// Checks a snapshot and fills in what it leaves out.
    pub fn from_snapshot(snapshot: &Snapshot) -> Result<Self, ViewError> {
        let Snapshot { hand, last, last_by, bottom, .. } = *snapshot;
        check_bottom_size(bottom)?;
        let seat = snapshot.seat.unwrap_or_else(|| snapshot.likeliest_seat());
        if hand.is_empty() || hand.len() > seat.dealt().into() {
            let cause = format!("{seat} holds 1 to {} cards, not {}", seat.dealt(), hand.len());
            return ViewError::at("hand", cause);
        }
        let (possible, most_missing) = match seat {
            Seat::Landlord => (hand, Hand::MAX_HELD - hand.len()),
            _ => (Hand::DECK - hand, 0),
        };
        if bottom.saturating_sub(possible).len() > most_missing {
            return ViewError::at(
                "bottom",
                format!("the landlord cannot have been given {bottom}"),
            );
        }
        let by = last_by.unwrap_or(if seat == Seat::Landlord { Seat::Up } else { Seat::Landlord });
        let trick = last.filter(|_| by != seat).map(|play| Trick { play, by });
        let played = snapshot.cards_gone(seat)?;
        let left = snapshot.cards_left(seat, trick, played)?;
        // The plays were not counted: only a seat with all its cards is known to have made none,
        // and a landlord short of just the play on top to have made one.
        let plays = Seat::ALL.map(|seat| match usize::from(seat.dealt() - left[seat]) {
            0 => 0,
            gone if trick.is_some_and(|top| top.by == seat && top.play.group.size() == gone) => 1,
            _ => 2,
        });
        let table = Table { turn: seat, trick, left, played, bottom, plays, bombs: 0 };
        Ok(Self { seat, hand, table, history: None })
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

    /// `played`, with `last` added unless it is there already.
    fn cards_gone(&self, seat: Seat) -> Result<Hand, ViewError> {
        let outside = Hand::DECK - self.hand;
        let last = Play::cards_of(self.last);
        for (field, cards) in [("played", self.played), ("last", last)] {
            if !outside.contains(cards) {
                let surplus = cards.saturating_sub(outside);
                return ViewError::at(
                    field,
                    format!("with the hand, the deck has no more {surplus}"),
                );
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
        let held = self.hand.len() as u8;
        let mut left = [held; 3];
        for each in Seat::ALL {
            let field = || format!("left.{each}");
            match self.left[each] {
                Some(count) if each == seat && count != held => {
                    return ViewError::at(
                        field(),
                        format!("is {count}, but the hand has {held} cards"),
                    );
                }
                Some(count) if count == 0 || count > each.dealt() => {
                    return ViewError::at(
                        field(),
                        format!("must be 1 to {}, not {count}", each.dealt()),
                    );
                }
                _ => {}
            }
        }
        let unseen = (Hand::DECK - self.hand - played).len() as u8;
        let needed: u8 = seat.others().iter().map(|&other| self.left[other].unwrap_or(1)).sum();
        let Some(mut spare) = unseen.checked_sub(needed) else {
            let cause =
                format!("leaves {unseen} unseen cards, but the other seats hold at least {needed}");
            return ViewError::at("played", cause);
        };
        let mut unknown =
            seat.others().iter().filter(|&&other| self.left[other].is_none()).count() as u8;
        let played_given = !self.played.is_empty();
        for other in seat.others() {
            left[other] = self.left[other].unwrap_or_else(|| {
                let on_top =
                    trick.filter(|top| top.by == other).map_or(0, |top| top.play.group.size());
                let most = other.dealt().saturating_sub(on_top as u8).max(1);
                let likely = if played_given { most } else { held.max(5).min(most) };
                let extra = (likely - 1).min(spare / unknown);
                (spare, unknown) = (spare - extra, unknown - 1);
                1 + extra
            });
        }
        Ok(left)
    }
}
