// The options of a deal and of a game.

import type { Cards, Given, Play, Seed } from "./cards.js";

/** From 1. In an array by player, player 1 is at index 0. */
export type Player = number;
export type Seat = "landlord" | "down" | "across" | "up";
export type Phase = "bidding" | "doubling" | "playing" | "over";
export type Bidding = "points" | "rob" | "call" | "none";
/** How well the deck is mixed: from 1, which is true, down to 0. False is 不洗牌. */
export type Shuffle = boolean | number;

/** Each player's hand is under their number. */
export interface Deal<P = Play> {
  [player: Player]: P;
  bottom: P;
  /** The wild ranks, in the order drawn. */
  wild?: string;
  shuffle?: number;
}

/** Cards under the players' numbers, or an array of them from player 1. */
export type ByPlayer<Others> =
  | ({ readonly [player: Player]: Cards | null | undefined } & Given<Others>)
  | readonly (Cards | null | undefined)[];

/** Without bidding, a hand that includes the bottom is the landlord's. */
export type GivenDeal = ByPlayer<{ bottom: Cards; wild: Cards; shuffle: Shuffle }>;

/** How the cards are drawn. With neither `seed` nor `key`, they are random. */
export type DrawOptions = Given<{
  seed: Seed;
  /** A secret from `key()`, for a deal that players can check. */
  key: string;
  /** Any text that the players add to `key`. */
  salt: string;
  /** How many void deals this key and salt have given already. */
  redeals: number;
  shuffle: Shuffle;
  /** The wild ranks, in the order drawn. By default the API's, or else they are drawn. */
  wild: Cards;
}>;

/** `fixed` is the cards that the players and the bottom must get. */
export type DealOptions = DrawOptions & Given<{ fixed: ByPlayer<{ bottom: Cards }> }>;

export type GameOptions = DrawOptions &
  Given<{
    deal: GivenDeal;
    /** Two or three open hands. It takes no other option. */
    puzzle: { readonly hands: readonly Cards[] };
    bidding: Bidding;
    /** A hand with both jokers or four twos may not pass while nobody has bid. */
    must_bid: boolean;
    /** Who bids first; without bidding, the landlord. */
    first: Player | "drawn";
    /** Whether the first bidder is the landlord when all pass. */
    force_landlord: boolean;
    doubling: boolean | Given<Doubling>;
    /** Whether the landlord, or any player, may show before the first lead. */
    showing: boolean | "anyone";
    /** Who showed their hand before the deal. */
    shown: readonly Player[];
    scoring: Given<Scoring>;
    /** For each player, the greatest loss, or both limits. */
    purses: readonly (number | Given<{ loss: number; win: number }>)[];
  }>;

export interface Doubling {
  /** What a player may double by; just 2 by default. */
  factors: readonly number[];
  /** Any order, and each choice is hidden until all are made. */
  together: boolean;
  /** The landlord is asked only if a peasant doubled. With `"doublers"`, that counts only against those who did. */
  redouble: boolean | "doublers";
  /** All double before the landlord takes the bottom. */
  before_bottom?: boolean;
}

/** A room's stakes. Each field without a note is a factor. */
export interface Scoring {
  /** What a multiplier of 1 pays. */
  base: number;
  /** The greatest multiplier. */
  cap: number;
  /** How many bombs count. */
  bomb_cap: number;
  call: number;
  rob: number;
  bomb: number;
  soft_bomb: number;
  mixed_bomb: number;
  pure_bomb: number;
  long_bomb: number;
  rocket: number;
  chain_bomb: number;
  longer_chain: number;
  spring: number;
  anti_spring: number;
  show: number;
  shown: number;
  /** Factors for the bottom cards. The best one counts. */
  bottom:
    boolean | Given<Record<"rocket" | "joker" | "trio" | "run" | "flush" | "pair" | "high" | "low", number>>;
  /** How bombs, the rocket and springs count. */
  combine: "multiply" | "add";
}
