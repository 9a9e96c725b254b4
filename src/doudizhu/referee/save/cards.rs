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
    let hands = deck.players().iter().map(|&player| deal.hand(player));
    let mut text = String::with_capacity(2 * deck.cards().len());
    for cards in hands.chain((deck.dead_size() > 0).then(|| deal.bottom())) {
        push_cards(&mut text, cards);
        text.push('.');
    }
    text.pop();
    text
}

pub fn read_deal(variant: Variant, hands: &str, has_suits: bool) -> Option<Deal> {
    let mut hands: Vec<_> = hands.split('.').map(read_cards).collect::<Option<_>>()?;
    let bottom = if variant.deck().dead_size() > 0 { hands.pop() } else { None };
    let mut deal = Deal::from_cards(variant, &hands, bottom).ok()?;
    deal.has_suits = has_suits;
    Some(deal)
}

/// The reading is written whenever there is a choice, so that no release's default decides it.
pub fn push_play(text: &mut String, rules: &Rules, played: Option<Played>) {
    let Some(Played { cards, group }) = played else { return text.push_str(PASS) };
    push_cards(text, cards);
    if rules.has_several_readings(cards.ranks()) {
        *text += &format!("-{}-{}-{}", group.kind.name(), group.rank.number(), group.length);
    }
}

/// The cards of a play, and the reading that was declared.
pub fn read_play(rules: &Rules, action: &str) -> Option<(Cards, Option<Group>)> {
    if action == PASS {
        return Some((Cards::EMPTY, None));
    }
    let (cards, declared) = match action.split_once(['-']) {
        Some((cards, group)) => (cards, Some(read_group(rules, group)?)),
        None => (action, None),
    };
    Some((read_cards(cards).filter(|cards| !cards.is_empty())?, declared))
}

fn read_group(rules: &Rules, text: &str) -> Option<Group> {
    let [kind, rank, length] = text.split('-').collect::<Vec<_>>()[..] else { return None };
    let rank = Rank::from_number(rank.parse().ok()?)?;
    rules.group(Kind::from_name(kind).ok()?, rank, length.parse().ok()?)
}

fn push_cards(text: &mut String, cards: Cards) {
    for card in cards {
        if card.is_of_second_deck() {
            text.push(SECOND_DECK);
        }
        text.push(CARD_LETTERS[card.index() % Card::COUNT].into());
    }
}

fn read_cards(letters: &str) -> Option<Cards> {
    let (mut cards, mut first_index) = (Cards::EMPTY, 0);
    for letter in letters.bytes() {
        if char::from(letter) == SECOND_DECK && first_index == 0 {
            first_index = Card::COUNT;
            continue;
        }
        let place = place_of(letter)?;
        cards = cards.with(Card::from_index(std::mem::take(&mut first_index) + place)?)?;
    }
    (first_index == 0).then_some(cards)
}

/// Where `letter` stands in [`CARD_LETTERS`].
fn place_of(letter: u8) -> Option<usize> {
    match letter {
        b'A'..=b'Z' => Some(usize::from(letter - b'A')),
        b'a'..=b'z' => Some(26 + usize::from(letter - b'a')),
        b'0' | b'1' => Some(52 + usize::from(letter - b'0')),
        _ => None,
    }
}
