// The package's one export. js/types describes it.

import { prepare } from "./api.js";
import { instantiate } from "./instantiate.js";

/**
 * @param {unknown} wasm A module, or an array of them. The first that this runtime can load is used.
 */
export async function load(wasm) {
  const causes = [];
  for (const choice of Array.isArray(wasm) && typeof wasm[0] !== "number" ? wasm : [wasm]) {
    const { imports, open } = prepare();
    try {
      return open(await instantiate(choice, imports));
    } catch (error) {
      // A mini-game's failures are plain objects.
      const { message, errMsg } = Object(error);
      causes.push(message ?? errMsg ?? error);
    }
  }
  throw new Error(`load: wasm: ${causes.join("; ") || "the array is empty"}`);
}
