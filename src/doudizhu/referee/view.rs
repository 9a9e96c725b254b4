//! What one player may be told.

use super::{Bid, Game, Outcome, Phase, Played, Player, Setup};
use crate::doudizhu::cards::Cards;
use crate::doudizhu::game::Seat;

/// All that a robot or a returning client needs, in any phase. Arrays are by player.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PlayerView {
    /// Whose view this is.
    pub player: Player,
    /// The options of the game.
    pub setup: Setup,
    /// What the game waits for.
    pub phase: Phase,
    /// Who is to act, unless the game is over.
    pub turn: Option<Player>,
    /// The player's own cards.
    pub hand: Cards,
    /// How many cards each player holds.
    pub left: [u8; 3],
    /// The bids so far.
    pub bids: Vec<(Player, Bid)>,
    /// Who won the bidding.
    pub landlord: Option<Player>,
    /// The bottom cards; none until there is a landlord.
    pub bottom: Cards,
    /// Each player's choice whether to double, once made.
    pub doubles: [Option<bool>; 3],
    /// Every play and pass from the landlord's first lead.
    pub history: Vec<Option<Played>>,
    /// The play on top and who made it; `None` on a lead.
    pub last: Option<(Player, Played)>,
    /// The bid that stands, as in [`Outcome::bid`]; 0 while all have passed.
    pub bid: u8,
    /// [`Outcome::multiplier`] so far.
    pub multiplier: u32,
    /// The result, once the game is over.
    pub outcome: Option<Outcome>,
}

impl PlayerView {
    /// The role of `player`, once there is a landlord.
    pub fn seat_of(&self, player: Player) -> Option<Seat> {
        self.landlord.map(|landlord| player.seat(landlord))
    }
}

impl Game {
    /// What `player` knows.
    pub fn view(&self, player: Player) -> PlayerView {
        let last_by = self.contract.and_then(|(landlord, position)| {
            position.table.trick.map(|trick| Player::in_seat(trick.by, landlord))
        });
        PlayerView {
            player,
            setup: self.setup,
            phase: self.phase(),
            turn: self.turn(),
            hand: self.hand(player),
            left: Player::ALL.map(|each| self.hand(each).len() as u8),
            bids: self.auction.bids.to_vec(),
            landlord: self.landlord(),
            bottom: self.landlord().map_or(Cards::EMPTY, |_| self.deal.bottom),
            doubles: self.doubles,
            history: self.record.turns().collect(),
            last: last_by.zip(self.record.plays().next_back()),
            bid: self.stake(),
            multiplier: self.multiplier(),
            outcome: self.outcome(),
        }
    }
}
