// The person's hand, and which of its cards are selected.

import { drawCard, sorted } from "../skynet/page/cards.js";
import { byId, fill } from "../skynet/page/dom.js";

const UPRIGHT_ROWS = 2;

const hand = byId("hand");
/** @type {number[]} */
let held = [];
/** @type {Set<number>} */
let selected = new Set();
let onChange = () => {};

export const selectedCards = () => held.filter((id) => selected.has(id));

/** @param {Iterable<number>} cards */
export function select(cards) {
  selected = new Set(cards);
  held.forEach((id, at) => (hand.children[at].ariaChecked = String(selected.has(id))));
  onChange();
}

/**
 * The selection stays, so that the person can prepare a play during the robots' turns.
 * @param {number[]} cards
 * @param {() => void} listener Is told of each change of the selection.
 */
export function drawHand(cards, listener) {
  [held, onChange] = [sorted(cards), listener];
  /** @param {number} id */
  const toggle = (id) => select(selected.delete(id) ? selected : selected.add(id));
  fill(
    hand,
    ...held.map((id) => Object.assign(drawCard(id), { role: "checkbox", onclick: () => toggle(id) })),
  );
  hand.style.setProperty("--count", String(held.length || 1));
  hand.style.setProperty("--upright-columns", String(Math.ceil(held.length / UPRIGHT_ROWS) || 1));
  select(selectedCards());
}
