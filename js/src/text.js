// UTF-8, since a mini-game has neither `TextEncoder` nor `TextDecoder`.

const MOST_REMEMBERED = 24;
/** The short texts read lately, by a hash. Most are names of fields, which an engine finds faster when it has met them. */
const remembered = Array.from({ length: 1024 }, () => "");

/**
 * Writes as much of `text` as there is room for, and returns its whole size. Half of a surrogate pair
 * becomes bytes that the module refuses.
 * @param {string} text
 * @param {Uint8Array} memory
 * @param {number} start
 * @param {number} room
 */
export function writeText(text, memory, start, room) {
  let size = 0;
  for (let at = 0; at < text.length; at++) {
    const point = /** @type {number} */ (text.codePointAt(at));
    if (point < 0x80) {
      if (size < room) memory[start + size] = point;
      size++;
      continue;
    }
    const following = point < 0x800 ? 1 : point < 0x10000 ? 2 : 3;
    for (let left = following; left >= 0; left--, size++) {
      const mark = left === following ? 0xff80 >> following : 0x80;
      if (size < room) memory[start + size] = mark | ((point >> (6 * left)) & 0x3f);
    }
    if (following === 3) at++;
  }
  return size;
}

/**
 * @param {Uint8Array} memory It holds valid UTF-8 there.
 * @param {number} start
 * @param {number} size
 */
export function readText(memory, start, size) {
  if (size > MOST_REMEMBERED) return decode(memory, start, size);
  let hash = 0;
  for (let at = 0; at < size; at++) hash = (hash * 31 + memory[start + at]) & (remembered.length - 1);
  if (!isAscii(remembered[hash], memory, start, size)) remembered[hash] = decode(memory, start, size);
  return remembered[hash];
}

/**
 * Whether the bytes are `text` in ASCII.
 * @param {string} text
 * @param {Uint8Array} memory
 * @param {number} start
 * @param {number} size
 */
function isAscii(text, memory, start, size) {
  if (text.length !== size) return false;
  for (let at = 0; at < size; at++) {
    if (memory[start + at] >= 0x80 || memory[start + at] !== text.charCodeAt(at)) return false;
  }
  return true;
}

/**
 * @param {Uint8Array} memory
 * @param {number} start
 * @param {number} size
 */
function decode(memory, start, size) {
  const points = [];
  for (let at = start; at < start + size;) {
    const first = memory[at++];
    const following = first < 0x80 ? 0 : first < 0xe0 ? 1 : first < 0xf0 ? 2 : 3;
    let point = following === 0 ? first : first & (0x3f >> following);
    for (let left = following; left > 0; left--) point = (point << 6) | (memory[at++] & 0x3f);
    points.push(point);
  }
  return String.fromCodePoint(...points);
}
