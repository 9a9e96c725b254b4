//! The card readers never panic, and what they write reads back: `cargo fuzz run -s none cards`.
#![no_main]

use qipai::doudizhu::cards::{Hand, Ids, Letters, Rank};

libfuzzer_sys::fuzz_target!(|input: (Vec<(&str, u8)>, Vec<(i8, u8)>, &[u8])| {
    let (spellings, table, bytes) = input;

    let mut letters = Letters::default();
    for (spelling, rank) in spellings {
        let _ = letters.add(spelling, Rank::from_index(usize::from(rank % 16)));
    }
    for letters in [Letters::default(), letters] {
        if let Ok(hand) = letters.read(bytes) {
            assert!(Hand::DECK.contains(hand));
            assert_eq!(letters.read(hand.to_string()), Ok(hand), "{letters:?}");
        }
    }

    let entry = |(id, rank): (i8, u8)| Some((id.into(), Rank::from_index(rank.into())?));
    if let Ok(ids) = Ids::new(table.into_iter().filter_map(entry).collect())
        && let Ok(cards) = ids.read(bytes.iter().map(|&id| id.cast_signed().into()))
    {
        assert_eq!(cards.len(), bytes.len());
        assert_eq!(ids.read(ids.write(cards)), Ok(cards));
    }
});
