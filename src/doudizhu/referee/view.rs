//! What one player, or a spectator, may be told.

use super::{Game, Outcome, Phase, Played, Player, Setup, Waiting};
use crate::doudizhu::cards::{Cards, Rank};
use crate::doudizhu::trick::{Bid, Handicap, Seat, Shuffle};

/// Whom a view or a list of events is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Viewer {
    /// A player, who also knows their own cards and choices.
    Player(Player),
    /// Somebody who knows only what every player knows.
    Spectator,
}

impl From<Player> for Viewer {
    fn from(player: Player) -> Self {
        Self::Player(player)
    }
}

/// All that a robot or a returning client needs, in any phase. Lists of one item each are by player.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PlayerView {
    /// Whose view this is.
    pub viewer: Viewer,
    /// The options of the game, without the purses. Its rules have the wild ranks known so far.
    pub setup: Setup,
    /// How the deck was mixed, if it is known.
    pub shuffle: Option<Shuffle>,
    /// What the game waits for.
    pub phase: Phase,
    /// Who may act.
    pub waiting: Waiting,
    /// The viewer's own cards; none for a spectator.
    pub hand: Cards,
    /// How many cards each player holds.
    pub left: Vec<u8>,
    /// The cards of each player whose hand is shown.
    pub shown: Vec<Option<Cards>>,
    /// The bids so far.
    pub bids: Vec<(Player, Bid)>,
    /// Who won the bidding.
    pub landlord: Option<Player>,
    /// The bottom cards; none until the landlord takes them, or if they are hidden or unknown.
    pub bottom: Cards,
    /// [`Game::wild`].
    pub wild: Vec<Rank>,
    /// What the bids have changed in the play, as it stands now.
    pub handicap: Handicap,
    /// The factor that each player chose, once the viewer may know it.
    pub doubles: Vec<Option<u8>>,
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
        self.landlord.map(|landlord| self.setup.rules.deck().seat_of(player, landlord))
    }
}

impl Game {
    /// What `viewer` knows.
    ///
    /// ```
    /// use qipai::doudizhu::referee::{Deal, Game, Player, Setup, Shuffle, Viewer};
    ///
    /// let game = Game::new(Setup::default(), Deal::seeded(7, Shuffle::Fair));
    /// assert_eq!(game.view(Player::STANDARD[0]).hand.len(), 17);
    /// assert!(game.view(Viewer::Spectator).hand.is_empty());
    /// ```
    pub fn view(&self, viewer: impl Into<Viewer>) -> PlayerView {
        let (viewer, deck) = (viewer.into(), self.deck());
        let last_by = self.contract.as_ref().and_then(|contract| {
            let trick = contract.position.table.trick?;
            Some(deck.player_in(trick.by, contract.landlord))
        });
        PlayerView {
            viewer,
            setup: Setup { rules: self.rules(), purses: Default::default(), ..self.setup },
            shuffle: self.deal.shuffle(),
            phase: self.phase(),
            waiting: self.waiting(),
            hand: match viewer {
                Viewer::Player(player) => self.hand(player),
                Viewer::Spectator => Cards::EMPTY,
            },
            left: deck.by_player(|player| self.hand(player).len() as u8),
            shown: deck.by_player(|player| self.is_shown(player).then(|| self.hand(player))),
            bids: self.auction.bids.to_vec(),
            landlord: self.landlord(),
            bottom: self.bottom_known_to(Some(viewer)).unwrap_or_default(),
            wild: self.wild().to_vec(),
            handicap: self
                .contract
                .as_ref()
                .map_or(Handicap::NONE, |contract| contract.position.table.handicap),
            doubles: deck.by_player(|player| self.double_known_to(viewer, player)),
            history: self.record.turns().collect(),
            last: last_by.zip(self.record.latest_play()),
            bid: self.standing_bid(),
            multiplier: self.multiplier(),
            outcome: self.outcome(),
        }
    }

    /// The bottom, once the landlord has taken it and if `viewer` sees it. No viewer stands for the server.
    pub(super) fn bottom_known_to(&self, viewer: Option<Viewer>) -> Option<Cards> {
        let landlord = Viewer::Player(self.landlord().filter(|_| self.is_bottom_taken())?);
        let sees = self.deck().has_open_bottom() || viewer.is_none_or(|viewer| viewer == landlord);
        Some(self.deal.bottom).filter(|bottom| sees && !bottom.is_empty())
    }

    /// The factor that `player` chose, unless they have not or `viewer` may not know it yet.
    pub(super) fn double_known_to(&self, viewer: Viewer, player: Player) -> Option<u8> {
        let contract = self.contract.as_ref()?;
        let is_hidden = self.hides_doubles() && viewer != Viewer::Player(player);
        contract.doubles[self.seat_of(player)?].filter(|_| !is_hidden)
    }

    /// Whether the players are doubling together, and not all have answered.
    pub(super) fn hides_doubles(&self) -> bool {
        let doubling = self.setup.doubling.zip(self.contract.as_ref());
        doubling.is_some_and(|(doubling, contract)| doubling.hides(self.deck(), &contract.doubles))
    }
}
