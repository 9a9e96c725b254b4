// What lies on the felt between deals: the invitation, or the last plays, the cards left and the receipt.

import { checkButton } from "./check.js";
import { byId, element, fill } from "./dom.js";
import { drawInvitation } from "./invite.js";
import { drawMove } from "./moves.js";
import { drawName, drawOpenHand } from "./open_hands.js";
import { drawReceipt } from "./receipt.js";
import { nameOf, withValue, words } from "./words.js";

/** @import { Deal, Result, State } from "./messages.js" */

/**
 * @param {State} state
 * @param {Deal} deal
 * @param {Result} result
 */
function drawEnding(state, deal, result) {
  const { seats, you } = state;
  const players = seats.map((seat, at) => ({
    name: nameOf(seat.before ?? seat, at + 1),
    isLandlord: deal.landlord === at + 1,
    factor: deal.players[at].factor,
    total: (seat.before ?? seat).score,
  }));
  const hands = deal.players.map(({ hand = [], latest }, at) => {
    const { before, name, ready } = seats[at];
    const next = before && name !== undefined && withValue(words.playsNext, nameOf({ name }, at + 1));
    const marks = [next && element("bdi", "next", next), ready && element("span", "is-ready", "✓")];
    const laid = latest?.kind === "play" && drawMove({ ...latest, face: latest.group?.face }, deal.wild);
    return drawOpenHand(drawName(players[at], ...marks), hand, deal.wild, laid);
  });
  const receipt = drawReceipt(
    result,
    players,
    deal.hand && you,
    deal.out_at,
    checkButton(state, deal, players),
  );
  return element("div", "ending", element("div", "open-hands", ...hands), receipt);
}

/**
 * It is drawn again only if it has changed, so that it keeps its scrolling and its selected text.
 * @param {State} state
 * @param {boolean} isNew Whether the page has just seen the deal's last move.
 */
export function drawPanel(state, isNew) {
  const { deal } = state;
  const panel = byId("panel");
  const contents = JSON.stringify([state.table, state.number, deal?.result && state.seats]);
  if (panel.dataset.contents === contents) return;
  panel.dataset.contents = contents;
  byId("felt").classList.toggle("just-ended", isNew);
  if (!deal) fill(panel, drawInvitation());
  else if (deal.result?.redeal) fill(panel, element("p", "notice", words.redeal));
  else fill(panel, deal.result && drawEnding(state, deal, deal.result));
}
