//! How every version writes cards, deals and plays.

use crate::doudizhu::cards::{Card, Cards, Rank};
use crate::doudizhu::referee::{Deal, Played};
use crate::doudizhu::rules::{Group, Kind, Rules, Variant};
use crate::named::Named;

const CARD_LETTERS: &[u8; Card::COUNT] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz01";
/// Comes before the letter of a card of the second deck.
const SECOND_DECK: char = '_';
const PASS: &str = "-";

/// The hands. The rest of the deck is the bottom, which follows them where some cards are dead.
pub fn write_hands(deal: &Deal) -> String {
    let deck = deal.variant().deck();
    let mut parts = deck.by_player(|player| write_cards(deal.hand(player)));
    parts.extend((deck.dead_size() > 0).then(|| write_cards(deal.bottom())));
    parts.join(".")
}

pub fn read_deal(variant: Variant, hands: &str, has_suits: bool) -> Option<Deal> {
    let mut hands: Vec<_> = hands.split('.').map(read_cards).collect::<Option<_>>()?;
    let bottom = if variant.deck().dead_size() > 0 { hands.pop() } else { None };
    let mut deal = Deal::from_cards(variant, &hands, bottom).ok()?;
    deal.has_suits = has_suits;
    Some(deal)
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
pub fn read_play(rules: &Rules, action: &str) -> Option<(Cards, Option<Group>)> {
    if action == PASS {
        return Some((Cards::EMPTY, None));
    }
    match action.split('-').collect::<Vec<_>>()[..] {
        [cards] if !cards.is_empty() => Some((read_cards(cards)?, None)),
        [cards, kind, rank, length] if !cards.is_empty() => {
            let rank = Rank::from_number(rank.parse().ok()?)?;
            let group = rules.group(Kind::from_name(kind).ok()?, rank, length.parse().ok()?)?;
            Some((read_cards(cards)?, Some(group)))
        }
        _ => None,
    }
}

fn write_cards(cards: Cards) -> String {
    let letters = |card: Card| {
        let letter = char::from(CARD_LETTERS[card.index() % Card::COUNT]);
        card.is_of_second_deck().then_some(SECOND_DECK).into_iter().chain([letter])
    };
    cards.flat_map(letters).collect()
}

fn read_cards(letters: &str) -> Option<Cards> {
    let (mut cards, mut first_index) = (Cards::EMPTY, 0);
    for letter in letters.bytes() {
        if char::from(letter) == SECOND_DECK && first_index == 0 {
            first_index = Card::COUNT;
            continue;
        }
        let place = CARD_LETTERS.iter().position(|&known| known == letter)?;
        cards = cards.with(Card::from_index(std::mem::take(&mut first_index) + place)?)?;
    }
    (first_index == 0).then_some(cards)
}
