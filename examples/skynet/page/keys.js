// The keyboard: a button's own key presses it, a rank's letter selects a card, and Escape clears.

import { LETTERS } from "./cards.js";
import { select, selectRank } from "./hand.js";
import { buttonFor, keyOf } from "./shortcuts.js";

/** @param {KeyboardEvent} event */
function press(event) {
  // A key that is held down must not answer the next question too.
  if (event.repeat && event.key === "Enter") return event.preventDefault();
  const key = keyOf(event);
  const screen = document.querySelector("main:not([hidden])");
  if (!key || !screen) return;

  const dialog = document.querySelector("#popup[open]") ?? document.querySelector("#review[open]");
  const pressed = buttonFor(key, dialog ?? screen);
  const letter = key === "0" || key === "1" ? "T" : key;
  if (pressed) {
    event.preventDefault();
    if (dialog || !event.repeat) pressed.click();
  } else if (!dialog && key === "Escape") {
    select([]);
  } else if (!dialog && LETTERS.includes(letter)) {
    selectRank(letter);
  }
}

export function listenToKeys() {
  addEventListener("keydown", press);
  // After a click, Enter must play the cards, and not press that button again.
  addEventListener("click", (event) => {
    if (event.detail > 0 && event.target instanceof HTMLButtonElement) event.target.blur();
  });
}
