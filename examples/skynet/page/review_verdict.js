// One step of a review in words: what was done, what it was worth, and what was better.

import { drawCards } from "./cards.js";
import { element } from "./dom.js";
import { drawMove } from "./moves.js";
import { withValue, words } from "./words.js";

/** @import { Cards, Choice } from "./messages.js" */
/** @import { Judged, Judgement } from "./review_steps.js" */

/** @param {number} chance */
export const percent = (chance) => `${Math.round(100 * chance)}%`;

/** @param {Judged} step */
export function drawDeed(step) {
  if (step.kind !== "bottom") return drawMove(/** @type {Choice} */ (step), step.wild);
  const bottom = drawCards(/** @type {Cards} */ (step.action), step.wild);
  return element("span", "played", bottom, element("small", "", words.takesBottom));
}

/**
 * A chance's loss is the difference of the rounded chances, which stand beside it.
 * @param {Judgement} judgement
 */
export function drawLoss({ isCall, value, loss }) {
  const lostChance = Math.round(100 * (value + loss)) - Math.round(100 * value);
  return element("span", "loss", isCall ? withValue(words.lostPoints, loss.toFixed(1)) : `−${lostChance}%`);
}

/**
 * @param {Judgement} judgement
 * @param {number} value
 */
function drawWorth({ isCall }, value) {
  const points = `${value > 0 ? "+" : ""}${value.toFixed(1)}`;
  return element(
    "b",
    "",
    isCall ? withValue(words.expects, points) : withValue(words.chance, percent(value)),
  );
}

/**
 * @param {Judgement} judgement
 * @param {string | undefined} wild
 */
function drawAlternative(judgement, wild) {
  if (judgement.isForced) return element("div", "forced", words.forced);
  if (!judgement.isCostly) return element("div", "good", `✓ ${words.goodMove}`);
  const worth = drawWorth(judgement, judgement.value + judgement.loss);
  return element("div", "better", element("p", "", words.better, worth), drawMove(judgement.best, wild));
}

/**
 * @param {Judged} step One with a player.
 * @param {string} name
 * @param {boolean} isLead
 */
export function drawVerdict(step, name, isLead) {
  const { index, auto, judgement, wild } = step;
  const heading = element(
    "h3",
    "",
    index !== undefined && element("span", "index", `#${index}`),
    element("bdi", "", name),
    isLead && words.leads,
    auto && element("span", "status", words.auto),
    judgement?.isCostly && drawLoss(judgement),
  );
  const worth = judgement && element("p", "", words.made, drawWorth(judgement, judgement.value));
  return [
    heading,
    element("div", "made", worth, drawDeed(step)),
    judgement && drawAlternative(judgement, wild),
  ];
}
