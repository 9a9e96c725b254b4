// Starts the page, and hands each of the server's messages to the part that draws it.
// The address's fragment is the table's id, so a link or a reload comes back to the table.

import { askForReading, drawControls } from "./controls.js";
import { byId, button, closeDialog, element, openDialog, toast } from "./dom.js";
import { listenToKeys } from "./keys.js";
import { drawLobby } from "./lobby.js";
import { drawReview } from "./review.js";
import { connect, send } from "./socket.js";
import { recall, remember } from "./storage.js";
import { drawTable } from "./table.js";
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

const tableId = () => location.hash.slice(1);
const tokenKey = () => `token ${tableId()}`;

/** @param {"lobby" | "table"} screen */
function show(screen) {
  if (byId(screen).hidden) settle(byId(screen));
  byId("lobby").hidden = screen !== "lobby";
  byId("table").hidden = screen !== "table";
}

function join() {
  isReplaced = false;
  closeDialog("popup");
  send({ type: "join", table: tableId(), token: recall(tokenKey()) });
}

function returnToLobby() {
  state = undefined;
  history.replaceState(null, "", location.pathname);
  closeDialog("popup");
  closeDialog("review");
  show("lobby");
}

/** @param {Refused} refusal */
function explain({ code, message }) {
  const text = words.refusals[code] ?? message;
  if (code === "bad_token") {
    remember(tokenKey(), undefined);
    join();
  } else if (code === "replaced") {
    isReplaced = true;
    openDialog("popup", element("p", "", text), button(words.playHere, "gold", join));
    byId("popup").addEventListener("close", () => isReplaced && join(), { once: true });
  } else if (!SAID_TWICE.includes(code)) {
    toast(text);
    if (code === "no_table") remember(tokenKey(), undefined);
    if (NO_WAY_IN.includes(code)) returnToLobby();
    else if (state) drawControls(state);
  }
}

/** @param {Message} message */
function receive(message) {
  switch (message.type) {
    case "hello":
      hello = message;
      drawLobby(hello);
      if (!tableId()) show("lobby");
      else if (!isReplaced) join();
      break;
    case "seated":
      history.replaceState(null, "", `#${message.table}`);
      remember(tokenKey(), message.token);
      break;
    case "state":
      show("table");
      drawTable(message, state, hello);
      state = message;
      break;
    case "readings":
      if (state) askForReading(message, state);
      break;
    case "review":
      if (state) drawReview(message, state);
      break;
    case "left":
      remember(tokenKey(), undefined);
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
addEventListener("hashchange", () => location.reload());
guardTaps();
listenToKeys();
connect(receive);
