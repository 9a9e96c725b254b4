// Draws the table from a `state` message, which always holds all of it.

import { LETTERS, drawCards, drawWildRanks, printed } from "./cards.js";
import { setClock } from "./clock.js";
import { drawControls } from "./controls.js";
import { button, byId, closeDialog, element, fill, openDialog } from "./dom.js";
import { drawHand } from "./hand.js";
import { drawInvitation } from "./invite.js";
import { drawReceipt } from "./receipt.js";
import { drawSeats } from "./seats.js";
import { send } from "./socket.js";
import { settle } from "./taps.js";
import { withValue, words } from "./words.js";

/** @import { Deal, Hello, State } from "./messages.js" */

/** @param {Deal | undefined} deal */
function drawBottom(deal) {
  const backs = () => element("span", "cards", ...[1, 2, 3].map(() => element("span", "card back")));
  const wild = deal?.wild;
  fill(
    byId("bottom"),
    deal?.bottom?.length ? drawCards(deal.bottom, wild) : backs(),
    wild && element("span", "wilds", words.wild, ...drawWildRanks(wild)),
    !!deal?.out_at && withValue(words.outAt, deal.out_at),
  );
}

/** @param {number[]} unseen */
function drawCounter(unseen = []) {
  const columns = unseen.map((count, at) => {
    const letter = LETTERS[at];
    const rank = element(
      "b",
      letter === "R" ? "red" : "",
      "BR".includes(letter) ? "♛\uFE0E" : printed(letter),
    );
    return element(
      "span",
      count === 0 ? "gone" : "",
      rank,
      element("i", count >= 4 ? "red" : "", `${count}`),
    );
  });
  fill(byId("counter"), ...columns.reverse());
}

/** @param {State} state */
function leave({ deal }) {
  const go = () => send({ type: "leave" });
  if (!deal?.hand || deal.result) return go();
  const stay = button(words.stay, "gold", () => closeDialog("popup"));
  const buttons = element("div", "buttons", stay, button(words.leave, "", go));
  openDialog("popup", element("p", "", words.leaveQuestion), buttons);
}

/** @param {State} state */
function drawEdgeButtons(state) {
  const isAuto = Boolean(state.you && state.seats[state.you - 1].auto);
  byId("auto").hidden = !state.deal?.hand || Boolean(state.deal.result);
  if (byId("auto").ariaPressed !== String(isAuto)) settle(byId("auto"));
  byId("auto").ariaPressed = String(isAuto);
  byId("auto").onclick = () => send({ type: "auto", on: !isAuto });
  byId("open-review").hidden = !state.can_review;
  byId("open-review").onclick = () => send({ type: "review" });
  byId("invite").onclick = () => openDialog("popup", drawInvitation());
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

  const room = rooms.find(({ id }) => id === state.room)?.name;
  const skill = skills.find(({ id }) => id === state.skill)?.name;
  const details = deal ? `${skill} · ${withValue(words.dealNumber, state.number)}` : skill;
  fill(byId("room-name"), element("b", "", room), details);
  fill(byId("multiplier"), words.multiplier, element("b", "", `×${deal?.multiplier || 1}`));
  byId("table").dataset.phase = deal?.phase ?? "waiting";

  setClock(deal?.seconds ?? 0);
  drawBottom(deal);
  drawCounter(deal?.unseen);
  const nearest = drawSeats(state, drawnStep);
  drawHand(deal?.hand ?? deal?.players[nearest - 1].hand ?? [], deal?.wild);
  drawControls(state);
  drawEdgeButtons(state);
  fill(byId("panel"), deal ? deal.result && drawReceipt(state, deal, deal.result) : drawInvitation());
  byId("panel").classList.toggle("new", Boolean(deal?.result) && drawnStep !== deal?.step);
}
