//! Cards survive being written as text or ids and read again.

use qipai::doudizhu::cards::{
    Card, Cards, Deck, Hand, IdError, Ids, Letters, Rank, Supply, Surplus, TextError,
};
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
    let surplus = |rank| Surplus { rank, supply: Deck::One.into() }.into();
    assert_eq!(read(&[b'3'; 17]), surplus(Rank::THREE));
    assert_eq!(read(b"RR"), surplus(Rank::RED_JOKER));
    assert_eq!(read("♥".as_bytes()), TextError::SuitAlone);
    assert_eq!(read(&[b' '; 1025]), TextError::TooLong(1025));
    assert_eq!(Letters::default().read([b' '; 1024]), Ok(Hand::EMPTY));
}

#[test]
fn preset_ids_read_back_in_any_order() {
    for (name, ids) in Ids::presets() {
        assert_eq!(ids.covered(Deck::One), Cards::DECK, "{name}");
        for seed in 0..CASES {
            let mut rng = Rng::new(seed);
            let cards: Cards = some_cards(&mut rng).into_iter().collect();
            let mut written: Vec<_> = ids.write(cards).collect();
            rng.shuffle(&mut written);
            let read = ids.read(Deck::One, written).unwrap();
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
        let ids = Ids::new(Deck::One, table.clone()).unwrap();
        let held = &table[..1 + rng.below(Hand::MAX_HELD)];
        let hand = ids.read(Deck::One, held.iter().map(|&(id, _)| id)).unwrap();
        let play: Hand = held.iter().filter(|_| rng.chance(0.4)).map(|&(_, rank)| rank).collect();
        let rank_held = |id| held.iter().find(|card| card.0 == id).expect("an id of the hand").1;
        let written: Vec<_> = ids.write(hand.pick(play).unwrap()).collect();
        assert!(written.iter().copied().map(rank_held).eq(play.cards()));
        assert_eq!(ids.read(Deck::One, written).map(Cards::ranks), Ok(play));
        assert_eq!(ids.add(Deck::One, hand, held[0].0), Err(IdError::Repeated(held[0].0)));
        assert_eq!(ids.add(Deck::One, hand, 1), Err(IdError::Unknown(1)));
    }
}

#[test]
fn text_has_as_many_of_a_rank_as_its_supply() {
    let read = |supply, text: String| Letters::default().read_from(supply, text);
    let [one, short, two] = [Deck::One, Deck::Short, Deck::Two].map(Supply::Deck);
    for (supply, letter, most) in [
        (one, "3", 4),
        (short, "4", 0),
        (short, "5", 4),
        (two, "2", 8),
        (two, "R", 2),
        (Supply::Face, "7", 12),
    ] {
        for spelling in [letter.to_owned(), format!("{letter} ")] {
            assert_eq!(read(supply, spelling.repeat(most)).map(Hand::len), Ok(most));
            let error = read(supply, spelling.repeat(most + 1)).unwrap_err().to_string();
            assert!(error.ends_with(&format!(" {most}")), "{error}");
        }
    }
}

#[test]
fn two_decks_may_repeat_their_ids_or_number_the_second_apart() {
    let (_, repeated) = Ids::presets().into_iter().find(|(name, _)| *name == "botzone").unwrap();
    let table: Vec<_> = Cards::TWO_DECKS.map(|card| (card.index() as i64, card.rank())).collect();
    assert!(Ids::new(Deck::One, table.clone()).is_err());
    let apart = Ids::new(Deck::Two, table).unwrap();
    for seed in 0..CASES {
        let mut rng = Rng::new(seed);
        let cards: Cards = Cards::TWO_DECKS.filter(|_| rng.chance(0.3)).collect();
        assert_eq!(apart.read(Deck::Two, apart.write(cards)), Ok(cards));

        let written: Vec<_> = repeated.write(cards).collect();
        assert!(repeated.write(cards.map(Card::twin).collect()).eq(written.clone()));
        let read = repeated.read(Deck::Two, written).unwrap();
        assert_eq!(
            (read, repeated.find(cards, read)),
            (repeated.first_deck_first(cards), Some(cards))
        );
    }
    assert_eq!(repeated.read(Deck::Two, [7, 7, 7]), Err(IdError::Thrice(7)));
    assert_eq!(apart.read(Deck::Two, [7, 7]), Err(IdError::Repeated(7)));
    assert_eq!(apart.read(Deck::One, [61]), Err(IdError::SecondDeck(61)));
}
