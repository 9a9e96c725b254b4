// Starts the page, and hands each of the server's messages to the part that draws it.

import { puzzleInAddress, showLobbyAddress, showTableAddress, tableId } from "./address.js";
import { drawControls } from "./controls.js";
import { closeButton, closeDialog, openDialog, openPopup, toast } from "./dialogs.js";
import { button, byId, element } from "./dom.js";
import { listenToKeys } from "./keys.js";
import { dealIfWanted, drawLobby, offerTable, seekOwnTables } from "./lobby.js";
import { addSalt, resendSalt } from "./pledges.js";
import { drawPuzzle, redrawPuzzle, resumePuzzle } from "./puzzle.js";
import { askForReading } from "./readings.js";
import { drawReview } from "./review.js";
import { noteCards } from "./seen_cards.js";
import { connect, reconnect, send } from "./socket.js";
import { forgetTable, recall, remember, tokenKey } from "./storage.js";
import { drawTable, isOwnTurn } from "./table.js";
import { guardTaps, settle } from "./taps.js";
import { language, words } from "./words.js";

/** @import { Hello, Message, Refused, State } from "./messages.js" */

const NO_WAY_IN = ["no_table", "bad_save", "too_many_tables", "too_many_watchers"];
const SAID_TWICE = ["at_a_table", "seated"];

/** @type {Hello} */
let hello;
/** @type {State | undefined} */
let state;
/** Whether another window has the seat. Joining by itself would take the seat back and forth for ever. */
let isReplaced = false;

const forgetToken = () => forgetTable(tableId() ?? "");

/** @param {"lobby" | "table" | "puzzle"} screen */
function show(screen) {
  if (!byId(screen).hidden) return;
  settle(byId(screen));
  for (const id of ["lobby", "table", "puzzle"]) byId(id).hidden = id !== screen;
  // The table and the puzzles share one hand.
  byId(screen).querySelector("footer")?.before(byId("hand"));
}

function returnToLobby() {
  state = undefined;
  isReplaced = false;
  showLobbyAddress();
  closeDialog("popup");
  closeDialog("review");
  show("lobby");
  seekOwnTables();
}

function followAddress() {
  if (puzzleInAddress()) return resumePuzzle();
  const table = tableId();
  if (!table) return returnToLobby();
  isReplaced = false;
  showTableAddress(table);
  closeDialog("popup");
  resendSalt();
  send({ type: "join", table, token: recall(tokenKey(table)) });
}

/** @param {Refused} refusal */
function explain({ code, message }) {
  const text = words.refusals[code] ?? message;
  if (code === "bad_token") {
    forgetToken();
    followAddress();
  } else if (code === "replaced") {
    isReplaced = true;
    openPopup(element("p", "", text), button(words.playHere, "gold", followAddress));
    byId("popup").addEventListener("close", () => isReplaced && followAddress(), { once: true });
  } else if (!SAID_TWICE.includes(code)) {
    if (code === "no_table") forgetToken();
    if (NO_WAY_IN.includes(code) && tableId()) returnToLobby();
    else if (state) drawControls(state);
    else if (!byId("puzzle").hidden) redrawPuzzle();
    else if (puzzleInAddress()) returnToLobby();
    toast(text);
  }
}

/** @param {Message} message */
function receive(message) {
  switch (message.type) {
    case "hello":
      hello = message;
      drawLobby(hello);
      if (!isReplaced) followAddress();
      break;
    case "seated":
      showTableAddress(message.table);
      remember(tokenKey(message.table), message.token);
      break;
    case "found":
      offerTable(message, hello);
      break;
    case "state":
      addSalt(message);
      noteCards(message);
      if (dealIfWanted(message)) break;
      show("table");
      drawTable(message, state, hello);
      state = message;
      break;
    case "puzzle":
      if (!puzzleInAddress()) break;
      show("puzzle");
      drawPuzzle(message);
      break;
    case "readings":
      if (state) askForReading(message, state);
      break;
    case "review":
      if (state && !isOwnTurn(state)) openDialog("review", drawReview(message, closeButton("review")));
      break;
    case "left":
      forgetToken();
      returnToLobby();
      break;
    case "refused":
      explain(message);
  }
}

document.documentElement.lang = language;
for (const labelled of document.querySelectorAll("[data-word]")) {
  const word = /** @type {keyof typeof words} */ (labelled.getAttribute("data-word"));
  labelled.textContent = String(words[word]);
}
// Only a new connection leaves a table without giving up the seat.
addEventListener("popstate", () => {
  state = undefined;
  isReplaced = false;
  reconnect();
});
byId("leave-puzzle").onclick = returnToLobby;
guardTaps();
listenToKeys();
connect(receive);
