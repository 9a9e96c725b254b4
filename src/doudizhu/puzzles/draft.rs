//! Hands that may become a puzzle, and small random changes to them.

use crate::doudizhu::cards::{Hand, Rank, RankSet};
use crate::doudizhu::endgame::State;
use crate::rng::Rng;

/// Two or three hands from one deck.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Draft {
    pub hands: [Hand; 3],
    pub players: usize,
}

impl Draft {
    pub fn random(rng: &mut Rng, players: usize) -> Self {
        let mut draft = Self { hands: [Hand::EMPTY; 3], players };
        for player in 0..players {
            let size = if player == 0 { 4 + rng.below(3) } else { 5 - players + rng.below(3) };
            while draft.hands[player].len() < size {
                draft.give(player, random_group(rng));
            }
        }
        draft
    }

    pub fn fits(&self, most_cards: usize) -> bool {
        let [landlord, down, up] = self.hands;
        self.hands[..self.players].iter().all(|hand| !hand.is_empty())
            && landlord.len() <= most_cards
            && (down + up).len() <= most_cards
    }

    pub fn state(&self) -> State {
        State::new(self.hands, 0, None, 0)
    }

    pub fn changed(mut self, rng: &mut Rng) -> Self {
        let player = rng.below(self.players);
        match rng.below(10) {
            0..2 => self.give(player, random_group(rng)),
            2..6 => {
                let group = random_group(rng);
                self.give(0, group);
                let other = 1 + rng.below(self.players - 1);
                let like = Hand::of(random_rank(rng), group.len().min(2) as u8);
                self.give(other, like);
            }
            6..7 => {
                self.give(player, random_group(rng));
                self.give(player, random_group(rng));
            }
            _ => {
                let hand = self.hands[player];
                let rank = hand.ranks().nth(rng.below(hand.ranks().size())).unwrap();
                let count = if rng.below(2) == 0 { 1 } else { hand.count(rank) };
                self.hands[player] -= Hand::of(rank, count);
                self.give(player, Hand::of(random_rank(rng), count));
            }
        }
        self
    }

    fn give(&mut self, player: usize, cards: Hand) {
        let [first, second, third] = self.hands;
        if (Hand::DECK - first - second - third).contains(cards) {
            self.hands[player] += cards;
        }
    }
}

fn random_rank(rng: &mut Rng) -> Rank {
    Hand::DECK.cards().nth(rng.below(54)).unwrap()
}

fn random_group(rng: &mut Rng) -> Hand {
    let rank = random_rank(rng);
    match rng.below(40) {
        0..22 => Hand::of(rank, 1),
        22..34 => Hand::of(rank, 2),
        34..38 => Hand::of(rank, 3),
        _ => Hand::each(RankSet::run(rank, 5) & RankSet::CHAINABLE, 1),
    }
}
