//! What the judge's outputs say of the unseen cards.
//!
//! Each further card of a rank multiplies a seat's chance of holding so many by a pull. The judge
//! has one pull for all cards of a rank, and from encoding 5 a change to it for the second card,
//! for the third, and for those after: a pass on a pair says little of singles.

use crate::doudizhu::cards::{Hand, Rank, RankSet};
use crate::doudizhu::encoding::beliefs::{Beliefs, PLACES};
use crate::doudizhu::encoding::interface::{ByCount, JUDGE_WIN};
use crate::doudizhu::encoding::seat_view::SeatView;
use crate::doudizhu::net::Outputs;
use crate::doudizhu::trick::Seat;

const PULLS: usize = PLACES * Rank::COUNT;
/// The win, the points, and a pull for each rank of each other seat.
pub const PULL_OUTPUTS: usize = 2 + PULLS;
/// The same, and the changes to those pulls.
pub const COUNT_OUTPUTS: usize = PULL_OUTPUTS + 3 * PULLS;
/// The largest logarithm of a pull.
const MOST_PULL: f32 = 6.0;

/// What to multiply an even deal's chances by, that the seat in `place` holds so many of the
/// unseen `copies` of `rank`. The dead cards have 1 for each.
pub fn tilts(view: &SeatView, judge: Outputs, place: usize, rank: Rank, copies: u8) -> ByCount {
    let (output, mut tilts) = (pull_output(view, place, rank), [1.0; 9]);
    let (for_all, mut pull) = (judge.get(output), 1.0);
    for card in 1..=usize::from(copies) {
        if card <= 4 {
            let change = change_output(output, card).map_or(0.0, |output| judge.get(output));
            pull = (for_all + change).clamp(-MOST_PULL, MOST_PULL).exp();
        }
        tilts[card] = pull * tilts[card - 1];
    }
    tilts
}

/// Wild cards borrow the outputs of the lowest ranks, and the natural ranks move up, so that an
/// output means much the same in every deal.
fn pull_output(view: &SeatView, place: usize, rank: Rank) -> usize {
    let wild = view.rules.wild();
    let higher_wilds = (wild & RankSet::above(rank)).size();
    let index = if wild.contains(rank) { higher_wilds } else { rank.index() + higher_wilds };
    2 + place * Rank::COUNT + index
}

/// The output that changes a pull for the `card`th card; the first has none.
fn change_output(pull_output: usize, card: usize) -> Option<usize> {
    (card > 1).then(|| pull_output + (card.min(4) - 1) * PULLS)
}

/// By place, the chances of holding at least so many of the pool's cards of one rank.
type AtLeast = [ByCount; PLACES];

/// The pool, and the places that share it.
struct HiddenPlaces {
    pool: Hand,
    /// For each place, the ways to choose so many of its hidden cards.
    ways: [ByCount; PLACES],
    /// The same for the cards that nobody holds.
    unheld_ways: ByCount,
}

impl HiddenPlaces {
    fn of(view: &SeatView) -> Self {
        let (pool, mut sizes) = (view.pool(), [0; PLACES]);
        for (size, other) in sizes.iter_mut().zip(view.others()) {
            *size = usize::from(view.table.left[other]) - known_of(view, other).len();
        }
        let unheld = pool.len().saturating_sub(sizes.iter().sum());
        Self { pool, ways: sizes.map(ways_to_choose), unheld_ways: ways_to_choose(unheld) }
    }

    /// Each rank is shared out as if the others were not, which is far quicker and nearly the same.
    fn at_least(&self, view: &SeatView, judge: Outputs, rank: Rank) -> AtLeast {
        let (copies, places) = (self.pool.count(rank), view.table.deck.player_count() - 1);
        let (most, mut weights) = (usize::from(copies), self.ways);
        for (place, weights) in weights[..places].iter_mut().enumerate() {
            let tilts = tilts(view, judge, place, rank, copies);
            *weights = std::array::from_fn(|held| weights[held] * tilts[held]);
        }
        let mut at_least = [[0.0; 9]; PLACES];
        for (place, at_least) in at_least[..places].iter_mut().enumerate() {
            let rivals = (0..places).filter(|&rival| rival != place);
            let rest =
                rivals.fold(self.unheld_ways, |rest, rival| joined(&rest, &weights[rival], most));
            let mut sum = 0.0;
            for held in (0..=most).rev() {
                sum += weights[place][held] * rest[most - held];
                at_least[held] = sum;
            }
            let share = 1.0 / sum.max(f32::MIN_POSITIVE);
            *at_least = at_least.map(|weight| weight * share);
        }
        at_least
    }
}

