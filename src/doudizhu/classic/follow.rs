//! The classic bot's answer to a play.

use super::pick::Pick;
use super::shapes::{ROCKET, as_one_play, body, longest_plane, with_kickers};
use super::valuer::Valuer;
use crate::doudizhu::cards::{Hand, RankSet};
use crate::doudizhu::rules::{Group, Kind, Play};
use crate::doudizhu::split::PLAY_COST;

/// Above this SumValue, four with two gets a bomb even when a higher four would do.
const BOMB_A_FOUR_ABOVE: i32 = 14;

impl Valuer {
    /// The answer of `hand` to `last` among the `legal` sets of cards; `None` is a pass.
    pub fn follow(
        &mut self,
        hand: Hand,
        last: Group,
        legal: impl Fn(Hand) -> bool,
    ) -> Option<Play> {
        if matches!(last.kind, Kind::Rocket | Kind::ChainBomb) {
            return None;
        }
        if self.rocket_leaves_one_play(hand) {
            return Some(ROCKET);
        }
        let rocket = hand.has_rocket().then_some(ROCKET);
        let lowest_bomb = bombs(hand).find(|bomb| bomb.group.beats(last)).or(rocket);
        if last.kind == Kind::Bomb {
            return lowest_bomb;
        }
        if let Some(play) = as_one_play(hand).filter(|play| play.group.beats(last) && legal(hand)) {
            return Some(play);
        }
        let candidates = same_shape(hand, last);
        if candidates.is_empty() && lowest_bomb.is_none() {
            return None;
        }

        let value = self.value(hand);
        let on_four = matches!(last.kind, Kind::FourSingles | Kind::FourPairs);
        if on_four && value.sum > BOMB_A_FOUR_ABOVE && lowest_bomb.is_some() {
            return lowest_bomb;
        }
        let least_score = value.score() - PLAY_COST;
        let mut pick = Pick::new(self, hand, legal, least_score);
        candidates.into_iter().for_each(|play| pick.offer(play));
        match pick.best {
            Some(play) => Some(play),
            None if on_four => lowest_bomb,
            None => self
                .spare_bomb(hand, least_score)
                .or(rocket.filter(|_| value.sum > ROCKET.group.value())),
        }
    }

    /// The last bomb that leaves a positive SumValue or reaches `least_score`, which each such
    /// bomb resets.
    fn spare_bomb(&mut self, hand: Hand, mut least_score: i32) -> Option<Play> {
        let mut chosen = None;
        for bomb in bombs(hand) {
            let rest = self.value(hand - bomb.cards);
            if rest.score() >= least_score || rest.sum > 0 {
                (least_score, chosen) = (rest.score(), Some(bomb));
            }
        }
        chosen
    }
}

fn bombs(hand: Hand) -> impl Iterator<Item = Play> {
    hand.at_least(4).map(|rank| body(Kind::Bomb, rank, 1))
}

/// The higher plays of the shape of `last`, in the order that the original weighs them.
fn same_shape(hand: Hand, last: Group) -> Vec<Play> {
    let Group { kind, length, .. } = last;
    let mut plays = Vec::new();
    for top in last.higher_bodies(hand) {
        let play = body(kind, top, length);
        let width = kind.kicker_width();
        match kind {
            _ if width == 0 => plays.push(play),
            Kind::PlaneSingles | Kind::PlanePairs if length > longest_plane(kind) => {}
            Kind::PlaneSingles | Kind::PlanePairs => {
                let first = plays.len();
                with_kickers(play, hand - play.cards, length, &mut |play| plays.push(play));
                // The original tries kickers in every order, so the highest one settles a tie.
                plays[first..].sort_unstable_by_key(|play| play.cards);
            }
            _ => {
                let one_of_each = Hand::each(hand.at_least(width) - RankSet::of(top), width);
                with_kickers(play, one_of_each, last.kickers(), &mut |play| plays.push(play));
            }
        }
    }
    plays
}
