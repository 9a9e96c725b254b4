//! The cards of two decks.

use qipai::doudizhu::cards::{Card, Cards};

use super::*;

/// The neighbours take every extreme too, since a count can borrow from the next.
#[test]
fn arithmetic_is_right_for_every_pair_of_counts() {
    let pairs: Vec<(u8, u8)> = (0..=8).flat_map(|a| (0..=8).map(move |b| (a, b))).collect();
    for rank in Rank::all() {
        for &(ours, theirs) in &pairs {
            for (our_others, their_others) in [(0, 0), (0, 8), (8, 0), (8, 8), (7, 8), (8, 1)] {
                let others = RankSet::ALL - RankSet::of(rank);
                let a = Hand::of(rank, ours) + Hand::each(others, our_others);
                let b = Hand::of(rank, theirs) + Hand::each(others, their_others);
                let rest = Hand::of(rank, ours.saturating_sub(theirs))
                    + Hand::each(others, our_others.saturating_sub(their_others));
                let contains = ours >= theirs && our_others >= their_others;
                assert_eq!(a.saturating_sub(b), rest);
                assert_eq!(a.contains(b), contains);
                assert_eq!(a.checked_sub(b), contains.then_some(rest));
                assert_eq!(a.len(), usize::from(ours + 14 * our_others));
                assert_eq!(a.ranks().contains(rank), ours > 0);
                assert!(theirs == 0 || a.at_least(theirs).contains(rank) == (ours >= theirs));
                assert!(theirs % 8 == 0 || a.exactly(theirs).contains(rank) == (ours == theirs));
            }
        }
    }
}

#[test]
fn each_of_108_cards_has_its_index_and_a_twin_that_looks_the_same() {
    let cards: Vec<Card> = (0..).map_while(Card::from_index).collect();
    assert_eq!((cards.len(), cards.iter().copied().collect()), (108, Cards::TWO_DECKS));
    assert_eq!(Cards::TWO_DECKS.ranks(), Hand::TWO_DECKS);
    for (index, card) in cards.into_iter().enumerate() {
        let twin = card.twin();
        assert_eq!((card.index(), twin.index()), (index, (index + 54) % 108));
        assert_eq!((twin.rank(), twin.suit()), (card.rank(), card.suit()));
        assert_eq!(Cards::DECK.has(card), !card.is_of_second_deck());

        let [one, other] = [card, twin].map(|each| Cards::from_iter([each]));
        assert_eq!(one.pick_alike(other), Some(one));
        assert_eq!(one.pick_alike(one | other), None);
        assert_eq!(Cards::TWO_DECKS.pick_alike(one | other), Some(one | other));
    }
}
