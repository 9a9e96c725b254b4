//! What the referee asks a player, with all that a robot needs to answer.

use super::{Bidding, DoubleFactors, Doubling, Game, Phase, Player, Refusal};
use crate::doudizhu::cards::Hand;
use crate::doudizhu::rules::Rules;
use crate::doudizhu::trick::{Bid, Opening, Scoring, Shuffle, VariantPosition, View, by_seat};

/// One player's turn in the bidding.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct BidQuestion {
    /// What will be played, with the wild ranks known so far.
    pub rules: Rules,
    /// The player's cards.
    pub hand: Hand,
    /// The style of bidding.
    pub bidding: Bidding,
    /// The bids so far, in order.
    pub earlier: Vec<Bid>,
    /// Whether 必叫 is in force.
    pub must_bid: bool,
    /// Whether the first bidder is the landlord when all pass.
    pub force_landlord: bool,
    /// How the players will be asked to double, if they will.
    pub doubling: Option<Doubling>,
    /// What the room pays for.
    pub scoring: Scoring,
    /// How the deck was mixed, if it is known.
    pub shuffle: Option<Shuffle>,
}

/// A player's turn in any phase. It holds nothing that the player may not know.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Question {
    /// What to bid.
    Bid(BidQuestion),
    /// Whether to double.
    Double {
        /// What the seat knows, before the first lead and in some rooms [before the bottom](View::awaits_bottom).
        view: View,
        /// What it may double by.
        factors: DoubleFactors,
    },
    /// What to play.
    Play {
        /// What the seat knows.
        view: View,
        /// Whether the room lets the landlord show their hand first.
        showing: bool,
    },
}

impl Question {
    /// What may be played, with the wild ranks known so far.
    pub fn rules(&self) -> &Rules {
        match self {
            Self::Bid(question) => &question.rules,
            Self::Double { view, .. } | Self::Play { view, .. } => view.rules(),
        }
    }

    /// The player's cards.
    pub fn hand(&self) -> Hand {
        match self {
            Self::Bid(question) => question.hand,
            Self::Double { view, .. } | Self::Play { view, .. } => view.hand(),
        }
    }

    /// How the deck was mixed, if it is known.
    pub fn shuffle(&self) -> Option<Shuffle> {
        match self {
            Self::Bid(question) => question.shuffle,
            Self::Double { view, .. } | Self::Play { view, .. } => view.shuffle(),
        }
    }

    /// What the room pays for.
    pub fn scoring(&self) -> &Scoring {
        match self {
            Self::Bid(question) => &question.scoring,
            Self::Double { view, .. } | Self::Play { view, .. } => &view.opening().scoring,
        }
    }
}

impl Game {
    /// What `player` is asked now, unless the game does not wait for them.
    pub fn question(&self, player: Player) -> Result<Question, Refusal> {
        let (phase, setup) = (self.phase(), &self.setup);
        self.require_turn(player, phase)?;
        Ok(match self.seat_view(player) {
            None => Question::Bid(BidQuestion {
                rules: self.rules(),
                hand: self.hand(player).ranks(),
                bidding: setup.bidding,
                earlier: self.auction.said().collect(),
                must_bid: setup.must_bid,
                force_landlord: setup.force_landlord,
                doubling: setup.doubling,
                scoring: setup.scoring,
                shuffle: self.deal.shuffle(),
            }),
            Some(view) if phase == Phase::Doubling => {
                Question::Double { view, factors: setup.doubling.unwrap_or_default().offered() }
            }
            Some(view) => Question::Play { view, showing: setup.showing },
        })
    }

    /// Whether `player` shows their hand, which takes no turn. There is no such question in the bidding.
    pub fn question_of_showing(&self, player: Player) -> Option<Question> {
        Some(Question::Play { view: self.seat_view(player)?, showing: true })
    }

    /// What the player to move knows, in the playing phase.
    pub fn robot_view(&self) -> Option<View> {
        self.seat_view(self.turn().filter(|_| self.phase() == Phase::Playing)?)
    }

    /// Every hand and the table, once there is a landlord. It is for the server alone.
    pub fn position(&self) -> Option<&VariantPosition> {
        self.contract.as_ref().map(|contract| &contract.position)
    }

    /// What `player` knows, once there is a landlord.
    fn seat_view(&self, player: Player) -> Option<View> {
        let contract = self.contract.as_ref()?;
        let deck = self.deck();
        let seat_of = |player: Player| deck.seat_of(player, contract.landlord);
        if self.is_puzzle() {
            return Some(contract.position.view_of_puzzle(seat_of(player), &self.rules()));
        }
        let players = by_seat(|seat| {
            deck.seats().contains(&seat).then(|| deck.player_in(seat, contract.landlord))
        });
        let opening = Opening {
            bids: self.auction.bids.iter().map(|&(bidder, bid)| (seat_of(bidder), bid)).collect(),
            doubles: players.map(|other| self.double_known_to(player.into(), other?)),
            shown: players.map(|other| {
                other.filter(|&other| self.is_shown(other)).map(|other| self.hand(other).ranks())
            }),
            scoring: self.setup.scoring,
            multiplier: Some(self.multiplier()),
            anyone_shows: self.setup.anyone_shows,
            only_doublers: self.setup.doubling.is_some_and(|doubling| doubling.only_doublers),
            shuffle: self.deal.shuffle(),
        };
        let history = self.record.history().collect();
        Some(contract.position.view_of(seat_of(player), &self.rules(), Some(history), opening))
    }
}
