use qipai::rng::Rng;
use qipai::tichu::{Cards, CardsError, Chance, Grand, OddsError, Pattern, Question};

use super::{BOMB_KINDS, BOMBS, TICHU_ROWS, rows};

fn cards(text: &str) -> Cards {
    text.parse().unwrap()
}

fn ask(question: Question, patterns: &[impl AsRef<str>]) -> Result<Chance, OddsError> {
    let patterns: Vec<Pattern> =
        patterns.iter().map(|text| text.as_ref().parse().unwrap()).collect();
    question.odds(&patterns)
}

#[test]
fn every_row_by_the_formula_and_by_the_general_count() {
    for row in rows(TICHU_ROWS) {
        let hand = cards(row[0]);
        let grand = Grand::new(&hand).unwrap();
        assert_eq!(grand.calls().to_string(), row[5], "{row:?}");
        for (at, pattern) in Grand::PATTERNS.into_iter().enumerate() {
            let expected = Chance { count: row[at + 1].parse().unwrap(), total: 12_271_512 };
            assert_eq!(grand.chances[at], expected, "{row:?}");
            assert_eq!(ask(Question::new(hand), &[pattern]), Ok(expected), "{row:?}");
        }
    }
}

#[test]
fn a_union_counts_each_deal_once() {
    for (hand, count) in [("D2P4688K", 5_324_390), ("D2233889", 1_372_728), ("PdM234AA", 4_126_452)]
    {
        assert_eq!(ask(Question::new(cards(hand)), &Grand::PATTERNS).unwrap().count, count);
    }
}

#[test]
fn bombs_have_their_known_counts() {
    for (hand, size, total, counts) in BOMBS {
        let question = Question { size, ..Question::new(cards(hand)) };
        let chances = BOMB_KINDS.map(|kind| ask(question, &[kind]));
        assert_eq!(chances, counts.map(|count| Ok(Chance { count, total })));
    }
}

/// Cards 0 to 51 are four to a rank; the special cards follow.
fn spell(cards: &[usize], suits: bool) -> String {
    let spell_one = |&card: &usize| match card.checked_sub(52) {
        Some(special) => "DPMd"[special..=special].to_string(),
        None if suits => {
            format!("{}{}", &"23456789TJQKA"[card / 4..][..1], &"gkbr"[card % 4..][..1])
        }
        None => "23456789TJQKA"[card / 4..][..1].to_string(),
    };
    cards.iter().map(spell_one).collect()
}

/// The slow twin of a pattern: a test of a whole hand.
type Holds = Box<dyn Fn(&[usize]) -> bool>;

fn random_pattern(rng: &mut Rng, near: &[usize], suits: bool) -> (String, Holds) {
    let four =
        |hand: &[usize]| (0..13).any(|rank| (0..4).all(|suit| hand.contains(&(4 * rank + suit))));
    let flush = |hand: &[usize]| {
        hand.iter().any(|low| low + 16 < 52 && (1..5).all(|up| hand.contains(&(low + 4 * up))))
    };
    let mut wanted = near.to_vec();
    rng.shuffle(&mut wanted);
    wanted.truncate(1 + rng.below(6));
    match rng.below(8) {
        0 => ("four_of_a_kind".into(), Box::new(four)),
        1 if suits => ("straight_flush".into(), Box::new(flush)),
        2 if suits => ("bomb".into(), Box::new(move |hand| four(hand) || flush(hand))),
        3 if suits => (
            spell(&wanted, true),
            Box::new(move |hand| wanted.iter().all(|card| hand.contains(card))),
        ),
        _ => {
            let like = |cards: &[usize], card: usize| {
                cards
                    .iter()
                    .filter(|&&other| other == card || (card < 52 && other / 4 == card / 4))
                    .count()
            };
            let text = spell(&wanted, false);
            (
                text,
                Box::new(move |hand| {
                    wanted.iter().all(|&card| like(hand, card) >= like(&wanted, card))
                }),
            )
        }
    }
}

fn for_each_completion(
    hand: &mut Vec<usize>,
    rest: &[usize],
    more: usize,
    visit: &mut impl FnMut(&[usize]),
) {
    if more == 0 {
        return visit(hand);
    }
    for (at, &card) in rest.iter().enumerate() {
        hand.push(card);
        for_each_completion(hand, &rest[at + 1..], more - 1, visit);
        hand.pop();
    }
}

