// The types of the server's messages, for `tsc --checkJs`. docs/example.md describes the fields.

/**
 * @typedef {number[]} Cards Ids, in the module's "hex" encoding.
 * @typedef {{ kind: string, rank: number, length: number, face?: string }} Group
 * @typedef {number | boolean | "show" | Cards} Action
 * @typedef {"points" | "call" | "rob" | "double" | "show" | "play"} Kind
 * @typedef {{ kind: Kind, action: Action }} Choice
 * @typedef {Choice & { step: number, group?: Group, label?: string }} Move
 *
 * @typedef {object} Result
 * @property {boolean} redeal
 * @property {boolean[]} won
 * @property {number[]} scores
 * @property {{ label: string, factor: number }[]} factors
 *
 * @typedef {object} Deal
 * @property {number} step
 * @property {"bidding" | "doubling" | "playing" | "over"} phase
 * @property {number} multiplier
 * @property {{ left: number, factor?: number, hand?: Cards, latest?: Move }[]} players
 * @property {number} [turn]
 * @property {number} [seconds]
 * @property {number} [landlord]
 * @property {Cards} [bottom]
 * @property {string} [wild]
 * @property {number} [out_at]
 * @property {Cards} [hand]
 * @property {Choice[]} [choices]
 * @property {Cards[]} [hints]
 * @property {number[]} [unseen]
 * @property {Result} [result]
 *
 * @typedef {object} Seat
 * @property {number} score
 * @property {string} [name]
 * @property {boolean} [online]
 * @property {boolean} [ready]
 * @property {boolean} [dealt_in]
 * @property {boolean} [auto]
 *
 * @typedef {object} State
 * @property {"state"} type
 * @property {string} table
 * @property {string} room
 * @property {string} skill
 * @property {number} number
 * @property {boolean} can_review
 * @property {Seat[]} seats
 * @property {number} [you]
 * @property {Deal} [deal]
 *
 * @typedef {object} Reviewed
 * @property {number} player
 * @property {Cards} cards
 * @property {Cards} best
 * @property {number} win
 * @property {number} loss
 * @property {Group} [group]
 * @property {Group} [best_group]
 * @property {true} [auto]
 *
 * @typedef {object} Review
 * @property {"review"} type
 * @property {number} number
 * @property {number} landlord
 * @property {Reviewed[]} moves
 * @property {{ loss: number, hand: Cards }[]} players
 * @property {string} [wild]
 *
 * @typedef {{ id: string, name: string, about?: string }} Offer
 * @typedef {{ type: "hello", rooms: Offer[], skills: Offer[] }} Hello
 * @typedef {{ type: "seated", table: string, token: string }} Seated
 * @typedef {{ type: "readings", cards: Cards, readings: { group: Group, label: string }[] }} Readings
 * @typedef {{ type: "refused", code: string, message: string }} Refused
 * @typedef {Hello | Seated | State | Readings | Review | Refused | { type: "left" | "pong" }} Message
 */

export {};
