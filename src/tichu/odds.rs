//! The exact chance of holding any of some patterns when the deal is complete.
//!
//! It counts the deals that hold none, one face at a time. Partial deals are merged when the same
//! patterns are still open to them, so the work follows the patterns and not the number of deals.

use std::collections::HashMap;

use super::cards::{ACE, Cards, FACES, FULL_HAND, Face, copies};
use super::chance::{Chance, choose};
use super::pattern::Pattern;
use super::question::{OddsError, Question};

const FLUSH_LENGTH: u8 = 5;

/// The bounds on time and memory. Twelve patterns without suits have 2^12 states at most, and so
/// stay within both.
const MAX_STEPS: usize = 400_000;
const MAX_STATES: usize = 1 << 15;

/// A bit for each pattern of cards.
type PatternSet = u128;
const _: () = assert!(Question::MAX_PATTERNS <= PatternSet::BITS as usize);

/// All that matters of a partial deal that holds no pattern yet, except its size.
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
    /// The chance that the complete hand holds at least one of `patterns`.
    ///
    /// ```
    /// use qipai::tichu::{Chance, Pattern, Question};
    ///
    /// let question = Question::new("D Ag 8g 5k 6k 7k 8k 8r".parse()?);
    /// assert_eq!(question.odds(&[Pattern::Bomb])?, Chance { count: 4_186_243, total: 12_271_512 });
    /// // Six of the 48 unseen cards are still to come.
    /// assert_eq!(question.odds(&["P".parse()?])?.probability(), 6.0 / 48.0);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn odds(&self, patterns: &[Pattern]) -> Result<Chance, OddsError> {
        let counter = MissCounter::new(self, patterns)?;
        let total = choose(Cards::DECK - counter.seen.len(), counter.to_come);
        Ok(Chance { count: total - counter.misses()?, total })
    }
}

/// Counts the deals that hold none of a question's patterns.
struct MissCounter<'a> {
    hand: &'a Cards,
    seen: Cards,
    to_come: usize,
    wanted: Vec<&'a Cards>,
    four_of_a_kind: bool,
    straight_flush: bool,
    suited_patterns: bool,
}

impl<'a> MissCounter<'a> {
    fn new(question: &'a Question, patterns: &'a [Pattern]) -> Result<Self, OddsError> {
        let seen = question.checked_seen(patterns)?;
        let wanted: Vec<_> = patterns.iter().filter_map(Pattern::cards).collect();
        Ok(Self {
            hand: &question.hand,
            seen,
            to_come: question.size - question.hand.len(),
            four_of_a_kind: patterns.iter().any(Pattern::takes_four_of_a_kind),
            straight_flush: patterns.iter().any(Pattern::takes_straight_flush),
            suited_patterns: wanted.iter().any(|cards| cards.has_any_suit()),
            wanted,
        })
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

    /// The partial deals once `face` has been drawn from too.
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
                let runs = self.lengthened(state.runs, draw.suits);
                if open & finished != 0 || runs.contains(&FLUSH_LENGTH) {
                    continue;
                }
                let runs = sorted_runs(runs, &alike);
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

    /// The runs after a rank of which `suits` are held.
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

/// `runs` in ascending order within each pair of suits that are `alike`, so that more states merge.
fn sorted_runs(mut runs: [u8; 4], alike: &[(usize, usize)]) -> [u8; 4] {
    for &(low, high) in alike {
        if runs[low] > runs[high] {
            runs.swap(low, high);
        }
    }
    runs
}
