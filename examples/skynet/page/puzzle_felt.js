// What lies on the felt in a puzzle: the opponents' open hands, the latest plays, and how it ended.

import { drawCards } from "./cards.js";
import { byId, element, fill } from "./dom.js";
import { drawMove } from "./moves.js";
import { words } from "./words.js";

/** @import { Move, Puzzle } from "./messages.js" */

/** @param {Move | undefined} move */
const drawLatest = (move) => element("div", "move", move && drawMove(move));

/**
 * @param {Puzzle["players"][number]} opponent
 * @param {number} ownStep A move before the player's latest has been answered, so it is cleared away.
 */
function drawOpponent({ hand, latest }, ownStep) {
  const portrait = Object.assign(element("img", ""), { src: "robot.svg", alt: "" });
  const reply = latest && latest.step > ownStep ? latest : undefined;
  const held = element("div", "held", element("div", "portrait", portrait), drawCards(hand));
  return element("div", "opponent", held, drawLatest(reply));
}

/**
 * @param {Puzzle} puzzle
 * @param {boolean} isAfterPlay Whether to show the replies a moment after the player's play.
 */
export function drawPuzzleFelt({ players: [own, ...opponents], won }, isAfterPlay) {
  const felt = byId("puzzle-felt");
  const replies = element(
    "div",
    "opponents",
    ...opponents.map((each) => drawOpponent(each, own.latest?.step ?? 0)),
  );
  const ownMove = drawLatest(own.latest);
  ownMove.classList.toggle("beaten", replies.querySelector(".played") !== null);
  felt.classList.toggle("after-play", isAfterPlay);
  fill(
    felt,
    replies,
    won !== undefined && element("p", won ? "outcome" : "outcome lost", won ? words.solved : words.lost),
    own.latest ? ownMove : element("p", "help", words.puzzleHelp),
  );
}
