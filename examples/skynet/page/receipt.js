// What a deal paid: who won, what multiplied the stake, and the scores.

import { element } from "./dom.js";
import { drawName } from "./open_hands.js";
import { withValue, words } from "./words.js";

/** @import { Child } from "./dom.js" */
/** @import { Result } from "./messages.js" */
/** @import { Participant } from "./open_hands.js" */

/**
 * @param {Result | undefined} result
 * @param {Participant[]} players
 */
export function endingOf(result, players) {
  if (!result) return words.unfinished;
  if (result.redeal) return words.allPassed;
  if (result.won[players.findIndex(({ isLandlord }) => isLandlord)]) return words.landlordWon;
  return players.length === 2 ? words.peasantWon : words.peasantsWon;
}

/**
 * @param {Result} result
 * @param {number | undefined} outAt Only two players have it, and they bid no points.
 */
function drawFactors({ factors, multiplier, base = 1 }, outAt) {
  const items = factors.map(({ name, label, factor }) =>
    element("li", "", `${name === "bid" && outAt ? words.callsAndRobs : label} ×${factor}`),
  );
  const isCapped = factors.reduce((product, { factor }) => product * factor, 1) > multiplier;
  return element(
    "ul",
    "",
    ...items,
    element("li", "product", withValue(isCapped ? words.cappedProduct : words.product, multiplier)),
    base > 1 && element("li", "term", withValue(words.base, base)),
    !!outAt && element("li", "term", withValue(words.outAt, outAt)),
  );
}

/**
 * @param {Result} result
 * @param {(Participant & { total?: number })[]} players
 * @param {number | undefined} you The reader's player, if they played the deal.
 * @param {number | undefined} outAt
 * @param {Child} [corner] What stands above the names.
 */
export function drawReceipt(result, players, you, outAt, corner) {
  const hasWon = you ? result.won[you - 1] : undefined;
  const title = hasWon === undefined ? endingOf(result, players) : hasWon ? words.won : words.lost;
  const hasTotals = players[0].total !== undefined;
  const heads = [corner, "", words.thisDeal, ...(hasTotals ? [words.total] : [])];
  const rows = result.scores.map((score, at) =>
    element(
      "tr",
      at + 1 === you ? "you" : "",
      element("td", "", drawName(players[at])),
      element("td", "sum", result.notes[at]),
      element("td", score > 0 ? "amount gain" : "amount", score > 0 ? `+${score}` : String(score)),
      hasTotals && element("td", "total", String(players[at].total)),
    ),
  );
  const receipt = element(
    "details",
    hasWon === false ? "receipt lost" : "receipt",
    element("summary", "", title),
    drawFactors(result, outAt),
    element("table", "", element("tr", "", ...heads.map((head) => element("th", "", head))), ...rows),
  );
  receipt.open = true;
  return receipt;
}
