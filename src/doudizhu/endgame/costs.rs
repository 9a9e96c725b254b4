//! How much work it looks to be to prove that each side wins, and a table of such estimates.

use super::state::State;
use crate::rng::hash_words;

/// Each card left makes either proof this many powers of two longer.
const BITS_A_CARD: f32 = 0.16;
/// The same for a value of 1 against the side that is to win.
const BITS_A_VALUE: f32 = 10.0;

/// Proof numbers, as the side to move sees them. A side that is known to win has 0.
#[derive(Clone, Copy)]
pub(super) struct ProofCosts {
    pub win: f32,
    pub loss: f32,
}

impl ProofCosts {
    pub const WON: Self = Self { win: 0.0, loss: f32::MAX };
    pub const LOST: Self = Self { win: f32::MAX, loss: 0.0 };
    /// As a limit, it is never reached.
    pub const UNLIMITED: Self = Self { win: f32::INFINITY, loss: f32::INFINITY };

    #[inline]
    pub fn known(state: &State, landlord_wins: bool) -> Self {
        if landlord_wins == state.landlord_to_move() { Self::WON } else { Self::LOST }
    }

    /// From the guide's value for the landlord.
    #[inline]
    pub fn guessed(state: &State, value: f32) -> Self {
        let size = BITS_A_CARD * state.cards_left() as f32;
        let lead = BITS_A_VALUE * if state.landlord_to_move() { value } else { -value };
        Self { win: two_to_the(size - lead), loss: two_to_the(size + lead) }
    }

    #[inline]
    pub fn is_known(self) -> bool {
        self.win == 0.0 || self.loss == 0.0
    }

    /// The same costs for the side to move in `to`, if they were for that of `from`.
    #[inline]
    pub fn turned(self, from: &State, to: &State) -> Self {
        let same_side = from.landlord_to_move() == to.landlord_to_move();
        if same_side { self } else { Self { win: self.loss, loss: self.win } }
    }
}

/// Exact at integers and straight between. A library's would differ from machine to machine.
#[inline]
fn two_to_the(power: f32) -> f32 {
    f32::from_bits(((power + 127.0) * (1 << 23) as f32) as u32)
}

/// The last costs of the positions looked into. A position takes its slot from any other.
pub(super) struct CostTable(Vec<Option<(State, ProofCosts)>>);

impl CostTable {
    pub fn new(bytes: usize) -> Self {
        Self(vec![None; (bytes / size_of::<Option<(State, ProofCosts)>>()).max(1)])
    }

    #[inline]
    pub fn get(&self, state: &State) -> Option<ProofCosts> {
        let (known, costs) = self.0[self.slot(state)].as_ref()?;
        (known == state).then_some(*costs)
    }

    #[inline]
    pub fn put(&mut self, state: &State, costs: ProofCosts) {
        let slot = self.slot(state);
        self.0[slot] = Some((*state, costs));
    }

    #[inline]
    fn slot(&self, state: &State) -> usize {
        let to_beat = state.last.map_or(0, |last| last.rank.number() + 32 * state.last_by);
        let [first, second, third] = state.hands.map(|hand| hand.bits());
        let hash =
            hash_words([first, second, third, u16::from_le_bytes([state.turn, to_beat]).into()]);
        ((u64::from(hash) * self.0.len() as u64) >> 32) as usize
    }
}
