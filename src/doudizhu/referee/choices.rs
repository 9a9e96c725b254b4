//! The buttons that a client offers.

use super::{Action, Bid, Game, NO_DOUBLE, Player, TOP_BID};

impl Game {
    /// Every action without cards that the referee would accept from `player` now: bids, doubles, a
    /// pass, and showing the hand. Declining comes first.
    pub fn choices(&self, player: Player) -> Vec<Action> {
        let points = (0..=TOP_BID).map(Bid::Points);
        let bids = points.chain([Bid::Call(false), Bid::Call(true)]).map(Action::Bid);
        let factors = self.setup.doubling.unwrap_or_default().offered().iter();
        let doubles = [NO_DOUBLE].into_iter().chain(factors).map(Action::Double);
        let pass = Action::from(None);
        let candidates = bids.chain(doubles).chain([pass, Action::Show]);
        candidates.filter(|&action| self.clone().act(player, action).is_ok()).collect()
    }
}
