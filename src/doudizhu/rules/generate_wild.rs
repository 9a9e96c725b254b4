//! Listing every legal play where some cards are wild, or come from two decks.

use rustc_hash::FxHashSet;

use super::wild::is_single_bomb;
use super::{Group, Play, Rules};
use crate::doudizhu::cards::Hand;

impl Rules {
    /// [`Rules::moves`] for any variant: by shape, rank and the wild cards spent, and bombs last.
    #[inline(never)]
    pub(super) fn variant_moves(&self, hand: Hand, last: Option<Group>) -> Vec<Play> {
        let mut plays = self.plays_with_naturals(hand, last);
        let (_, wilds) = self.naturals_and_wilds(hand);
        for_each_part(wilds, 1, wilds.len(), &mut |cards| {
            plays.extend(self.check(hand, cards, last).ok().flatten());
        });
        plays.sort_unstable_by_key(|&Play { cards, group }| {
            let spent = cards.only(self.wild()).len();
            (group.bomb_order(), group.kind, group.length, group.rank, spent, cards)
        });
        plays
    }

    /// Tries the groups in the order in which [`Rules::check`] prefers them, so that the first
    /// reading found for some cards is the one to keep.
    fn plays_with_naturals(&self, hand: Hand, last: Option<Group>) -> Vec<Play> {
        let (naturals, wilds) = self.naturals_and_wilds(hand);
        let bombs: Vec<_> = self.bombs_with_naturals(hand, last);
        let mut plays = if last.is_none() { bombs.clone() } else { Vec::new() };
        let mut found: FxHashSet<Hand> = plays.iter().map(|play| play.cards).collect();
        let mut add = |play: Play| plays.extend(found.insert(play.cards).then_some(play));
        for group in self.ordinary_groups(hand, last) {
            if wilds.is_empty() {
                self.with_body(hand, group, &mut add);
                continue;
            }
            for_each_natural_part(group, naturals, wilds.len(), &mut |part| {
                let missing = group.size() - part.len();
                if self.face(part + take_lowest(wilds, missing), group).is_some() {
                    let mut complete = |spent| add(Play { cards: part + spent, group });
                    for_each_part(wilds, missing, missing, &mut complete);
                }
            });
        }
        bombs.into_iter().for_each(add);
        plays
    }

    /// The groups whose body `hand` can make and play on `last`, by shape and then highest first.
    /// Of the bombs, only chains are among them.
    pub fn ordinary_groups(&self, hand: Hand, last: Option<Group>) -> impl Iterator<Item = Group> {
        let (naturals, wilds) = self.naturals_and_wilds(hand);
        let fits = move |&(kind, length): &(_, u8)| {
            let shape = Group { kind, length, ..Group::ROCKET };
            last.is_none_or(|last| kind.is_bomb() || last.same_shape(shape))
                && !is_single_bomb(kind)
                && shape.size() <= hand.len()
                && (!self.allows_only_last(kind) || shape.size() == hand.len())
        };
        let of_shape = move |(kind, length)| {
            self.bodies_within_reach(kind, length, naturals, wilds.len()).rev()
        };
        let groups = self.shapes().filter(fits).flat_map(of_shape);
        groups.filter(move |group| last.is_none_or(|last| group.beats(last)))
    }

    fn bombs_with_naturals(&self, hand: Hand, last: Option<Group>) -> Vec<Play> {
        let (naturals, wilds) = self.naturals_and_wilds(hand);
        let mut bombs = Vec::new();
        let mut add = |cards| {
            let group =
                self.bomb_reading(cards).filter(|bomb| last.is_none_or(|last| bomb.beats(last)));
            bombs.extend(group.map(|group| Play { cards, group }));
        };
        for rank in naturals.ranks() {
            for count in 1..=naturals.count(rank) {
                for_each_part(wilds, 0, wilds.len(), &mut |spent| {
                    add(Hand::of(rank, count) + spent);
                });
            }
        }
        if hand.contains(self.deck().rocket()) {
            add(self.deck().rocket());
        }
        bombs
    }
}

/// Visits the parts of `naturals` that may be `group` once at most so many `wilds` are added.
fn for_each_natural_part(group: Group, naturals: Hand, wilds: usize, visit: &mut dyn FnMut(Hand)) {
    let body = group.body();
    let spare = naturals.saturating_sub(body);
    let fewest = group.size().saturating_sub(wilds).max(1);
    for_each_part(naturals - spare, body.len().saturating_sub(wilds), body.len(), &mut |in_body| {
        let fewest_kickers = fewest.saturating_sub(in_body.len());
        for_each_part(spare, fewest_kickers, group.size() - body.len(), &mut |kickers| {
            visit(in_body + kickers);
        });
    });
}

/// Visits each part of `cards` that has from `fewest` to `most` cards.
fn for_each_part(cards: Hand, fewest: usize, most: usize, visit: &mut dyn FnMut(Hand)) {
    fn extend(part: Hand, mut rest: Hand, fewest: usize, most: usize, visit: &mut dyn FnMut(Hand)) {
        if part.len() >= fewest {
            visit(part);
        }
        if part.len() >= most {
            return;
        }
        for rank in rest.ranks() {
            if part.len() + rest.len() < fewest {
                return;
            }
            let card = Hand::of(rank, 1);
            extend(part + card, rest - card, fewest, most, visit);
            rest -= Hand::of(rank, rest.count(rank));
        }
    }
    extend(Hand::EMPTY, cards, fewest, most, visit);
}

fn take_lowest(cards: Hand, count: usize) -> Hand {
    cards.cards().take(count).collect()
}
