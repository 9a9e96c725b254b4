//! What an enemy might play, wherever the unseen cards are.

use std::ops::RangeInclusive;

use arrayvec::ArrayVec;

use super::knowledge::Knowledge;
use crate::doudizhu::cards::{Deck, Hand, RankSet};
use crate::doudizhu::rules::{Group, Rules};
use crate::doudizhu::trick::Seat;

/// The plays that one seat's enemies may hold. It may list one that they cannot, but misses none.
pub struct Threats {
    rules: Rules,
    unseen: Hand,
    /// Cards that the enemy certainly holds.
    pub known: Hand,
    /// For each enemy, the sizes of play with which it may go out.
    last_plays: ArrayVec<RangeInclusive<usize>, { Deck::MOST_PLAYERS }>,
    /// The most cards that an enemy may hold.
    longest: usize,
    bombs: Vec<Group>,
}

impl Threats {
    /// With `fears_partners`, every other seat counts as an enemy.
    pub fn new(knowledge: &Knowledge, fears_partners: bool) -> Self {
        let view = knowledge.seat_view();
        let enemies =
            || view.others().filter(|other| fears_partners || !other.sides_with(view.seat));
        let (table, unseen) = (view.table, view.unseen());
        let last_play = |enemy: Seat| match knowledge.view.is_count_known(enemy) {
            true => table.to_shed(enemy).into()..=table.left[enemy].into(),
            false => 1..=unseen.len().min(table.deck.dealt(enemy).into()),
        };
        let last_plays: ArrayVec<_, _> = enemies().map(last_play).collect();
        let mut threats = Self {
            rules: *view.rules,
            unseen,
            // The bottom may be among the cards gone that the view does not name.
            known: if knowledge.unnamed() == 0 && !fears_partners {
                view.landlord_holds()
            } else {
                Hand::EMPTY
            },
            longest: last_plays.iter().map(|sizes| *sizes.end()).max().unwrap_or(0),
            last_plays,
            bombs: Vec::new(),
        };
        if enemies().any(|enemy| table.handicap.may_bomb(enemy)) {
            let bombs = bombs_among(view.rules, unseen).into_iter();
            threats.bombs = bombs.filter(|&bomb| threats.may_hold(bomb)).collect();
        }
        threats
    }

    pub fn has_bomb(&self) -> bool {
        !self.bombs.is_empty()
    }

    /// Whether no enemy can beat `group`.
    pub fn is_safe(&self, group: Group) -> bool {
        self.answers(group).next().is_none()
    }

    /// The answer to `group` that is the hardest to beat.
    pub fn strongest_answer(&self, group: Group) -> Option<Group> {
        self.answers(group).max_by_key(|answer| (answer.bomb_order(), answer.rank))
    }

    /// Whether an enemy may go out by beating `group`.
    pub fn may_go_out_on(&self, group: Group) -> bool {
        let goes_out = |size| self.last_plays.iter().any(|sizes| sizes.contains(&size));
        self.answers(group).map(Group::size).any(goes_out)
    }

    fn answers(&self, last: Group) -> impl Iterator<Item = Group> {
        let (naturals, wilds) = self.rules.naturals_and_wilds(self.unseen);
        let tops = match last.kind.is_bomb() {
            true => RankSet::EMPTY,
            false => self.rules.tops_within_reach(last.kind, last.length, naturals, wilds.len()),
        };
        // Wild cards alone show their own ranks, but with a natural kicker or card they show any.
        let can_be_shown =
            |body: &Group| body.kickers() > 0 || !(body.ranks() & self.unseen.ranks()).is_empty();
        let higher = (tops & RankSet::above(last.rank)).map(move |rank| Group { rank, ..last });
        let bombs = self.bombs.iter().copied().filter(move |bomb| bomb.beats(last));
        bombs.chain(higher.filter(can_be_shown).filter(|&body| self.may_hold(body)))
    }

    /// Whether one hand has room for `group` beside its known cards, and there are kickers for it.
    fn may_hold(&self, group: Group) -> bool {
        let (body, rules) = (group.body(), &self.rules);
        let (known_naturals, known_wilds) = rules.naturals_and_wilds(self.known);
        let unknown = body.saturating_sub(known_naturals).len().saturating_sub(known_wilds.len());
        // A wild card is a kicker itself, or makes a pair of one.
        let (naturals, wilds) = rules.naturals_and_wilds(self.unseen);
        let kickers =
            || rules.kicker_pool(group, naturals.saturating_sub(body)).len() + 2 * wilds.len();
        group.size() <= self.longest
            && unknown + self.known.len() <= self.longest
            && (group.kickers() == 0 || body.len() + kickers() >= group.size())
    }
}

/// The bombs that `cards` can make: of each rank and size, the one with the fewest wild cards.
fn bombs_among(rules: &Rules, cards: Hand) -> Vec<Group> {
    let (naturals, wilds) = rules.naturals_and_wilds(cards);
    let (rocket, shortest) = (rules.deck().rocket(), *rules.bomb_sizes().start());
    let mut bombs: Vec<Group> = rules.chain_bombs(cards).collect();
    bombs.extend(cards.contains(rocket).then(|| rules.rocket()));
    let fewest = usize::from(shortest).saturating_sub(wilds.len()).max(1) as u8;
    for rank in (naturals.at_least(fewest) | wilds.ranks()) - RankSet::JOKERS {
        let held = cards.count(rank);
        let stand_ins = wilds.only(RankSet::ALL - RankSet::of(rank));
        for size in rules.bomb_sizes().take_while(|&size| size <= held + stand_ins.len() as u8) {
            let added: Hand = stand_ins.cards().take(size.saturating_sub(held).into()).collect();
            bombs.extend(rules.bomb_reading(Hand::of(rank, held.min(size)) + added));
        }
    }
    bombs
}
