import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";

import { load } from "qipai";

import { randomRoom } from "./rooms.js";
import { IS_FULL, PROJECT, VARIANTS, bytesOf, loadRobots } from "./support.js";

const GAMES = IS_FULL ? 2000 : 50;
const GAMES_WITHOUT_SIMD = IS_FULL ? GAMES : VARIANTS.length;
const PUZZLES = IS_FULL ? 100 : 4;

/** As play_rooms.lua spells it, where an array's keys count from 1. */
function spelled(data) {
  if (typeof data !== "object") return data;
  const key = (name) => (Array.isArray(data) ? Number(name) + 1 : name);
  return Object.fromEntries(Object.entries(data).map(([name, value]) => [key(name), spelled(value)]));
}

function askLua(requests) {
  const input = requests.map((request) => JSON.stringify(request)).join("\n");
  const output = execFileSync("lua5.4", [`${PROJECT}/tests/javascript/play_rooms.lua`], {
    input,
    maxBuffer: 2 ** 30,
  });
  const read = (_, value) => (value?.number === undefined ? value : Number(value.number));
  return String(output)
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line, read));
}

function study(api, game, player, options) {
  const view = game.view(player);
  return [view, api.hints(view), api.analyse(view, options), api.count(view)];
}

function play(robots, room) {
  const api = robots[room.with.variant].with(room.with);
  const game = api.game(room.game);
  const [moves, times, studies] = [[], [], []];
  for (let player; (player = game.turn());) {
    const options = room.robots[player - 1];
    const action = game.robot(player, options);
    if (room.studied) {
      times.push(game.think_time(player, action, options));
      studies.push(game.phase() === "playing" && moves.length % 8 === 0 && study(api, game, player, options));
    }
    assert.equal(game.act(player, action).refused, undefined);
    moves.push(action);
  }
  const review = room.studied && api.review(game, { player: 1 });
  return {
    moves,
    saved: game.save(),
    result: game.result(),
    loaded: game.events("all"),
    times,
    studies,
    review,
  };
}

function outcomeOf(robots, room) {
  try {
    return spelled(play(robots, room));
  } catch (error) {
    return { error: error.message };
  }
}

test("random rooms give Lua's moves, figures, saves and errors, with and without vector instructions", async (t) => {
  const [vector, plain] = [await loadRobots("robots-simd.wasm"), await loadRobots("robots.wasm")];
  assert.deepEqual([vector.standard.simd, plain.standard.simd], [true, false]);
  const [rooms, outcomes] = [[], []];
  for (let games = 0; games < GAMES; games += outcomes.at(-1).error ? 0 : 1) {
    assert.ok(rooms.length < 3 * GAMES, `too many rooms failed: ${outcomes.at(-1)?.error}`);
    rooms.push(randomRoom(rooms.length + 1));
    outcomes.push(outcomeOf(vector, rooms.at(-1)));
  }

  // Lua also loads each of these saves, and tells its events.
  const inLua = askLua(rooms.map((room, at) => ({ ...room, saved: outcomes[at].saved })));
  const [byVariant, moves] = [new Map(), []];
  rooms.forEach((room, at) => {
    assert.deepEqual(outcomes[at], inLua[at], `room ${at + 1}`);
    if (inLua[at].error) return;
    const loaded = vector[room.with.variant].with(room.with).load(inLua[at].saved);
    assert.deepEqual(spelled(loaded.result()), inLua[at].result);
    if (moves.push(Object.keys(inLua[at].moves).length) <= GAMES_WITHOUT_SIMD) {
      assert.deepEqual(outcomeOf(plain, room), inLua[at], `room ${at + 1} without vector instructions`);
    }
    byVariant.set(room.with.variant, (byVariant.get(room.with.variant) ?? 0) + 1);
  });
  assert.equal(byVariant.size, VARIANTS.length);
  t.diagnostic(
    `${moves.reduce((a, b) => a + b)} moves; ${rooms.length - GAMES} rooms refused; games: ${[...byVariant].join(" ")}`,
  );
});

test("the rules alone give Lua's games between classic robots, and between idle ones", async () => {
  const ddz = await load(bytesOf("rules.wasm"));
  const rules = Object.fromEntries(VARIANTS.map((variant) => [variant, ddz]));
  const rooms = Array.from({ length: GAMES / 5 }, (_, at) => {
    const room = randomRoom(at + 1);
    const level = room.with.variant === "standard" ? "classic" : "idle";
    return { ...room, robots: room.robots.map(() => ({ level })), studied: false };
  });
  const outcomes = rooms.map((room) => outcomeOf(rules, room));
  assert.ok(outcomes.some(({ saved }) => saved));
  assert.deepEqual(outcomes, askLua(rooms.map((room, at) => ({ ...room, saved: outcomes[at].saved }))));
});

test("puzzles and solutions are Lua's, down to the number of positions", async () => {
  const ddz = await load(bytesOf(IS_FULL ? "rules.wasm" : "robots-simd.wasm"));
  const orders = Array.from({ length: PUZZLES }, (_, seed) => ({
    seed,
    difficulty: 1 + (seed % 5),
    players: 2 + (seed % 2),
  }));
  const composed = orders.map((order) => ddz.puzzle(order)).map((puzzle) => [puzzle, ddz.solve(puzzle)]);
  assert.deepEqual(composed.map(spelled), askLua(orders.map((puzzle) => ({ puzzle }))));

  // So many cards go to the search that has a guide.
  const large = { hands: ["3345566789TJQKA2", "3478899TJQQKA2B", "456TJK"], one_play: true };
  assert.deepEqual([spelled(ddz.solve(large))], askLua([{ solve: large }]));
});
