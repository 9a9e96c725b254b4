// The end of a deal: who won, what multiplied the stake, and the scores.

import { element } from "./dom.js";
import { nameOf, words } from "./words.js";

/** @import { Deal, Result, State } from "./messages.js" */

/**
 * @param {State} state
 * @param {Deal} deal
 * @param {Result} result
 */
export function drawReceipt(state, { landlord = 1, hand, players }, { redeal, won, scores, factors }) {
  if (redeal) return element("p", "notice", words.redeal);

  const hasWon = hand && state.you ? won[state.you - 1] : undefined;
  const winners = won[landlord - 1] ? words.landlordWon : words.peasantsWon;
  const title = hasWon === undefined ? winners : hasWon ? words.won : words.lost;
  const items = factors.map(({ label, factor }) => element("li", "", `${label} ×${factor}`));
  const heads = ["", words.thisDeal, words.total].map((head) => element("th", "", head));
  const rows = scores.map((score, at) => {
    const { factor = 1 } = players[at];
    const who = element(
      "td",
      "",
      element("bdi", "", nameOf(state, at + 1)),
      at + 1 === landlord && element("span", "role", words.landlord),
      factor > 1 && element("span", "factor", `×${factor}`),
    );
    const amount = element("td", score > 0 ? "gain" : "", score > 0 ? `+${score}` : String(score));
    const total = element("td", "", String(state.seats[at].score));
    return element("tr", at + 1 === state.you ? "you" : "", who, amount, total);
  });
  return element(
    "section",
    hasWon === false ? "receipt lost" : "receipt",
    element("h2", "", title),
    element("ul", "", ...items),
    element("table", "", element("tr", "", ...heads), ...rows),
  );
}
