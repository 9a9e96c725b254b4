// The plays that this page saw in the latest deal, to hold against the cards that its key gives.

/** @import { Cards, Deal, State } from "./messages.js" */

let dealName = "";
/** @type {Map<number, { at: number, cards: Cards }>} By step. */
const plays = new Map();

/** @param {State} state */
export function noteCards({ table, number, deal }) {
  if (dealName !== `${table} ${number}`) plays.clear();
  dealName = `${table} ${number}`;
  deal?.players.forEach(({ latest }, at) => {
    if (Array.isArray(latest?.action)) plays.set(latest.step, { at, cards: latest.action });
  });
}

/**
 * For each player, the cards seen played and those left. A reload forgets the earlier plays.
 * @param {Deal} deal One that is over.
 */
export function seenCards({ players }) {
  const seen = players.map(({ hand = [] }) => [...hand]);
  for (const { at, cards } of plays.values()) seen[at].push(...cards);
  return seen;
}