fn known_of(view: &SeatView, other: Seat) -> Hand {
    if other == Seat::Landlord { view.landlord_holds() } else { Hand::EMPTY }
}

fn ways_to_choose(cards: usize) -> ByCount {
    let mut ways = [1.0; 9];
    for chosen in 1..ways.len() {
        ways[chosen] = ways[chosen - 1] * (cards + 1).saturating_sub(chosen) as f32 / chosen as f32;
    }
    ways
}

/// The weight of two piles holding so many cards between them, up to `most`.
fn joined(first: &ByCount, second: &ByCount, most: usize) -> ByCount {
    let mut both = [0.0; 9];
    for (cards, weight) in both[..=most].iter_mut().enumerate() {
        *weight = (0..=cards).map(|held| first[held] * second[cards - held]).sum();
    }
    both
}

/// What the actor is told. Where every hand is known, that takes the place of the judge's guess.
pub fn beliefs(view: &SeatView, judge: Outputs) -> Beliefs {
    let (hidden, mut known) = (HiddenPlaces::of(view), [Hand::EMPTY; PLACES]);
    let mut hands = [GroupChances::of_hand(0); PLACES];
    for (place, other) in view.others().enumerate() {
        known[place] = view.all_hands.map_or_else(|| known_of(view, other), |all| all[other]);
        hands[place] = GroupChances::of_hand(view.table.left[other]);
    }
    let mut none_from = [[[1.0; 4]; PLACES]; Rank::COUNT + 1];
    let mut no_wild = [1.0; PLACES];
    for rank in Rank::all().rev() {
        let is_hidden = view.all_hands.is_none() && hidden.pool.count(rank) > 0;
        let at_least =
            if is_hidden { hidden.at_least(view, judge, rank) } else { [[0.0; 9]; PLACES] };
        for place in 0..view.table.deck.player_count() - 1 {
            let chances = [1, 2, 3, 4].map(|width: u8| {
                match width.saturating_sub(known[place].count(rank)) {
                    0 => 1.0,
                    missing => at_least[place][usize::from(missing)],
                }
            });
            none_from[rank.index()][place] = hands[place].add(chances);
            if view.rules.wild().contains(rank) {
                no_wild[place] *= 1.0 - chances[0];
            }
        }
    }
    let win = 0.5 + 0.5 * judge.get(JUDGE_WIN).tanh();
    Beliefs { win, none_from, wild: no_wild.map(|none| 1.0 - none) }
}

/// One hand's singles, pairs, trios and fours among the ranks so far.
#[derive(Clone, Copy)]
struct GroupChances {
    /// The chance of none, were the ranks independent.
    none: [f32; 4],
    expected: [f32; 4],
    /// One over the most that the hand has room for.
    share_of_room: [f32; 4],
}

impl GroupChances {
    fn of_hand(cards: u8) -> Self {
        let share_of_room = [1, 2, 3, 4].map(|width| 1.0 / f32::from((cards / width).max(1)));
        Self { none: [1.0; 4], expected: [0.0; 4], share_of_room }
    }

    /// Adds a rank, and returns the chance of no group. In a short hand one group leaves no room for
    /// another, so it is likelier to have one than independent ranks would make it.
    fn add(&mut self, chances: [f32; 4]) -> [f32; 4] {
        std::array::from_fn(|width| {
            self.none[width] *= 1.0 - chances[width];
            self.expected[width] += chances[width];
            self.none[width].min(1.0 - self.expected[width] * self.share_of_room[width]).max(0.0)
        })
    }
}

/// Sets the `gradients` of the pulls, towards where the cards really are.
#[cfg(feature = "train")]
pub fn pull_gradients(view: &SeatView, judge: Outputs, hands: &[Hand], gradients: &mut [f32]) {
    const CARD_WEIGHT: f32 = 0.25;
    let hidden = HiddenPlaces::of(view);
    for rank in hidden.pool.ranks() {
        let at_least = hidden.at_least(view, judge, rank);
        for (place, other) in view.others().enumerate() {
            let held = usize::from((hands[other] - known_of(view, other)).count(rank));
            let output = pull_output(view, place, rank);
            for card in 1..=usize::from(hidden.pool.count(rank)) {
                let gradient = CARD_WEIGHT * (f32::from(held >= card) - at_least[place][card]);
                gradients[output] += gradient;
                if let Some(output) = change_output(output, card) {
                    gradients[output] += gradient;
                }
            }
        }
    }
}
