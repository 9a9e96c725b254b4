// The first screen: a room, the robots' skill and a name, and the way back to a running table.

import { goToTable } from "./address.js";
import { button, byId, element, fill } from "./dom.js";
import { openPuzzle } from "./puzzle.js";
import { send } from "./socket.js";
import { forgetTable, keysFrom, recall, remember, tokenKey } from "./storage.js";
import { settle } from "./taps.js";
import { words } from "./words.js";

/** @import { Found, Hello, Offer, State } from "./messages.js" */

/** More at once would pass the server's limit on messages. */
const MOST_TABLES_SOUGHT = 8;

let wantsDealAtOnce = false;

/**
 * @param {string} field
 * @param {Offer[]} offers
 * @param {string} usual The id to choose on a first visit.
 */
function radioButtons(field, offers, usual) {
  const chosen = offers.find(({ id }) => id === (recall(field) ?? usual)) ?? offers[0];
  return offers.map(({ id, name, about }) => {
    const input = element("input", "");
    Object.assign(input, { type: "radio", name: field, value: id, checked: id === chosen.id });
    input.onchange = () => remember(field, id);
    return element("label", "", input, element("b", "", name), about && element("small", "", about));
  });
}

/** @param {HTMLInputElement} input */
export function makeNameInput(input) {
  Object.assign(input, { maxLength: 16, placeholder: words.yourName, ariaLabel: words.yourName });
  input.value = recall("name") ?? "";
  input.oninput = () => remember("name", input.value.trim());
  return input;
}

/** @param {Hello} hello */
export function drawLobby({ rooms, skills }) {
  fill(byId("rooms"), element("legend", "", words.room), ...radioButtons("room", rooms, "standard"));
  fill(byId("skills"), element("legend", "", words.robots), ...radioButtons("skill", skills, "strong"));
  makeNameInput(/** @type {HTMLInputElement} */ (byId("name")));

  const form = /** @type {HTMLFormElement} */ (byId("lobby"));
  form.onsubmit = (event) => {
    event.preventDefault();
    const { room, skill } = Object.fromEntries(new FormData(form));
    wantsDealAtOnce = event.submitter !== byId("friends");
    send({ type: "open", room, skill, name: recall("name") });
  };
  byId("puzzles").onclick = () => openPuzzle();
}

/**
 * "Play now" cannot have `open` deal, since the page adds its salt only once it has seen the commitment.
 * @param {State} state
 * @returns Whether it asked for the deal, so that this state is not worth drawing.
 */
export function dealIfWanted({ number }) {
  const isWanted = wantsDealAtOnce && number === 0;
  wantsDealAtOnce = false;
  if (isWanted) send({ type: "ready", number });
  return isWanted;
}

/** Asks which of this browser's tables still run. */
export function seekOwnTables() {
  wantsDealAtOnce = false;
  fill(byId("own-tables"));
  for (const table of keysFrom(tokenKey("")).slice(0, MOST_TABLES_SOUGHT)) {
    send({ type: "find", table, token: recall(tokenKey(table)) });
  }
}

/**
 * @param {Found} found
 * @param {Hello} hello
 */
export function offerTable({ table, room }, { rooms }) {
  if (!room) return forgetTable(table);
  const label = `${words.backToTable} · ${rooms.find(({ id }) => id === room)?.name}`;
  byId("own-tables").append(button(label, "gold", () => goToTable(table)));
  settle(byId("lobby"));
}
