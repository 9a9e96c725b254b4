// The ways to a review's steps: a player's chart, and lists of moves.

import { button, element } from "./dom.js";
import { drawDeed, drawLoss, percent } from "./review_verdict.js";
import { withValue, words } from "./words.js";

/** @import { Child } from "./dom.js" */
/** @import { Judged } from "./review_steps.js" */

/** @typedef {(at: number) => void} GoTo */

/**
 * @param {Child} label
 * @param {string} className
 * @param {number} at
 * @param {GoTo} goTo
 */
function stepButton(label, className, at, goTo) {
  const made = button(label, className, () => goTo(at));
  made.dataset.step = String(at);
  return made;
}

/**
 * Players see different cards, so their chances do not make one curve.
 * @param {Judged[]} steps
 * @param {number} player
 * @param {GoTo} goTo
 */
export function drawChart(steps, player, goTo) {
  const bars = steps.map(({ judgement, player: mover, auto }, at) => {
    if (mover !== player || !judgement || judgement.isCall) return undefined;
    const [lost, kept] = [element("span", "lost"), element("span", "kept")];
    lost.style.height = percent(judgement.loss);
    kept.style.height = percent(judgement.value);
    const bar = stepButton(lost, auto ? "bar auto" : "bar", at, goTo);
    bar.append(kept);
    bar.ariaLabel = withValue(words.chance, percent(judgement.value));
    return bar;
  });
  return element("div", "chart", ...bars);
}

/**
 * @param {Judged[]} steps
 * @param {number[]} places
 * @param {GoTo} goTo
 * @param {string[]} [names]
 */
export function drawMoveList(steps, places, goTo, names) {
  const rows = places.map((at) => {
    const { index, player = 1, auto, judgement } = steps[at];
    const parts = [
      element("span", "index", index?.toString()),
      names && element("bdi", "", names[player - 1]),
      drawDeed(steps[at]),
      auto && element("span", "status", words.auto),
      judgement?.isCostly && drawLoss(judgement),
    ];
    return element("li", "", stepButton(element("span", "row", ...parts), "", at, goTo));
  });
  return element("ol", "move-list", ...rows);
}
