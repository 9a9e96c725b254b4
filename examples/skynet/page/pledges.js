// What this page knew before each deal: the server's commitment, and the salt that it added to it.

import { send } from "./socket.js";
import { pledgesKey, recall, remember } from "./storage.js";

/** @import { State } from "./messages.js" */

/** @typedef {{ number: number, commitment: string, shuffle: number, salt: string }} Pledge */

const SALT_BYTES = 16;

/** The seat and the commitment for which the salt was last sent. */
let sentFor = "";

/**
 * @param {string} table
 * @returns {Pledge[]}
 */
const pledgesAt = (table) => JSON.parse(recall(pledgesKey(table)) ?? "[]");

/**
 * @param {string} table
 * @param {number} number
 */
export const pledgeFor = (table, number) => pledgesAt(table).find((pledge) => pledge.number === number);

function randomSalt() {
  const bytes = crypto.getRandomValues(new Uint8Array(SALT_BYTES));
  return [...bytes].map((byte) => byte.toString(16).padStart(2, "0")).join("");
}

/**
 * Adds a player's salt to the next deal. The first commitment shown for a deal is the one that counts:
 * a server that changed it after seeing the salt could choose the cards.
 * @param {State} state
 */
export function addSalt({ table, you, number, commitment, deck, paused }) {
  if (paused) resendSalt();
  if (!you || !commitment || paused || sentFor === `${you} ${commitment}`) return;
  const fresh = { number: number + 1, commitment, shuffle: deck.shuffle, salt: randomSalt() };
  const pledge = pledgeFor(table, number + 1) ?? fresh;
  remember(pledgesKey(table), JSON.stringify([pledge, pledgeFor(table, number)].filter(Boolean)));
  send({ type: "salt", commitment, salt: pledge.salt });
  sentFor = `${you} ${commitment}`;
}

/** The last one may have been lost with its connection, or refused by a paused table. */
export function resendSalt() {
  sentFor = "";
}
