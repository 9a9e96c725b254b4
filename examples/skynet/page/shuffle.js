// The deal that follows from a key and a salt, as docs/deals.md specifies it. The page works it out
// itself, since a check that the server made would prove nothing.

import { LETTERS, idOf } from "./cards.js";
import { sha256 } from "./sha256.js";

/** @import { Proof } from "./messages.js" */

/** @type {Record<number, { letters: string, decks: number, hand: number, bottom: number }>} By players. */
const DECKS = {
  2: { letters: LETTERS.slice(2), decks: 1, hand: 17, bottom: 3 },
  3: { letters: LETTERS, decks: 1, hand: 17, bottom: 3 },
  4: { letters: LETTERS, decks: 2, hand: 25, bottom: 8 },
};

/**
 * `wild` is the two ranks that a room with wild cards draws, in order.
 * @param {Proof} proof
 * @param {number} players
 */
export function dealOf({ key, salt, shuffle }, players) {
  const { letters, decks, hand, bottom } = DECKS[players];
  const saltHash = sha256(salt);
  /** @param {number} index */
  const word = (index) => BigInt(`0x${sha256(`${index}:0:${saltHash}:${key}`).slice(0, 16)}`);

  /** @type {{ id: number, place: bigint }[]} */
  const cards = [];
  for (const letter of letters) {
    for (let copy = 0; copy < decks * ("BR".includes(letter) ? 1 : 4); copy++) {
      const own = word(cards.length);
      const stays = copy > 0 && 1000n * (own % 3n) + ((own / 3n) % 1000n) >= Math.round(3000 * shuffle);
      cards.push({ id: idOf(letter, copy % 4), place: stays ? cards[cards.length - 1].place : own });
    }
  }
  /**
   * @param {number} index Among the words that follow those of the cards.
   * @param {number} bound
   */
  const draw = (index, bound) => Number(word(cards.length + index) % BigInt(bound));

  const order = cards.sort((a, b) => Number(a.place - b.place)).map(({ id }) => id);
  order.push(...order.splice(0, draw(0, cards.length)));
  const ranks = [...LETTERS.slice(0, 13)];
  return {
    hands: Array.from({ length: players }, () => order.splice(0, hand)),
    bottom: order.splice(0, bottom),
    wild: [1, 2].map((index) => ranks.splice(draw(index, ranks.length), 1)).join(""),
  };
}
