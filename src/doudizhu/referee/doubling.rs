//! 加倍: who is asked to double, and who may know the answers.

use arrayvec::ArrayVec;

use crate::doudizhu::cards::Deck;
use crate::doudizhu::trick::{BySeat, Seat};

/// The landlord speaks last, and so may answer a peasant's double.
fn order(deck: Deck) -> impl Iterator<Item = Seat> {
    deck.others(Seat::Landlord).chain([Seat::Landlord])
}

/// The factor of a player who does not double.
pub const NO_DOUBLE: u8 = 1;
/// The factor of a plain "yes".
pub const PLAIN_DOUBLE: u8 = 2;

/// The factors that a player may double by, never none.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DoubleFactors(u64);

impl DoubleFactors {
    /// The greatest factor.
    pub const MAX: u8 = 64;
    /// Just [`PLAIN_DOUBLE`].
    pub const PLAIN: Self = Self(1 << (PLAIN_DOUBLE - 1));

    /// The set, unless it is empty, or a factor is repeated or not from 2 to [`DoubleFactors::MAX`].
    pub fn new(factors: &[u8]) -> Option<Self> {
        let mut set = Self(0);
        for &factor in factors {
            if !(PLAIN_DOUBLE..=Self::MAX).contains(&factor) || set.contains(factor) {
                return None;
            }
            set.0 |= 1 << (factor - 1);
        }
        (set.0 != 0).then_some(set)
    }

    /// Whether a player may double by `factor`.
    pub fn contains(self, factor: u8) -> bool {
        (PLAIN_DOUBLE..=Self::MAX).contains(&factor) && self.0 >> (factor - 1) & 1 == 1
    }

    /// The factors, ascending.
    pub fn iter(self) -> impl DoubleEndedIterator<Item = u8> {
        (PLAIN_DOUBLE..=Self::MAX).filter(move |&factor| self.contains(factor))
    }
}

/// How a room doubles. By default each player in turn says yes or no.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Doubling {
    /// The factors, if the room lists them: 2 and 4 for 超级加倍.
    pub factors: Option<DoubleFactors>,
    /// Players answer in any order, and each choice is hidden until all are made.
    pub together: bool,
    /// The landlord is asked after the peasants, and only if one of them doubled.
    pub redouble: bool,
    /// With `redouble`: the landlord's double counts only against the peasants who doubled.
    pub only_doublers: bool,
    /// All double before the landlord takes the bottom, or anybody sees it.
    pub before_bottom: bool,
}

/// Each seat's factor, once it has answered.
pub(super) type Answers = BySeat<Option<u8>>;

impl Doubling {
    /// The factors that a player may double by.
    pub fn offered(&self) -> DoubleFactors {
        self.factors.unwrap_or(DoubleFactors::PLAIN)
    }

    /// What the amount between a peasant and the landlord is multiplied by, after they chose these factors.
    pub fn factor_between(&self, peasant: u8, landlord: u8) -> u64 {
        let is_spared = self.only_doublers && peasant == NO_DOUBLE;
        if is_spared { 1 } else { u64::from(peasant) * u64::from(landlord) }
    }

    /// The seats that may answer now; none once the doubling is over.
    pub(super) fn waiting(
        &self,
        deck: Deck,
        answers: &Answers,
    ) -> ArrayVec<Seat, { Deck::MOST_PLAYERS }> {
        let peasants = || deck.peasants().iter().map(|&seat| answers[seat]);
        let a_peasant_doubled = peasants().flatten().any(|factor| factor != NO_DOUBLE);
        let all_answered = peasants().all(|answer| answer.is_some());
        let asks_landlord = !self.redouble || (a_peasant_doubled && all_answered);
        let is_asked =
            |&seat: &Seat| answers[seat].is_none() && (seat != Seat::Landlord || asks_landlord);
        order(deck)
            .filter(is_asked)
            .take(if self.together { deck.player_count() } else { 1 })
            .collect()
    }

    /// Whether each answer so far is known only to the player who gave it.
    pub(super) fn hides(&self, deck: Deck, answers: &Answers) -> bool {
        let answers_at_once = |&seat: &Seat| seat != Seat::Landlord || !self.redouble;
        self.together && order(deck).filter(answers_at_once).any(|seat| answers[seat].is_none())
    }
}
