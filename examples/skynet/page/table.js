// Draws the table from a `state` message, which always holds all of it.

import { FACE_DOWN, LETTERS, drawCards, drawWildRanks, printed } from "./cards.js";
import { drawClock, setClock } from "./clock.js";
import { drawControls } from "./controls.js";
import { closeButton, closeDialog, openPopup } from "./dialogs.js";
import { button, byId, element, fill } from "./dom.js";
import { drawHand } from "./hand.js";
import { drawInvitation } from "./invite.js";
import { drawPanel } from "./panel.js";
import { drawSeats } from "./seats.js";
import { send } from "./socket.js";
import { settle } from "./taps.js";
import { withValue, words } from "./words.js";

/** @import { Hello, State } from "./messages.js" */

/** @param {State} state */
export function isOwnTurn({ you, seats, deal }) {
  return Boolean(you && deal?.hand && deal.turn === you && !seats[you - 1].auto);
}

/** @param {State} state */
function drawBottom({ deal, deck }) {
  const wild = deal?.wild;
  fill(
    byId("bottom"),
    drawCards(deal?.bottom?.length ? deal.bottom : Array(deck.bottom).fill(FACE_DOWN), wild),
    wild && element("span", "wilds", words.wild, ...drawWildRanks(wild)),
    !!deal?.out_at && element("span", "out-at", withValue(words.outAt, deal.out_at)),
  );
}

/**
 * A rank is red while none of its cards has been seen.
 * @param {State} state
 */
function drawCounter({ deal, deck }) {
  const columns = (deal?.unseen ?? []).map((count, at) => {
    const letter = LETTERS[at];
    const rank = "BR".includes(letter) ? "♛\uFE0E" : printed(letter);
    return element(
      "span",
      count === 0 ? "gone" : "",
      element("b", letter === "R" ? "red" : "", rank),
      element("i", count === deck.copies ? "red" : "", `${count}`),
    );
  });
  fill(byId("counter"), ...columns.reverse());
}

/** @param {State} state */
function leave({ you, deal }) {
  const go = () => send({ type: "leave" });
  if (!you) return go();
  const question = deal?.hand && !deal.result ? words.leaveDeal : words.leaveTable;
  const stay = button(words.stay, "gold", () => closeDialog("popup"));
  openPopup(element("p", "", question), element("div", "buttons", stay, button(words.leave, "", go)));
}

/** @param {State} state */
function drawEdgeButtons(state) {
  const isAuto = Boolean(state.you && state.seats[state.you - 1].auto);
  byId("auto").hidden = !state.deal?.hand || Boolean(state.deal.result);
  if (byId("auto").ariaPressed !== String(isAuto)) settle(byId("auto"));
  byId("auto").ariaPressed = String(isAuto);
  byId("auto").onclick = () => send({ type: "auto", on: !isAuto });
  byId("open-review").hidden = !state.can_review;
  byId("open-review").toggleAttribute("disabled", isOwnTurn(state));
  byId("open-review").onclick = () => send({ type: "review" });
  byId("invite").onclick = () => openPopup(drawInvitation(), closeButton("popup"));
  byId("leave").onclick = () => leave(state);
}

/**
 * @param {State} state
 * @param {State | undefined} before The state that was drawn last.
 * @param {Hello} hello
 */
export function drawTable(state, before, { rooms, skills }) {
  const { deal } = state;
  const drawnStep = before?.number === state.number ? before.deal?.step : undefined;
  if (drawnStep !== deal?.step && byId("popup").querySelector(".readings")) closeDialog("popup");
  if (isOwnTurn(state) && !(before && isOwnTurn(before))) {
    closeDialog("review");
    closeDialog("popup");
  }

  const room = rooms.find(({ id }) => id === state.room)?.name;
  const skill = skills.find(({ id }) => id === state.skill)?.name;
  const details = deal ? `${skill} · ${withValue(words.dealNumber, state.number)}` : skill;
  fill(byId("room-name"), element("b", "", room), details);
  fill(byId("multiplier"), words.multiplier, element("b", "", `×${deal?.stake ?? (deal?.multiplier || 1)}`));
  byId("table").dataset.phase = deal?.result?.redeal ? "passed" : (deal?.phase ?? "waiting");
  byId("paused").hidden = !state.paused;

  setClock(state.countdown ?? deal?.seconds ?? 0);
  const countdown = state.countdown === undefined ? [] : [element("small", "", words.dealsIn), drawClock()];
  fill(byId("countdown"), ...countdown);
  drawBottom(state);
  drawCounter(state);
  const nearest = drawSeats(state, drawnStep);
  drawHand(deal?.hand ?? deal?.players[nearest - 1].hand ?? [], deal?.wild);
  drawControls(state);
  drawEdgeButtons(state);
  drawPanel(state, drawnStep !== undefined && drawnStep !== deal?.step);
}
