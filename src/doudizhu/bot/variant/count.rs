//! The card counter.

use super::imagine::Dealer;
use super::knowledge::{Knowledge, think};
use crate::doudizhu::bot::{Count, Holding, Robot};
use crate::doudizhu::cards::{Hand, Rank, RankSet};
use crate::doudizhu::game::{Seat, View};
use crate::doudizhu::rules::Kind;

/// The weight of holding 0 to 8 cards of a rank.
type ByCount = [f64; 9];

impl Robot<'_> {
    /// [`Robot::count`]. With wild cards, a rank is among the bombs if they could complete it.
    pub(in crate::doudizhu::bot) fn count_in_variant(&self, view: &View) -> Count {
        think(self.weights, view, 0, |knowledge, scratch| {
            let (rules, table, unseen) = (view.rules(), view.table(), view.unseen());
            let dealer = match knowledge.unnamed() {
                0 => Dealer::judged(knowledge, table, scratch),
                _ => Dealer::even(knowledge, table),
            };
            let others = || table.deck.others(view.seat());
            let is_possible =
                |cards: Hand| others().any(|other| may_hold_all(knowledge, other, cards));
            let (_, wilds) = rules.naturals_and_wilds(unseen);
            let could_bomb = |&rank: &Rank| {
                let stand_ins = wilds.only(RankSet::ALL - RankSet::of(rank));
                let with = |own: u8| {
                    Hand::of(rank, own) + stand_ins.cards().take((4 - own).into()).collect()
                };
                (1..=4).map(with).any(|cards| cards.len() == 4 && is_possible(cards))
            };
            let chain_bombs =
                || rules.chain_bombs(unseen).filter(|chain| is_possible(chain.body())).collect();
            Count {
                unseen,
                bombs: (unseen.ranks() - RankSet::JOKERS).filter(could_bomb).collect(),
                rocket: is_possible(table.deck.rocket()),
                chain_bombs: rules.allows(Kind::ChainBomb).then(chain_bombs),
                seats: others()
                    .enumerate()
                    .map(|(place, seat)| holding(knowledge, &dealer, place, seat))
                    .collect(),
            }
        })
    }
}

fn may_hold_all(knowledge: &Knowledge, other: Seat, cards: Hand) -> bool {
    let table = knowledge.view.table();
    let known = knowledge.known_of(other, table);
    let missing = cards.saturating_sub(known);
    knowledge.pool(table).contains(missing)
        && known.len() + missing.len() <= table.left[other].into()
}

/// The chances of one seat's cards, weighing it against all the other piles together.
fn holding(knowledge: &Knowledge, dealer: &Dealer, place: usize, seat: Seat) -> Holding {
    let table = knowledge.view.table();
    let (known, size) = (knowledge.known_of(seat, table), dealer.room[place]);
    let weights: Vec<ByCount> = Rank::all().map(|rank| weights_of(dealer, place, rank)).collect();
    let ways_without = |left_out: RankSet| {
        ways_by_size((RankSet::ALL - left_out).map(|rank| &weights[rank.index()]), size)
    };
    let total = ways_without(RankSet::EMPTY)[size].max(f64::MIN_POSITIVE);
    let mut chances = [[0.0; 9]; Rank::COUNT];
    for rank in Rank::all() {
        let ways = ways_without(RankSet::of(rank));
        for drawn in 0..=usize::from(dealer.pool.count(rank)).min(size) {
            let chance = weights[rank.index()][drawn] * ways[size - drawn] / total;
            chances[rank.index()][drawn + usize::from(known.count(rank))] = chance as f32;
        }
    }
    let missing = table.deck.rocket().saturating_sub(known);
    let of_jokers: f64 = RankSet::JOKERS
        .map(|rank| weights[rank.index()][usize::from(missing.count(rank))])
        .product();
    let rocket = size
        .checked_sub(missing.len())
        .map_or(0.0, |rest| of_jokers * ways_without(RankSet::JOKERS)[rest] / total);
    Holding { seat, left: table.left[seat], chances, rocket: rocket as f32 }
}

/// The ways for the pile in `place` to take so many cards of `rank`, each tilted against the other piles.
fn weights_of(dealer: &Dealer, place: usize, rank: Rank) -> ByCount {
    let (tilts, copies) = (dealer.tilts[rank.index()], f64::from(dealer.pool.count(rank)));
    let elsewhere = (0..tilts.len()).filter(|&pile| pile != place);
    let room: f32 = elsewhere.clone().map(|pile| dealer.room[pile] as f32).sum();
    let pull: f32 = elsewhere.map(|pile| dealer.room[pile] as f32 * tilts[pile]).sum();
    let odds = if room > 0.0 { f64::from(tilts[place] * room / pull) } else { 1.0 };
    let mut weights = [1.0; 9];
    for held in 1..weights.len() {
        weights[held] =
            weights[held - 1] * odds * (copies + 1.0 - held as f64).max(0.0) / held as f64;
    }
    weights
}

/// For each size up to `most`, the weight of the ways to take so many cards of these ranks.
fn ways_by_size<'a>(ranks: impl Iterator<Item = &'a ByCount>, most: usize) -> Vec<f64> {
    let mut ways = vec![0.0; most + 1];
    ways[0] = 1.0;
    for weights in ranks {
        for size in (0..=most).rev() {
            ways[size] = weights
                .iter()
                .take(size + 1)
                .enumerate()
                .map(|(held, weight)| weight * ways[size - held])
                .sum();
        }
    }
    ways
}