#[test]
fn odds_agree_with_listing_every_deal() {
    let mut uncertain = 0;
    for seed in 0..600 {
        let mut rng = Rng::new(seed);
        // Cards from seven neighbouring ranks come first, so that bombs are within reach.
        let mut deck: Vec<usize> = (0..56).collect();
        deck.rotate_left(4 * rng.below(8));
        rng.shuffle(&mut deck[..28]);
        let (more, suits) = (rng.below(7), rng.chance(0.7));
        let held = rng.below(15 - more);
        let unseen = [40, 40, 40, 25, 18, 16, 15][more];
        let (hand, rest, gone) =
            (&deck[..held], &deck[held..held + unseen], &deck[held + unseen..]);
        let (texts, tests): (Vec<_>, Vec<_>) =
            (0..=rng.below(4)).map(|_| random_pattern(&mut rng, &deck[..held + 12], suits)).unzip();

        let mut listed = Chance { count: 0, total: 0 };
        for_each_completion(&mut hand.to_vec(), rest, more, &mut |complete| {
            listed.count += u64::from(tests.iter().any(|holds| holds(complete)));
            listed.total += 1;
        });
        let [hand, gone] = [hand, gone].map(|lot| cards(&spell(lot, suits)));
        assert_eq!(
            ask(Question { hand, gone, size: held + more }, &texts),
            Ok(listed),
            "seed {seed}"
        );
        uncertain += usize::from(0 < listed.count && listed.count < listed.total);
    }
    assert!(uncertain > 250, "{uncertain}");
}

#[test]
fn any_twelve_patterns_are_answered_and_a_tangle_is_refused() {
    let anyone = Question::new(Cards::default());
    // Each has its own low rank, and none is decided before the end: the most states there can be.
    let twelve: Vec<_> = "23456789TJQK".chars().map(|rank| format!("{rank}d")).collect();
    // The Dog, and not only aces and special cards with it, of which there are just seven.
    assert_eq!(ask(anyone, &twelve).unwrap().probability(), 0.25);

    let ranks = "23456789TJQKA";
    let straights: Vec<_> =
        (0..9).flat_map(|low| (low + 5..=13).map(move |end| &ranks[low..end])).collect();
    let shortest: Vec<_> = straights.iter().filter(|straight| straight.len() == 5).collect();
    assert_eq!(ask(anyone, &straights).unwrap(), ask(anyone, &shortest).unwrap());

    let tangle: Vec<_> = (0..104)
        .map(|at| spell(&[at % 52, (at % 52 + 5 + 20 * (at / 52)) % 52, 55], true))
        .collect();
    assert_eq!(ask(anyone, &tangle), Err(OddsError::Budget));
}

#[test]
fn cards_are_read_as_people_write_them() {
    assert_eq!(cards(" D, 2-3 10 ８ＡＡ\u{A0}d"), cards("D23T8AAd"));
    assert_eq!(cards("A♣ 10♠\u{FE0F} 8♦ 8♡ P"), cards("AgTk8b8rP"));
    for (text, error) in [
        ("DD", CardsError::Second("Dragon")),
        ("dDd", CardsError::Second("Dog")),
        ("AAAAA", CardsError::Fifth('A')),
        ("Ag A♣", CardsError::SecondOfSuit('A', 'g')),
        ("Dg", CardsError::StraySuit('g')),
        ("♠A", CardsError::StraySuit('♠')),
        ("d23468aa", CardsError::Unknown('a')),
        ("1", CardsError::Unknown('1')),
    ] {
        assert_eq!(text.parse::<Cards>(), Err(error));
    }
}

#[test]
fn an_impossible_question_is_an_error() {
    let error = |hand, gone, size, pattern| {
        ask(Question { hand: cards(hand), gone: cards(gone), size }, &[pattern]).unwrap_err()
    };
    let most_of_the_deck = "23456789TJQ".repeat(4);
    assert_eq!(error("", "", 15, "D"), OddsError::Size(15));
    assert_eq!(error("234", "", 2, "D"), OddsError::Overfull(3, 2));
    assert_eq!(error("D", "D", 14, "P"), OddsError::Gone(CardsError::Second("Dragon")));
    assert_eq!(error("", &most_of_the_deck, 14, "P"), OddsError::Exhausted(12, 14));
    assert_eq!(error("Ag 8", "", 14, "bomb"), OddsError::NeedsSuits("hand"));
    assert_eq!(error("Ag", "8", 14, "Kg"), OddsError::NeedsSuits("gone"));
    assert_eq!(Question::new(cards("D")).odds(&[]), Err(OddsError::PatternCount(0)));
}
