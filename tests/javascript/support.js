// What the tests share. scripts/test_js.sh runs them in an empty project that has installed the tarball.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";

import { load } from "qipai";

/** The checkout. */
export const PROJECT = process.env.QIPAI_PROJECT;
/** Whether this is the build that ships, which gets the long runs. */
export const IS_FULL = process.env.QIPAI_FULL === "true";
export const VARIANTS = ["standard", "wild", "double_wild", "two_players", "four_players"];

export const pathOf = (file) => createRequire(import.meta.url).resolve(`qipai/${file}`);
export const bytesOf = (file) => readFileSync(pathOf(file));

/** An API for each variant, with its weights. */
export async function loadRobots(file = "robots-simd.wasm") {
  const ddz = await load(bytesOf(file));
  const withWeights = (variant) => ddz.with({ variant, weights: bytesOf(`weights/${variant}.weights`) });
  return Object.fromEntries(VARIANTS.map((variant) => [variant, withWeights(variant)]));
}

/** The API of `rules.wasm` and its memory, loaded as a mini-game does. `alter` may replace its imports. */
export async function loadWatched(alter = () => {}) {
  let memory;
  globalThis.WXWebAssembly = {
    async instantiate(path, imports) {
      alter(imports.qipai);
      const made = await WebAssembly.instantiate(bytesOf(path), imports);
      memory = made.instance.exports.memory;
      return made;
    },
  };
  try {
    return { ddz: await load("rules.wasm"), memory };
  } finally {
    delete globalThis.WXWebAssembly;
  }
}

export function playOut(game, options) {
  for (let player; (player = game.turn());) {
    assert.equal(game.act(player, game.robot(player, options)).refused, undefined);
  }
  return game;
}

/** Asserts that the call throws an `Error` whose message starts with `start`. */
export function throws(start, call) {
  assert.throws(call, (error) => {
    assert.equal(error.constructor, Error);
    assert.equal(error.message.slice(0, start.length), start);
    return true;
  });
}

/** A function that draws from 0 up to its argument, alike in every run. */
export function generator(state) {
  return (bound) => (state = (state * 16807) % 2147483647) % bound;
}
