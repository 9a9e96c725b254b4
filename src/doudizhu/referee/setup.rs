//! What a table agrees before the deal.

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use super::{Doubling, Player, Purse};
use crate::doudizhu::game::Scoring;
use crate::doudizhu::rules::Rules;

/// A style of bidding.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, IntoStaticStr, VariantArray, Serialize, Deserialize,
)]
#[strum(serialize_all = "snake_case")]
#[serde(rename_all = "snake_case")]
pub enum Bidding {
    /// 叫分: each player in turn passes or names more points, up to 3.
    #[default]
    Points,
    /// 叫地主, 抢地主: one player calls, each later one may rob, and the caller may rob back.
    Rob,
    /// 叫地主 alone: the first to call is the landlord.
    Call,
    /// The first player is the landlord, at a bid of 1.
    None,
}

/// The options of one game: a room's rules. Arrays are by player.
///
/// ```
/// use qipai::doudizhu::game::Scoring;
/// use qipai::doudizhu::referee::{Bidding, Deal, Doubling, Game, Phase, Setup, Shuffle};
///
/// let setup = Setup {
///     bidding: Bidding::None,
///     doubling: Some(Doubling { together: true, ..Doubling::default() }),
///     scoring: Scoring { base: 10, cap: Some(64), ..Scoring::USUAL },
///     ..Setup::default()
/// };
/// let game = Game::new(setup, Deal::seeded(1, Shuffle::Fair));
/// assert_eq!((game.phase(), game.waiting().len()), (Phase::Doubling, 3));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Setup {
    /// What may be played.
    pub rules: Rules,
    /// How the landlord is found.
    pub bidding: Bidding,
    /// 必叫: a hand with both jokers or four twos may not pass while nobody has bid.
    pub must_bid: bool,
    /// Who bids first; without bidding, the landlord.
    pub first: Player,
    /// When all three pass, the first bidder is the landlord at a bid of 1. Otherwise the deal is void.
    pub force_landlord: bool,
    /// How players may double before the first lead, if they may.
    pub doubling: Option<Doubling>,
    /// Whether the landlord may show their hand (明牌) before the first lead.
    pub showing: bool,
    /// Who chose before the deal to play with their hand shown.
    pub shown: [bool; 3],
    /// What the room pays for.
    pub scoring: Scoring,
    /// The most that each player may lose and win.
    pub purses: [Purse; 3],
}

impl Setup {
    /// Who bids first: the first player from `first` on who showed before the deal, or else `first`.
    pub fn first_bidder(&self) -> Player {
        let in_order = [0, 1, 2].map(|turns| self.first.after(turns));
        in_order.into_iter().find(|&player| self.shown[player]).unwrap_or(self.first)
    }

    /// Who is the landlord if nobody bids.
    pub(super) fn default_landlord(&self) -> Option<Player> {
        if self.bidding == Bidding::None {
            return Some(self.first);
        }
        let bidder = self.first_bidder();
        (self.force_landlord || self.shown[bidder]).then_some(bidder)
    }
}
