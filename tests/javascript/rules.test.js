// What a server's client does with rules.wasm.

import assert from "node:assert/strict";
import { test } from "node:test";

import { load } from "qipai";

import { IS_FULL, VARIANTS, bytesOf, loadRobots, playOut, throws } from "./support.js";

const ddz = await load(bytesOf("rules.wasm"));

test("a refusal is returned, in the API's language", () => {
  const mine = ddz.with({ ids: "hex", language: "zh" });
  assert.deepEqual(ddz.check("345", "3", "4"), {
    refused: "too_low",
    message: ddz.check("3", "3", "A").message,
  });
  assert.equal(mine.describe([0x03, 0x13, 0x23, 0x04, 0x14]), "三带一对");
  assert.match(mine.check([0x03], [0x13]).message, /^\p{Script=Han}/u);
  assert.equal(mine.classify("小王 大王").kind, "rocket");
  for (const cards of [
    [0x03, null],
    [0x03, undefined],
    new Array(2),
    [0x03, "4"],
    [1.5],
    "\ud800",
    "3".repeat(3e6),
  ]) {
    assert.equal(mine.check([0x03], cards).refused, "bad_card");
  }
});

test("a client with only its view is offered what the server accepts, in every variant", async () => {
  const servers = await loadRobots();
  for (const variant of VARIANTS) {
    const [server, client] = [servers[variant], ddz].map((api) => api.with({ variant, ids: "hex" }));
    for (let seed = 0; seed < (IS_FULL ? 20 : 1); seed++) {
      const game = server.game({ seed, bidding: "none" });
      for (let player; (player = game.turn()); game.act(player, game.robot(player))) {
        // cjson writes an empty array as {}.
        const view = JSON.parse(JSON.stringify(game.view(player)).replaceAll("[]", "{}"));
        const ofThisDeal = client.with({ wild: view.wild });
        const hints = client.hints(view);
        assert.deepEqual(ofThisDeal.hints(view.hand, view.last_group), hints);
        assert.equal(hints.length, server.hints(view).length);
        for (const cards of hints.slice(0, 3)) {
          const checked = ofThisDeal.check(view.hand, cards, view.last_group);
          assert.deepEqual({ ...checked, cards }, server.load(game.save()).play(player, cards));
        }
      }
    }
  }
});

test("classic, idle and the robot of a puzzle need no weights, and play as they do with them", async () => {
  const { standard } = await loadRobots();
  for (const level of ["classic", "idle"]) {
    const room = { seed: 3, force_landlord: true, doubling: true, showing: "anyone" };
    assert.equal(playOut(ddz.game(room), { level }).save(), playOut(standard.game(room), { level }).save());
  }
  const puzzle = ddz.puzzle({ seed: 1, difficulty: 1 });
  assert.deepEqual(playOut(ddz.game({ puzzle })).view(1).history, puzzle.line);
});

test("any other robot says what it lacks", async () => {
  const [bare, game] = [await load(bytesOf("robots.wasm")), ddz.game({ seed: 1 })];
  throws("robot: this build has only the rules: load robots.wasm", () => game.robot(1));
  throws("with: options.weights: this build has only the rules", () =>
    ddz.with({ weights: new Uint8Array(1) }),
  );
  const view = { hand: "345" };
  const asks = {
    choose: view,
    analyse: view,
    count: view,
    act: game.view(1),
    bid: game.view(1).hand,
    double: game.view(1).hand,
    rate: ddz.deal(),
    review: playOut(game, { level: "idle" }).save(),
  };
  for (const [name, argument] of Object.entries(asks)) {
    throws(
      `${name}: this build has no weights of its own: give \`with\` the \`weights\` of the variant standard`,
      () => bare[name](argument),
    );
  }
  const weights = bytesOf("weights/two_players.weights");
  throws("with: options.weights: the file is for the variant two_players, not standard", () =>
    bare.with({ weights }),
  );
  throws("with: options.weights: the weight file is damaged", () =>
    bare.with({ weights: weights.subarray(0, 999) }),
  );
  throws("with: options.weights: expected the bytes of a weight file", () =>
    bare.with({ weights: "a.weights" }),
  );
  throws("choose: this build has no weights", () =>
    bare.with({ variant: "two_players", weights }).choose({ ...view, variant: "standard" }),
  );
});

