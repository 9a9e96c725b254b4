//! How every version writes cards, deals and plays.

use crate::doudizhu::cards::{Card, Cards, Rank};
use crate::doudizhu::referee::{Deal, Played};
use crate::doudizhu::rules::{Group, Kind, Rules};
use crate::named::Named;

const CARD_LETTERS: &[u8; Card::COUNT] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz01";
const PASS: &str = "-";

/// The three hands. The rest of the deck is the bottom.
pub fn write_hands(deal: &Deal) -> String {
    deal.hands.map(write_cards).join(".")
}

pub fn read_deal(hands: &str, has_suits: bool) -> Option<Deal> {
    let hands: Vec<_> = hands.split('.').map(read_cards).collect::<Option<_>>()?;
    let deal = Deal::from_cards(hands.try_into().ok()?, None).ok()?;
    Some(Deal { has_suits, ..deal })
}

/// The reading is written whenever there is a choice, so that no release's default decides it.
pub fn write_play(rules: &Rules, played: Option<Played>) -> String {
    let Some(Played { cards, group }) = played else { return PASS.into() };
    let letters = write_cards(cards);
    if rules.has_several_readings(cards.ranks()) {
        format!("{letters}-{}-{}-{}", group.kind.name(), group.rank.number(), group.length)
    } else {
        letters
    }
}

/// The cards of a play, and the reading that was declared.
pub fn read_play(action: &str) -> Option<(Cards, Option<Group>)> {
    if action == PASS {
        return Some((Cards::EMPTY, None));
    }
    match action.split('-').collect::<Vec<_>>()[..] {
        [cards] if !cards.is_empty() => Some((read_cards(cards)?, None)),
        [cards, kind, rank, length] if !cards.is_empty() => {
            let rank = Rank::from_number(rank.parse().ok()?)?;
            let group = Group::new(Kind::from_name(kind).ok()?, rank, length.parse().ok()?)?;
            Some((read_cards(cards)?, Some(group)))
        }
        _ => None,
    }
}

fn write_cards(cards: Cards) -> String {
    cards.map(|card| char::from(CARD_LETTERS[card.index()])).collect()
}

fn read_cards(letters: &str) -> Option<Cards> {
    letters.bytes().try_fold(Cards::EMPTY, |cards, letter| {
        cards.with(Card::from_index(CARD_LETTERS.iter().position(|&known| known == letter)?)?)
    })
}
