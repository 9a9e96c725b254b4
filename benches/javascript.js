// Times the npm package in dist/js beside a JSON round trip and beside Lua. Prints JSON for run.py.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";

/** @import { Doudizhu } from "qipai" */

const PACKAGE = new URL("../dist/js/package/", import.meta.url);
const DEALS = 200;
const ROUNDS = 5;
const DROPPED_GAMES = 1_000_000;

/** @type {typeof import("qipai")} */
const { load } = await import(new URL("qipai.mjs", PACKAGE).href);

/** @param {string} file */
const bytesOf = (file) => readFileSync(new URL(file, PACKAGE));
/** @param {number[]} figures */
const median = (figures) => figures.sort((a, b) => a - b)[figures.length >> 1];

/** @param {string} file */
async function loadRobots(file) {
  return (await load(bytesOf(file))).with({ ids: "hex", weights: bytesOf("weights/standard.weights") });
}

/**
 * The mean CPU microseconds of `work` on each of `items`.
 * @template Item
 * @param {Item[]} items
 * @param {(item: Item) => unknown} work
 */
function time(items, work) {
  const start = process.cpuUsage();
  for (const item of items) assert.ok(work(item));
  const { user, system } = process.cpuUsage(start);
  return (user + system) / items.length;
}

/**
 * Every turn of the deals, as benches/turns.lua has them too.
 * @param {Doudizhu<number[]>} ddz
 */
function turnsOf(ddz) {
  const turns = [];
  for (let seed = 1; seed <= DEALS; seed++) {
    const game = ddz.game({ seed, bidding: "none" });
    for (let player; (player = game.turn());) {
      const { hand, last, bottom, history } = game.view(player);
      const cards = /** @type {number[]} */ (game.robot(player));
      turns.push({ hand, cards, last, view: { hand, bottom, history } });
      game.act(player, cards);
    }
  }
  return turns;
}

/**
 * How much the process grows over a million dropped games, after as many to warm up, in KB.
 * @param {Doudizhu<number[]>} ddz
 */
function growthKb(ddz) {
  const residentAfterGames = () => {
    for (let seed = 0; seed < DROPPED_GAMES; seed++) assert.equal(ddz.game({ seed }).bid(1, 3), true);
    globalThis.gc?.();
    return process.memoryUsage.rss() / 1024;
  };
  return -residentAfterGames() + residentAfterGames();
}

const rules = (await load(bytesOf("rules.wasm"))).with({ ids: "hex" });
const [plain, vector] = [await loadRobots("robots.wasm"), await loadRobots("robots-simd.wasm")];
const turns = turnsOf(vector);
const plays = turns.filter(({ cards }) => cards.length > 0);
/** @param {unknown} request */
const roundTrip = (request) => JSON.parse(JSON.stringify(request));

/** @param {Doudizhu<number[]>} ddz */
const timeCalls = (ddz) => ({
  check: time(plays, ({ hand, cards, last }) => !ddz.check(hand, cards, last).refused),
  hints: time(turns, ({ hand, last }) => ddz.hints(hand, last)),
  ...(ddz !== rules && { choose: time(turns, ({ view }) => ddz.choose(view)) }),
});

/** @returns {Record<string, Record<string, number>>} */
const round = () => ({
  rules: timeCalls(rules),
  robots: timeCalls(plain),
  "robots-simd": timeCalls(vector),
  native: JSON.parse(String(execFileSync("lua5.4", ["benches/turns.lua", String(DEALS)]))),
  json: {
    check: time(plays, ({ hand, cards, last }) => roundTrip({ hand, cards, last })),
    hints: time(turns, ({ hand, last }) => roundTrip({ hand, last })),
    choose: time(turns, ({ view }) => roundTrip(view)),
  },
});

// The first round is for the engine's compilers.
const [first, ...rounds] = Array.from({ length: 1 + ROUNDS }, round);
assert.equal(first.native.turns, turns.length);
const times = Object.entries(first).map(([build, calls]) => [
  build,
  Object.fromEntries(
    Object.keys(calls).map((call) => [call, median(rounds.map((each) => each[build][call]))]),
  ),
]);
const files = ["qipai.js", "rules.wasm", "robots.wasm", "robots-simd.wasm"];
const sizes = files.map((file) => [file, [bytesOf(file).length, gzipSync(bytesOf(file)).length]]);
console.log(
  JSON.stringify({
    times: Object.fromEntries(times),
    sizes: Object.fromEntries(sizes),
    growth_kb: growthKb(rules),
  }),
);
