//! The moves worth a thought. Wild cards make thousands, so bodies are chosen before kickers.

use arrayvec::ArrayVec;

use super::plan::Planner;
use crate::doudizhu::cards::{Hand, Rank, RankSet};
use crate::doudizhu::rules::{Group, Play, Rules};
use crate::doudizhu::trick::Table;

/// Choices of kickers kept for each body.
const KICKER_CHOICES: usize = 2;
/// How many plays that spend wild cards are shown to the actor: ordinary ones, and bombs.
const WILD_PLAYS: usize = 7;
const WILD_BOMBS: usize = 3;
/// A lead spends more wild cards than this only if it leaves few cards.
const MOST_SPENT_ON_A_LEAD: usize = 2;
const FEW_CARDS: usize = 6;

/// Fills `actions` with the moves for the actor to score, the pass last.
pub fn shortlist(
    rules: &Rules,
    hand: Hand,
    table: &Table,
    planner: &mut Planner,
    actions: &mut Vec<Option<Play>>,
) {
    let (last, kept) = (table.last(), table.handicap.kept_by(table.turn));
    let is_worth_it = |group: Group, spent: usize| {
        last.is_some() || spent <= MOST_SPENT_ON_A_LEAD || hand.len() - group.size() <= FEW_CARDS
    };
    let mut spending = Vec::new();
    actions.clear();
    Lister { rules, hand, table, planner }.list(is_worth_it, &mut |play| {
        if table.goes_out(Some(play)) || play.cards.only(rules.wild()).is_empty() {
            actions.push(Some(play));
        } else {
            spending.push(play);
        }
    });
    if spending.len() > WILD_BOMBS {
        spending.sort_by_cached_key(|play| planner.plan(rules, hand - play.cards, kept).cost);
    }
    for (is_bomb, most) in [(false, WILD_PLAYS), (true, WILD_BOMBS)] {
        let of_class = spending.iter().filter(|play| play.group.kind.is_bomb() == is_bomb);
        actions.extend(of_class.take(most).copied().map(Some));
    }
    if last.is_some() {
        actions.push(None);
    }
}

/// Every body that the seat to move can play, with the fewest wild cards and a few choices of kickers.
pub fn cheapest_plays(
    rules: &Rules,
    hand: Hand,
    table: &Table,
    planner: &mut Planner,
) -> Vec<Play> {
    let mut plays = Vec::new();
    Lister { rules, hand, table, planner }.list(|_, _| true, &mut |play| plays.push(play));
    plays
}

struct Lister<'a> {
    rules: &'a Rules,
    hand: Hand,
    table: &'a Table,
    planner: &'a mut Planner,
}

/// Some natural cards, and how many wild ones go with them.
#[derive(Clone, Copy)]
struct Part {
    naturals: Hand,
    wilds: usize,
}

