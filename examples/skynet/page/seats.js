// The players around the table, and what lies before each.

import { drawCards, drawPlay } from "./cards.js";
import { drawClock } from "./clock.js";
import { byId, element, fill } from "./dom.js";
import { labelOf, nameOf, words } from "./words.js";

/** @import { State } from "./messages.js" */

/** Where the others sit, by their number, in the order of play. */
const PLACES = [[], ["top"], ["right", "left"], ["right", "top", "left"]];
const BOMBS = ["bomb", "chain_bomb", "rocket"];
const FEW_CARDS = 2;

/**
 * @param {State} state
 * @param {number} player
 */
function drawBadge(state, player) {
  const { name, score, online, auto } = state.seats[player - 1];
  const { factor = 1 } = state.deal?.players[player - 1] ?? {};
  const isLandlord = state.deal?.landlord === player;
  const portrait = element("img", "");
  portrait.src = isLandlord ? "landlord.svg" : name === undefined ? "robot.svg" : "peasant.svg";
  portrait.alt = "";
  const status = online === false ? words.offline : auto && words.auto;
  return element(
    "div",
    state.deal?.turn === player ? "badge to-act" : "badge",
    element(
      "div",
      "portrait",
      portrait,
      isLandlord && element("span", "role", words.landlord),
      factor > 1 && element("span", "factor", `×${factor}`),
      status && element("span", "status", status),
    ),
    element("bdi", "name", nameOf(state, player)),
    element("span", "score", String(score)),
  );
}

/**
 * @param {State} state
 * @param {number} player
 * @param {number | undefined} drawnStep The step that the page showed before. Later moves are animated.
 */
function drawMove({ seats, deal, you }, player, drawnStep) {
  const seat = seats[player - 1];
  if ((!deal || deal.result) && seat.ready && !deal?.result?.redeal) {
    return element("span", "said", `✓ ${words.ready}`);
  }
  if (deal?.turn === player) {
    if (!seat.dealt_in || seat.auto) return element("span", "thinking", "•••");
    return player !== you && drawClock();
  }
  const move = deal?.players[player - 1].latest;
  if (!move) return undefined;
  const { action, group, label } = move;
  const drawn =
    Array.isArray(action) && action.length > 0
      ? element("span", "played", drawPlay(action, deal.wild, group?.face), element("small", "", label))
      : element("span", "said", labelOf(move));
  drawn.classList.toggle("new", drawnStep !== undefined && move.step > drawnStep);
  drawn.classList.toggle("bomb", BOMBS.includes(group?.kind ?? ""));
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
      element("div", "move", drawMove(state, player, drawnStep)),
    );
  });
  byId("felt").dataset.players = String(seats.length);
  fill(byId("others"), ...others);
  fill(byId("own-move"), drawMove(state, you, drawnStep));
  const cardsLeft = deal && !deal.hand && element("span", "count", String(deal.players[you - 1].left));
  fill(byId("me"), drawBadge(state, you), cardsLeft);
  return you;
}
