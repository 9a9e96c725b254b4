import type { Doudizhu } from "./calls.js";

export * from "./calls.js";
export * from "./cards.js";
export * from "./game.js";
export * from "./robots.js";
export * from "./room.js";

/** A module's bytes, its URL, or its path in a mini-game's package or for Node. */
export type Wasm = ArrayBuffer | ArrayBufferView | string | { readonly href: string };

/**
 * Loads `rules.wasm`, `robots.wasm` or `robots-simd.wasm`.
 * Of an array, it takes the first that this runtime can load.
 */
export function load(wasm: Wasm | readonly Wasm[]): Promise<Doudizhu>;
