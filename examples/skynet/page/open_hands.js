// A player's hand laid open, at the end of a deal and in its review.

import { drawCards } from "./cards.js";
import { element } from "./dom.js";
import { words } from "./words.js";

/** @import { Child } from "./dom.js" */
/** @import { Cards } from "./messages.js" */

/** @typedef {{ name: string, isLandlord: boolean, factor?: number }} Participant */

/**
 * @param {Participant} participant
 * @param {Child[]} marks
 */
export function drawName({ name, isLandlord, factor = 1 }, ...marks) {
  return element(
    "span",
    "who",
    element("bdi", "", name),
    isLandlord && element("span", "role", words.landlord),
    factor > 1 && element("span", "factor", `×${factor}`),
    ...marks,
  );
}

/**
 * @param {Element} who
 * @param {Cards} hand
 * @param {string | undefined} wild
 * @param {Child[]} laid What lies before the player.
 */
export function drawOpenHand(who, hand, wild, ...laid) {
  const held = element("div", "held", drawCards(hand, wild));
  return element("div", "open-hand", who, element("div", "laid", ...laid), held);
}
