// The players around the table, and what lies before each.

import { drawCards } from "./cards.js";
import { drawClock } from "./clock.js";
import { byId, element, fill } from "./dom.js";
import { drawMove } from "./moves.js";
import { nameOf, withValue, words } from "./words.js";

/** @import { State } from "./messages.js" */

/** Where the others sit, by their number, in the order of play. */
const PLACES = [[], ["top"], ["right", "left"], ["right", "top", "left"]];
const BOMBS = ["bomb", "chain_bomb", "rocket"];
const FEW_CARDS = 2;

/**
 * @param {State} state
 * @param {number} player
 */
function drawBadge({ seats, deal, you }, player) {
  const seat = seats[player - 1];
  // A deal stays with whoever began it, even once another has the seat.
  const before = deal && !deal.result ? seat.before : undefined;
  const { name, score } = before ?? seat;
  const known = before || !seat.before ? deal?.players[player - 1] : undefined;
  const { factor = 1 } = known ?? {};
  const isLandlord = known && deal?.landlord === player;
  const portrait = element("img", "");
  portrait.src = isLandlord ? "landlord.svg" : name === undefined ? "robot.svg" : "peasant.svg";
  portrait.alt = "";
  const ownStatus = seat.online === false ? words.offline : seat.auto && words.auto;
  const status = before ? name !== undefined && words.hasLeft : ownStatus;
  const isOwnHandShown = player === you && deal?.hand && known?.hand && !deal.result;
  const isAwaited = before && seat.name !== undefined && player !== you;
  return element(
    "div",
    deal?.turn === player ? "badge to-act" : "badge",
    element(
      "div",
      "portrait",
      portrait,
      isLandlord && element("span", "role", words.landlord),
      factor > 1 && element("span", "factor", `×${factor}`),
      status && element("span", "status", status),
    ),
    element("bdi", "name", nameOf({ name }, player)),
    element("span", "score", String(score)),
    isOwnHandShown && element("span", "factor own-shown", words.shown),
    isAwaited && element("bdi", "name next", withValue(words.playsNext, nameOf(seat, player))),
  );
}

/**
 * @param {State} state
 * @param {number} player
 * @param {number | undefined} drawnStep The step that the page showed before. Later moves are animated.
 */
function drawBeforeSeat({ seats, deal, you, paused }, player, drawnStep) {
  const seat = seats[player - 1];
  if (!deal) return seat.ready && element("span", "said", `✓ ${words.ready}`);
  if (deal.turn === player) {
    if (!seat.dealt_in || seat.auto || paused) return element("span", "thinking", "•••");
    return player !== you && drawClock();
  }
  const move = deal.players[player - 1].latest;
  if (!move) return undefined;
  const drawn = drawMove({ ...move, face: move.group?.face }, deal.wild);
  drawn.classList.toggle("new", drawnStep !== undefined && move.step > drawnStep);
  drawn.classList.toggle("bomb", BOMBS.includes(move.group?.kind ?? ""));
  return drawn;
}

/**
 * Returns the player at the bottom of the screen: the client's own, or for a watcher the first.
 * @param {State} state
 * @param {number | undefined} drawnStep
 */
export function drawSeats(state, drawnStep) {
  const { seats, deal, you = 1 } = state;
  const others = PLACES[seats.length - 1].map((place, at) => {
    const player = ((you + at) % seats.length) + 1;
    const known = deal?.players[player - 1];
    return element(
      "div",
      `seat ${place}`,
      drawBadge(state, player),
      known && element("span", known.left <= FEW_CARDS ? "count few" : "count", String(known.left)),
      known?.hand && element("div", "shown", drawCards(known.hand, deal?.wild)),
      element("div", "move", drawBeforeSeat(state, player, drawnStep)),
    );
  });
  byId("felt").dataset.players = String(seats.length);
  fill(byId("others"), ...others);
  fill(byId("own-move"), drawBeforeSeat(state, you, drawnStep));
  const cardsLeft = deal && !deal.hand && element("span", "count", String(deal.players[you - 1].left));
  fill(byId("me"), drawBadge(state, you), cardsLeft);
  return you;
}
