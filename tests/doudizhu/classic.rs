use qipai::doudizhu::cards::Hand;
use qipai::doudizhu::classic::{self, HandValue};
use qipai::doudizhu::rules::{Play, Rules};

use crate::common::{cards, last, rows};

/// The replies of the `_q1` rows, each beside its hand. There the original chooses one chain and plays its
/// highest; this bot plays the one chosen.
const CHOSEN_CHAINS: [(&str, &str); 6] = [
    ("3555668TTJJQQKKA2", "TTJJQQ"),
    ("3456778899TTTJJQKKA2", "8899TT"),
    ("44446789TTJQQKK2B", "6789TJQ"),
    ("3478999TJJQQK22BR", "789TJ"),
    ("556778889TTJQKKKKAA2", "9TJQK"),
    ("34677899TTJJQQQKA2BR", "6789TJQK"),
];

fn expected_reply(row: &[String]) -> Hand {
    let chosen = CHOSEN_CHAINS.iter().find(|(hand, _)| *hand == row[1]);
    cards(if row[0].ends_with("_q1") { chosen.unwrap().1 } else { &row[3] })
}

fn published_value(row: &[String]) -> HandValue {
    HandValue { sum: row[4].parse().unwrap(), rounds: row[5].parse().unwrap() }
}

#[test]
fn gives_the_originals_replies_and_numbers() {
    let rows = rows("classic.tsv");
    assert_eq!(rows.len(), 300);
    for row in rows {
        let (hand, last) = (cards(&row[1]), last(&row[2]));
        assert_eq!(classic::value(hand), published_value(&row), "{row:?}");
        for rules in [Rules::TOURNAMENT, Rules::DOUZERO] {
            let reply = Play::cards_of(classic::choose(&rules, hand, last));
            assert_eq!(reply, expected_reply(&row), "{row:?}");
            assert!(rules.check(hand, reply, last).is_ok(), "{row:?}");
        }
    }
}

#[test]
fn is_legal_where_the_original_is_not() {
    let rows = rows("classic-illegal.tsv");
    assert_eq!(rows.len(), 13);
    for row in rows {
        let (hand, last) = (cards(&row[1]), last(&row[2]));
        assert_eq!(classic::value(hand), published_value(&row), "{row:?}");
        let reply = classic::choose(&Rules::TOURNAMENT, hand, last);
        assert_eq!(Rules::TOURNAMENT.check(hand, Play::cards_of(reply), last), Ok(reply));
    }
}
