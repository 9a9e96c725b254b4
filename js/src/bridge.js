// The module's imports, which src/binding/host/javascript/imports.rs describes, and the making of one call.

import { randomBytes } from "./random.js";
import * as tags from "./tags.js";
import { payloadOf, tagOf } from "./tags.js";
import { readText, writeText } from "./text.js";
import { Values, bytesOf, describe } from "./values.js";

/**
 * @typedef {object} Exports
 * @property {{ buffer: ArrayBuffer }} memory
 * @property {() => number} open
 * @property {() => number} default_habits
 * @property {() => number} guard
 * @property {(owner: number, place: number, ...words: number[]) => number} run
 */

/**
 * One of the module's functions.
 * @typedef {{ owner: number, place: number, name: string, arity: number }} Callee
 */

/**
 * Makes the objects that a script is given.
 * @typedef {object} Makers
 * @property {(habits: unknown) => object} api
 * @property {(tag: number) => object} object An empty hand or game.
 */

/** How deep calls may nest through the getters of their arguments. */
const MOST_DEPTH = 16;

/** @param {Makers} make */
export function createBridge(make) {
  const values = new Values();
  /** @type {Exports} */
  let wasm;
  let heap = new Uint8Array(0);
  /** @type {{ callee: Callee, words: number[], panic?: string }[]} The calls under way, the innermost last. */
  const calls = [];
  const current = () => calls[calls.length - 1];

  /** A memory that has grown has a new buffer. */
  function memory() {
    const { buffer } = wasm.memory;
    if (heap.buffer !== buffer) heap = new Uint8Array(buffer);
    return heap;
  }

  /** @param {string} cause */
  const failure = (cause) => values.add(tags.THROWN, new Error(`${current().callee.name}: ${cause}`));

  /** @type {Record<string, (...numbers: number[]) => number | void>} */
  const imports = {
    number: (word) => values.value(word),
    length: (array) => values.lengths[payloadOf(array)],
    item: (array, index) => values.wordAt(values.value(array), index),
    keys(object) {
      try {
        return values.word(Object.keys(values.value(object)));
      } catch (thrown) {
        return values.add(tags.THROWN, thrown);
      }
    },
    entry: (object, key) => values.wordAt(values.value(object), values.value(key)),
    field: (object, name, size) => values.wordAt(values.value(object), readText(memory(), name, size)),
    description: (word) => values.word(describe(values.value(word))),
    copy_text: (text, start, room) => writeText(String(values.value(text)), memory(), start, room),
    copy_bytes(word, start, room) {
      const isObject = tagOf(word) === tags.HAND || tagOf(word) === tags.GAME;
      const bytes = isObject ? values.contents(word).bytes : bytesOf(values.value(word));
      if (!bytes) return -1;
      memory().set(bytes.length > room ? bytes.subarray(0, room) : bytes, start);
      return bytes.length;
    },
    habits: (object) => values.word(values.contents(object).habits),

    new_number: (number) => values.add(tags.NUMBER, number),
    new_text: (start, size) => values.add(tags.TEXT, readText(memory(), start, size)),
    new_array: () => values.add(tags.ARRAY, []),
    new_record: () => values.add(tags.RECORD, {}),
    set_item(holder, index, word) {
      values.value(holder)[index] = values.value(word);
    },
    set_field(record, name, size, word) {
      values.value(record)[readText(memory(), name, size)] = values.value(word);
    },
    new_api: (habits) => values.add(tags.RECORD, make.api(values.value(habits))),
    new_object(tag, start, size, habits) {
      const contents = { tag, bytes: memory().slice(start, start + size), habits: values.value(habits) };
      return values.add(
        tag,
        Object.defineProperty(make.object(tag), values.contentsKey, { value: Object.freeze(contents) }),
      );
    },
    store: (object, start, size) => values.contents(object).bytes.set(memory().subarray(start, start + size)),
    new_error: (message) => failure(values.value(message)),

    fill_random: (start, size) => memory().set(randomBytes(size), start),
    report_panic(message) {
      current().panic = values.value(message);
    },
    attempt() {
      const { callee, words } = current();
      try {
        return wasm.run(callee.owner, callee.place, words[0], words[1], words[2], words[3], words[4]);
      } catch (trap) {
        return failure(current().panic ?? String(trap));
      }
    },
  };

  /**
   * @param {Callee} callee
   * @param {unknown} self The game or the hand, or the habits of the API.
   * @param {unknown[]} given
   */
  function call(callee, self, given) {
    if (calls.length === MOST_DEPTH) throw new Error(`${callee.name}: calls are nested too deeply`);
    const [depth, count] = [calls.length, values.count];
    try {
      const words = [values.word(self)];
      for (let at = 0; at < 4; at++) words.push(at < callee.arity ? values.word(given[at]) : tags.UNDEFINED);
      calls.push({ callee, words, panic: undefined });
      const result = wasm.guard();
      if (tagOf(result) === tags.THROWN) throw values.value(result);
      return values.value(result);
    } finally {
      if (calls.length > depth) calls.pop();
      values.forgetAfter(count);
    }
  }

  /**
   * Starts to use an instance that was given `imports`.
   * @param {Exports} exports
   */
  function open(exports) {
    wasm = exports;
    const opened = { ...values.value(wasm.open()), habits: values.value(wasm.default_habits()) };
    values.forgetAfter(0);
    return opened;
  }

  return { imports: { qipai: imports }, call, open };
}
