// The docs' examples and the package's types, under `tsc --strict`.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readFileSync, readdirSync, writeFileSync } from "node:fs";
import { test } from "node:test";

import { randomRoom } from "./rooms.js";
import { PROJECT, loadRobots, playOut } from "./support.js";

/** What the examples take from their runtime. */
const PRELUDE = `
declare function expect<T>(actual: T, shown: unknown): void;
declare module "node:fs" { function readFileSync(path: URL): Uint8Array }`;
const EXPECT = `import { deepStrictEqual } from "node:assert"; globalThis.expect = deepStrictEqual;`;

function compile(files, ...options) {
  const strict = [
    "--strict",
    "--exactOptionalPropertyTypes",
    "--module",
    "nodenext",
    "--target",
    "es2022",
    "--lib",
    "es2022,dom",
    "--types",
    "",
    "--ignoreConfig",
  ];
  const { status, stdout } = spawnSync(
    `${PROJECT}/node_modules/.bin/tsc`,
    [...strict, ...options, ...files],
    { encoding: "utf8" },
  );
  assert.equal(status, 0, stdout);
}

test("each TypeScript example of the docs compiles, runs and gives what it shows", async () => {
  const pages = [
    "README.md",
    "README.zh-CN.md",
    ...readdirSync(`${PROJECT}/docs`).map((name) => `docs/${name}`),
  ];
  const files = [];
  for (const page of pages.filter((name) => name.endsWith(".md"))) {
    // A page's examples follow on from each other.
    const blocks = [...readFileSync(`${PROJECT}/${page}`, "utf8").matchAll(/^```ts\n(.*?)^```/gms)];
    const code = blocks.map(([, block]) => block.replace(/^(\s*)(.*); +\/\/ → (.*)$/gm, "$1expect($2, $3);"));
    if (code.length === 0) continue;
    assert.doesNotMatch(code.join(""), /→/);
    files.push(`example-${page.replace(/\W/g, "-")}`);
    writeFileSync(`${files.at(-1)}.mts`, code.join("\n"));
  }
  assert.ok(files.length >= 4, String(files));
  writeFileSync("prelude.d.ts", PRELUDE);
  compile(["prelude.d.ts", ...files.map((file) => `${file}.mts`)]);
  await import(`data:text/javascript,${EXPECT}`);
  for (const file of files) await import(`./${file}.mjs`);
});

test("the types have every call, take the options in use, name every field of results, and refuse mistakes", async () => {
  const robots = await loadRobots();
  const samples = [];
  const add = (type, value) => samples.push(`(${JSON.stringify(value)}) satisfies ${type};`);
  for (let seed = 1; seed <= 30; seed++) {
    const room = randomRoom(seed);
    add("q.Habits", room.with);
    add("q.GameOptions", room.game);
    add("q.RobotOptions[]", room.robots);
    let api, game;
    try {
      api = robots[room.with.variant].with(room.with);
      game = playOut(api.game(room.game), room.robots[0]);
    } catch (error) {
      assert.match(error.message, /^(with|game): options/);
      continue;
    }
    add("q.GameEvent[]", game.events(1));
    add("q.Deal", api.deal({ seed }));
    add('ReturnType<q.Game["result"]>', game.result());
    const actions = game.events(1).at(-1).index;
    for (const earlier of [game.at(0), game.at(3), game]) add("q.GameView", earlier.view(2));
    if (game.result().redeal || seed > 10) continue;
    const view = game.at(actions - 1).view(game.at(actions - 1).turn());
    add("q.GameView", view);
    add("q.Count", api.count(view));
    add("q.Candidate[]", api.analyse(view));
    add("q.Move", api.choose(view));
    add("q.Review", api.review(game, { player: 1 }));
  }
  const { standard } = robots;
  add("q.Puzzle", standard.puzzle({ seed: 1, difficulty: 1 }));
  add("q.Solution", standard.solve({ hands: ["34", "5"] }));
  add("q.Split", standard.split("3345"));
  const names = (object) => Object.getOwnPropertyNames(object).filter((name) => name !== "constructor");
  const owners = {
    Doudizhu: standard,
    Game: Object.getPrototypeOf(standard.game()),
    Hand: Object.getPrototypeOf(standard.hand("3")),
  };
  for (const [type, owner] of Object.entries(owners)) {
    add(`Record<keyof q.${type}, 1>`, Object.fromEntries(names(owner).map((name) => [name, 1])));
  }
  // An error lists the fields that the module knows.
  const fieldsOf = (call) => {
    let listed;
    assert.throws(
      () => call({ "?": 1 }),
      ({ message }) => Boolean((listed = message.split("the fields are ")[1])),
    );
    return Object.fromEntries(listed.split(", ").map((name) => [name, 1]));
  };
  const readers = {
    Habits: standard.with,
    GameOptions: standard.game,
    DealOptions: standard.deal,
    PuzzleOptions: standard.puzzle,
    Switches: (rules) => standard.with({ rules }),
    Scoring: (scoring) => standard.game({ scoring }),
    Doubling: (doubling) => standard.game({ doubling }),
    BidOptions: (options) => standard.bid("", options),
  };
  for (const [type, call] of Object.entries(readers)) add(`Record<keyof q.${type}, 1>`, fieldsOf(call));

  const mistakes = [
    "ddz.game({ sed: 1 })",
    'ddz.check("3", "3").kind',
    'ddz.choose({ hand: "3" }, { level: "best" })',
    "ddz.hints([3])[0].toUpperCase()",
    'ddz.with({ ids: "hex" }).game().view(1).hand.toUpperCase()',
  ];
  const code = [
    'import type * as q from "qipai";',
    "declare const ddz: q.Doudizhu;",
    ...samples,
    ...mistakes.map((line) => `// @ts-expect-error\n${line};`),
  ];
  writeFileSync("samples.mts", code.join("\n"));
  writeFileSync(
    "required.cts",
    'import { load } from "qipai"; load("rules.wasm").then((ddz) => ddz.hints("3")[0].toUpperCase());',
  );
  compile(["samples.mts", "required.cts"], "--noEmit");
});
