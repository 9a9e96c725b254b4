//! Plays that stand: no enemy can beat them without a bomb. It is the first thing that a person looks for in open hands.

use crate::doudizhu::cards::{Hand, RankSet};
use crate::doudizhu::rules::{Group, Play, Rules};
use crate::doudizhu::trick::VariantPosition;

/// What such a person values a play at if it stands, and more if no lower one does, against a chance of winning of 1.
const STANDS: f32 = 0.6;
const LOWEST_THAT_STANDS: f32 = 0.4;

/// That value of each of the `moves` in `deal`. A pass, a bomb or a play on a partner's has none.
pub fn values_by_standing(
    rules: &Rules,
    deal: &VariantPosition,
    moves: &[Option<Play>],
) -> Vec<f32> {
    let own = deal.table.turn;
    let is_on_partner = deal.table.trick.is_some_and(|trick| trick.by.sides_with(own));
    let stands = |group: &Group| {
        let mut enemies = deal.table.deck.others(own).filter(|seat| !seat.sides_with(own));
        !is_on_partner
            && !group.kind.is_bomb()
            && !enemies.any(|enemy| has_higher_body(rules, deal.hands[enemy], *group))
    };
    let standing_ranks = Vec::from_iter(
        moves.iter().map(|&action| Some(action?.group).filter(stands).map(|group| group.rank)),
    );
    let lowest = standing_ranks.iter().flatten().min().copied();
    let value = |rank| STANDS + LOWEST_THAT_STANDS * f32::from(Some(rank) == lowest);
    standing_ranks.into_iter().map(|rank| rank.map_or(0.0, value)).collect()
}

/// Any cards pass for its kickers. Listing the real answers would take far longer.
pub fn has_higher_body(rules: &Rules, hand: Hand, group: Group) -> bool {
    let (naturals, wilds) = rules.naturals_and_wilds(hand);
    let tops = rules.tops_within_reach(group.kind, group.length, naturals, wilds.len());
    // Wild cards alone show only their own ranks.
    let shown = if group.length == 1 { hand.ranks() } else { RankSet::ALL };
    hand.len() >= group.size() && !(tops & shown & RankSet::above(group.rank)).is_empty()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::doudizhu::trick::Table;

    #[test]
    fn the_lowest_play_that_only_a_bomb_can_beat_is_valued_most() {
        let hands: [Hand; 4] = ["55QQA2", "3333K", "99J", ""].map(|cards| cards.parse().unwrap());
        let (rules, deal) =
            (&Rules::TOURNAMENT, &VariantPosition { hands, table: Table::new(Hand::EMPTY) });
        let moves = ["55", "Q", "QQ", "A"]
            .map(|cards| rules.check(hands[0], cards.parse().unwrap(), None).unwrap());
        assert_eq!(
            values_by_standing(rules, deal, &moves),
            [0.0, 0.0, STANDS + LOWEST_THAT_STANDS, STANDS]
        );
    }
}
