// What lies on the table: the bottom, the stake, and each player's latest action.

import { FACE_DOWN, drawCard, drawCards, drawPlay } from "../skynet/page/cards.js";
import { byId, element, fill } from "../skynet/page/dom.js";
import { labelOf, withValue, words } from "../skynet/page/words.js";

/** @import { Doudizhu, Game } from "qipai" */

export const PERSON = 1;

/**
 * @param {Doudizhu<number[]>} ddz
 * @param {Game<number[]>} game
 */
export function drawSeats(ddz, game) {
  const view = game.view(PERSON);
  const bottom = view.bottom ?? [FACE_DOWN, FACE_DOWN, FACE_DOWN];
  fill(byId("bottom"), ...bottom.map((id) => drawCard(id)));
  fill(byId("stake"), `${words.multiplier} ×${view.multiplier}`);

  const result = game.result();
  const seats = view.players.map(({ left }, at) => {
    const player = at + 1;
    const name = withValue(player === PERSON ? words.player : words.robot, player);
    const score = result && `${result.scores[at] > 0 ? "+" : ""}${result.scores[at]}`;
    return element(
      "section",
      player === view.turn ? "seat turn" : "seat",
      element(
        "div",
        "who",
        `${name} · ${left}`,
        player === view.landlord && element("span", "role", words.landlord),
        score && element("span", "factor", score),
      ),
      result && left > 0 && player !== PERSON ? drawCards(result.hands[at]) : drawLatest(ddz, game, player),
    );
  });
  fill(byId("seats"), ...seats);
}

/**
 * A player's latest action in this phase, unless it is their turn again.
 * @param {Doudizhu<number[]>} ddz
 * @param {Game<number[]>} game
 * @param {number} player
 */
function drawLatest(ddz, game, player) {
  const own = game.events(PERSON).filter((event) => "player" in event && event.player === player);
  const latest = game.turn() === player ? undefined : own.at(-1);
  if (latest?.type === "bid" && game.phase() === "bidding") {
    return element("span", "said", labelOf({ kind: "points", action: latest.bid }));
  }
  if (latest?.type !== "play") return undefined;
  if (latest.cards.length === 0) return element("span", "said", words.pass);
  return element(
    "div",
    "played",
    drawPlay(latest.cards),
    element("small", "", String(ddz.describe(latest.group))),
  );
}
