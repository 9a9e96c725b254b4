// How cards look. An id's high hex digit is its suit, and its low one A, 2, 3 to K, or a joker.
// In a saved game's review, all cards have the jokers' suit, which is none.

import { element } from "./dom.js";
import { words } from "./words.js";

/** @import { Cards } from "./messages.js" */

/** The module's letters, from the lowest rank. */
export const LETTERS = "3456789TJQKA2BR";
const LETTERS_BY_DIGIT = " A23456789TJQKBR";
const SUITS = ["♦", "♣", "♥", "♠", ""];
export const FACE_DOWN = 0;
const AS_TEXT_NOT_EMOJI = "\uFE0E";

/** @param {number} id */
export const letterOf = (id) => LETTERS_BY_DIGIT[id & 0xf];

/**
 * @param {string} letter
 * @param {number} suit From 0. A joker has none.
 */
export const idOf = (letter, suit) =>
  16 * ("BR".includes(letter) ? 4 : suit) + LETTERS_BY_DIGIT.indexOf(letter);

/** @param {string} letter */
export const printed = (letter) => (letter === "T" ? "10" : letter);

/**
 * @param {number} id
 * @param {string} wild The letters of the wild ranks.
 */
const isWild = (id, wild) => wild.includes(letterOf(id));

/**
 * As a hand is held: wild cards first, then from the highest.
 * @param {Cards} cards
 * @param {string} wild
 */
export function sorted(cards, wild = "") {
  /** @param {number} id */
  const place = (id) => LETTERS.indexOf(letterOf(id)) + (isWild(id, wild) ? LETTERS.length : 0);
  return [...cards].sort((a, b) => place(b) - place(a) || b - a);
}

/**
 * Whether each of `held` is among `cards`. With two decks, an id that is there once counts once.
 * @param {Cards} held
 * @param {Cards} cards
 */
export function placesOf(held, cards) {
  const isAmong = held.map(() => false);
  for (const id of cards) isAmong[held.findIndex((other, at) => other === id && !isAmong[at])] = true;
  return isAmong;
}

/**
 * @param {number} id
 * @param {string} wild
 * @param {string} letter What a wild card stands for.
 */
export function drawCard(id, wild = "", letter = letterOf(id)) {
  if (id === FACE_DOWN) {
    return Object.assign(element("span", "card back"), { role: "img", ariaLabel: words.hiddenCard });
  }
  const joker = "BR".indexOf(letter);
  const suit = isWild(id, wild) ? "★" : SUITS[id >> 4];
  const card = element("span", "card");
  if (joker >= 0) {
    card.append(element("b", "", "JOKER"), element("u", "", "♛" + AS_TEXT_NOT_EMOJI));
    card.classList.add("joker");
  } else {
    const pip = suit + AS_TEXT_NOT_EMOJI;
    // A wild card that stands for another keeps its own rank beside its star.
    const own = letter === letterOf(id) ? pip : pip + printed(letterOf(id));
    card.append(element("b", "", printed(letter)), element("i", "", own), element("u", "", pip));
    card.classList.toggle("changed", own !== pip);
  }
  card.classList.toggle("red", letter === "R" || suit === "♦" || suit === "♥");
  card.classList.toggle("wild", suit === "★");
  card.dataset.letter = letter;
  card.role = "img";
  card.ariaLabel = joker >= 0 ? words.jokers[joker] : suit + printed(letter);
  return card;
}

/** @param {string} wild */
export function drawWildRanks(wild) {
  return [...wild].map((letter) => drawCard(idOf(letter, 0), wild));
}

/**
 * @param {Cards} cards
 * @param {string} wild
 */
export function drawCards(cards, wild = "") {
  return element("span", "cards", ...sorted(cards, wild).map((id) => drawCard(id, wild)));
}

/**
 * A play as it is laid down: the body before the kickers, and each wild card as what it stands for.
 * @param {Cards} cards
 * @param {string} wild
 * @param {string} face
 */
export function drawPlay(cards, wild = "", face = cards.map(letterOf).join("")) {
  const letters = [...face];
  /** @param {string} letter */
  const copies = (letter) => letters.filter((other) => other === letter).length;
  const inOrder = [...letters].sort(
    (a, b) => copies(b) - copies(a) || LETTERS.indexOf(b) - LETTERS.indexOf(a),
  );

  const rest = sorted(cards, wild);
  const drawn = inOrder.map((letter) => {
    const natural = rest.findIndex((id) => letterOf(id) === letter);
    const [id] = rest.splice(Math.max(natural, 0), 1);
    return drawCard(id, wild, letter);
  });
  return element("span", "cards", ...drawn);
}
