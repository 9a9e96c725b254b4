// The objects that a script uses. The module lists their functions, and reads every argument itself.

import { createBridge } from "./bridge.js";
import { hasSecureRandom } from "./random.js";
import { GAME } from "./tags.js";

/** @import { Callee, Exports } from "./bridge.js" */

/** The methods of a game whose second argument may be a robot's move, and whether they take its reading. */
const TAKES_A_MOVE = new Map([
  ["act", true],
  ["auto", true],
  ["play", true],
  ["think_time", false],
]);

/** @param {unknown} value */
const hasEntries = (value) => typeof value === "object" && value !== null && Object.keys(value).length > 0;

/**
 * Where Lua has two values, the cards and their reading, JavaScript has the group with its `cards`.
 * @param {any[]} given
 * @param {boolean} takesReading
 */
function withMoveApart(given, takesReading) {
  const [player, move, third, ...rest] = given;
  if (move?.kind === undefined || move.cards === undefined) return given;
  return [player, move.cards, takesReading ? (third ?? move) : third, ...rest];
}

/** The imports for one instance of the module, and how to make its API once it has them. */
export function prepare() {
  class Game {}
  class Hand {}
  /** @type {{ version: string, simd: boolean, calls: Callee[] }} */
  let build;
  const bridge = createBridge({ api: createApi, object: (tag) => (tag === GAME ? new Game() : new Hand()) });

  /**
   * @param {Callee} callee
   * @param {unknown} self
   * @param {unknown[]} given
   */
  function call(callee, self, given) {
    // Other surplus values are the usual leftovers of `map`, but this is meant to matter.
    if (hasEntries(given[callee.arity])) {
      throw new Error(`${callee.name}: the object after its last argument would be ignored`);
    }
    if (callee.name === "key" && !hasSecureRandom()) {
      throw new Error("key: this runtime has no crypto.getRandomValues to make a secret with");
    }
    return bridge.call(callee, self, given);
  }

  /** @param {unknown} habits */
  function createApi(habits) {
    /** @type {Record<string, unknown>} */
    const api = { version: build.version, simd: build.simd };
    for (const callee of build.calls) {
      api[callee.name] = (/** @type {unknown[]} */ ...given) => call(callee, habits, given);
    }
    return api;
  }

  /**
   * @param {typeof Game | typeof Hand} Class
   * @param {string} className
   * @param {Callee[]} methods
   */
  function addMethods(Class, className, methods) {
    Object.defineProperty(Class.prototype, Symbol.toStringTag, { value: className });
    for (const callee of methods) {
      const takesReading = Class === Game ? TAKES_A_MOVE.get(callee.name) : undefined;
      /**
       * @this {unknown}
       * @param {unknown[]} given
       */
      const method = function (...given) {
        return call(callee, this, takesReading === undefined ? given : withMoveApart(given, takesReading));
      };
      const property = callee.name === "length" ? { get: method } : { value: method, writable: true };
      Object.defineProperty(Class.prototype, callee.name, property);
    }
  }

  /** @param {Exports} exports */
  function open(exports) {
    const { version, simd, functions, habits } = bridge.open(exports);
    const [calls, gameMethods, handMethods] = /** @type {Callee[][]} */ (functions).map((owned, owner) =>
      owned.map(({ name, arity }, place) => ({ owner, place, name, arity })),
    );
    build = { version, simd, calls };
    addMethods(Game, "qipai.Game", gameMethods);
    addMethods(Hand, "qipai.Hand", handMethods);
    return createApi(habits);
  }

  return { imports: bridge.imports, open };
}
