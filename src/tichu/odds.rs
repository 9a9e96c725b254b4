//! The exact chance of holding any of some patterns when the deal is complete.
//!
//! It counts the deals that hold none, one face at a time. Partial deals are merged when the same
//! patterns are still open to them, so the work follows the patterns and not the number of deals.

use std::collections::HashMap;

use super::cards::{ACE, FACES, Face, copies};
use super::{Cards, CardsError, FULL_HAND, Pattern, choose};

const FLUSH_LENGTH: u8 = 5;

/// The bounds on time and memory. Twelve patterns without suits have 2^12 states at most, and so
/// stay within both.
const MAX_STEPS: usize = 400_000;
const MAX_STATES: usize = 1 << 15;

/// An exact probability.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Chance {
    /// The deals that succeed.
    pub count: u64,
    /// All the deals, each as likely as the next.
    pub total: u64,
}

impl Chance {
    /// The nearest float.
    pub fn probability(self) -> f64 {
        self.count as f64 / self.total as f64
    }
}

/// Why a question has no answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum OddsError {
    /// The size asked for.
    #[error("size: a complete hand has at most {FULL_HAND} cards, not {0}")]
    Size(usize),
    /// The cards held, and the size of the complete hand.
    #[error("hand: has {0} cards, but the complete hand has {1}")]
    Overfull(usize, usize),
    /// One deck does not have both the hand and the cards gone.
    #[error("gone: with the hand, this makes {0}")]
    Gone(CardsError),
    /// The cards left, and the cards to come.
    #[error("gone: leaves {0} cards, but {1} are still to come")]
    Exhausted(usize, usize),
    /// The number of patterns.
    #[error("patterns: there must be 1 to {max}, not {0}", max = Question::MAX_PATTERNS)]
    PatternCount(usize),
    /// The lot of cards that lacks suits.
    #[error(
        "{0}: these patterns need the suit of every card, as in \"Ag 8k\" (four_of_a_kind does not)"
    )]
    NeedsSuits(&'static str),
    /// The count would take more than the fixed bound on work.
    #[error("the patterns overlap in too many ways to count: ask about fewer")]
    Budget,
}

/// What a player has seen, before the exchange.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Question {
    /// The cards dealt to the player so far.
    pub hand: Cards,
    /// Cards known to be elsewhere.
    pub gone: Cards,
    /// The size of the complete hand.
    pub size: usize,
}

/// A bit for each pattern of cards.
type PatternSet = u128;

/// All that matters of a partial deal that holds no pattern yet, but for its size.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct State {
    /// The patterns whose earlier faces it holds.
    open: PatternSet,
    /// In each suit, the consecutive cards that end at the last rank.
    runs: [u8; 4],
}

/// The number of partial deals, by how many cards they have drawn.
type BySize = [u64; FULL_HAND + 1];

/// One result of drawing from a face.
struct Draw {
    cards: usize,
    ways: u64,
    /// The suits then held, if suits matter.
    suits: u8,
    /// The patterns whose need of this face is then met.
    meets: PatternSet,
}

impl Question {
    /// The most patterns in one question.
    pub const MAX_PATTERNS: usize = PatternSet::BITS as usize;

    /// About `hand` in an ordinary deal.
    pub fn new(hand: Cards) -> Self {
        Self { hand, gone: Cards::default(), size: FULL_HAND }
    }

    /// The chance that the complete hand holds at least one of `patterns`.
    pub fn odds(&self, patterns: &[Pattern]) -> Result<Chance, OddsError> {
        let count = Count::new(self, patterns)?;
        let total = choose(Cards::DECK - count.seen.len(), count.to_come);
        Ok(Chance { count: total - count.misses()?, total })
    }
}

/// A question that has been checked.
struct Count<'a> {
    hand: &'a Cards,
    seen: Cards,
    to_come: usize,
    wanted: Vec<&'a Cards>,
    four_of_a_kind: bool,
    straight_flush: bool,
    suited_patterns: bool,
}

impl<'a> Count<'a> {
    fn new(question: &'a Question, patterns: &'a [Pattern]) -> Result<Self, OddsError> {
        let Question { ref hand, ref gone, size } = *question;
        if size > FULL_HAND {
            return Err(OddsError::Size(size));
        }
        if !(1..=Question::MAX_PATTERNS).contains(&patterns.len()) {
            return Err(OddsError::PatternCount(patterns.len()));
        }
        let to_come = size.checked_sub(hand.len()).ok_or(OddsError::Overfull(hand.len(), size))?;
        let seen = hand.joined(gone).map_err(OddsError::Gone)?;
        if seen.len() + to_come > Cards::DECK {
            return Err(OddsError::Exhausted(Cards::DECK - seen.len(), to_come));
        }
        let wanted: Vec<_> = patterns.iter().filter_map(Pattern::cards).collect();
        let four_of_a_kind = patterns.iter().any(Pattern::takes_four_of_a_kind);
        let straight_flush = patterns.iter().any(Pattern::takes_straight_flush);
        let suited_patterns = wanted.iter().any(|cards| cards.has_any_suit());
        for (name, cards) in [("hand", hand), ("gone", gone)] {
            if (straight_flush || suited_patterns) && !cards.has_every_suit() {
                return Err(OddsError::NeedsSuits(name));
            }
        }
        Ok(Self { hand, seen, to_come, wanted, four_of_a_kind, straight_flush, suited_patterns })
    }

