// Chance for a deal, a puzzle or a key that is given no seed.

/** A mini-game has none that answers at once. */
export const hasSecureRandom = () => typeof crypto === "object" && Boolean(crypto?.getRandomValues);

/**
 * `Math.random` serves for a deal: a client that deals holds every hand anyway.
 * @param {number} size
 */
export function randomBytes(size) {
  const bytes = new Uint8Array(size);
  return hasSecureRandom() ? crypto.getRandomValues(bytes) : bytes.map(() => Math.random() * 256);
}
