//! One turn of the bidding.

/// What a player says in the bidding.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bid {
    /// 1 to 3 points, or 0 to pass.
    Points(u8),
    /// Whether to call or, after a call, to rob.
    Call(bool),
}

impl Bid {
    /// One from each of four players and the caller's answer to a rob, or with two players a pass
    /// and four yeses.
    pub const MOST_IN_A_GAME: usize = 5;

    /// The points named; 0 for a pass, a call or a rob.
    pub const fn points(self) -> u8 {
        if let Self::Points(points) = self { points } else { 0 }
    }

    /// Whether the player declines to be the landlord.
    pub const fn is_pass(self) -> bool {
        matches!(self, Self::Points(0) | Self::Call(false))
    }
}
