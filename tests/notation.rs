//! Cards survive being written as text or ids and read again.

use qipai::doudizhu::cards::{Card, Cards, Hand, IdError, Ids, Letters, Rank, TextError};
use qipai::rng::Rng;

const CASES: u64 = 2000;

fn shuffled(rng: &mut Rng) -> Vec<Card> {
    let mut deck: Vec<_> = Cards::DECK.collect();
    rng.shuffle(&mut deck);
    deck
}

fn some_cards(rng: &mut Rng) -> Vec<Card> {
    let mut cards = shuffled(rng);
    cards.truncate(rng.below(Card::COUNT + 1));
    cards
}

fn one_of<'a>(rng: &mut Rng, choices: &[&'a str]) -> &'a str {
    choices[rng.below(choices.len())]
}

/// One card as somebody might type it.
fn typed(rng: &mut Rng, rank: Rank) -> String {
    let letter = rank.letter().to_string();
    let name = match rank.letter() {
        'T' => one_of(rng, &["T", "10", "0"]),
        'B' => one_of(rng, &["B", "小王"]),
        'R' => one_of(rng, &["R", "大王"]),
        _ => &letter,
    };
    let (lower, wide) = (rng.chance(0.5), rng.chance(0.2));
    let restyle = |letter: char| match if lower { letter.to_ascii_lowercase() } else { letter } {
        narrow if wide && narrow.is_ascii() => char::from_u32(narrow as u32 + 0xFEE0).unwrap(),
        other => other,
    };
    let name: String = name.chars().map(restyle).collect();
    let suit = one_of(rng, &["", "", "♠", "♡", "♦\u{FE0F}"]);
    let separator = one_of(rng, &["", "", " ", ",", "-", "，", "\u{3000}", "\r\n"]);
    if rng.chance(0.5) {
        [suit, &name, separator].concat()
    } else {
        [&name, suit, separator].concat()
    }
}

#[test]
fn text_reads_back_however_it_is_typed() {
    let mut letters = Letters::default();
    letters.add("BJ", Some(Rank::BLACK_JOKER)).unwrap();
    let mut ambiguous = 0;
    for seed in 0..CASES {
        let mut rng = Rng::new(seed);
        let cards = some_cards(&mut rng);
        let hand: Hand = cards.iter().map(|card| card.rank()).collect();
        let text: String = cards.iter().map(|card| typed(&mut rng, card.rank())).collect();
        let read = text.parse();
        assert!(read == Ok(hand) || matches!(read, Err(TextError::Ambiguous(_))), "{text}");
        ambiguous += usize::from(read.is_err());
        assert_eq!(hand.to_string().parse(), Ok(hand));
        // That spelling turns the quick reader off, so this is its slow twin.
        assert_eq!(letters.read(hand.to_string()), Ok(hand));
    }
    // Two cards typed together now and then make such a word as `BJ` or `30`.
    assert!(ambiguous < 60, "{ambiguous}");
}

#[test]
fn a_word_that_may_be_one_card_is_not_taken_for_two() {
    for (text, word) in [
        ("BJ RJ", "BJ"),
        ("3 3 rj", "rj"),
        ("3,4,20,30", "20"),
        ("３，４，３０", "30"),
        ("03 04", "03"),
        ("3,4,52,53", "52"),
        ("A,JB,JR", "JB"),
    ] {
        assert_eq!(text.parse::<Hand>(), Err(TextError::Ambiguous(word.into())), "{text}");
    }
    for (text, cards) in [
        ("BJ3R", "3JBR"),
        (" BJ ", "JB"),
        ("3333 45", "333345"),
        ("3333,JB", "3333JB"),
        ("33,44,55", "334455"),
        ("10,10 00", "TTTT"),
        ("67890 JJ", "6789TJJ"),
    ] {
        assert_eq!(text.parse::<Hand>().unwrap().to_string(), cards);
    }
    let mut letters = Letters::default();
    letters.add("BJ", Some(Rank::BLACK_JOKER)).unwrap();
    letters.add("30", Some(Rank::RED_JOKER)).unwrap();
    assert_eq!(letters.read("3,BJ,30").unwrap().to_string(), "3BR");
}

#[test]
fn text_that_is_not_cards_says_why() {
    let read = |text: &[u8]| Letters::default().read(text).unwrap_err();
    assert_eq!(read(b"3 1 0"), TextError::Disputed('1'));
    assert_eq!(read(b"pass3"), TextError::Unknown('p'));
    assert_eq!(read("小".as_bytes()), TextError::Unknown('小'));
    assert_eq!(read(&"小王".as_bytes()[..5]), TextError::NotUtf8);
    assert_eq!(read(&[b'3'; 17]), TextError::Surplus(Rank::THREE));
    assert_eq!(read(b"RR"), TextError::Surplus(Rank::RED_JOKER));
    assert_eq!(read("♥".as_bytes()), TextError::SuitAlone);
    assert_eq!(read(&[b' '; 1025]), TextError::TooLong(1025));
    assert_eq!(Letters::default().read([b' '; 1024]), Ok(Hand::EMPTY));
}

#[test]
fn preset_ids_read_back_in_any_order() {
    for (name, ids) in Ids::presets() {
        assert_eq!(ids.deck(), Cards::DECK, "{name}");
        for seed in 0..CASES {
            let mut rng = Rng::new(seed);
            let cards: Cards = some_cards(&mut rng).into_iter().collect();
            let mut written: Vec<_> = ids.write(cards).collect();
            rng.shuffle(&mut written);
            let read = ids.read(written).unwrap();
            assert_eq!(read.ranks(), cards.ranks(), "{name}");
            assert!(read == cards || !ids.has_suits(), "{name}");
        }
    }
}

#[test]
fn a_play_is_written_in_ids_of_the_hand() {
    for seed in 0..CASES {
        let mut rng = Rng::new(seed);
        let id = |place: usize| 1000 * place as i64 - 20_000;
        let mut table: Vec<_> =
            shuffled(&mut rng).iter().enumerate().map(|(at, card)| (id(at), card.rank())).collect();
        rng.shuffle(&mut table);
        let ids = Ids::new(table.clone()).unwrap();
        let held = &table[..1 + rng.below(Hand::MAX_HELD)];
        let hand = ids.read(held.iter().map(|&(id, _)| id)).unwrap();
        let play: Hand = held.iter().filter(|_| rng.chance(0.4)).map(|&(_, rank)| rank).collect();
        let rank_held = |id| held.iter().find(|card| card.0 == id).expect("an id of the hand").1;
        let written: Vec<_> = ids.write(hand.pick(play).unwrap()).collect();
        assert!(written.iter().copied().map(rank_held).eq(play.cards()));
        assert_eq!(ids.read(written).map(Cards::ranks), Ok(play));
        assert_eq!(ids.add(hand, held[0].0), Err(IdError::Repeated(held[0].0)));
        assert_eq!(ids.add(hand, 1), Err(IdError::Unknown(1)));
    }
}
