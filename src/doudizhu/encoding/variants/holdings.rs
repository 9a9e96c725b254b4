//! What the judge's outputs say of the unseen cards.
//!
//! Each further card of a rank multiplies a seat's chance of holding so many by a pull. The judge
//! has one pull for all cards of a rank, and from encoding 5 a change to it for the second card,
//! for the third, and for those after: a pass on a pair says little of singles.

use crate::doudizhu::cards::{Deck, Rank, RankSet};
use crate::doudizhu::encoding::interface::ByCount;
use crate::doudizhu::encoding::seat_view::SeatView;
use crate::doudizhu::net::Outputs;

/// The most seats beside one's own. A `place` counts them from the next.
pub const PLACES: usize = Deck::MOST_PLAYERS - 1;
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
            pull = libm::expf((for_all + change).clamp(-MOST_PULL, MOST_PULL));
        }
        tilts[card] = pull * tilts[card - 1];
    }
    tilts
}

/// Wild cards borrow the outputs of the lowest ranks, and the natural ranks move up, so that an
/// output means much the same in every deal.
pub fn pull_output(view: &SeatView, place: usize, rank: Rank) -> usize {
    let wild = view.rules.wild();
    let higher_wilds = (wild & RankSet::above(rank)).size();
    let index = if wild.contains(rank) { higher_wilds } else { rank.index() + higher_wilds };
    2 + place * Rank::COUNT + index
}

/// The output that changes a pull for the `card`th card; the first has none.
pub fn change_output(pull_output: usize, card: usize) -> Option<usize> {
    (card > 1).then(|| pull_output + (card.min(4) - 1) * PULLS)
}
