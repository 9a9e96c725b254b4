//! What a table agrees before the deal.

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use super::{Deal, Doubling, Player, Purse};
use crate::doudizhu::cards::Deck;
use crate::doudizhu::rules::{Rules, Switch, Variant};
use crate::doudizhu::trick::{BottomBonus, Scoring};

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
    /// 叫地主, 抢地主: one player calls, each later one may rob, and the caller may rob back. Two
    /// players rob in turn, up to four yeses in all.
    Rob,
    /// 叫地主 alone: the first to call is the landlord.
    Call,
    /// The first player is the landlord, at a bid of 1.
    None,
}

/// The options of one game: a room's rules. Arrays are by player.
///
/// ```
/// use qipai::doudizhu::trick::Scoring;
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
    /// What may be played. The wild ranks are the deal's.
    pub rules: Rules,
    /// How the landlord is found.
    pub bidding: Bidding,
    /// 必叫: a hand with both jokers or four twos may not pass while nobody has bid.
    pub must_bid: bool,
    /// Who bids first; without bidding, the landlord.
    pub first: Player,
    /// When all pass, the first bidder is the landlord at a bid of 1. Otherwise the deal is void.
    pub force_landlord: bool,
    /// How players may double before the first lead, if they may.
    pub doubling: Option<Doubling>,
    /// Whether the landlord may show their hand (明牌) before the first lead.
    pub showing: bool,
    /// With `showing`: any player may show, from the deal until the first lead.
    pub anyone_shows: bool,
    /// Who chose before the deal to play with their hand shown.
    pub shown: [bool; Deck::MOST_PLAYERS],
    /// What the room pays for.
    pub scoring: Scoring,
    /// The most that each player may lose and win.
    pub purses: [Purse; Deck::MOST_PLAYERS],
}

/// An option that the room or its deal has no use for. Each message starts with the option.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SetupError {
    /// Points with two players.
    #[error("bidding: two players call and rob, and cannot bid points")]
    PointsForTwo,
    /// A factor for calling or robbing with two players.
    #[error(
        "scoring: with two players the yeses make a bid of 2, 4, 5 or 6, so `call` and `rob` cannot be set"
    )]
    CallFactorForTwo,
    /// A bonus for the bottom with four players.
    #[error("scoring.bottom: with four players the bottom stays hidden, and earns no bonus")]
    HiddenBottom,
    /// `bomb_limit` without points.
    #[error("bidding: the rule bomb_limit needs bids of points")]
    BombLimitWithoutPoints,
    /// An option that names a player whom the variant lacks.
    #[error("{0}: names a player who is not at this table")]
    NoSuchPlayer(&'static str),
    /// An option, and what the room lacks for it.
    #[error("{0}: has no effect without {1}")]
    Idle(&'static str, &'static str),
    /// Bidding for a bottom that nobody knows.
    #[error(
        "deal: a hand includes the bottom, so the deal needs its `bottom`, or bidding = \"none\""
    )]
    BiddingForUnknownBottom,
    /// Another landlord than the player who holds the bottom.
    #[error("first: the hand of {0} includes the bottom, so that is the landlord")]
    NotTheHolder(Player),
    /// A puzzle in another room than [`Setup::of_puzzle`].
    #[error("puzzle: takes no option of a room")]
    RoomForPuzzle,
}

impl Setup {
    /// The usual room for `rules`: their variant's bidding and factors, and no extra.
    pub fn usual(rules: Rules) -> Self {
        let variant = rules.variant();
        let bidding = if variant == Variant::TwoPlayers { Bidding::Rob } else { Bidding::Points };
        Self { rules, bidding, scoring: Scoring::usual_in(variant), ..Self::default() }
    }

    /// The only room for a puzzle: player 1 leads at once, for the usual stakes.
    pub fn of_puzzle(rules: Rules) -> Self {
        Self { bidding: Bidding::None, ..Self::usual(rules) }
    }

    /// This setup, unless its variant has no use for one of its options.
    pub fn checked(self) -> Result<Self, SetupError> {
        let Self { rules, bidding, scoring, .. } = self;
        let (deck, is_for_two) = (rules.deck(), rules.variant() == Variant::TwoPlayers);
        let doubling = self.doubling.unwrap_or_default();
        let absent = deck.player_count()..;
        let faults = [
            (is_for_two && bidding == Bidding::Points, SetupError::PointsForTwo),
            (
                is_for_two
                    && (scoring.call, scoring.rob) != (Scoring::USUAL.call, Scoring::USUAL.rob),
                SetupError::CallFactorForTwo,
            ),
            (
                !deck.has_open_bottom() && scoring.bottom != BottomBonus::NONE,
                SetupError::HiddenBottom,
            ),
            (
                rules.has(Switch::BombLimit) && matches!(bidding, Bidding::Rob | Bidding::Call),
                SetupError::BombLimitWithoutPoints,
            ),
            (
                doubling.only_doublers && !doubling.redouble,
                SetupError::Idle("only_doublers", "`redouble`"),
            ),
            (self.anyone_shows && !self.showing, SetupError::Idle("anyone_shows", "`showing`")),
            (!deck.players().contains(&self.first), SetupError::NoSuchPlayer("first")),
            (self.shown[absent.clone()].contains(&true), SetupError::NoSuchPlayer("shown")),
            (
                self.purses[absent].iter().any(|&purse| purse != Purse::default()),
                SetupError::NoSuchPlayer("purses"),
            ),
        ];
        faults.into_iter().find(|&(applies, _)| applies).map_or(Ok(self), |(_, fault)| Err(fault))
    }

    /// This setup, unless `deal` is a puzzle, or its bottom is unknown, and that does not suit it.
    pub fn for_deal(self, deal: &Deal) -> Result<Self, SetupError> {
        match deal.holder_of_unknown_bottom() {
            None if deal.is_puzzle && self != Self::of_puzzle(self.rules) => {
                Err(SetupError::RoomForPuzzle)
            }
            None => Ok(self),
            Some(_) if self.bidding != Bidding::None => Err(SetupError::BiddingForUnknownBottom),
            Some(holder) if holder != self.first => Err(SetupError::NotTheHolder(holder)),
            Some(_) if self.scoring.bottom != BottomBonus::NONE => {
                Err(SetupError::Idle("scoring.bottom", "the deal's `bottom`"))
            }
            Some(_) if self.doubles_before_bottom() => {
                Err(SetupError::Idle("doubling.before_bottom", "the deal's `bottom`"))
            }
            Some(_) => Ok(self),
        }
    }

    /// Whether the landlord takes the bottom only once all have doubled.
    pub fn doubles_before_bottom(&self) -> bool {
        self.doubling.is_some_and(|doubling| doubling.before_bottom)
    }

    /// Who bids first: the first player from `first` on who showed before the deal, or else `first`.
    pub fn first_bidder(&self) -> Player {
        let deck = self.rules.deck();
        let mut in_order =
            (0..deck.player_count()).map(|turns| deck.player_after(self.first, turns));
        in_order.find(|&player| self.shown[player]).unwrap_or(self.first)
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
