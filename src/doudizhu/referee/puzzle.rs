//! A game that starts from a puzzle's open hands.

use super::{Deal, Game};
use crate::doudizhu::cards::{Cards, Hand};
use crate::doudizhu::rules::Variant;
use crate::doudizhu::trick::{OpenHandsError, VariantPosition};

impl Deal {
    /// A puzzle's two or three `hands`, unless they are no position. The other cards are out of play.
    pub fn of_puzzle(hands: &[Cards]) -> Result<Self, OpenHandsError> {
        let ranks: Vec<_> = hands.iter().copied().map(Cards::ranks).collect();
        let seating = VariantPosition::of_puzzle(&ranks)?.table.deck;
        let mut rest = Cards::DECK;
        for &hand in hands {
            if !rest.contains(hand) {
                return Err(OpenHandsError::Surplus((hand - rest).ranks()));
            }
            rest = rest - hand;
        }
        let deal = Self::of_hands(Variant::Standard, hands.into(), Cards::EMPTY);
        Ok(Self { seating, is_puzzle: true, ..deal })
    }

    /// As [`Deal::of_puzzle`], for cards without suits.
    pub fn of_puzzle_by_ranks(hands: &[Hand]) -> Result<Self, OpenHandsError> {
        VariantPosition::of_puzzle(hands)?;
        let mut rest = Cards::DECK;
        let take = |&ranks: &Hand| {
            let cards = rest.pick(ranks).expect("one deck has all the hands");
            rest = rest - cards;
            cards
        };
        let hands: Vec<_> = hands.iter().map(take).collect();
        Ok(Self { has_suits: false, ..Self::of_puzzle(&hands)? })
    }
}

impl Game {
    /// Whether the game began from [`Deal::of_puzzle`], under [`Setup::of_puzzle`](super::Setup::of_puzzle).
    ///
    /// ```
    /// use qipai::doudizhu::referee::{Deal, Game, Setup};
    /// use qipai::doudizhu::rules::Rules;
    ///
    /// let deal = Deal::of_puzzle_by_ranks(&["32".parse()?, "4A".parse()?])?;
    /// let game = Game::new(Setup::of_puzzle(Rules::TOURNAMENT), deal);
    /// assert!(game.is_puzzle() && game.deck().player_count() == 2);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn is_puzzle(&self) -> bool {
        self.deal.is_puzzle
    }
}
