//! The numbers by which each variant's robot bids and doubles, beyond what its networks say.
//!
//! They are fitted in self-play, for deals that were shuffled and for those that were not.

use super::hidden::chance_of_clumps;
use crate::doudizhu::cards::Hand;
use crate::doudizhu::encoding::{Call, OpeningSummary, SeatView, is_clumped};
use crate::doudizhu::referee::{BidQuestion, Question};
use crate::doudizhu::rules::Variant;
use crate::doudizhu::trick::{Handicap, Seat, Table};

#[derive(Clone, Copy)]
pub struct CallSettings {
    /// What the bidder's value of a bid lacks, and again for each player who has not yet spoken. It misjudges
    /// what it seldom tried in training.
    pub for_a_bid: f32,
    pub for_each_later_player: f32,
    /// And for each point that is bid beyond the first.
    pub for_each_further_point: f32,
    /// The bidder's value from which a hand makes the highest bid. A bidder that has seen few such hands may
    /// not know to raise the stake with them.
    pub top_bid_value: Option<f32>,
    /// Whether the judge doubles by its chance of winning, as a result from -1 to 1, and not by its expected points.
    pub doubles_by_chance: bool,
    /// What each peasant's double shifts that towards the peasants, beyond what the judge reads from it.
    pub for_each_doubler: f32,
    /// The least with which it doubles, as the landlord and as a peasant.
    pub doubles_from: [f32; 2],
}

const PLAIN: CallSettings = CallSettings {
    for_a_bid: 0.0,
    for_each_later_player: 0.0,
    for_each_further_point: 0.0,
    top_bid_value: None,
    doubles_by_chance: false,
    for_each_doubler: 0.0,
    doubles_from: [0.05; 2],
};

const RAISING: CallSettings = CallSettings { top_bid_value: Some(0.3), ..PLAIN };

impl CallSettings {
    pub fn of(question: &Question) -> Self {
        let variant = question.rules().variant();
        if looks_clumped(question) { Self::not_shuffled(variant) } else { Self::shuffled(variant) }
    }

    /// What the bidder's value of `call` lacks.
    pub fn correction(&self, question: &Question, call: Call) -> f32 {
        match (question, call) {
            (Question::Bid(BidQuestion { rules, earlier, .. }), Call::Bid(bid))
                if !bid.is_pass() =>
            {
                let later_players = (rules.deck().player_count() - 1).saturating_sub(earlier.len());
                self.for_a_bid
                    + self.for_each_later_player * later_players as f32
                    + self.for_each_further_point * f32::from(bid.points().saturating_sub(1))
            }
            _ => 0.0,
        }
    }

    fn shuffled(variant: Variant) -> Self {
        match variant {
            Variant::Standard => Self { for_each_further_point: 0.1, ..PLAIN },
            Variant::Wild => Self {
                for_a_bid: 0.3,
                for_each_later_player: 0.1,
                doubles_from: [-0.05, 0.2],
                ..RAISING
            },
            Variant::DoubleWild => Self { for_a_bid: 0.15, ..RAISING },
            Variant::TwoPlayers => Self { doubles_from: [-0.15, 0.1], ..RAISING },
            Variant::FourPlayers => Self {
                doubles_by_chance: true,
                for_each_doubler: 0.16,
                doubles_from: [0.03, 0.18],
                ..RAISING
            },
        }
    }

    /// Every hand then looks better than it is, as the others are full of bombs too.
    fn not_shuffled(variant: Variant) -> Self {
        match variant {
            Variant::Standard => PLAIN,
            Variant::Wild => Self { doubles_from: [0.5, 0.3], ..RAISING },
            Variant::DoubleWild => Self { for_a_bid: -0.3, doubles_from: [0.4, 0.05], ..RAISING },
            Variant::TwoPlayers => Self { for_a_bid: -0.5, doubles_from: [0.1, -0.1], ..RAISING },
            Variant::FourPlayers => Self { for_a_bid: -0.2, doubles_from: [0.05, 0.8], ..PLAIN },
        }
    }
}

/// By what the room says, or else by the player's own hand.
fn looks_clumped(question: &Question) -> bool {
    let chance = match question {
        Question::Bid(question) => {
            let table = Table::with_deck(question.rules.deck(), Hand::EMPTY, Handicap::NONE);
            let is_clumped = question.shuffle.and_then(is_clumped);
            let opening = OpeningSummary { is_clumped, ..OpeningSummary::usual(&question.rules) };
            chance_of_clumps(&SeatView::new(Seat::Down, question.hand, &table, None, &opening))
        }
        Question::Double { view, .. } | Question::Play { view, .. } => {
            let opening = OpeningSummary::of(view);
            chance_of_clumps(&SeatView::new(view.seat(), view.hand(), view.table(), None, &opening))
        }
    };
    chance > 0.5
}
