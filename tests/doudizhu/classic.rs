use qipai::doudizhu::classic::{self, Value};
use qipai::doudizhu::rules::{Play, Rules};

use crate::common::{cards, last, rows};

fn published_value(row: &[String]) -> Value {
    Value { sum: row[4].parse().unwrap(), rounds: row[5].parse().unwrap() }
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
            assert_eq!(reply == cards(&row[3]), !row[0].ends_with("_q1"), "{row:?}: {reply}");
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
