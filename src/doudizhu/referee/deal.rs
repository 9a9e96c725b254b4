//! Dealing: from a seed, from the operating system's randomness, or as given.

use super::Player;
use crate::doudizhu::cards::{Cards, Deck, Hand, Rank, RankSet};
use crate::doudizhu::game::{Handicap, Seat, SeatedDeal, Table, VariantPosition, by_seat};
use crate::doudizhu::rules::{Rules, RulesError, Variant};
use crate::rng::Rng;

/// The most chance that a deal needs: a word for each card, one for the cut, and one for each wild rank.
const MOST_WORDS: usize = Deck::MOST_CARDS + 1 + MOST_WILD;
const MOST_WILD: usize = 2;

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
    /// The number of hands expected, and found.
    #[error("there must be {0} hands, not {1}")]
    HandCount(usize, usize),
    /// A hand, with its number of cards.
    #[error("{1} must have {dealt} cards, or {most} that include the bottom given, not {2}", dealt = .0.hand_size(), most = .0.most_held())]
    HandSize(Deck, Player, usize),
    /// The number of bottom cards.
    #[error("the bottom must be {size} cards, not {1}", size = .0.bottom_size())]
    BottomSize(Deck, usize),
    /// With dead cards, the hands do not tell the bottom.
    #[error("with two players, the bottom must be given too")]
    NoBottom,
    /// Cards of these ranks stand in two places, or the deck lacks them.
    #[error("cards are dealt twice: {0}")]
    Repeated(Hand),
    /// The operating system has no randomness to give.
    #[error("no randomness from the operating system: {0}")]
    NoRandomness(getrandom::Error),
}

/// A whole deck: a hand for each player, the bottom, and the wild ranks. The rest is dead.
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
    variant: Variant,
    pub(super) hands: [Cards; Deck::MOST_PLAYERS],
    pub(super) bottom: Cards,
    /// In the order drawn. Only as many count as the variant has.
    wild: [Rank; MOST_WILD],
    pub(super) has_suits: bool,
}

/// The standard game's deals.
impl Deal {
    /// The deal for `seed`, the same in every release. Whoever learns the seed knows every hand.
    pub fn seeded(seed: u64, shuffle: Shuffle) -> Self {
        Self::random(&mut Rng::new(seed), shuffle)
    }

    /// The next deal from a repeatable generator.
    pub fn random(rng: &mut Rng, shuffle: Shuffle) -> Self {
        Self::random_in(Variant::Standard, rng, shuffle)
    }

    /// As [`Deal::secret_in`].
    pub fn secret(shuffle: Shuffle) -> Result<Self, DealError> {
        Self::secret_in(Variant::Standard, shuffle)
    }
}

impl Deal {
    /// The next deal of `variant` from a repeatable generator. The wild ranks are drawn last, so
    /// a seed gives the same hands with wild cards as without.
    pub fn random_in(variant: Variant, rng: &mut Rng, shuffle: Shuffle) -> Self {
        let mut words = [0; MOST_WORDS];
        words[..words_needed(variant)].fill_with(|| rng.next_u64());
        Self::from_entropy(variant, &words, shuffle)
    }

    /// A deal that nobody can predict. Every bit of it comes from the operating system's
    /// cryptographic generator, so there is no seed to recover from the cards.
    pub fn secret_in(variant: Variant, shuffle: Shuffle) -> Result<Self, DealError> {
        let mut bytes = [[0; 8]; MOST_WORDS];
        getrandom::fill(bytes[..words_needed(variant)].as_flattened_mut())
            .map_err(DealError::NoRandomness)?;
        Ok(Self::from_entropy(variant, &bytes.map(u64::from_le_bytes), shuffle))
    }

    /// The given cards. The bottom is by default those that are left. The wild ranks are the
    /// lowest until [`Deal::with_wild`] sets them.
    pub fn from_cards(
        variant: Variant,
        hands: &[Cards],
        bottom: Option<Cards>,
    ) -> Result<Self, DealError> {
        let (deck, given) = (variant.deck(), bottom.unwrap_or_default());
        let without_bottom =
            |&hand: &Cards| if hand.len() == deck.most_held() { hand - given } else { hand };
        let hands: Vec<_> = hands.iter().map(without_bottom).collect();
        check_sizes(
            deck,
            &hands.iter().map(|hand| Cards::len(*hand)).collect::<Vec<_>>(),
            bottom.map(Cards::len),
        )?;
        let mut rest = deck.cards();
        for cards in hands.iter().copied().chain(bottom) {
            if !rest.contains(cards) {
                return Err(DealError::Repeated((cards - rest).ranks()));
            }
            rest = rest - cards;
        }
        Ok(Self::of_hands(variant, hands, bottom.unwrap_or(rest)))
    }

    /// As [`Deal::from_cards`], for cards that do not say which of two decks they are from.
    pub fn from_alike(
        variant: Variant,
        hands: &[Cards],
        bottom: Option<Cards>,
    ) -> Result<Self, DealError> {
        let (deck, given) = (variant.deck(), bottom.unwrap_or_default());
        let mut rest = deck.cards();
        let mut take = |cards: Cards| {
            let taken = rest.pick_alike(cards).ok_or(DealError::Repeated(cards.ranks()))?;
            rest = rest - taken;
            Ok(taken)
        };
        let without_bottom = |&hand: &Cards| match hand.pick_alike(given) {
            Some(bottom) if hand.len() == deck.most_held() => hand - bottom,
            _ => hand,
        };
        let hands: Vec<_> =
            hands.iter().map(without_bottom).map(&mut take).collect::<Result<_, _>>()?;
        Self::from_cards(variant, &hands, bottom.map(take).transpose()?)
    }

