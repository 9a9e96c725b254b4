// The referee, and what it tells.

import type { Cards, Group, OrRefusal, Play, Played, Reading, Variant } from "./cards.js";
import type { Move, RobotOptions } from "./robots.js";
import type { Bidding, Doubling, Phase, Player, Scoring, Seat } from "./room.js";

/** A bid, a double, `"show"` or a move. */
export type Action<P = Play> = number | boolean | "show" | Move<P>;

/** The referee of one deal. It needs no freeing. */
export interface Game<P = Play> {
  phase(): Phase;
  /** Who is to act, until the game is over. */
  turn(): Player | undefined;
  landlord(): Player | undefined;
  /** 0 to 3 points, or whether to call or rob. */
  bid(player: Player, bid: number | boolean): OrRefusal<true>;
  /** True is a factor of 2. */
  double(player: Player, yes: boolean | number): OrRefusal<true>;
  show(player: Player): OrRefusal<true>;
  play(player: Player, cards: Move<Cards>, declared?: Reading): OrRefusal<Played<P>>;
  /** Whichever of `bid`, `double`, `show` and `play` the action is for. */
  act(player: Player, action: Action<Cards>, declared?: Reading): OrRefusal<true | Played<P>>;
  /** As `act`, and marks the action as made for an absent player. */
  auto(player: Player, action: Action<Cards>, declared?: Reading): OrRefusal<true | Played<P>>;
  /** A robot's action, for `act`. */
  robot(player: Player, options?: RobotOptions): Action<P>;
  /** The seconds, from 0.3 to 15, that a person might take before `action`. */
  think_time(player: Player, action: Action<Cards>, options?: RobotOptions): number;
  /** The actions without cards that `act` would accept from the player now. Declining comes first. */
  choices(player: Player): (number | boolean | "show" | P)[];
  /** All that the player may know. */
  view(player: Player): GameView<P>;
  view(player: Player | "spectator"): PublicView<P>;
  /** What the player may know of all that has happened. `"all"` holds every hand. */
  events(player: Player | "spectator" | "all"): GameEvent<P>[];
  /** A new game, as this one stood after `n` actions. */
  at(n: number): Game<P>;
  /** How the game ended, and the cards left; undefined until it has. */
  result(): (Result & { hands: P[] }) | undefined;
  /** The game as text for `load`, here or in Lua. It holds every hand. */
  save(): string;
}

/** What a spectator knows. The fields about seats come once there is a landlord. */
export interface PublicView<P = Play> {
  variant: Variant;
  rules: string;
  wild?: string;
  shuffle?: number;
  puzzle?: true;
  phase: Phase;
  turn?: Player;
  /** Who may answer, while players double together. */
  waiting?: Player[];
  players: PlayerState<P>[];
  bidding: Bidding;
  must_bid?: true;
  force_landlord?: true;
  doubling: boolean | Doubling;
  showing?: true | "anyone";
  /** Unless it is the usual one. */
  scoring?: Partial<Scoring>;
  bids: (number | boolean)[];
  /** Who made each of `bids`. */
  bidders: Player[];
  /** The bid that stands. */
  bid: number;
  /** What the room would pay now, cap included. */
  multiplier: number;
  landlord?: Player;
  left?: Partial<Record<Seat, number>>;
  out_at?: number;
  bombs_left?: Partial<Record<Seat, number>>;
  bottom?: P;
  played?: P;
  history?: P[];
  /** The readings of those plays that have several. `index` counts from 1. */
  declared?: (Group & { index: number })[];
  last?: P;
  last_group?: Group;
  last_by?: Seat;
  result?: Result;
}

export interface GameView<P = Play> extends PublicView<P> {
  player: Player;
  hand: P;
  seat?: Seat;
}

export interface PlayerState<P = Play> {
  left: number;
  seat?: Seat;
  doubled?: boolean;
  /** What they doubled by; 1 if they did not. */
  factor?: number;
  bombs_left?: number;
  /** Their cards, if they are shown. */
  hand?: P;
}

/** How a game ended. Its arrays, but for `factors`, are by player. */
export interface Result {
  /** Whether all passed, so that nobody scores. */
  redeal: boolean;
  landlord?: Player;
  /** Who went out. */
  out?: Player;
  won: boolean[];
  bid: number;
  robs: number;
  /** The bombs played, the rocket aside. */
  bombs: number;
  rocket: boolean;
  spring: boolean;
  anti_spring: boolean;
  doubled: boolean[];
  doubles: number[];
  /** The lines of a receipt. Their product is the multiplier before the cap. */
  factors: { name: string; factor: number; label: string }[];
  multiplier: number;
  /** They sum to zero, and are always exact: none is beyond 2^53. */
  scores: number[];
}

/** One step of a game. `index` is how many actions had then been made. */
export type GameEvent<P = Play> = { index: number; multiplier: number; auto?: true } & (
  | { type: "deal"; variant: Variant; wild?: string; players: { hand?: P }[]; bottom?: P }
  | { type: "bid"; player: Player; bid: number | boolean }
  | { type: "landlord"; player: Player; bottom?: P; wild?: string; out_at?: number }
  | { type: "double"; player: Player; factor?: number }
  | { type: "doubles"; doubles: number[] }
  | { type: "bottom"; player: Player; bottom?: P }
  | { type: "show"; player: Player; hand: P }
  | { type: "play"; player: Player; cards: P; group: Group }
  | { type: "over"; result: Result }
);
