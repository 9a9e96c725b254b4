//! A hand as a person who sees it would sort it.

use arrayvec::ArrayVec;

use crate::doudizhu::cards::{Hand, Rank, RankSet};
use crate::doudizhu::encoding::variants::plan::{MOST_CHAINS, Planner};
use crate::doudizhu::robot::standing::has_higher_body;
use crate::doudizhu::rules::{Group, Kind, Rules};

/// The plays of one rank that are no bombs, by their cards.
const OF_ONE_RANK: [Kind; 3] = [Kind::Single, Kind::Pair, Kind::Trio];

/// Bodies without their kickers, the lowest first. Bombs are not among them.
pub type SortedPlays = ArrayVec<Group, { Rank::COUNT + MOST_CHAINS }>;

/// The highest single, pair and trio of some cards.
type HighestRanks = [Option<Rank>; OF_ONE_RANK.len()];

/// What a hand may use to beat a play. Bombs are left aside.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Means {
    /// One of the plays that it is sorted into.
    Planned,
    /// Any cards at their face value.
    Natural,
    /// Wild cards too.
    Any,
}

#[derive(Default)]
pub struct SortedHand {
    pub cards: Hand,
    pub plays: SortedPlays,
    pub natural_bombs: u8,
    /// Whether it has a bomb, if need be with wild cards.
    pub can_bomb: bool,
    pub spare_wilds: u8,
    /// By [`Means`].
    highest: [HighestRanks; 3],
}

impl SortedHand {
    /// For a seat that wins with `kept` cards left.
    pub fn of(rules: &Rules, cards: Hand, kept: u8, planner: &mut Planner) -> Self {
        let (plan, (naturals, wilds)) =
            (planner.plan(rules, cards, kept), rules.naturals_and_wilds(cards));
        let loose = plan.unattached | plan.loose.exactly(3);
        let of_rank =
            |rank| Group::of(OF_ONE_RANK[usize::from(plan.loose.count(rank)) - 1], rank, 1);
        let mut plays =
            SortedPlays::from_iter(loose.map(of_rank).chain(plan.chains.into_iter().flatten()));
        plays.sort_by_key(|group| group.ranks().lowest());
        let within_reach = |kind| rules.tops_within_reach(kind, 1, naturals, wilds.len());
        let highest = |tops: &dyn Fn(Kind) -> RankSet| OF_ONE_RANK.map(|kind| tops(kind).highest());
        Self {
            cards,
            plays,
            natural_bombs: plan.bombs,
            can_bomb: plan.bombs > 0 || !within_reach(Kind::Bomb).is_empty(),
            spare_wilds: plan.spare_wilds,
            highest: [
                highest(&|kind| loose & plan.loose.exactly(kind.width())),
                highest(&|kind| cards.at_least(kind.width())),
                highest(&|kind| within_reach(kind) & cards.ranks()),
            ],
        }
    }

    /// Its highest play in the shape of `group`, if that is a single, a pair or a trio.
    pub fn highest_like(&self, group: Group, means: Means) -> Option<Rank> {
        self.highest[means as usize][shape_of_one_rank(group)?]
    }

    pub fn beats(&self, rules: &Rules, group: Group, means: Means) -> bool {
        if shape_of_one_rank(group).is_some() {
            return self.highest_like(group, means) > Some(group.rank)
                && self.cards.len() >= group.size();
        }
        match means {
            _ if group.kind.is_bomb() => false,
            Means::Planned => self.plays.iter().any(|&play| follows(play, group)),
            Means::Natural => !group.higher_bodies(self.cards).is_empty(),
            Means::Any => has_higher_body(rules, self.cards, group),
        }
    }
}

/// Whether the body of a sorted `play` beats that of `group`.
pub fn follows(play: Group, group: Group) -> bool {
    (play.width(), play.length) == (group.width(), group.length)
        && play.rank > group.rank
        && !group.kind.is_bomb()
}

/// Its place in [`OF_ONE_RANK`], whatever its kickers.
fn shape_of_one_rank(group: Group) -> Option<usize> {
    (group.length == 1 && group.width() <= 3 && !group.kind.is_bomb())
        .then(|| usize::from(group.width()) - 1)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::doudizhu::rules::Variant;

    fn sorted(rules: &Rules, cards: &str) -> SortedHand {
        SortedHand::of(rules, cards.parse().unwrap(), 0, &mut Planner::default())
    }

    #[test]
    fn a_play_is_beaten_by_a_planned_one_by_breaking_one_up_or_with_a_wild_card() {
        let rules = &Rules::of(Variant::Wild).with_wild("3".parse().unwrap()).unwrap();
        let hand = sorted(rules, "3456789QQQK");
        let means_that_beat = |kind, rank: char| {
            let group = Group::of(kind, Rank::from_letter(rank).unwrap(), 1);
            [Means::Planned, Means::Natural, Means::Any]
                .map(|means| hand.beats(rules, group, means))
        };
        assert_eq!(means_that_beat(Kind::Trio, 'J'), [true; 3]);
        assert_eq!(means_that_beat(Kind::Pair, 'J'), [false, true, true]);
        assert_eq!(means_that_beat(Kind::Pair, 'Q'), [false, false, true]);
        assert_eq!(means_that_beat(Kind::Pair, 'K'), [false; 3]);
        assert!(hand.can_bomb && hand.natural_bombs == 0);
    }
}
