//! Why the referee says no.

use super::{Bidding, DoubleFactors, Phase, Player};
use crate::doudizhu::rules;
use crate::named::Named;

/// Why an action is not allowed. A refused action changes nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    /// The game has ended.
    #[error("the game is over")]
    GameOver,
    /// The action belongs to another phase than this, the present one.
    #[error("the game is in its {} phase", .0.name())]
    WrongPhase(Phase),
    /// This other player is to act.
    #[error("it is {0}'s turn")]
    NotYourTurn(Player),
    /// There is no such bid in this style of bidding.
    #[error("a bid is {}", if *.0 == Bidding::Points { "0, 1, 2 or 3" } else { "true or false" })]
    BadBid(Bidding),
    /// The bid is no higher than this one.
    #[error("a bid must be higher than {0}, or 0 to pass")]
    BidTooLow(u8),
    /// A pass that 必叫 forbids.
    #[error("a hand with both jokers or four twos must bid")]
    MustBid,
    /// The room offers only these factors.
    #[error("a double must be by {}", .0.iter().map(|factor| factor.to_string()).collect::<Vec<_>>().join(" or "))]
    BadDouble(DoubleFactors),
    /// The room, the seat or the moment does not allow it, or the hand is shown already.
    #[error(
        "only the landlord may show, once, before the first lead, and in a room that allows it"
    )]
    CannotShow,
    /// Where anyone may show: the hand is shown already, or the play has begun.
    #[error("a hand may be shown only once, and before the first lead")]
    ShowsTooLate,
    /// A bomb or the rocket, from a peasant who has played all that `bomb_limit` allows.
    #[error("this player's bid allows no more bombs")]
    BombLimit,
    /// The cards may not be played.
    #[error(transparent)]
    Play(#[from] rules::IllegalPlay),
}

impl Refusal {
    /// The stable code that a client can show.
    pub const fn code(self) -> &'static str {
        match self {
            Self::GameOver => "game_over",
            Self::WrongPhase(_) => "wrong_phase",
            Self::NotYourTurn(_) => "not_your_turn",
            Self::BadBid(_) => "bad_bid",
            Self::BidTooLow(_) => "bid_too_low",
            Self::MustBid => "must_bid",
            Self::BadDouble(_) => "bad_double",
            Self::CannotShow | Self::ShowsTooLate => "cannot_show",
            Self::BombLimit => "bomb_limit",
            Self::Play(refusal) => refusal.code(),
        }
    }
}
