use std::collections::HashSet;

use qipai::doudizhu::hints::hints;
use qipai::doudizhu::rules::Rules;
use qipai::rng::Rng;

use crate::common::{cards, dense_hand, last, random_group, random_rules};

fn hinted(hand: &str, beat: &str) -> Vec<String> {
    hints(&Rules::TOURNAMENT, cards(hand), last(beat)).iter().map(ToString::to_string).collect()
}

#[test]
fn spare_cards_come_before_broken_groups_and_bombs() {
    assert_eq!(hinted("335R", "4"), ["5", "R"]);
    assert_eq!(hinted("557777K", "4"), ["K", "5", "7", "7777"]);
    assert_eq!(hinted("56789Q", "4")[0], "Q");
    assert_eq!(hinted("3333KKKKBR", "AA"), ["3333", "KKKK", "BR"]);
    assert!(hinted("345", "2").is_empty());
}

#[test]
fn the_kicker_is_the_card_missed_least() {
    assert_eq!(hinted("345679KKK2", "4445"), ["9KKK"]);
}

#[test]
fn going_out_comes_first() {
    assert_eq!(hinted("333444BR", "")[0], "333444");
    assert_eq!(hinted("33332222", "").last().unwrap(), "2222");
    assert_eq!(hinted("BR", ""), ["BR", "B", "R"]);
    assert_eq!(hinted("2222", "3"), ["2222", "2"]);
    assert_eq!(hinted("332222", "")[0], "332222");
}

#[test]
fn each_body_comes_once_with_bombs_last() {
    let mut rng = Rng::new(2);
    for round in 0..1000 {
        let (rules, hand) = (random_rules(&mut rng), dense_hand(&mut rng, 1 + round % 20));
        let last = rng.chance(0.7).then(|| random_group(&mut rng));
        let (hints, moves) = (hints(&rules, hand, last), rules.moves(hand, last));
        let bodies: HashSet<_> = moves.iter().map(|play| play.group).collect();
        assert_eq!(hints.iter().map(|play| play.group).collect::<HashSet<_>>(), bodies);
        assert_eq!(hints.len(), bodies.len());
        assert!(hints.iter().all(|play| moves.contains(play)));
        assert!(hints.is_sorted_by_key(|play| (play.cards != hand, play.group.kind.is_bomb())));
    }
}