impl Lister<'_> {
    /// `is_worth_it` is asked about each ordinary group, with the wild cards that its body needs.
    fn list(&mut self, is_worth_it: impl Fn(Group, usize) -> bool, visit: &mut dyn FnMut(Play)) {
        let Self { rules, hand, table, .. } = *self;
        let (naturals, wilds) = rules.naturals_and_wilds(hand);
        let may_bomb = table.handicap.may_bomb(table.turn);
        // Groups of one shape come highest first, and the same cards are worth no lower reading.
        let mut listed = ArrayVec::<(Hand, Group), { Rank::COUNT }>::new();
        rules.for_each_ordinary_group(hand, table.last(), |group| {
            let missing = group.body().saturating_sub(naturals);
            let body = Part { naturals: group.body() - missing, wilds: missing.len() };
            if !is_worth_it(group, body.wilds) || (body.naturals.is_empty() && group.kickers() == 0)
            {
                return;
            }
            if listed.last().is_some_and(|(_, earlier)| !earlier.same_shape(group)) {
                listed.clear();
            }
            if body.wilds > 0 {
                if listed.iter().any(|&(earlier, _)| earlier == body.naturals) {
                    return;
                }
                listed.push((body.naturals, group));
            }
            self.with_kickers(group, body, visit);
        });
        let mut offer = |cards: Hand| {
            // Reading wild cards is slow, and fewer than a bomb answer only a play of their size.
            if cards.len() < 4 && table.last().is_some_and(|last| last.size() != cards.len()) {
                return;
            }
            let play = rules.check(hand, cards, table.last()).ok().flatten();
            if let Some(play) = play.filter(|play| may_bomb || !play.group.kind.is_bomb()) {
                visit(play);
            }
        };
        for_each_selection(wilds, &mut offer);
        if may_bomb {
            self.bombs(visit);
        }
    }

    /// Each size of bomb of each natural rank, and the rocket.
    fn bombs(&self, visit: &mut dyn FnMut(Play)) {
        let Self { rules, hand, table, .. } = *self;
        let (naturals, wilds) = rules.naturals_and_wilds(hand);
        let mut offer = |cards: Hand| {
            let beats = |bomb: &Group| table.last().is_none_or(|last| bomb.beats(last));
            if let Some(group) = rules.bomb_reading(cards).filter(beats) {
                visit(Play { cards, group });
            }
        };
        let fewest = 4usize.saturating_sub(wilds.len()).max(1) as u8;
        for rank in naturals.at_least(fewest) - RankSet::JOKERS {
            let held = naturals.count(rank);
            for size in rules.bomb_sizes().take_while(|&size| size <= held + wilds.len() as u8) {
                offer(
                    Hand::of(rank, held.min(size))
                        + to_spend(wilds, size.saturating_sub(held).into()),
                );
            }
        }
        if hand.contains(rules.deck().rocket()) {
            offer(rules.deck().rocket());
        }
    }

    /// Visits `body` with the first few legal choices of kickers that spend the fewest wild cards.
    fn with_kickers(&mut self, group: Group, body: Part, visit: &mut dyn FnMut(Play)) {
        let rules = self.rules;
        let (_, wilds) = rules.naturals_and_wilds(self.hand);
        if group.kickers() == 0 {
            return visit(Play { cards: body.naturals + to_spend(wilds, body.wilds), group });
        }
        let (mut found, mut most_wilds) = (0, wilds.len());
        let kickers = self.kickers_by_preference(group, body);
        for_each_combination(&kickers, group.kickers().into(), body, &mut |part| {
            if part.wilds <= most_wilds && !part.naturals.is_empty() {
                let cards = part.naturals + to_spend(wilds, part.wilds);
                if rules.face(cards, group).is_some() {
                    (found, most_wilds) = (found + 1, part.wilds);
                    visit(Play { cards, group });
                }
            }
            found < KICKER_CHOICES
        });
    }

    /// Each single or pair that could go with `body`, those that the hand misses least first.
    fn kickers_by_preference(&mut self, group: Group, body: Part) -> ArrayVec<Part, 40> {
        let (naturals, wilds) = self.rules.naturals_and_wilds(self.hand);
        let (width, spare_wilds) = (group.kind.kicker_width(), wilds.len() - body.wilds);
        let spare = naturals - body.naturals;
        let rest = spare + to_spend(wilds, spare_wilds);
        let loose = self.planner.plan(self.rules, rest, 0).loose;
        let low = RankSet::CHAINABLE;
        let fitting = loose.exactly(width);
        let mut pool = self.rules.kicker_pool(group, spare);
        let mut kickers = ArrayVec::new();
        let preference = [
            fitting & low,
            loose.exactly(2) & low,
            fitting,
            loose.exactly(3),
            RankSet::ALL - spare.at_least(4),
            RankSet::ALL,
        ];
        for ranks in preference {
            for rank in ranks & pool.at_least(width) {
                for _ in 0..(pool.count(rank) / width).min(group.kickers()) {
                    kickers.push(Part { naturals: Hand::of(rank, width), wilds: 0 });
                }
            }
            pool -= pool.only(ranks);
        }
        if width == 2 && spare_wilds > 0 {
            let singles = spare.exactly(1) - group.ranks() - RankSet::JOKERS;
            kickers.extend(singles.map(|rank| Part { naturals: Hand::of(rank, 1), wilds: 1 }));
        }
        let all_wild = Part { naturals: Hand::EMPTY, wilds: width.into() };
        kickers.extend(std::iter::repeat_n(all_wild, spare_wilds / usize::from(width)));
        kickers
    }
}

/// Adds `wanted` of `kickers` to `chosen` in every way, the earliest first, while `visit` says to go on.
fn for_each_combination(
    kickers: &[Part],
    wanted: usize,
    chosen: Part,
    visit: &mut dyn FnMut(Part) -> bool,
) -> bool {
    if wanted == 0 {
        return visit(chosen);
    }
    (0..kickers.len()).all(|at| {
        let Part { naturals, wilds } = kickers[at];
        let is_repeat =
            at > 0 && (kickers[at - 1].naturals, kickers[at - 1].wilds) == (naturals, wilds);
        let chosen = Part { naturals: chosen.naturals + naturals, wilds: chosen.wilds + wilds };
        is_repeat || for_each_combination(&kickers[at + 1..], wanted - 1, chosen, visit)
    })
}

/// Visits each selection of one or more of `wilds`, which are of two ranks at most.
fn for_each_selection(wilds: Hand, visit: &mut dyn FnMut(Hand)) {
    let (Some(low), Some(high)) = (wilds.ranks().lowest(), wilds.ranks().highest()) else { return };
    let of_high = if low == high { 0 } else { wilds.count(high) };
    for high_count in 0..=of_high {
        for low_count in u8::from(high_count == 0)..=wilds.count(low) {
            visit(Hand::of(low, low_count) + Hand::of(high, high_count));
        }
    }
}

/// `count` of `wilds`, from the rank that has fewer, so that the other may still make a pure bomb.
fn to_spend(wilds: Hand, count: usize) -> Hand {
    let (Some(low), Some(high)) = (wilds.ranks().lowest(), wilds.ranks().highest()) else {
        return Hand::EMPTY;
    };
    let (first, second) =
        if wilds.count(high) < wilds.count(low) { (high, low) } else { (low, high) };
    let of_first = wilds.count(first).min(count as u8);
    Hand::of(first, of_first) + Hand::of(second, count as u8 - of_first)
}
