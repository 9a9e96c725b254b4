// Cards, plays and the rules about them. Wherever a type takes `P`, that is the form of its cards.

import type { BidOptions, DoubleOptions } from "./robots.js";

/** An argument may have null, as JSON does, for any field that it may leave out. */
export type Given<Fields> = { readonly [Name in keyof Fields]?: Fields[Name] | null | undefined };

/** Cards as a result: ascending text, or the caller's own ids. A pass is empty. */
export type Play = string | number[];
export type Ids = readonly number[] | Uint8Array | Uint16Array | Int32Array | Uint32Array;
/** Cards as an argument. */
export type Cards = string | Ids | Hand;
/** The form of the results that are drawn from such cards. */
export type FormOf<C> = C extends string ? string : C extends Hand<infer P> ? P : number[];
/** 3 to 10, J 11, Q 12, K 13, A 14, 2 15, black joker 16, red joker 17. */
export type Rank = number;
export type Variant = "standard" | "wild" | "double_wild" | "two_players" | "four_players";
export type IdPreset = "rank" | "classic" | "botzone" | "openspiel" | "douzero" | "ace_first" | "hex";
/** Any integer of 64 bits. Beyond 2^53 it must be a bigint. */
export type Seed = number | bigint;

export type Kind =
  | "single"
  | "pair"
  | "trio"
  | "trio_single"
  | "trio_pair"
  | "straight"
  | "pair_chain"
  | "plane"
  | "plane_singles"
  | "plane_pairs"
  | "four_singles"
  | "four_pairs"
  | "bomb"
  | "rocket"
  | "chain_bomb"
  | "pass";

export type Code =
  | "bad_card"
  | "not_held"
  | "not_a_group"
  | "different_shape"
  | "too_low"
  | "must_lead"
  | "game_over"
  | "wrong_phase"
  | "not_your_turn"
  | "bad_bid"
  | "bid_too_low"
  | "budget"
  | "must_bid"
  | "bad_double"
  | "cannot_show"
  | "bomb_limit";

/** What a player can cause. It is returned, not thrown, and changes nothing. */
export interface Refusal {
  refused: Code;
  /** In the API's language. */
  message: string;
}

/** A result that may be a refusal instead. Test its `refused`. */
export type OrRefusal<Result> = (Result & { refused?: undefined }) | Refusal;

/** One reading of some cards. */
export interface Group {
  kind: Kind;
  /** The top of the body. */
  rank: Rank;
  /** The number of ranks in the body. */
  length: number;
  /** The number of cards. */
  size: number;
  /** The classic bot's value. */
  value: number;
  /** With wild cards, the play as it looks once each shows what it stands for. */
  face?: string;
  /** With wild cards, what a bomb is made of. */
  grade?: "soft" | "hard" | "mixed" | "pure";
}

export interface Played<P = Play> extends Group {
  cards: P;
}

/** A group as an argument. It needs `kind`, `rank` and, for a chain, `length`; in a variant `face` may stand for them. */
export type GivenGroup = Given<Played<Cards>> & ({ readonly kind: Kind } | { readonly face: string });
/** The play to beat. On a lead it is left out, or a pass. */
export type Last = Cards | GivenGroup | null | undefined;
/** Which play some cards are meant as: a group or, in a variant, the face that they show. */
export type Reading = GivenGroup | Cards | null | undefined;

export interface Switches {
  /** No two kickers share a rank. */
  distinct_kickers: boolean;
  /** Both jokers may be kickers of one play. */
  rocket_kickers: boolean;
  /** The fourth card of a plane's rank may be its kicker; with two decks, a pair. */
  body_kickers: boolean;
  /** Sets both of the next two. */
  bomb_kickers: boolean;
  bomb_single_kickers: boolean;
  bomb_pair_kickers: boolean;
  /** A trio next to a plane may be three of its kickers. */
  adjacent_trio_kickers: boolean;
  /** A trio with no kicker must be the player's last cards. */
  bare_trio_last_only: boolean;
  no_trio_single: boolean;
  no_trio_pair: boolean;
  no_four_two: boolean;
  /** Consecutive fours (连炸) beat every bomb and the rocket. */
  chain_bombs: boolean;
  /** With one wild rank, a bomb may have five to eight cards. */
  long_bombs: boolean;
  /** With four players, a peasant's bid limits the bombs that they may play. */
  bomb_limit: boolean;
  /** Bombs of more cards than this beat the rocket. */
  rocket_limit: number | false;
}

/** Text such as `"tournament"` or `"douzero,no_four_two"`, or switches to lay over the rules in force. */
export type Rules = string | Given<Switches>;

export type SplitOptions = Given<{ by: "score" | "plays" }>;

export interface Split<P = Play> {
  plays: P[];
  /** The sum of the plays' values. */
  value: number;
  /** `value` less 7 for each play. */
  score: number;
}

/** Checked cards, with the habits of the API that made them. */
export interface Hand<P = Play> {
  /** The number of cards. */
  readonly length: number;
  toString(): string;
  /** Whether the other is a hand of the same cards: by id if both have suits, else by rank. */
  equals(other: Hand): boolean;
  /** The cards, in the form that the hand was made from. */
  cards(): P;
  count(rank: Rank | string): number;
  has(cards: Cards): boolean;
  /** Changes this hand. */
  add(cards: Cards): this;
  /** Changes this hand. */
  remove(cards: Cards): this;

  // Each of these is the API's call, with this hand as its first argument.
  classify(): OrRefusal<Group>;
  describe(): OrRefusal<string>;
  readings(): Group[];
  beats(last?: Last): boolean;
  check(cards: Cards, last?: Last, declared?: Reading): OrRefusal<Group>;
  moves(last?: Last): P[];
  hints(last?: Last): P[];
  value(): [sum: number, rounds: number];
  split(options?: SplitOptions): Split<P>;
  bid(options?: BidOptions): number | boolean;
  double(options?: DoubleOptions): boolean;
}
