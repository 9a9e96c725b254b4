import assert from "node:assert/strict";
import { test } from "node:test";
import { setImmediate } from "node:timers/promises";

import { load } from "qipai";

import { IS_FULL, bytesOf, generator, loadRobots, loadWatched, throws } from "./support.js";

const ddz = await load(bytesOf("rules.wasm"));
const cycle = { kind: "pair" };
cycle.cards = cycle.hand = cycle.bottom = cycle;

const ODD = [
  undefined,
  null,
  true,
  0,
  1,
  2,
  -1,
  0.5,
  17,
  2 ** 31,
  2 ** 32 + 1,
  2 ** 53,
  1e300,
  NaN,
  Infinity,
  1n,
  2n ** 32n + 1n,
  10n ** 30n,
  "",
  "33",
  "BR",
  "all",
  "wild",
  "\0\ud800",
  "3".repeat(5000),
  Symbol("odd"),
  () => {},
  [],
  [[]],
  [3, 3],
  [null],
  new Array(2 ** 32 - 1),
  {},
  { 1: 3 },
  cycle,
  new Map(),
  new Date(),
  new ArrayBuffer(3),
  Float64Array.of(3, 0.5),
  Promise.resolve(),
];

test("an error names the call, the argument and the cause", async () => {
  const [game, another] = [ddz.game({ seed: 1 }), await load(bytesOf("rules.wasm"))];
  throws("check: hand: expected cards (text, an array of ids or a Hand), got undefined", () => ddz.check());
  throws("hints: hand[2]: expected a card id, got null", () => ddz.hints([3, null]));
  throws('game: options: unknown field "sed"', () => ddz.game({ sed: 1 }));
  throws("game: options: expected an object, got a Map", () => ddz.game(new Map([["seed", 1]])));
  throws("with: options.ids: an array does not say where its ids start", () => ddz.with({ ids: ["3", "4"] }));
  throws("view: player: expected 1, 2 or 3, got 0", () => game.view(0));
  throws("turn: this: expected a game, got undefined", () => (0, game.turn)());
  throws("moves: hand: expected cards (text, an array of ids or a Hand), got a qipai.Game", () =>
    ddz.moves(game),
  );
  throws("moves: hand: expected cards (text, an array of ids or a Hand), got a qipai.Hand", () =>
    another.moves(ddz.hand("3")),
  );
  throws("classify: the object after its last argument would be ignored", () =>
    ddz.classify("3", { rules: "douzero" }),
  );
  throws("classify: the variant wild needs the deal's wild ranks: call this on api.with({", () =>
    ddz.with({ variant: "wild" }).classify("3"),
  );
  throws("load: saved: ", () => ddz.load(game.save().slice(0, -1)));
});

test("what a getter throws is thrown on, and a getter cannot call back without end", () => {
  const thrown = new RangeError("mine");
  const throwing = {
    get seed() {
      throw thrown;
    },
  };
  const endless = {
    get seed() {
      return ddz.game(endless);
    },
  };
  assert.throws(() => ddz.game(throwing), thrown);
  throws("game: calls are nested too deeply", () => ddz.game(endless));
  assert.equal(ddz.game({ seed: 1 }).turn(), 1);
});

test("odd values in any place give a result or a plain error, and change nothing", async () => {
  const { standard } = await loadRobots();
  const draw = generator(5);
  const room = { seed: 1, bidding: "none", scoring: { base: 2, cap: 64 }, purses: [9, {}, { win: 8 }] };
  const game = standard.game(room);
  game.play(1, standard.hints(game.view(1))[0]);
  const [saved, view, hand] = [game.save(), game.view(2), standard.hand("3345")];

  function altered(data) {
    if (typeof data !== "object" || data === null || draw(8) === 0) return ODD[draw(ODD.length)];
    const keys = Object.keys(data);
    const key = keys[draw(keys.length)] ?? 0;
    return Object.assign(structuredClone(data), { [key]: altered(data[key]) });
  }
  const calls = [
    [standard, "check", "3345", [3, 3], { kind: "single", rank: 4 }, null],
    [standard, "hints", view, { level: "easy", boldness: { bid: 1 } }],
    [standard, "act", view, { seed: 1 }],
    [standard, "count", view],
    [standard, "game", room],
    [standard, "deal", { seed: 1, fixed: { 1: "33" } }],
    [standard, "with", { ids: { 1: "3" }, letters: { X: "B" }, rules: { chain_bombs: true }, weights: null }],
    [standard, "solve", { hands: ["34", [5]], turn: 1, budget: 99 }],
    [game, "act", 3, "3", null],
    [game, "at", 1],
    [game, "events", 1],
    [hand, "has", [3]],
  ];
  let errors = 0;
  const tries = IS_FULL ? 60_000 : 6000;
  for (let count = 0; count < tries; count++) {
    const [owner, name, ...given] = calls[count % calls.length];
    const at = draw(given.length);
    given[at] = altered(given[at]);
    try {
      owner[name](...given);
    } catch (error) {
      assert.equal(error.constructor, Error);
      assert.match(
        error.message,
        new RegExp(`^${name}: (hand|cards|last|declared|view|options|puzzle|player|n|bid|yes)\\b.{5,450}$`),
      );
      errors++;
    }
  }
  assert.ok(errors > tries / 2 && errors < tries * 0.95, `${errors} errors`);
  assert.deepEqual([game.save(), `${hand}`], [saved, "3345"]);
});

test("a trap is an error that changes nothing, however often it strikes", async () => {
  let traps = false;
  const trap = new Uint8Array([
    0, 97, 115, 109, 1, 0, 0, 0, 1, 4, 1, 96, 0, 0, 3, 2, 1, 0, 8, 1, 0, 10, 5, 1, 3, 0, 0, 11,
  ]);
  const trapsAtStart = new WebAssembly.Module(trap);
  const { ddz: fragile } = await loadWatched((imports) => {
    const { new_record } = imports;
    imports.new_record = () => (traps ? new WebAssembly.Instance(trapsAtStart) : new_record());
  });
  const game = fragile.game({ seed: 1, bidding: "none" });
  const [saved, [cards]] = [game.save(), fragile.hints(game.view(1))];
  traps = true;
  // Together these calls would use the module's stack many times over.
  for (let count = 0; count < 3000; count++)
    throws("play: RuntimeError: unreachable", () => game.play(1, cards));
  traps = false;
  assert.equal(game.save(), saved);
  assert.equal(game.play(1, cards).cards, cards);
});

test("dropped games, hands and APIs leave nothing in the module", async () => {
  const { ddz: watched, memory } = await loadWatched();
  const sizeAfter = (count) => {
    for (let seed = 0; seed < count; seed++) {
      const api = watched.with({ ids: { [seed]: "3" }, letters: { [`x${seed}`]: "B" } });
      api.hand([seed]).add("");
      watched.game({ seed }).view(1);
      assert.throws(() => watched.game({ seed, purses: [seed] }));
    }
    return memory.buffer.byteLength;
  };
  assert.equal(sizeAfter(100), sizeAfter(1000));

  const game = new WeakRef(watched.game());
  game.deref().save();
  await setImmediate();
  globalThis.gc();
  assert.equal(game.deref(), undefined);
});
