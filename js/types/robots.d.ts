// What robots are asked, and what they answer.

import type {
  Cards,
  Given,
  GivenGroup,
  Group,
  Last,
  Play,
  Played,
  Rank,
  Reading,
  Rules,
  Seed,
  Variant,
} from "./cards.js";
import type { Phase, Player, Scoring, Seat, Shuffle } from "./room.js";

export type RobotOptions = Given<{
  level: "classic" | "easy" | "normal" | "strong" | "master" | "idle";
  /** From 0, a beginner, to 1, `strong`. It takes the place of `level`. */
  skill: number;
  /** From -1 to 1: how readily it bids, robs, doubles and shows. For one kind of call, -1 is never. */
  boldness: number | Given<{ bid: number; double: number; show: number }>;
  /** Such as the robot's account id. It gives a lasting character. */
  persona: Seed;
  goal: "win" | "score";
  seed: Seed;
  /** How long `master` searches. Its deals and its time grow in step. */
  budget: number;
}>;

export type BidOptions = RobotOptions &
  Given<{
    style: "points" | "rob" | "call";
    /** The bids so far, in order. */
    bids: readonly (number | boolean)[];
    /** In `double_wild`, the rank that is shown before the bidding. */
    wild: Cards;
  }>;

export type DoubleOptions = RobotOptions & Given<{ seat: Seat; bottom: Cards }>;

/** What one seat knows: a history, or as much of a snapshot as the client keeps. */
export type View<C extends Cards = Cards> = { readonly hand: C } & RobotOptions &
  Given<{
    bottom: Cards;
    /** Every play and pass from the landlord's first lead. */
    history: readonly (Cards | GivenGroup)[];
    /** The readings of those plays that have several. `index` counts from 1. */
    declared: readonly (GivenGroup & { readonly index: number })[];
    seat: Seat;
    last: Last;
    last_group: Reading;
    last_by: Seat;
    /** How many cards each seat holds. */
    left: Given<Record<Seat, number>>;
    /** The cards gone. */
    played: Cards;
    variant: Variant;
    /** The wild ranks known so far, in the order drawn. */
    wild: Cards;
    /** With two players, the peasant wins on having at most so many cards. */
    out_at: number;
    bombs_left: Given<Record<Seat, number>>;
    shuffle: Shuffle;
    rules: Rules;
    scoring: Given<Scoring>;
    multiplier: number;
    phase: Phase;
  }>;

/** A robot's play or pass. It is a group where its reading matters: with wild cards, and in some puzzles. */
export type Move<P = Play> = P | Played<P>;

export interface Candidate<P = Play> {
  cards: P;
  /** With wild cards, its reading. */
  group?: Group;
  /** The chance that this seat's side wins after it. */
  win: number;
  /** The side's expected result, in units of the present stake. */
  score: number;
  /** Whether it wins wherever the unseen cards are. */
  sure: boolean;
  /** How many times it was played out. */
  samples: number;
}

/** The card counter (记牌器). */
export interface Count {
  /** The unseen cards. */
  cards: string;
  unseen: Record<Rank, number>;
  /** The ranks of which another seat may hold four. */
  bombs: Rank[];
  /** Whether another seat may hold all the jokers. */
  rocket: boolean;
  /** Under that switch, those that another seat may hold, weakest first. */
  chain_bombs?: Group[];
  /** The other seats. */
  seats: Partial<Record<Seat, Holding>>;
}

export interface Holding {
  left: number;
  /** The mean number of cards held of each rank. */
  expected: Record<Rank, number>;
  /** `at_least[rank][n - 1]` is the chance of at least `n` cards. */
  at_least: Record<Rank, number[]>;
  /** The chance of holding all the jokers. */
  rocket: number;
}

/** A game that is not over needs `player`. */
export type ReviewOptions = RobotOptions & Given<{ player: Player | "all" }>;

export interface Review<P = Play> {
  /** The level that judged it. */
  level: "strong" | "master";
  moves: ReviewedMove<P>[];
  calls: ReviewedCall[];
  /** By player: the sums of the losses of those who were reviewed. */
  players: { loss?: number; call_loss?: number }[];
}

export interface ReviewedMove<P = Play> {
  /** That of its event: `game.at(index - 1)` is the game that the player faced. */
  index: number;
  player: Player;
  cards: P;
  /** The robot's choice from the same hand. */
  best: P;
  /** With wild cards, the reading of `cards`. */
  group?: Group;
  best_group?: Group;
  /** The chance that the player's side wins after `cards`. */
  win: number;
  /** How much greater that chance is after `best`. */
  loss: number;
  /** There was no other move. */
  forced: boolean;
  auto?: true;
}

export interface ReviewedCall {
  index: number;
  player: Player;
  kind: "bid" | "double" | "show";
  /** A bid, a factor (1 for no double), or whether they showed. */
  made: number | boolean;
  best: number | boolean;
  /** The player's expected score for the game after `made`. */
  score: number;
  /** How many points more it is after `best`. */
  loss: number;
  auto?: true;
}