    /// As [`Deal::from_cards`], for cards without suits.
    pub fn from_ranks(
        variant: Variant,
        hands: &[Hand],
        bottom: Option<Hand>,
    ) -> Result<Self, DealError> {
        let (deck, given) = (variant.deck(), bottom.unwrap_or_default());
        let without_bottom = |&hand: &Hand| match hand.checked_sub(given) {
            Some(dealt) if hand.len() == deck.most_held() => dealt,
            _ => hand,
        };
        let hands: Vec<_> = hands.iter().map(without_bottom).collect();
        check_sizes(
            deck,
            &hands.iter().map(|hand| hand.len()).collect::<Vec<_>>(),
            bottom.map(Hand::len),
        )?;
        let mut rest = deck.cards();
        let mut take = |ranks: Hand| {
            let surplus = || DealError::Repeated(ranks.saturating_sub(rest.ranks()));
            let cards = rest.pick(ranks).ok_or_else(surplus)?;
            rest = rest - cards;
            Ok(cards)
        };
        let hands: Vec<_> = hands.into_iter().map(&mut take).collect::<Result<_, _>>()?;
        let bottom = bottom.map(take).transpose()?.unwrap_or(rest);
        Ok(Self { has_suits: false, ..Self::of_hands(variant, hands, bottom) })
    }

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

    /// The game that it is for.
    pub fn variant(&self) -> Variant {
        self.variant
    }

    /// The cards dealt to `player`.
    pub fn hand(&self, player: Player) -> Cards {
        self.hands[player]
    }

    /// The cards that the landlord takes.
    pub fn bottom(&self) -> Cards {
        self.bottom
    }

    /// The wild ranks, in the order drawn.
    pub fn wild(&self) -> &[Rank] {
        &self.wild[..self.variant.wild_count()]
    }

    /// A standard deal by seat and without suits.
    pub fn seated(&self, landlord: Player) -> SeatedDeal {
        let hands = Seat::ALL.map(|seat| self.hands[Deck::One.player_in(seat, landlord)].ranks());
        SeatedDeal { hands, bottom: self.bottom.ranks() }
    }

    /// The position before the first lead of `landlord`.
    pub fn position(&self, landlord: Player, handicap: Handicap) -> VariantPosition {
        let (deck, bottom) = (self.variant.deck(), self.bottom.ranks());
        let mut hands = by_seat(|_| Hand::EMPTY);
        for &seat in deck.seats() {
            hands[seat] = self.hands[deck.player_in(seat, landlord)].ranks();
        }
        hands[Seat::Landlord] += bottom;
        VariantPosition { hands, table: Table::with_deck(deck, bottom, handicap) }
    }

    fn of_hands(variant: Variant, hands: Vec<Cards>, bottom: Cards) -> Self {
        let hands = std::array::from_fn(|player| hands.get(player).copied().unwrap_or_default());
        Self { variant, hands, bottom, wild: [Rank::THREE, Rank::FOUR], has_suits: true }
    }

    /// Sorts the cards by their random words. A card that clings to the one before takes its word.
    fn from_entropy(variant: Variant, words: &[u64; MOST_WORDS], shuffle: Shuffle) -> Self {
        let deck = variant.deck();
        let count = deck.ranks().len();
        let mut order = Vec::with_capacity(count);
        let mut place = 0;
        for (card, &word) in deck.cards().zip(words) {
            let clings = shuffle == Shuffle::Clumped && card.copy() > 0 && word % 3 > 0;
            if !clings {
                place = word;
            }
            order.push((place, card));
        }
        order.sort_unstable();
        // Without a cut the top of the deck would never split a clump, which favours player 1.
        order.rotate_left((words[count] % count as u64) as usize);
        let mut cards = order.into_iter().map(|(_, card)| card);
        let hands = deck.by_player(|_| cards.by_ref().take(deck.hand_size()).collect());
        let mut deal = Self::of_hands(variant, hands, cards.take(deck.bottom_size()).collect());
        let mut undrawn = RankSet::ALL - RankSet::JOKERS;
        for (wild, word) in deal.wild[..variant.wild_count()].iter_mut().zip(&words[count + 1..]) {
            *wild = { undrawn }
                .nth((word % undrawn.size() as u64) as usize)
                .expect("it is within the set");
            undrawn = undrawn - RankSet::of(*wild);
        }
        deal
    }
}

fn words_needed(variant: Variant) -> usize {
    variant.deck().ranks().len() + 1 + variant.wild_count()
}

fn check_sizes(deck: Deck, hands: &[usize], bottom: Option<usize>) -> Result<(), DealError> {
    if hands.len() != deck.player_count() {
        return Err(DealError::HandCount(deck.player_count(), hands.len()));
    }
    match bottom {
        Some(size) if size != deck.bottom_size() => return Err(DealError::BottomSize(deck, size)),
        None if deck.dead_size() > 0 => return Err(DealError::NoBottom),
        _ => {}
    }
    let wrong = deck.players().iter().find(|&&player| hands[player] != deck.hand_size());
    wrong.map_or(Ok(()), |&player| Err(DealError::HandSize(deck, player, hands[player])))
}
