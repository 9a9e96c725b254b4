//! The card readers never panic, and what they write reads back.

use arbitrary::{Arbitrary, Result, Unstructured};
use qipai::doudizhu::cards::{Deck, Hand, Ids, Letters, Rank, Supply};

const DECKS: [Deck; 3] = [Deck::One, Deck::Short, Deck::Two];

/// The hands that an input spells, in each way of reading it that succeeds.
pub struct Readings {
    /// As letters.
    pub text: Vec<Hand>,
    /// As one id for each byte.
    pub ids: Vec<Hand>,
}

/// Takes extra spellings and a table of ids from the start of `bytes`, and reads the rest with each.
pub fn read(bytes: &[u8]) -> Result<Readings> {
    let (spellings, table, cards) = Arbitrary::arbitrary_take_rest(Unstructured::new(bytes))?;
    Ok(Readings { text: read_text(spellings, cards), ids: read_ids(table, cards) })
}

fn read_text(spellings: Vec<(&str, u8)>, text: &[u8]) -> Vec<Hand> {
    let (mut letters, mut hands) = (Letters::default(), Vec::new());
    for (spelling, rank) in spellings {
        let _ = letters.add(spelling, Rank::from_index(usize::from(rank % 16)));
    }
    for letters in [Letters::default(), letters] {
        for supply in DECKS.map(Supply::Deck).into_iter().chain([Supply::Face]) {
            if let Ok(hand) = letters.read_from(supply, text) {
                assert!(supply.ranks().contains(hand));
                assert_eq!(letters.read_from(supply, hand.to_string()), Ok(hand), "{letters:?}");
                hands.push(hand);
            }
        }
    }
    hands
}

fn read_ids(table: Vec<(i8, u8)>, bytes: &[u8]) -> Vec<Hand> {
    let entry = |&(id, rank): &(i8, u8)| Some((id.into(), Rank::from_index(rank.into())?));
    let mut hands = Vec::new();
    for deck in DECKS {
        if let Ok(ids) = Ids::new(deck, table.iter().filter_map(entry).collect())
            && let Ok(cards) = ids.read(deck, bytes.iter().map(|&id| id.cast_signed().into()))
        {
            assert_eq!(cards.len(), bytes.len());
            assert_eq!(ids.read(deck, ids.write(cards)), Ok(cards));
            hands.push(cards.ranks());
        }
    }
    hands
}
