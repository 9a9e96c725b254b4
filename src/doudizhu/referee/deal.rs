//! Dealing: from a seed, from the operating system's randomness, or as given.

use super::Player;
use crate::doudizhu::cards::{Card, Cards, Hand};
use crate::doudizhu::game::{BOTTOM_SIZE, Seat, SeatedDeal};
use crate::rng::Rng;

const HAND_SIZE: usize = 17;

/// All the chance in a deal: a word for each card and one for the cut.
type Entropy = [u64; Card::COUNT + 1];

/// How well the deck is mixed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Shuffle {
    /// Every deal is equally likely.
    #[default]
    Fair,
    /// 不洗牌, no shuffle: cards of a rank tend to stay together, so bombs are common.
    Clumped,
}

/// Why there is no deal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum DealError {
    /// A hand, with its number of cards.
    #[error("{0} must have 17 cards, or 20 that include the bottom given, not {1}")]
    HandSize(Player, usize),
    /// The number of bottom cards.
    #[error("the bottom must be 3 cards, not {0}")]
    BottomSize(usize),
    /// Cards of these ranks stand in two places.
    #[error("cards are dealt twice: {0}")]
    Repeated(Hand),
    /// The operating system has no randomness to give.
    #[error("no randomness from the operating system: {0}")]
    NoRandomness(getrandom::Error),
}

/// A whole deck: 17 cards for each player, and the bottom.
///
/// ```
/// use qipai::doudizhu::referee::{Deal, Player, Shuffle};
///
/// let deal = Deal::secret(Shuffle::Fair)?;
/// assert_eq!((deal.hand(Player::ALL[0]).len(), deal.bottom().len()), (17, 3));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Deal {
    pub(super) hands: [Cards; 3],
    pub(super) bottom: Cards,
    pub(super) has_suits: bool,
}

impl Deal {
    /// The deal for `seed`, the same in every release. Whoever learns the seed knows every hand.
    pub fn seeded(seed: u64, shuffle: Shuffle) -> Self {
        Self::random(&mut Rng::new(seed), shuffle)
    }

    /// The next deal from a repeatable generator.
    pub fn random(rng: &mut Rng, shuffle: Shuffle) -> Self {
        Self::from_entropy(std::array::from_fn(|_| rng.next_u64()), shuffle)
    }

    /// A deal that nobody can predict. Every bit of it comes from the operating system's
    /// cryptographic generator, so there is no seed to recover from the cards.
    pub fn secret(shuffle: Shuffle) -> Result<Self, DealError> {
        let mut bytes = [[0; 8]; Card::COUNT + 1];
        getrandom::fill(bytes.as_flattened_mut()).map_err(DealError::NoRandomness)?;
        Ok(Self::from_entropy(bytes.map(u64::from_le_bytes), shuffle))
    }

    /// The given cards. The bottom is by default the three that are left.
    pub fn from_cards(hands: [Cards; 3], bottom: Option<Cards>) -> Result<Self, DealError> {
        let given = bottom.unwrap_or_default();
        let hands =
            hands.map(|hand| if hand.len() == Hand::MAX_HELD { hand - given } else { hand });
        check_sizes(hands.map(Cards::len), bottom.map(Cards::len))?;
        let mut rest = Cards::DECK;
        for cards in hands.into_iter().chain(bottom) {
            if !rest.contains(cards) {
                return Err(DealError::Repeated((cards - rest).ranks()));
            }
            rest = rest - cards;
        }
        Ok(Self { hands, bottom: bottom.unwrap_or(rest), has_suits: true })
    }

    /// As [`Deal::from_cards`], for cards without suits.
    pub fn from_ranks(hands: [Hand; 3], bottom: Option<Hand>) -> Result<Self, DealError> {
        let given = bottom.unwrap_or_default();
        let hands = hands.map(|hand| match hand.len() {
            Hand::MAX_HELD => hand.checked_sub(given).unwrap_or(hand),
            _ => hand,
        });
        check_sizes(hands.map(Hand::len), bottom.map(Hand::len))?;
        let mut rest = Cards::DECK;
        let mut take = |ranks: Hand| {
            let surplus = || DealError::Repeated(ranks.saturating_sub(rest.ranks()));
            let cards = rest.pick(ranks).ok_or_else(surplus)?;
            rest = rest - cards;
            Ok(cards)
        };
        let hands = [take(hands[0])?, take(hands[1])?, take(hands[2])?];
        let bottom = bottom.map(take).transpose()?.unwrap_or(rest);
        Ok(Self { hands, bottom, has_suits: false })
    }

    /// The 17 cards of `player`.
    pub fn hand(&self, player: Player) -> Cards {
        self.hands[player]
    }

    /// The three cards that the landlord takes.
    pub fn bottom(&self) -> Cards {
        self.bottom
    }

    /// The deal by seat and without suits.
    pub fn seated(&self, landlord: Player) -> SeatedDeal {
        let hands = Seat::ALL.map(|seat| self.hands[Player::in_seat(seat, landlord)].ranks());
        SeatedDeal { hands, bottom: self.bottom.ranks() }
    }

    /// Sorts the cards by their random words. A card that clings to the one before takes its word.
    fn from_entropy(words: Entropy, shuffle: Shuffle) -> Self {
        let mut deck = Vec::with_capacity(Card::COUNT);
        let mut place = 0;
        for (card, word) in Cards::DECK.zip(words) {
            let clings = shuffle == Shuffle::Clumped && card.copy() > 0 && word % 3 > 0;
            if !clings {
                place = word;
            }
            deck.push((place, card));
        }
        deck.sort_unstable();
        // Without a cut the top of the deck would never split a clump, which favours player 1.
        deck.rotate_left((words[Card::COUNT] % Card::COUNT as u64) as usize);
        let mut cards = deck.into_iter().map(|(_, card)| card);
        let hands = Player::ALL.map(|_| cards.by_ref().take(HAND_SIZE).collect());
        Self { hands, bottom: cards.collect(), has_suits: true }
    }
}

fn check_sizes(hands: [usize; 3], bottom: Option<usize>) -> Result<(), DealError> {
    if let Some(size) = bottom.filter(|&size| size != BOTTOM_SIZE) {
        return Err(DealError::BottomSize(size));
    }
    let wrong = Player::ALL.into_iter().find(|&player| hands[player] != HAND_SIZE);
    wrong.map_or(Ok(()), |player| Err(DealError::HandSize(player, hands[player])))
}
