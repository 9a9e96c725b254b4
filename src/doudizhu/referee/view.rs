//! What one player, or a spectator, may be told.

use arrayvec::ArrayVec;

use super::{Game, Outcome, Phase, Played, Player, Purse, Setup};
use crate::doudizhu::cards::Cards;
use crate::doudizhu::game::{Bid, Seat};

/// Whom a view or a list of events is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Viewer {
    /// One of the three, who also knows their own cards and choices.
    Player(Player),
    /// Somebody who knows only what all three know.
    Spectator,
}

impl From<Player> for Viewer {
    fn from(player: Player) -> Self {
        Self::Player(player)
    }
}

/// All that a robot or a returning client needs, in any phase. Arrays are by player.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PlayerView {
    /// Whose view this is.
    pub viewer: Viewer,
    /// The options of the game, without the purses.
    pub setup: Setup,
    /// What the game waits for.
    pub phase: Phase,
    /// Who may act.
    pub waiting: ArrayVec<Player, 3>,
    /// The viewer's own cards; none for a spectator.
    pub hand: Cards,
    /// How many cards each player holds.
    pub left: [u8; 3],
    /// The cards of each player whose hand is shown.
    pub shown: [Option<Cards>; 3],
    /// The bids so far.
    pub bids: Vec<(Player, Bid)>,
    /// Who won the bidding.
    pub landlord: Option<Player>,
    /// The bottom cards; none until there is a landlord.
    pub bottom: Cards,
    /// The factor that each player chose, once the viewer may know it.
    pub doubles: [Option<u8>; 3],
    /// Every play and pass from the landlord's first lead.
    pub history: Vec<Option<Played>>,
    /// The play on top and who made it; `None` on a lead.
    pub last: Option<(Player, Played)>,
    /// The bid that stands, as in [`Outcome::bid`]; 0 while all have passed.
    pub bid: u64,
    /// [`Outcome::multiplier`] so far.
    pub multiplier: u64,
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
    /// What `viewer` knows.
    ///
    /// ```
    /// use qipai::doudizhu::referee::{Deal, Game, Player, Setup, Shuffle, Viewer};
    ///
    /// let game = Game::new(Setup::default(), Deal::seeded(7, Shuffle::Fair));
    /// assert_eq!(game.view(Player::ALL[0]).hand.len(), 17);
    /// assert!(game.view(Viewer::Spectator).hand.is_empty());
    /// ```
    pub fn view(&self, viewer: impl Into<Viewer>) -> PlayerView {
        let viewer = viewer.into();
        let last_by = self.contract.as_ref().and_then(|contract| {
            let trick = contract.position.table.trick?;
            Some(Player::in_seat(trick.by, contract.landlord))
        });
        PlayerView {
            viewer,
            setup: Setup { purses: [Purse::default(); 3], ..self.setup },
            phase: self.phase(),
            waiting: self.waiting(),
            hand: match viewer {
                Viewer::Player(player) => self.hand(player),
                Viewer::Spectator => Cards::EMPTY,
            },
            left: Player::ALL.map(|player| self.hand(player).len() as u8),
            shown: Player::ALL.map(|player| self.is_shown(player).then(|| self.hand(player))),
            bids: self.auction.bids.to_vec(),
            landlord: self.landlord(),
            bottom: self.landlord().map_or(Cards::EMPTY, |_| self.deal.bottom),
            doubles: Player::ALL.map(|player| self.double_known_to(viewer, player)),
            history: self.record.turns().collect(),
            last: last_by.zip(self.record.plays().next_back()),
            bid: self.standing_bid(),
            multiplier: self.multiplier(),
            outcome: self.outcome(),
        }
    }

    /// The factor that `player` chose, unless they have not or `viewer` may not know it yet.
    pub(super) fn double_known_to(&self, viewer: Viewer, player: Player) -> Option<u8> {
        let contract = self.contract.as_ref()?;
        let is_hidden = self.hides_doubles() && viewer != Viewer::Player(player);
        contract.doubles[player.seat(contract.landlord)].filter(|_| !is_hidden)
    }

    /// Whether the players are doubling together, and not all have answered.
    pub(super) fn hides_doubles(&self) -> bool {
        let doubling = self.setup.doubling.zip(self.contract.as_ref());
        doubling.is_some_and(|(doubling, contract)| doubling.hides(&contract.doubles))
    }
}
