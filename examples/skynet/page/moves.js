// A move as it lies on the table: cards and their name, or the words said.

import { drawPlay } from "./cards.js";
import { element } from "./dom.js";
import { labelOf } from "./words.js";

/** @import { Choice } from "./messages.js" */

/**
 * @param {Choice & { face?: string, label?: string }} move
 * @param {string} [wild]
 */
export function drawMove(move, wild) {
  const { action, face, label } = move;
  return Array.isArray(action) && action.length > 0
    ? element("span", "played", drawPlay(action, wild, face), element("small", "", label))
    : element("span", "said", labelOf(move));
}
