//! How many plays each variant has, as they look once every wild card shows its stand-in.

use std::collections::HashSet;

use super::*;

#[test]
fn two_and_four_players_have_their_counts_of_faces_each_with_one_reading() {
    for (variant, count) in [(Variant::TwoPlayers, 9794), (Variant::FourPlayers, 9079)] {
        let rules = Rules::of(variant);
        let plays = rules.moves(rules.deck().ranks(), None);
        assert_eq!(plays.len(), count);
        for play in plays {
            assert_eq!(rules.readings(play.cards)[..], [play.group]);
        }
    }
}

/// Whether some cards show `face`, with wild ones for what the deck lacks and for one card more.
fn can_be_shown(rules: Rules, face: Hand) -> bool {
    let mut rarest_first = Vec::from_iter(RankSet::ALL - RankSet::JOKERS);
    rarest_first.sort_by_key(|&rank| face.count(rank));
    let wild = rarest_first.into_iter().take(rules.variant().wild_count()).collect();
    let rules = rules.with_wild(wild).unwrap();
    let (naturals, wilds) = rules.naturals_and_wilds(Hand::DECK);
    let kept = face - face.saturating_sub(naturals);
    let replaced = (kept.ranks() - RankSet::JOKERS).take(usize::from(kept == face)).collect();
    let kept = if face.len() > 1 { kept - replaced } else { kept };
    let cards = kept + wilds.cards().take(face.len() - kept.len()).collect();
    rules.reading_as(cards, face).is_some()
}

#[test]
fn wild_cards_add_no_face_but_the_long_bombs() {
    let loosest = Rules::TOURNAMENT.loosened().moves(Hand::DECK, None);
    let of_one_rank = Rank::all().flat_map(|rank| (1..=13).map(move |count| Hand::of(rank, count)));
    let candidates: HashSet<_> = loosest.iter().map(|play| play.cards).chain(of_one_rank).collect();
    for (rules, count) in [("wild", 27_471), ("wild,long_bombs", 27_523), ("double_wild", 27_575)] {
        let rules = rules_of(rules, "");
        assert_eq!(candidates.iter().filter(|&&face| can_be_shown(rules, face)).count(), count);
    }
}
