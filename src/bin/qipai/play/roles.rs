//! Who is who, as the person sees it.

use qipai::doudizhu::referee::Player;

/// The person's place at the table.
pub const YOU: Player = Player::ALL[0];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Role {
    Landlord,
    /// The other peasant, when the person is one.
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
