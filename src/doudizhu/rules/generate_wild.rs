//! Listing every legal play where some cards are wild, or come from two decks.

use std::collections::hash_map::Entry;

use rustc_hash::FxHashMap;

use super::wild::is_single_bomb;
use super::{Group, Kind, Play, Rules};
use crate::doudizhu::cards::Hand;

impl Rules {
    /// [`Rules::moves`] for any variant: by shape, rank and the wild cards spent, and bombs last.
    #[inline(never)]
    pub(super) fn variant_moves(&self, hand: Hand, last: Option<Group>) -> Vec<Play> {
        let (_, wilds) = self.naturals_and_wilds(hand);
        let mut plays = self.plays_with_naturals(hand, last);
        let mut wilds_by_count = vec![Vec::new(); wilds.len() + 1];
        for_each_part(wilds, 1, wilds.len(), &mut |cards| {
            wilds_by_count[cards.len()].push(cards);
            plays.extend(self.check(hand, cards, last).ok().flatten());
        });
        let wild = self.wild();
        plays.sort_by_cached_key(|&Play { cards, group }| {
            let spent = cards.only(wild).len() as u8;
            (group.bomb_order(), group.kind, group.length, group.rank, spent, cards)
        });

        // Beside a natural card, any wild cards do as well as the lowest.
        let mut moves = Vec::with_capacity(plays.len());
        for play in plays {
            let (naturals, spent) = self.naturals_and_wilds(play.cards);
            if naturals.is_empty() || spent.is_empty() {
                moves.push(play);
            } else {
                let with = |&chosen: &Hand| Play { cards: naturals + chosen, ..play };
                moves.extend(wilds_by_count[spent.len()].iter().map(with));
            }
        }
        moves
    }

    /// The plays that have a natural card and spend the lowest wild ones. It tries the groups in the
    /// order in which [`Rules::check`] prefers them, so the first reading of some cards is kept.
    fn plays_with_naturals(&self, hand: Hand, last: Option<Group>) -> Vec<Play> {
        let (naturals, wilds) = self.naturals_and_wilds(hand);
        let lowest_wilds: Vec<Hand> =
            (0..=wilds.len()).map(|count| wilds.cards().take(count).collect()).collect();
        let bombs = self.bombs_with_naturals(hand, last, &lowest_wilds);
        let mut readings = FxHashMap::default();
        if last.is_none() {
            readings.extend(bombs.iter().map(|bomb| (bomb.cards, bomb.group)));
        }
        self.for_each_ordinary_group(hand, last, |group| {
            if wilds.is_empty() {
                self.with_body(hand, group, &mut |play| {
                    readings.entry(play.cards).or_insert(group);
                });
                return;
            }
            for_each_natural_part(group, naturals, wilds.len(), &mut |part| {
                let cards = part + lowest_wilds[group.size() - part.len()];
                if let Entry::Vacant(unread) = readings.entry(cards)
                    && self.face(cards, group).is_some()
                {
                    unread.insert(group);
                }
            });
        });
        for bomb in bombs {
            readings.entry(bomb.cards).or_insert(bomb.group);
        }
        readings.into_iter().map(|(cards, group)| Play { cards, group }).collect()
    }

    /// Visits the groups whose body `hand` can make and play on `last`, by shape and then highest first.
    /// Of the bombs, only chains are among them.
    #[inline]
    pub fn for_each_ordinary_group(
        &self,
        hand: Hand,
        last: Option<Group>,
        mut visit: impl FnMut(Group),
    ) {
        let (naturals, wilds) = self.naturals_and_wilds(hand);
        let may_answer = |kind: Kind| last.is_none_or(|last| kind.is_bomb() || kind == last.kind);
        for kind in self.kinds().filter(|&kind| may_answer(kind) && !is_single_bomb(kind)) {
            for length in self.lengths(kind) {
                let size = Group { kind, length, ..Group::ROCKET }.size();
                let tops = self.tops_within_reach(kind, length, naturals, wilds.len());
                if size > hand.len() || tops.is_empty() {
                    break;
                }
                if size == hand.len() || !self.allows_only_last(kind) {
                    let groups = tops.rev().map(|rank| Group::of(kind, rank, length));
                    groups
                        .filter(|group| last.is_none_or(|last| group.beats(last)))
                        .for_each(&mut visit);
                }
            }
        }
    }

    /// The rocket, and the bombs of natural cards and any one choice among `wilds`.
    fn bombs_with_naturals(&self, hand: Hand, last: Option<Group>, wilds: &[Hand]) -> Vec<Play> {
        let (naturals, _) = self.naturals_and_wilds(hand);
        let mut bombs = Vec::new();
        let mut add = |cards| {
            let group =
                self.bomb_reading(cards).filter(|bomb| last.is_none_or(|last| bomb.beats(last)));
            bombs.extend(group.map(|group| Play { cards, group }));
        };
        for rank in naturals.ranks() {
            for count in 1..=naturals.count(rank) {
                wilds.iter().for_each(|&spent| add(Hand::of(rank, count) + spent));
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
