// A value passes to and from the module as a word: a tag, and above it a small integer or a place in a list.

/** `Tag` in src/binding/host/javascript/imports.rs has the same numbers. */
export const UNDEFINED = 0;
export const NULL = 1;
export const BOOLEAN = 2;
export const SMALL = 3;
export const NUMBER = 4;
export const BIGINT = 5;
export const TEXT = 6;
export const ARRAY = 7;
export const RECORD = 8;
export const INSTANCE = 9;
export const HAND = 10;
export const GAME = 11;
export const OTHER = 12;
export const THROWN = 13;

const TAG_BITS = 4;
export const MOST_SMALL = 0x7fffffff >> TAG_BITS;

/**
 * @param {number} tag
 * @param {number} payload
 */
export const wordOf = (tag, payload) => (payload << TAG_BITS) | tag;

/** @param {number} word */
export const tagOf = (word) => word & ((1 << TAG_BITS) - 1);

/** @param {number} word */
export const payloadOf = (word) => word >>> TAG_BITS;
