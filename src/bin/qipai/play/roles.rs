//! Who is who, as the person sees it.

use qipai::doudizhu::cards::Deck;
use qipai::doudizhu::referee::Player;

/// The person's place at the table.
pub const YOU: Player = Player::STANDARD[0];

/// Where a player sits, from the person on in playing order.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Place {
    You,
    Next,
    Opposite,
    Previous,
}

impl Place {
    pub fn of(player: Player, deck: Deck) -> Self {
        use Place::*;
        match deck {
            Deck::Short => [You, Opposite][player],
            Deck::One => [You, Next, Previous][player],
            Deck::Two => [You, Next, Opposite, Previous][player],
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Role {
    Landlord,
    /// Another peasant, when the person is one.
    Partner,
    Peasant,
}

impl Role {
    /// The role of `player`, once there is a landlord.
    pub fn of(player: Player, landlord: Option<Player>) -> Option<Self> {
        Some(match landlord? {
            landlord if landlord == player => Self::Landlord,
            landlord if landlord != YOU && player != YOU => Self::Partner,
            _ => Self::Peasant,
        })
    }
}
