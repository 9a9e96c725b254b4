// Random rooms of every variant, and robots for them. Some have an option that could have no effect.

import { VARIANTS, generator } from "./support.js";

const SWITCHES = [
  "distinct_kickers",
  "rocket_kickers",
  "body_kickers",
  "bomb_kickers",
  "adjacent_trio_kickers",
  "bare_trio_last_only",
  "no_trio_single",
  "no_trio_pair",
  "no_four_two",
  "chain_bombs",
];
const OWN_SWITCHES = { wild: ["long_bombs"], four_players: ["bomb_limit"] };
const PLAYERS = { two_players: 2, four_players: 4 };

/** Room number `seed`: the arguments of `with` and `game`, and each player's robot. */
export function randomRoom(seed) {
  const draw = generator(48271 * seed + 1);
  const any = (...choices) => choices[draw(choices.length)];
  const seldom = (value, times = 4) => (draw(times) === 0 ? value : undefined);
  const variant = VARIANTS[seed % VARIANTS.length];
  const players = Array.from({ length: PLAYERS[variant] ?? 3 }, (_, at) => at + 1);
  const switches = [...SWITCHES, ...(OWN_SWITCHES[variant] ?? [])].map((name) => [name, seldom(true, 9)]);
  const doubling = {
    factors: seldom([2, 4], 2),
    together: seldom(true, 2),
    redouble: seldom(any(true, "doublers")),
    before_bottom: seldom(true),
  };
  const robot = () => ({
    level: seldom("master", 40) ?? any("easy", "normal", "strong", "strong", "strong"),
    skill: seldom(draw(100) / 100, 8),
    goal: any("win", "score"),
    persona: seldom(draw(1e9) * 1000, 2),
    boldness: seldom(any(0.5, -0.3, { bid: 1, double: 0.4, show: 0.8 })),
    seed: draw(1000),
    budget: any(8, 24),
  });
  const room = {
    with: {
      variant,
      ids: seldom(any("hex", "classic", "rank"), 2),
      language: any("en", "zh"),
      rules: Object.fromEntries(switches),
    },
    game: {
      ...(seldom({ key: `a secret of thirty-two bytes: ${seed}..`, salt: "盐 🂡" }, 8) ?? {
        seed: seed * 1e12 + 7,
      }),
      shuffle: seldom(any(false, 0.5, 0), 3),
      bidding: any(undefined, undefined, "rob", "call", "none"),
      first: seldom(any("drawn", 2)),
      force_landlord: seldom(true, 2),
      doubling: any(undefined, true, doubling),
      showing: seldom(any(true, "anyone"), 3),
      shown: seldom([2], 8),
      scoring: seldom(
        {
          base: any(1, 10, 2 ** 40),
          cap: seldom(any(4, 64)),
          bomb_cap: seldom(2),
          bottom: seldom(true),
          combine: seldom("add"),
        },
        2,
      ),
      purses: seldom(
        players.map((player) => 50 * player),
        8,
      ),
    },
    robots: players.map(robot),
    studied: seed % 7 === 0,
  };
  return JSON.parse(JSON.stringify(room));
}
