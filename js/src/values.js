// The values that the module has been given or has made during a call.

import * as tags from "./tags.js";
import { payloadOf, tagOf, wordOf } from "./tags.js";

/**
 * What a hand or a game holds.
 * @typedef {{ tag: number, bytes: Uint8Array, habits: unknown }} Contents
 */

/**
 * The name of a built-in kind, such as "Map". It works across realms, as `instanceof` does not.
 * @param {unknown} value
 */
const kindOf = (value) => Object.prototype.toString.call(value).slice("[object ".length, -1);

/**
 * The bytes of a buffer or of a view of one.
 * @param {unknown} value
 */
export function bytesOf(value) {
  if (ArrayBuffer.isView(value)) return new Uint8Array(value.buffer, value.byteOffset, value.byteLength);
  return kindOf(value) === "ArrayBuffer" ? new Uint8Array(/** @type {ArrayBuffer} */ (value)) : undefined;
}

/**
 * What an error calls a value.
 * @param {unknown} value
 */
export function describe(value) {
  if (value === undefined || value === null) return String(value);
  const kind = kindOf(value);
  const name = kind === "Object" || kind === "Array" || typeof value !== "object" ? kind.toLowerCase() : kind;
  return `${/^[aeio]/i.test(name) ? "an" : "a"} ${name}`;
}

export class Values {
  constructor() {
    /** The key of a hand's or a game's contents. Those of another instance have another. */
    this.contentsKey = Symbol("contents");
    /** @type {any[]} */
    this.list = [];
    /** @type {number[]} That of each array, as it was when it was met. */
    this.lengths = [];
    this.count = 0;
  }

  /**
   * @param {number} tag
   * @param {unknown} value
   */
  add(tag, value) {
    this.list[this.count] = value;
    return wordOf(tag, this.count++);
  }

  /**
   * Lets go of all but the first `count`.
   * @param {number} count
   */
  forgetAfter(count) {
    while (this.count > count) this.list[--this.count] = undefined;
  }

  /**
   * The word for any value. It may throw, as a proxy may.
   * @param {any} value
   */
  word(value) {
    switch (typeof value) {
      case "undefined":
        return tags.UNDEFINED;
      case "boolean":
        return wordOf(tags.BOOLEAN, Number(value));
      case "number":
        return (value & tags.MOST_SMALL) === value ? wordOf(tags.SMALL, value) : this.add(tags.NUMBER, value);
      case "bigint":
        return this.add(tags.BIGINT, value);
      case "string":
        return this.add(tags.TEXT, value);
      case "object":
        return value === null ? tags.NULL : this.wordOfObject(value);
      default:
        return this.add(tags.OTHER, value);
    }
  }

  /** @param {any} object */
  wordOfObject(object) {
    if (Array.isArray(object) || (ArrayBuffer.isView(object) && "length" in object)) {
      this.lengths[this.count] = /** @type {unknown[]} */ (object).length;
      return this.add(tags.ARRAY, object);
    }
    const prototype = Object.getPrototypeOf(object);
    if (prototype === Object.prototype || prototype === null) return this.add(tags.RECORD, object);
    /** @type {Contents | undefined} */
    const contents = object[this.contentsKey];
    if (contents) return this.add(contents.tag, object);
    // A Map or a Promise has no fields, and would pass for empty options.
    return this.add(kindOf(object) === "Object" ? tags.INSTANCE : tags.OTHER, object);
  }

  /**
   * The word for what a getter gives, or for what it throws. That must not unwind through the module.
   * @param {any} holder
   * @param {string | number} key
   */
  wordAt(holder, key) {
    try {
      return this.word(holder[key]);
    } catch (thrown) {
      return this.add(tags.THROWN, thrown);
    }
  }

  /**
   * @param {number} word
   * @returns {any}
   */
  value(word) {
    switch (tagOf(word)) {
      case tags.UNDEFINED:
        return undefined;
      case tags.NULL:
        return null;
      case tags.BOOLEAN:
        return payloadOf(word) !== 0;
      case tags.SMALL:
        return payloadOf(word);
      default:
        return this.list[payloadOf(word)];
    }
  }

  /**
   * @param {number} word That of a hand or a game.
   * @returns {Contents}
   */
  contents(word) {
    return this.value(word)[this.contentsKey];
  }
}
