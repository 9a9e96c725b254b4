// The API that `load` gives. docs/api.md describes each call.

import type {
  Cards,
  FormOf,
  Given,
  GivenGroup,
  Group,
  Hand,
  IdPreset,
  Last,
  OrRefusal,
  Play,
  Rank,
  Reading,
  Rules,
  Seed,
  Split,
  SplitOptions,
  Variant,
} from "./cards.js";
import type { Action, Game, GameView } from "./game.js";
import type {
  BidOptions,
  Candidate,
  Count,
  DoubleOptions,
  Move,
  Review,
  ReviewOptions,
  RobotOptions,
  View,
} from "./robots.js";
import type { Deal, DealOptions, GameOptions, GivenDeal } from "./room.js";

/** The server's card ids: a preset, or the card of each id. */
export type Encoding = IdPreset | { readonly [id: number]: string | Rank };

export type Habits = Given<{
  ids: Encoding;
  /** More spellings, such as `{ X: "B", D: "R" }`. */
  letters: { readonly [text: string]: string | Rank };
  variant: Variant;
  /** One card for each wild rank. */
  wild: Cards;
  rules: Rules;
  /** That of refusals, `describe` and the labels of factors. */
  language: "en" | "zh";
  /** The contents of the variant's weight file, for the robots. */
  weights: ArrayBuffer | ArrayBufferView;
}>;

export type Endgame<C extends Cards = Cards> = {
  /** Two or three; the first is the landlord's. */
  readonly hands: readonly C[];
} & Given<{
  /** The hand to move, from 1. */
  turn: number;
  last: Last;
  /** By default the hand before `turn`. */
  last_by: number;
  /** The most positions to search. */
  budget: number;
  /** Stop at one winning play, which can take far less. */
  one_play: boolean;
}>;

export interface Solution<P = Play> {
  /** Whether the side to move wins. */
  win: boolean;
  /** Every winning play, or with `one_play` one. */
  plays: P[];
  /** A winning move or, in a lost position, the one that resists best. */
  best: P;
  nodes: number;
}

/** `difficulty` is 1 to 5, by default 3; `players` 2, the default, or 3. */
export type PuzzleOptions = Given<{ seed: Seed; difficulty: number; players: number }>;

export interface Puzzle<P = Play> {
  /** The first leads and wins. */
  hands: P[];
  /** Every play and pass to the end, against the best defence. */
  line: P[];
  difficulty: number;
}

/** `P` is the form of the cards that it deals: text, or ids once it has been given `ids`. */
export interface Doudizhu<P = string> {
  readonly version: string;
  /** Whether the module that was loaded uses vector instructions. */
  readonly simd: boolean;

  /** This whole API, bound to a server's habits. It inherits those that are not given. */
  with(options: Habits & { readonly ids: Encoding }): Doudizhu<number[]>;
  with(options?: Habits & { readonly ids?: null | undefined }): Doudizhu<P>;
  with(options: Habits): Doudizhu<Play>;

  /** The first reading of the cards. */
  classify(cards: Cards): OrRefusal<Group>;
  /** What players call the play. */
  describe(cards: Cards | GivenGroup): OrRefusal<string>;
  /** Every group that the cards can be. */
  readings(cards: Cards): Group[];
  /** Whether the cards may be played on `last`. */
  beats(cards: Cards | GivenGroup, last?: Last): boolean;
  /** Judges the cards that a player has selected. */
  check(hand: Cards, cards: Cards, last?: Last, declared?: Reading): OrRefusal<Group>;
  /** Every legal play once, without the pass. */
  moves<C extends Cards>(hand: C, last?: Last): FormOf<C>[];
  /** The plays for a 提示 button: best first, bombs last. */
  hints<C extends Cards>(hand: C, last?: Last): FormOf<C>[];
  hints<C extends Cards>(view: View<C>, options?: RobotOptions): FormOf<C>[];
  /** The classic bot's valuation. */
  value(hand: Cards): [sum: number, rounds: number];
  /** The best way to split the hand into plays. */
  split<C extends Cards>(hand: C, options?: SplitOptions): Split<FormOf<C>>;
  /** Checks cards once, to keep. */
  hand<C extends Cards>(cards: C): Hand<FormOf<C>>;

  /** Solves an endgame with open hands. It refuses when the budget runs out. */
  solve<C extends Cards>(
    endgame: Endgame<C>,
    options?: Given<{ budget: number }>,
  ): OrRefusal<Solution<FormOf<C>>>;
  /** An endgame that the first hand wins by exactly one move at each of its turns. */
  puzzle(options?: PuzzleOptions): Puzzle<P>;

  /** A fresh secret for one deal, and its SHA-256. */
  key(): [key: string, commitment: string];
  /** Deals without starting a game. */
  deal(options?: DealOptions): Deal<P>;
  game(options?: GameOptions): Game<P>;
  /** The game that `save` wrote, here or in Lua. */
  load(saved: string): Game<P>;

  // These need `weights`, except for the levels `classic` and `idle` and for a move in a puzzle.
  /** A robot's bid for a hand as dealt: points, or whether to call or rob. */
  bid(hand: Cards, options?: BidOptions): number | boolean;
  double(hand: Cards, options?: DoubleOptions): boolean;
  /** A robot's play or pass, which is always legal. */
  choose<C extends Cards>(view: View<C>, options?: RobotOptions): Move<FormOf<C>>;
  /** A robot's action in any phase. */
  act<C extends Cards>(view: GameView<C> | View<C>, options?: RobotOptions): Action<FormOf<C>>;

  // These always need them.
  /** The plays that a robot weighs, best first. */
  analyse<C extends Cards>(view: View<C>, options?: RobotOptions): Candidate<FormOf<C>>[];
  count(view: View): Count;
  /** For each player, the chance of winning as the landlord. */
  rate(deal: GivenDeal): number[];
  /** Each call and move beside the robot's best. */
  review<Q = P>(game: Game<Q> | string, options?: ReviewOptions): Review<Q>;
}
