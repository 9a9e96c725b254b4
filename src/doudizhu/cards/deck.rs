//! The cards that a game is played with, and how they are shared out.

use super::{Cards, Hand, Rank, RankSet};

/// The cards of a game, which also fix the number of players and the sizes of their hands.
///
/// ```
/// use qipai::doudizhu::cards::Deck;
///
/// assert_eq!((Deck::Two.ranks().len(), Deck::Two.most_held()), (108, 33));
/// assert_eq!(Deck::Short.dead_size(), 9);
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Deck {
    /// 54 cards, for three players.
    #[default]
    One,
    /// One deck without its threes and fours, for two players.
    Short,
    /// Two decks, for four players.
    Two,
}

impl Deck {
    /// No game has more players.
    pub const MOST_PLAYERS: usize = 4;
    /// No game has more cards.
    pub const MOST_CARDS: usize = 108;

    /// Every card, without suits.
    #[inline]
    pub const fn ranks(self) -> Hand {
        match self {
            Self::One => Hand::DECK,
            Self::Short => Hand::DECK.only(RankSet::above(Rank::FOUR)),
            Self::Two => Hand::TWO_DECKS,
        }
    }

    /// Every card.
    pub fn cards(self) -> Cards {
        match self {
            Self::One => Cards::DECK,
            Self::Short => Cards::DECK.filter(|card| card.rank() > Rank::FOUR).collect(),
            Self::Two => Cards::TWO_DECKS,
        }
    }

    /// Every joker.
    #[inline]
    pub const fn rocket(self) -> Hand {
        self.ranks().only(RankSet::JOKERS)
    }

    /// The ranks of which `hand` has four or more, and its rocket.
    #[inline]
    pub const fn bombs_in(self, hand: Hand) -> usize {
        hand.at_least(4).size() + hand.contains(self.rocket()) as usize
    }

    /// Whether `hand` has as many bombs left once `cards` are played from it.
    #[inline]
    pub fn keeps_bombs(self, hand: Hand, cards: Hand) -> bool {
        self.bombs_in(hand - cards) == self.bombs_in(hand)
    }

    /// How many play.
    #[inline]
    pub const fn player_count(self) -> usize {
        match self {
            Self::One => 3,
            Self::Short => 2,
            Self::Two => 4,
        }
    }

    /// How many cards each player is dealt.
    #[inline]
    pub const fn hand_size(self) -> usize {
        if matches!(self, Self::Two) { 25 } else { 17 }
    }

    /// How many cards the landlord takes.
    #[inline]
    pub const fn bottom_size(self) -> usize {
        if matches!(self, Self::Two) { 8 } else { 3 }
    }

    /// How many cards nobody gets or sees (废牌).
    #[inline]
    pub const fn dead_size(self) -> usize {
        self.ranks().len() - self.player_count() * self.hand_size() - self.bottom_size()
    }

    /// The most cards that a player holds, and so the most in one play.
    #[inline]
    pub const fn most_held(self) -> usize {
        self.hand_size() + self.bottom_size()
    }

    /// Whether the peasants see the bottom cards too.
    #[inline]
    pub const fn has_open_bottom(self) -> bool {
        !matches!(self, Self::Two)
    }
}
