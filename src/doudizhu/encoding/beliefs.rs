//! What the actor is told of the judge's opinion.

use crate::doudizhu::cards::Rank;

/// One number for each question "does this seat hold that many cards of a rank?": the next seat
/// and then the previous one, each with 1 to 4 cards. They are answered together, in vectors.
pub type Questions = [f32; 8];

/// The chance of winning, and those of the hidden hands' highest singles, pairs, trios and fours.
pub struct Beliefs {
    pub win: f32,
    /// By rank, the chance of no such group at that rank or above.
    pub none_from: [Questions; Rank::COUNT + 1],
}

impl Beliefs {
    /// The chance that the seat in `place` holds `width` cards of a rank whose index is `from` or more.
    #[inline]
    pub fn of_holding(&self, place: usize, width: u8, from: usize) -> f32 {
        1.0 - self.none_from[from][4 * place + usize::from(width) - 1]
    }
}
