//! Hands that may become a puzzle, and small random changes to them.

use crate::doudizhu::cards::{Hand, Rank, RankSet};
use crate::doudizhu::endgame::State;
use crate::doudizhu::rules::Group;
use crate::rng::Rng;

const LANDLORD: usize = 0;

/// Hands from one deck, with the first to lead. The third may be empty.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Draft(pub [Hand; 3]);

impl Draft {
    /// Hands of a few singles and pairs. Puzzles that start larger seldom become hard.
    pub fn small(rng: &mut Rng, players: usize) -> Self {
        let mut draft = Self([Hand::EMPTY; 3]);
        for player in 0..players {
            let size = Self::fewest_cards(player, players) + rng.below(2);
            while draft.0[player].len() < size {
                draft.give(player, Hand::of(any_rank(rng), single_or_pair(rng)));
            }
        }
        draft
    }

    /// Whether no hand is too short to be of interest, or longer than `most_cards`.
    pub fn fits(&self, players: usize, most_cards: usize) -> bool {
        let sizes = |player| Self::fewest_cards(player, players)..=most_cards;
        (0..players).all(|player| sizes(player).contains(&self.0[player].len()))
    }

    fn fewest_cards(player: usize, players: usize) -> usize {
        if player == LANDLORD || players == 2 { 4 } else { 2 }
    }

    pub fn state(&self) -> State {
        State::new(self.0, LANDLORD, None, LANDLORD)
    }

    /// The hands with cards added, taken away or moved to another rank.
    pub fn changed(mut self, rng: &mut Rng) -> Self {
        let peasant = self.any_peasant(rng);
        let (player, rank, width) =
            ([LANDLORD, peasant][rng.below(2)], any_rank(rng), single_or_pair(rng));
        let held = self.any_group(rng, player);
        match rng.below(12) {
            0..4 => self.give(player, Hand::of(rank, width)),
            4..8 => {
                self.give(LANDLORD, Hand::of(rank, width));
                self.give(peasant, Hand::of(any_rank(rng), width));
            }
            8..10 => self.0[player] -= Hand::each(held.ranks(), 1),
            10 => self.replace(player, held, rank),
            _ => {
                let straight = Hand::each(RankSet::run(rank, 5) & RankSet::CHAINABLE, 1);
                let shape = if rng.below(3) == 0 { straight } else { Hand::of(rank, 3) };
                self.give(player, shape.saturating_sub(self.0[player]));
            }
        }
        self
    }

    /// The hands with one group moved to a free rank, in the landlord's favour or against it.
    pub fn tilted(mut self, rng: &mut Rng, for_the_landlord: bool) -> Self {
        let player = if rng.below(2) == 0 { LANDLORD } else { self.any_peasant(rng) };
        let held = self.any_group(rng, player);
        let above = held.ranks().lowest().map_or(RankSet::EMPTY, RankSet::above);
        let goes_up = for_the_landlord == (player == LANDLORD);
        let side = if goes_up { above } else { RankSet::ALL - above };
        if let Some(rank) = any_of(rng, side - self.0[player].ranks()) {
            self.replace(player, held, rank);
        }
        self
    }

    /// With a short hand after the landlord's, which can follow `play` and has low cards besides.
    pub fn with_a_partner(self, rng: &mut Rng, play: Group) -> Self {
        let mut draft = Self([self.0[LANDLORD], Hand::EMPTY, self.0[1]]);
        if let Some(rank) = RankSet::above(play.rank).nth(rng.below(3)) {
            draft.give(1, Hand::of(rank, play.width()));
        }
        let size = 2 + rng.below(2);
        while draft.0[1].len() < size {
            draft.give(1, Hand::of((0..5).fold(any_rank(rng), |low, _| low.min(any_rank(rng))), 1));
        }
        draft
    }

    fn any_peasant(&self, rng: &mut Rng) -> usize {
        1 + rng.below(if self.0[2].is_empty() { 1 } else { 2 })
    }

    /// All of a player's cards of one rank.
    fn any_group(&self, rng: &mut Rng, player: usize) -> Hand {
        let hand = self.0[player];
        any_of(rng, hand.ranks()).map_or(Hand::EMPTY, |rank| hand.only(RankSet::of(rank)))
    }

    fn replace(&mut self, player: usize, held: Hand, rank: Rank) {
        self.0[player] -= held;
        self.give(player, Hand::of(rank, held.len() as u8));
    }

    /// Gives as many of `cards` as the deck has left.
    fn give(&mut self, player: usize, cards: Hand) {
        let left = self.0.into_iter().fold(Hand::DECK, |left, hand| left - hand);
        self.0[player] += cards - cards.saturating_sub(left);
    }
}

fn single_or_pair(rng: &mut Rng) -> u8 {
    [1, 1, 2][rng.below(3)]
}

fn any_rank(rng: &mut Rng) -> Rank {
    any_of(rng, RankSet::ALL).expect("there are ranks")
}

fn any_of(rng: &mut Rng, mut ranks: RankSet) -> Option<Rank> {
    ranks.nth(rng.below(ranks.size()))
}
