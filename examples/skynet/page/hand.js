// The player's hand, and which of its cards are selected: by a tap, a drag, a key or a hint.
// Cards are told apart by their place, since two decks repeat their ids.

import { drawCard, letterOf, placesOf, sorted } from "./cards.js";
import { button, byId, fill } from "./dom.js";
import { words } from "./words.js";

/** @import { Cards } from "./messages.js" */

const MOST_IN_AN_UPRIGHT_ROW = 11;

const hand = byId("hand");
/** @type {Cards} */
let held = [];
/** @type {boolean[]} */
let isSelected = [];
/** @type {{ from: number, to: number } | undefined} */
let drag;

/** @param {number} at */
const isDragged = (at) => !!drag && at >= Math.min(drag.from, drag.to) && at <= Math.max(drag.from, drag.to);

function mark() {
  [...hand.children].forEach((card, at) => {
    card.classList.toggle("dragged", isDragged(at));
    card.ariaChecked = String(isSelected[at]);
  });
  hand.parentElement?.querySelector(".play")?.toggleAttribute("disabled", selectedCards().length === 0);
}

function selectedCards() {
  return held.filter((_, at) => isSelected[at]);
}

/**
 * A button that is enabled while cards are selected.
 * @param {(cards: Cards) => void} play
 */
export function playButton(play) {
  const made = button(words.play, "gold play", () => play(selectedCards()), "Enter");
  made.disabled = selectedCards().length === 0;
  return made;
}

/** @param {Cards} cards */
export function select(cards) {
  isSelected = placesOf(held, cards);
  mark();
}

/**
 * Selects one more card of a rank, or none of it if all are selected.
 * @param {string} letter
 */
export function selectRank(letter) {
  const places = [...held.keys()].filter((at) => letterOf(held[at]) === letter);
  const next = places.find((at) => !isSelected[at]);
  if (next !== undefined) isSelected[next] = true;
  else for (const at of places) isSelected[at] = false;
  mark();
}

/**
 * The selection stays while the hand does, so that a player can prepare a play during others' turns.
 * @param {Cards} cards
 * @param {string} [wild]
 */
export function drawHand(cards, wild) {
  const inOrder = sorted(cards, wild);
  const contents = `${inOrder} ${wild}`;
  if (hand.dataset.contents === contents) return;
  hand.dataset.contents = contents;
  hand.classList.toggle("dealt", inOrder.length > held.length);
  held = inOrder;
  drag = undefined;

  const drawn = held.map((id) => drawCard(id, wild));
  drawn.forEach((card, at) => {
    card.role = "checkbox";
    card.style.setProperty("--place", String(at));
  });
  fill(hand, ...drawn);
  const rows = Math.ceil(held.length / MOST_IN_AN_UPRIGHT_ROW) || 1;
  hand.style.setProperty("--count", String(held.length || 1));
  hand.style.setProperty("--upright-columns", String(Math.ceil(held.length / rows) || 1));
  select([]);
}

/** @param {PointerEvent} event */
function placeUnder({ clientX, clientY }) {
  const under = document.elementFromPoint(clientX, clientY);
  return [...hand.children].findIndex((card) => card.contains(under));
}

hand.onpointerdown = (event) => {
  const at = placeUnder(event);
  if (at < 0) return select([]);
  drag = { from: at, to: at };
  hand.setPointerCapture(event.pointerId);
  mark();
};

hand.onpointermove = (event) => {
  const at = placeUnder(event);
  if (!drag || at < 0) return;
  drag.to = at;
  mark();
};

hand.onpointerup = hand.onpointercancel = () => {
  isSelected = isSelected.map((was, at) => was !== isDragged(at));
  drag = undefined;
  mark();
};

byId("felt").onclick = byId("puzzle-felt").onclick = () => select([]);