test("a Hand has Lua's methods, and its operators as methods", () => {
  const hand = ddz.with({ ids: "hex" }).hand([0x03, 0x13, 0x04, 0x05]);
  assert.equal(hand.remove([0x13]).add([0x06, 0x27]), hand);
  assert.deepEqual(
    [hand.length, `${hand}`, hand.count("3"), hand.classify().kind],
    [5, "34567", 1, "straight"],
  );
  assert.deepEqual(
    [hand.equals(ddz.hand("34567")), hand.equals(ddz.hand("3")), hand.equals("34567")],
    [true, false, false],
  );
  assert.deepEqual(ddz.hand(hand).moves("6"), [[0x27]]);
  throws("remove: cards: the hand does not hold those cards", () => hand.remove("K"));
  assert.equal(hand.length, 5);
});

test("two results are an array, none is undefined, and numbered ones keep their numbers", () => {
  assert.deepEqual(ddz.value("89K"), [0, 3]);
  assert.equal(ddz.game({ key: ddz.key()[0] }).result(), undefined);
  const deal = ddz.deal({ seed: 1, fixed: { 2: "BR" } });
  assert.match(deal[2], /BR$/);
  assert.deepEqual(ddz.deal({ seed: 1, fixed: [null, "BR"] }), deal);
  for (const given of [deal, [deal[1], deal[2], deal[3]]]) {
    assert.equal(ddz.game({ deal: given }).view(2).hand, deal[2]);
  }
});

test("seeds have 64 bits, and amounts stay exact", () => {
  const handOf = (seed) => ddz.deal({ seed })[1];
  assert.equal(handOf(7n), handOf(7));
  assert.equal(handOf(2n ** 64n - 1n), handOf(-1));
  assert.notEqual(handOf(2n ** 53n + 1n), handOf(2n ** 53n));
  throws("deal: options.seed: expected an integer, got", () => handOf(2 ** 53 + 2));
  throws("deal: options.seed: expected an integer, got a bigint", () => handOf(2n ** 64n));
  const room = { seed: 1, bidding: "none", scoring: { base: 2 ** 52 - 1 } };
  const { scores } = playOut(ddz.game(room), { level: "idle" }).result();
  assert.equal(
    scores.map(BigInt).reduce((a, b) => a + b),
    0n,
  );
  assert.ok(scores[0] > 2 ** 52);
});

test("arguments may be typed arrays, instances, proxies and frozen, with nulls and fields of their own", () => {
  class View {
    _cards = Uint8Array.of(5, 3, 5);
    last = { kind: "pair", rank: 4, node: globalThis };
    left = null;
    get hand() {
      return this._cards;
    }
  }
  assert.deepEqual(ddz.hints(new Proxy(Object.freeze(new View()), {})), [[5, 5]]);
  assert.equal(new Proxy(ddz.game({ seed: 1, salt: null, other: undefined }), {}).turn(), 1);
  assert.deepEqual(["33", "4"].map(ddz.describe), ["pair", "single"]);
});

test("an API keeps its habits, however many have been made since", () => {
  const ids = { 101: "3", 102: 3, [-7]: "X", [2 ** 40]: "7" };
  const mine = ddz.with({
    variant: "double_wild",
    wild: "97",
    ids,
    letters: { X: "B", 1: "A", 过: "pass" },
    language: "zh",
    rules: "no_trio_single,rocket_limit=6",
  });
  const hand = ddz.hand(mine.hand([102, -7]));
  const answers = () => [
    mine.moves([101, 102, 2 ** 40, -7]),
    mine.classify("1117"),
    mine.classify("3334"),
    mine.check("3", "过", "4"),
    hand.cards(),
  ];
  const before = answers();
  for (let others = 0; others < 100; others++) ddz.with({});
  assert.deepEqual(answers(), before);
  assert.deepEqual(
    [before[1].grade, before[2].refused, before[3].kind, before[4]],
    ["soft", "not_a_group", "pass", [102, -7]],
  );
});
