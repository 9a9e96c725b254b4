// The page's own words. The names of rooms, plays and factors, and the referee's refusals, come translated.

import { chinese } from "./chinese.js";
import { english } from "./english.js";

/** @import { Choice } from "./messages.js" */

const preferred = [document.documentElement.lang, ...navigator.languages].find((tag) =>
  /^(zh|en)\b/i.test(tag),
);
export const language = preferred?.toLowerCase().startsWith("zh") ? "zh" : "en";
export const words = language === "zh" ? chinese : english;

/**
 * Puts a value in place of a phrase's "#".
 * @param {string} phrase
 * @param {unknown} value
 */
export function withValue(phrase, value) {
  return phrase.replace("#", () => String(value));
}

/**
 * @param {{ name?: string }} occupant A robot has no name, and a person's may be empty.
 * @param {number} player
 */
export function nameOf({ name }, player) {
  return name || withValue(name === undefined ? words.robot : words.player, player);
}

/**
 * Whether it is a pass, in any phase.
 * @param {Choice} choice
 */
export function declines({ kind, action }) {
  return !action || (kind === "double" && action === 1) || (Array.isArray(action) && action.length === 0);
}

/**
 * The words on a choice's button, and beside whoever made it.
 * @param {Choice} choice
 */
export function labelOf(choice) {
  const { kind, action } = choice;
  if (action === undefined) return words.hiddenDouble;
  const [no, yes] = {
    points: [words.noBid, words.points],
    call: [words.noCall, words.call],
    rob: [words.noRob, words.rob],
    double: [words.noDouble, Number(action) > 2 ? words.superDouble : words.double],
    show: [words.noShow, words.show],
    play: [words.pass, words.play],
  }[kind];
  return declines(choice) ? no : withValue(yes, action);
}
