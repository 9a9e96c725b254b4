// SHA-256, as FIPS 180-4 has it. A page that is served over plain HTTP has no `crypto.subtle`.

/** @type {number[]} */
const PRIMES = [];
for (let number = 2; PRIMES.length < 64; number++) {
  if (PRIMES.every((prime) => number % prime !== 0)) PRIMES.push(number);
}

/** @param {number} root */
const fractionBits = (root) => ((root % 1) * 2 ** 32) | 0;
const FIRST_HASH = PRIMES.slice(0, 8).map((prime) => fractionBits(Math.sqrt(prime)));
const ROUND_CONSTANTS = PRIMES.map((prime) => fractionBits(Math.cbrt(prime)));
const BLOCK_BYTES = 64;

/**
 * @param {number} word
 * @param {number} bits
 */
const rotate = (word, bits) => (word >>> bits) | (word << (32 - bits));

/**
 * The text, a set bit, zeros, and the text's length in bits.
 * @param {string} text
 */
function padded(text) {
  const bytes = new TextEncoder().encode(text);
  const blocks = new Uint8Array(BLOCK_BYTES * Math.ceil((bytes.length + 9) / BLOCK_BYTES));
  blocks.set([...bytes, 0x80]);
  const view = new DataView(blocks.buffer);
  view.setBigUint64(blocks.length - 8, BigInt(8 * bytes.length));
  return view;
}

/**
 * @param {number[]} hash
 * @param {number[]} block Sixteen words.
 */
function compress(hash, block) {
  const schedule = [...block];
  for (let at = 16; at < 64; at++) {
    const [early, late] = [schedule[at - 15], schedule[at - 2]];
    const sigma0 = rotate(early, 7) ^ rotate(early, 18) ^ (early >>> 3);
    const sigma1 = rotate(late, 17) ^ rotate(late, 19) ^ (late >>> 10);
    schedule[at] = (schedule[at - 16] + sigma0 + schedule[at - 7] + sigma1) | 0;
  }
  const mixed = schedule.reduce(([a, b, c, d, e, f, g, h], word, round) => {
    const sum0 = rotate(a, 2) ^ rotate(a, 13) ^ rotate(a, 22);
    const sum1 = rotate(e, 6) ^ rotate(e, 11) ^ rotate(e, 25);
    const added = h + sum1 + ((e & f) ^ (~e & g)) + ROUND_CONSTANTS[round] + word;
    return [(added + sum0 + ((a & b) ^ (a & c) ^ (b & c))) | 0, a, b, c, (d + added) | 0, e, f, g];
  }, hash);
  return hash.map((word, at) => (word + mixed[at]) | 0);
}

/**
 * Returns lower-case hex.
 * @param {string} text
 */
export function sha256(text) {
  const bytes = padded(text);
  let hash = FIRST_HASH;
  for (let start = 0; start < bytes.byteLength; start += BLOCK_BYTES) {
    const block = Array.from({ length: 16 }, (_, at) => bytes.getInt32(start + 4 * at));
    hash = compress(hash, block);
  }
  return hash.map((word) => (word >>> 0).toString(16).padStart(8, "0")).join("");
}
