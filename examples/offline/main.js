// A deal against two robots, with no server. `make js` builds it into dist/js/offline.
// After the address, ?seed=7 repeats a deal and ?pace=0 makes the robots answer at once.

import { load } from "qipai";
import robots from "qipai/robots.wasm";
import vectorRobots from "qipai/robots-simd.wasm";
import weights from "qipai/weights/standard.weights";

import { button, byId, fill } from "../skynet/page/dom.js";
import { labelOf, language, words } from "../skynet/page/words.js";
import { drawHand, select, selectedCards } from "./hand.js";
import { PERSON, drawSeats } from "./seats.js";

/** @import { Action, Doudizhu, Game } from "qipai" */

const settings = new URLSearchParams(location.search);
/** The milliseconds that a robot waits for each second that a person would think. */
const PACE = Number(settings.get("pace") ?? 400);

/** @type {Doudizhu<number[]>} */
let ddz;
/** @type {Game<number[]>} */
let game;

/** @param {number} [seed] */
function deal(seed) {
  game = ddz.game({ seed, force_landlord: true });
  select([]);
  goOn();
}

/**
 * @param {number} player
 * @param {Action<number[]>} action
 */
function act(player, action) {
  const verdict = game.act(player, action);
  if (verdict.refused) return fill(byId("notice"), verdict.message);
  if (player === PERSON) select([]);
  goOn();
}

/** Draws the game as it stands, and asks whoever is to act. */
function goOn() {
  const turn = game.turn();
  drawSeats(ddz, game);
  drawHand(game.view(PERSON).hand, () => {});
  fill(byId("choices"));
  fill(byId("notice"));
  if (turn === undefined) offerNextDeal();
  else if (turn !== PERSON) askRobot(turn);
  else if (game.phase() === "bidding") offerBids();
  else offerPlay();
}

/** @param {number} player */
function askRobot(player) {
  const options = { persona: player };
  const action = game.robot(player, options);
  setTimeout(() => act(player, action), PACE * game.think_time(player, action, options));
}

function offerBids() {
  const offer = (/** @type {number | boolean | string | number[]} */ bid) =>
    button(labelOf({ kind: "points", action: Number(bid) }), bid ? "gold" : "", () =>
      act(PERSON, Number(bid)),
    );
  fill(byId("choices"), ...game.choices(PERSON).map(offer));
}

/** The rules judge the selection at each tap, as they would on a client of a server. */
function offerPlay() {
  const view = game.view(PERSON);
  const hints = ddz.hints(view);
  let pressed = 0;
  const play = button(words.play, "gold play", () => act(PERSON, selectedCards()));
  fill(
    byId("choices"),
    view.last && button(hints.length ? words.pass : words.cannotBeat, "pass", () => act(PERSON, [])),
    hints.length > 0 && button(words.hint, "hint", () => select(hints[pressed++ % hints.length])),
    hints.length > 0 && play,
  );
  drawHand(view.hand, () => {
    const cards = selectedCards();
    const verdict = ddz.check(view.hand, cards, view.last_group);
    play.disabled = cards.length === 0 || Boolean(verdict.refused);
    const notice = verdict.refused ? verdict.message : String(ddz.describe(verdict));
    fill(byId("notice"), cards.length > 0 && notice);
  });
}

function offerNextDeal() {
  fill(byId("notice"), game.result()?.won[PERSON - 1] ? words.won : words.lost);
  fill(
    byId("choices"),
    button(words.nextDeal, "gold next", () => deal()),
  );
}

document.title = words.title;
document.documentElement.lang = language;
load([vectorRobots, robots]).then((loaded) => {
  ddz = loaded.with({ ids: "hex", language, weights });
  deal(settings.has("seed") ? Number(settings.get("seed")) : undefined);
});