    /// The deals that hold no pattern.
    fn misses(&self) -> Result<u64, OddsError> {
        let start = State { open: self.patterns_where(|_| true), runs: [0; 4] };
        let nothing_drawn: BySize = std::array::from_fn(|drawn| u64::from(drawn == 0));
        let mut states = HashMap::from([(start, nothing_drawn)]);
        let mut steps = 0;
        for face in 0..FACES {
            let draws = self.draws(face);
            steps += states.len() * draws.len();
            if steps > MAX_STEPS {
                return Err(OddsError::Budget);
            }
            states = self.advance(&states, face, &draws)?;
        }
        Ok(states.values().map(|deals| deals[self.to_come]).sum())
    }

    fn advance(
        &self,
        states: &HashMap<State, BySize>,
        face: Face,
        draws: &[Draw],
    ) -> Result<HashMap<State, BySize>, OddsError> {
        let within_reach: [_; FULL_HAND + 1] = std::array::from_fn(|spare| {
            self.patterns_where(|wanted| self.lacking_after(face, wanted) <= spare)
        });
        let finished =
            self.patterns_where(|wanted| wanted.counts[face + 1..].iter().all(|&n| n == 0));
        let alike = self.suits_alike_after(face);
        let mut next = HashMap::with_capacity(states.len());
        for (state, deals) in states {
            let fewest = deals.iter().take_while(|&&count| count == 0).count();
            for draw in draws.iter().filter(|draw| fewest + draw.cards <= self.to_come) {
                let open =
                    state.open & draw.meets & within_reach[self.to_come - fewest - draw.cards];
                let mut runs = self.lengthened(state.runs, draw.suits);
                if open & finished != 0 || runs.contains(&FLUSH_LENGTH) {
                    continue;
                }
                for &(low, high) in &alike {
                    (runs[low], runs[high]) =
                        (runs[low].min(runs[high]), runs[low].max(runs[high]));
                }
                let merged: &mut BySize = next.entry(State { open, runs }).or_default();
                for (sum, count) in merged[draw.cards..=self.to_come].iter_mut().zip(deals) {
                    *sum += count * draw.ways;
                }
            }
            if next.len() > MAX_STATES {
                return Err(OddsError::Budget);
            }
        }
        Ok(next)
    }

    /// What can be drawn from `face` without making four of a kind, if that is a pattern.
    fn draws(&self, face: Face) -> Vec<Draw> {
        let held = self.hand.counts[face];
        let draw = |cards: u8, ways, suits: u8| {
            let meets = self.patterns_where(|wanted| {
                wanted.counts[face] <= held + cards && wanted.suits[face] & !suits == 0
            });
            let is_bomb = self.four_of_a_kind && held + cards == 4;
            (!is_bomb).then_some(Draw { cards: cards.into(), ways, suits, meets })
        };
        if face <= ACE && (self.straight_flush || self.suited_patterns) {
            (0..16u8)
                .filter(|drawn| drawn & self.seen.suits[face] == 0)
                .filter_map(|drawn| {
                    draw(drawn.count_ones() as u8, 1, drawn | self.hand.suits[face])
                })
                .collect()
        } else {
            let unseen = copies(face) - self.seen.counts[face];
            (0..=unseen)
                .filter_map(|cards| draw(cards, choose(unseen.into(), cards.into()), 0))
                .collect()
        }
    }

    fn lengthened(&self, runs: [u8; 4], suits: u8) -> [u8; 4] {
        let held = |suit: usize| self.straight_flush && suits >> suit & 1 == 1;
        std::array::from_fn(|suit| if held(suit) { runs[suit] + 1 } else { 0 })
    }

    /// The pairs of suits that no later rank tells apart, whose runs may therefore be sorted.
    fn suits_alike_after(&self, face: Face) -> Vec<(usize, usize)> {
        let alike = |&(low, high): &(usize, usize)| {
            let later =
                [self.hand, &self.seen].into_iter().flat_map(|cards| &cards.suits[face + 1..]);
            later.into_iter().all(|suits| suits >> low & 1 == suits >> high & 1)
        };
        let pairs = [(0, 1), (0, 2), (0, 3), (1, 2), (1, 3), (2, 3)].into_iter();
        pairs.filter(|_| self.straight_flush && !self.suited_patterns).filter(alike).collect()
    }

    /// The fewest cards of the later faces that must be drawn to make `wanted`.
    fn lacking_after(&self, face: Face, wanted: &Cards) -> usize {
        let lacking = |later: Face| wanted.counts[later].saturating_sub(self.hand.counts[later]);
        (face + 1..FACES).map(|later| usize::from(lacking(later))).sum()
    }

    fn patterns_where(&self, test: impl Fn(&Cards) -> bool) -> PatternSet {
        self.wanted.iter().rev().fold(0, |set, wanted| set << 1 | PatternSet::from(test(wanted)))
    }
}
