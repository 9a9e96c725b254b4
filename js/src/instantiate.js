// Making an instance of the module, in a mini-game, in Node and on the web.

import { bytesOf, describe } from "./values.js";

/** @import { Exports } from "./bridge.js" */

/**
 * The exports of the module that `wasm` holds or names.
 * @param {unknown} wasm
 * @param {WebAssembly.Imports} imports
 */
export async function instantiate(wasm, imports) {
  const made = await (typeof wasm === "string" && typeof WXWebAssembly === "object"
    ? WXWebAssembly.instantiate(wasm, imports)
    : fromBytes(bytesOf(wasm) ?? (await read(wasm)), imports));
  const { exports } = "instance" in made ? made.instance : made;
  if (typeof exports.guard !== "function") throw new Error("this is no module of qipai");
  return /** @type {Exports} */ (/** @type {unknown} */ (exports));
}

/**
 * @param {Uint8Array} bytes
 * @param {WebAssembly.Imports} imports
 */
function fromBytes(bytes, imports) {
  if (typeof WebAssembly !== "object") {
    throw new Error("this runtime has no WebAssembly. In a mini-game, give the file's path in the package");
  }
  return WebAssembly.instantiate(/** @type {BufferSource} */ (bytes), imports);
}

/** @param {unknown} place */
async function read(place) {
  const isUrl = typeof URL === "function" && place instanceof URL;
  if (!isUrl && typeof place !== "string") {
    throw new Error(`expected bytes, a URL or a path, got ${describe(place)}`);
  }
  // Node's `fetch` reads no files. An import of `fs` would trip the bundlers of games.
  const files = typeof process === "object" ? process.getBuiltinModule?.("node:fs/promises") : undefined;
  if (files && !/^(https?|data|blob):/.test(String(place))) {
    return files.readFile(String(place).startsWith("file:") ? new URL(place) : place);
  }
  const response = await fetch(place);
  if (!response.ok) throw new Error(`${place} answered with the status ${response.status}`);
  return new Uint8Array(await response.arrayBuffer());
}
