//! The cards of one game, as they were dealt.

use super::Player;
use crate::doudizhu::cards::{Cards, Deck, Hand, Rank};
use crate::doudizhu::rules::{Rules, RulesError, Variant};
use crate::doudizhu::trick::{
    Handicap, Seat, SeatedDeal, Shuffle, Table, VariantPosition, by_seat,
};

/// No variant has more wild ranks.
pub(super) const MOST_WILD: usize = 2;

/// A whole deck: a hand for each player, the bottom, and the wild ranks. The rest is dead.
///
/// In another program's record the bottom may be unknown. It is then empty, and in the landlord's hand.
///
/// ```
/// use qipai::doudizhu::referee::{Deal, Player, Shuffle};
///
/// let deal = Deal::secret(Shuffle::Fair)?;
/// assert_eq!((deal.hand(Player::STANDARD[0]).len(), deal.bottom().len()), (17, 3));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Deal {
    pub(super) variant: Variant,
    /// The deck that has as many players: the variant's own, unless this is a puzzle of two hands.
    pub(super) seating: Deck,
    pub(super) is_puzzle: bool,
    pub(super) hands: [Cards; Deck::MOST_PLAYERS],
    pub(super) bottom: Cards,
    /// In the order drawn. Only as many count as the variant has.
    pub(super) wild: [Rank; MOST_WILD],
    pub(super) has_suits: bool,
    pub(super) shuffle: Option<Shuffle>,
}

impl Deal {
    /// This deal with the wild `ranks`, in the order in which the players learn them.
    pub fn with_wild(mut self, ranks: &[Rank]) -> Result<Self, RulesError> {
        let variant = self.variant;
        if ranks.len() != variant.wild_count() {
            return Err(RulesError::Wild { variant });
        }
        Rules::of(variant).with_wild(ranks.iter().copied().collect())?;
        self.wild[..ranks.len()].copy_from_slice(ranks);
        Ok(self)
    }

    /// This deal, said to have been mixed so. The players are told.
    pub fn with_shuffle(self, shuffle: Option<Shuffle>) -> Self {
        Self { shuffle, ..self }
    }

    /// How the deck was mixed; `None` for a given deal that does not say.
    pub fn shuffle(&self) -> Option<Shuffle> {
        self.shuffle
    }

    /// The game that it is for.
    pub fn variant(&self) -> Variant {
        self.variant
    }

    /// The cards dealt to `player`.
    pub fn hand(&self, player: Player) -> Cards {
        self.hands[player]
    }

    /// Whether the suits mean anything. Those of a deal given by ranks do not.
    pub fn has_suits(&self) -> bool {
        self.has_suits
    }

    /// The player who was dealt the bottom, if nobody knows which cards it was.
    pub fn holder_of_unknown_bottom(&self) -> Option<Player> {
        let deck = self.variant.deck();
        let players = if self.bottom.is_empty() && !self.is_puzzle { deck.players() } else { &[] };
        players.iter().copied().find(|&player| self.hands[player].len() == deck.most_held())
    }

    /// The cards that the landlord takes; none if they are unknown.
    pub fn bottom(&self) -> Cards {
        self.bottom
    }

    /// The wild ranks, in the order drawn.
    pub fn wild(&self) -> &[Rank] {
        &self.wild[..self.variant.wild_count()]
    }

    /// A standard deal by seat and without suits.
    pub fn seated(&self, landlord: Player) -> SeatedDeal {
        let hands =
            Seat::STANDARD.map(|seat| self.hands[Deck::One.player_in(seat, landlord)].ranks());
        SeatedDeal { hands, bottom: self.bottom.ranks() }
    }

    /// The position before the first lead of `landlord`.
    pub fn position(&self, landlord: Player, handicap: Handicap) -> VariantPosition {
        let (deck, bottom) = (self.seating, self.bottom.ranks());
        let mut hands = by_seat(|_| Hand::EMPTY);
        for &seat in deck.seats() {
            hands[seat] = self.hands[deck.player_in(seat, landlord)].ranks();
        }
        hands[Seat::Landlord] += bottom;
        let left = hands.map(|hand| hand.len() as u8);
        VariantPosition { hands, table: Table { left, ..Table::with_deck(deck, bottom, handicap) } }
    }

    pub(super) fn of_hands(variant: Variant, hands: Vec<Cards>, bottom: Cards) -> Self {
        let hands = std::array::from_fn(|player| hands.get(player).copied().unwrap_or_default());
        Self {
            variant,
            seating: variant.deck(),
            is_puzzle: false,
            hands,
            bottom,
            wild: [Rank::THREE, Rank::FOUR],
            has_suits: true,
            shuffle: None,
        }
    }
}
