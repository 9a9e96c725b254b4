//! The card readers never panic, and what they write reads back: `cargo fuzz run -s none cards`.
#![no_main]

use qipai::doudizhu::cards::{Deck, Ids, Letters, Rank, Supply};

const DECKS: [Deck; 3] = [Deck::One, Deck::Short, Deck::Two];

libfuzzer_sys::fuzz_target!(|input: (Vec<(&str, u8)>, Vec<(i8, u8)>, &[u8])| {
    let (spellings, table, bytes) = input;

    let mut letters = Letters::default();
    for (spelling, rank) in spellings {
        let _ = letters.add(spelling, Rank::from_index(usize::from(rank % 16)));
    }
    for letters in [Letters::default(), letters] {
        for supply in DECKS.map(Supply::Deck).into_iter().chain([Supply::Face]) {
            if let Ok(hand) = letters.read_from(supply, bytes) {
                assert!(supply.ranks().contains(hand));
                assert_eq!(letters.read_from(supply, hand.to_string()), Ok(hand), "{letters:?}");
            }
        }
    }

    let entry = |&(id, rank): &(i8, u8)| Some((id.into(), Rank::from_index(rank.into())?));
    for deck in DECKS {
        if let Ok(ids) = Ids::new(deck, table.iter().filter_map(entry).collect())
            && let Ok(cards) = ids.read(deck, bytes.iter().map(|&id| id.cast_signed().into()))
        {
            assert_eq!(cards.len(), bytes.len());
            assert_eq!(ids.read(deck, ids.write(cards)), Ok(cards));
        }
    }
});
