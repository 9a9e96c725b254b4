//! A deal with every hand known: for referees, arenas and imagined play, never for a robot's eyes.

use super::{Opening, Seat, SnapshotView, Table, View, by_seat};
use crate::doudizhu::cards::{Deck, Hand, Rank};
use crate::doudizhu::rules::{Play, Rules};
use crate::rng::Rng;

/// Three hands of 17 and the bottom cards, by seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SeatedDeal {
    /// Each seat's cards, the bottom aside.
    pub hands: [Hand; 3],
    /// The three cards that the landlord takes.
    pub bottom: Hand,
}

impl SeatedDeal {
    /// A uniformly random deal.
    pub fn random(rng: &mut Rng) -> Self {
        const SORTED: [Rank; 54] = {
            let (mut deck, mut at) = ([Rank::RED_JOKER; 54], 0);
            while at < 53 {
                deck[at] = Rank::from_index(at / 4).unwrap();
                at += 1;
            }
            deck
        };
        let mut deck = SORTED;
        rng.shuffle(&mut deck);
        Self::from_deck(&deck)
    }

    /// Deals a whole deck in blocks: 17 to each seat, then the bottom.
    pub fn from_deck(deck: &[Rank; 54]) -> Self {
        let block = |from: usize, count: usize| deck[from..from + count].iter().copied().collect();
        Self { hands: [0, 17, 34].map(|from| block(from, 17)), bottom: block(51, 3) }
    }
}

/// The table and the hands, of which the standard game has three.
///
/// ```
/// use qipai::doudizhu::trick::{Position, SeatedDeal};
/// use qipai::doudizhu::rules::Rules;
/// use qipai::rng::Rng;
///
/// let mut position = Position::new(SeatedDeal::random(&mut Rng::new(1)));
/// while position.table.winner().is_none() {
///     let moves = Rules::TOURNAMENT.moves(position.hand(), position.table.last());
///     position.apply(moves.first().copied());
/// }
/// assert!(position.hands.iter().any(|hand| hand.is_empty()));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position<const SEATS: usize = 3> {
    /// What each seat holds now.
    pub hands: [Hand; SEATS],
    /// What all can see.
    pub table: Table,
}

/// A position of any variant. A seat that it lacks has no cards.
pub type VariantPosition = Position<{ Deck::MOST_PLAYERS }>;

impl Position {
    /// The position before the landlord's first lead.
    pub fn new(deal: SeatedDeal) -> Self {
        let mut hands = deal.hands;
        hands[Seat::Landlord] += deal.bottom;
        Self { hands, table: Table::new(deal.bottom) }
    }
}

impl<const SEATS: usize> Position<SEATS> {
    /// The cards of the seat to move.
    #[inline]
    pub fn hand(&self) -> Hand {
        self.hands[self.table.turn]
    }

    /// Makes a legal play or pass for the seat to move.
    #[inline(always)]
    pub fn apply(&mut self, action: Option<Play>) {
        self.hands[self.table.turn] -= Play::cards_of(action);
        self.table.apply(action);
    }

    /// The position after that.
    #[inline]
    #[must_use]
    pub fn after(mut self, action: Option<Play>) -> Self {
        self.apply(action);
        self
    }

    /// The table as `seat` knows it: with two decks, only the landlord has seen the bottom.
    #[inline]
    pub fn table_for(&self, seat: Seat) -> Table {
        let knows_bottom = self.table.deck.has_open_bottom() || seat == Seat::Landlord;
        Table { bottom: if knows_bottom { self.table.bottom } else { Hand::EMPTY }, ..self.table }
    }

    /// What a server that keeps no history would tell the seat to move.
    pub fn snapshot(&self) -> SnapshotView {
        let table = self.table_for(self.table.turn);
        SnapshotView {
            hand: self.hand(),
            seat: Some(table.turn),
            last: table.trick.map(|trick| trick.play),
            last_by: table.trick.map(|trick| trick.by),
            left: by_seat(|seat| table.deck.seats().contains(&seat).then_some(table.left[seat])),
            played: table.played,
            bottom: table.bottom,
        }
    }

    /// What the seat to move knows, given the actions that led here, or `None` for a snapshot.
    pub fn view(&self, rules: &Rules, history: Option<&[Option<Play>]>) -> View {
        self.view_of(
            self.table.turn,
            rules,
            history.map(Vec::from),
            Opening::usual_in(rules.variant()),
        )
    }

    /// As [`Position::view`], for any seat and with what it knows of the `opening`.
    pub fn view_of(
        &self,
        seat: Seat,
        rules: &Rules,
        history: Option<Vec<Option<Play>>>,
        opening: Opening,
    ) -> View {
        let (hand, table) = (self.hands[seat], self.table_for(seat));
        View {
            rules: *rules,
            seat,
            hand,
            table,
            history,
            opening,
            guessed: Default::default(),
            is_puzzle: false,
        }
    }
}
