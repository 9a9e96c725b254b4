// Endgame puzzles (残局). Each request names the puzzle and the player's plays so far, and the server
// answers with the position after the opponents' replies.

import { puzzleInAddress, showPuzzleAddress } from "./address.js";
import { toast } from "./dialogs.js";
import { button, byId, element, fill } from "./dom.js";
import { drawHand, playButton, select } from "./hand.js";
import { drawPuzzleFelt } from "./puzzle_felt.js";
import { send } from "./socket.js";
import { recall, remember } from "./storage.js";
import { settle } from "./taps.js";
import { withValue, words } from "./words.js";

/** @import { Cards, Puzzle, PuzzleName } from "./messages.js" */

const controls = byId("puzzle-controls");
/** @type {Puzzle | undefined} */
let shown;

/** @param {number} grade */
const reachedKey = (grade) => `puzzle reached ${grade}`;

/** @param {number} grade */
const reachedIn = (grade) => Number(recall(reachedKey(grade)) ?? 1);

/**
 * The buttons go until the server replies.
 * @param {PuzzleName} name
 * @param {Cards[]} plays
 */
function ask({ grade, number }, plays) {
  fill(controls);
  send({ type: "puzzle", grade, number, plays });
}

/** @param {PuzzleName} name */
export function openPuzzle(name = {}) {
  showPuzzleAddress(name);
  ask(name, []);
}

/** Asks for the address's puzzle. After a lost connection, it goes on where it was. */
export function resumePuzzle() {
  const name = puzzleInAddress() ?? {};
  const isShown = name.grade ? name.grade === shown?.grade && name.number === shown.number : shown?.daily;
  showPuzzleAddress(name);
  if (shown && isShown) ask(shown, shown.plays);
  else ask(name, []);
}

/**
 * Notes that a puzzle was solved or skipped. One that came by a link moves nobody on.
 * @param {Puzzle} puzzle
 */
function getPast({ grade, number }) {
  if (number === reachedIn(grade)) remember(reachedKey(grade), String(number + 1));
}

/** @param {Puzzle} puzzle */
function openNext(puzzle) {
  getPast(puzzle);
  openPuzzle({ grade: puzzle.grade, number: reachedIn(puzzle.grade) });
}

/** @param {Puzzle} puzzle */
function drawHeading({ grade, number, daily }) {
  const date = String(number).replace(/(....)(..)(..)/, "$1-$2-$3");
  fill(
    byId("puzzle-name"),
    daily ? withValue(words.dailyPuzzle, date) : withValue(words.puzzleNumber, number),
  );
  const tabs = words.grades.map((label, at) =>
    button(label, "plain", () => openPuzzle({ grade: at + 1, number: reachedIn(at + 1) })),
  );
  tabs.unshift(button(words.daily, "plain", () => openPuzzle()));
  tabs[daily ? 0 : grade].ariaCurrent = "true";
  fill(byId("grades"), ...tabs);
}

/** @param {Puzzle} puzzle */
function turnButtons(puzzle) {
  const { grade, number, plays, won } = puzzle;
  if (won) return [button(words.nextPuzzle, "gold", () => openNext(puzzle), "Enter")];
  if (won === false) return [button(words.restart, "gold", () => ask(puzzle, []), "Enter")];
  /** @param {Cards} cards */
  const play = (cards) => ask(puzzle, [...plays, cards]);
  return [
    puzzle.can_pass && button(words.pass, "pass", () => play([]), "P"),
    button(words.hint, "hint", () => send({ type: "puzzle", grade, number, plays, hint: true }), "H"),
    playButton(play),
  ];
}

/** @param {Puzzle} puzzle */
function toolButtons(puzzle) {
  const undo = button(words.undo, "plain", () => ask(puzzle, puzzle.plays.slice(0, -1)), "U");
  const restart = button(words.restart, "plain", () => ask(puzzle, []));
  const skip = button(words.skip, "plain", () => openNext(puzzle));
  undo.disabled = restart.disabled = puzzle.plays.length === 0;
  return [element("div", "buttons", undo, restart), !puzzle.won && skip];
}

/** @param {Cards | false} hint */
function showHint(hint) {
  select(hint || []);
  if (!hint) toast(words.hintUndo);
  else if (hint.length === 0) toast(words.hintPass);
}

/** Brings the buttons back after a refusal. */
export function redrawPuzzle() {
  if (!shown) return;
  showPuzzleAddress(shown.daily ? {} : shown);
  fill(controls, ...turnButtons(shown));
}

/** @param {Puzzle} puzzle */
export function drawPuzzle(puzzle) {
  if (puzzle.hint !== undefined) return showHint(puzzle.hint);
  const isAfterPlay = puzzle.plays.length > (shown?.plays.length ?? 0);
  shown = puzzle;
  if (puzzle.won) getPast(puzzle);
  drawHeading(puzzle);
  drawPuzzleFelt(puzzle, isAfterPlay);
  drawHand(puzzle.players[0].hand);
  select([]);
  fill(controls, ...turnButtons(puzzle));
  fill(byId("puzzle-tools"), ...toolButtons(puzzle));
  settle(byId("puzzle"));
}
