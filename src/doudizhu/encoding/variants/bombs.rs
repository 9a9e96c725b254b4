//! What bombs a hand can make, and what they do to the stake.

use crate::doudizhu::cards::{Deck, Hand, RankSet};
use crate::doudizhu::rules::{Grade, Group, Rules, Switch};

/// The bomb of at most `most_cards` that beats every other that `cards` can make.
#[inline]
pub fn strongest_bomb(rules: &Rules, cards: Hand, most_cards: usize) -> Option<Group> {
    let (naturals, wilds) = rules.naturals_and_wilds(cards);
    let (rocket, ordinary) = (rules.deck().rocket(), naturals.only(RankSet::ALL - RankSet::JOKERS));
    let longest = most_cards.min((*rules.bomb_sizes().end()).into());
    let mut strongest = None::<Group>;
    let mut consider = |bomb: Option<Group>| {
        let fitting = bomb.filter(|bomb| bomb.size() <= most_cards);
        if fitting.is_some_and(|bomb| bomb.bomb_order() >= strongest.and_then(Group::bomb_order)) {
            strongest = fitting;
        }
    };
    let most_alike = (1..=8).filter(|&count| !ordinary.at_least(count).is_empty()).count();
    let size = longest.min(most_alike + wilds.len());
    if size >= 4 {
        let graded = |rank, size: usize, grade| {
            rules.bomb(rank, size as u8, rules.has_wild_cards().then_some(grade))
        };
        // The highest rank that reaches that size alone, and the highest that does with wild cards.
        for needed in [size, size.saturating_sub(wilds.len()).max(1)] {
            if let Some(rank) = ordinary.at_least(needed.min(8) as u8).highest() {
                let is_hard = usize::from(ordinary.count(rank)) >= size;
                consider(graded(rank, size, if is_hard { Grade::Hard } else { Grade::Soft }));
            }
        }
        if let Some(top) = wilds.ranks().highest().filter(|_| wilds.len() >= 4) {
            let size = longest.min(wilds.len());
            let is_pure = usize::from(wilds.count(top)) >= size;
            consider(graded(top, size, if is_pure { Grade::Pure } else { Grade::Mixed }));
            consider(wilds.at_least(4).highest().and_then(|rank| graded(rank, 4, Grade::Pure)));
        }
    }
    consider(cards.contains(rocket).then(|| rules.rocket()));
    if rules.has(Switch::ChainBombs) {
        rules.chain_bombs(cards).for_each(|bomb| consider(Some(bomb)));
    }
    strongest
}

/// Roughly what the bombs in `hand` will multiply the stake by.
#[inline]
pub fn likely_factor(rules: &Rules, hand: Hand) -> f32 {
    const FOR_EACH_WILD: f32 = 1.3;
    let (naturals, wilds) = rules.naturals_and_wilds(hand);
    let scoring_size = if rules.deck() == Deck::Two { 6 } else { 4 };
    let bombs =
        naturals.at_least(scoring_size).size() + usize::from(hand.contains(rules.deck().rocket()));
    let for_each_bomb: f32 = if rules.has_wild_cards() { 2.8 } else { 1.6 };
    let factors = std::iter::repeat_n(for_each_bomb, bombs)
        .chain(std::iter::repeat_n(FOR_EACH_WILD, wilds.len()));
    factors.product()
}

/// Roughly what all bombs will multiply the stake by, for a seat with `hand`.
pub fn likely_stake(rules: &Rules, hand: Hand, unseen: Hand) -> f32 {
    const HIDDEN_NATURAL_BOMBS: f32 = 1.5;
    let (_, unseen_wilds) = rules.naturals_and_wilds(unseen);
    HIDDEN_NATURAL_BOMBS * (likely_factor(rules, hand) * likely_factor(rules, unseen_wilds))
}

/// Roughly what all the bombs of a deal multiply the stake by.
#[inline]
pub fn typical_factor(rules: &Rules) -> f32 {
    [1.5, 4.0, 10.0][rules.variant().wild_count()]
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::doudizhu::cards::Rank;
    use crate::doudizhu::rules::{Kind, Variant};
    use crate::rng::Rng;

    #[test]
    fn the_strongest_bomb_is_the_last_of_all_the_moves() {
        let wild =
            |variant, ranks: &str| Rules::of(variant).with_wild(ranks.parse().unwrap()).unwrap();
        let all_rules = [
            wild(Variant::Wild, "7"),
            wild(Variant::Wild, "2").with(Switch::LongBombs).with_rocket_limit(Some(4)).unwrap(),
            wild(Variant::DoubleWild, "4K"),
            Rules::of(Variant::TwoPlayers).with(Switch::ChainBombs),
            Rules::of(Variant::FourPlayers),
        ];
        let mut rng = Rng::new(1);
        for rules in all_rules {
            for _ in 0..400 {
                let ranks = RankSet::above(Rank::TEN) | rules.wild();
                let mut deck: Vec<_> = rules.deck().ranks().only(ranks).cards().collect();
                rng.shuffle(&mut deck);
                let (hand, most_cards) =
                    (deck[..rng.below(19)].iter().copied().collect(), 1 + rng.below(13));
                let groups = rules
                    .moves(hand, Some(Group::of(Kind::Single, Rank::RED_JOKER, 1)))
                    .into_iter()
                    .map(|play| play.group);
                let strongest = groups
                    .filter(|group| group.size() <= most_cards)
                    .filter_map(Group::bomb_order)
                    .max();
                let found = strongest_bomb(&rules, hand, most_cards);
                assert!(
                    found.and_then(Group::bomb_order) == strongest,
                    "{hand} within {most_cards}: {found:?}"
                );
            }
        }
    }
}
