//! How every version writes cards, deals and plays.

use once_cell::sync::Lazy;

use crate::doudizhu::cards::{Card, Cards, Rank};
use crate::doudizhu::referee::{Deal, Played};
use crate::doudizhu::rules::{Group, Kind, Rules, Variant};
use crate::named::Named;

const CARD_LETTERS: &[u8; Card::COUNT] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz01";
/// The card of the first deck that each byte stands for.
static CARD_BY_LETTER: Lazy<[Option<Card>; 256]> = Lazy::new(|| {
    let place = |byte| CARD_LETTERS.iter().position(|&letter| usize::from(letter) == byte);
    std::array::from_fn(|byte| Card::from_index(place(byte)?))
});
/// Comes before the letter of a card of the second deck.
const SECOND_DECK: char = '_';
const PASS: &str = "-";

/// The hands. The rest of the deck is the bottom, which follows them where some cards are dead.
/// An unknown bottom is in the landlord's hand.
pub fn write_hands(deal: &Deal) -> String {
    let deck = deal.variant().deck();
    let hands = deal.seating.players().iter().map(|&player| deal.hand(player));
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
    let bottom = bottom.filter(|bottom| !bottom.is_empty());
    let mut deal = Deal::from_cards(variant, &hands, bottom).ok()?;
    // No save has a known bottom in a hand, where it would name a landlord that is then dropped.
    variant.deck().players().iter().all(|&each| deal.hand(each) == hands[each]).then_some(())?;
    deal.has_suits = has_suits;
    Some(deal)
}

pub fn read_puzzle(hands: &str, has_suits: bool) -> Option<Deal> {
    let hands: Vec<_> = hands.split('.').map(read_cards).collect::<Option<_>>()?;
    Some(Deal { has_suits, ..Deal::of_puzzle(&hands).ok()? })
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
#[inline]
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
    let (mut cards, mut is_of_second_deck) = (Cards::EMPTY, false);
    for letter in letters.bytes() {
        if char::from(letter) == SECOND_DECK && !is_of_second_deck {
            is_of_second_deck = true;
            continue;
        }
        let card = CARD_BY_LETTER[usize::from(letter)]?;
        cards =
            cards.with(if std::mem::take(&mut is_of_second_deck) { card.twin() } else { card })?;
    }
    (!is_of_second_deck).then_some(cards)
}
