// The types of the server's messages, for `tsc --checkJs`. docs/example.md describes the fields.

/**
 * @typedef {number[]} Cards Ids, in the module's "hex" encoding.
 * @typedef {{ kind: string, rank: number, length: number, face?: string }} Group
 * @typedef {number | boolean | "show" | Cards} Action
 * @typedef {"points" | "call" | "rob" | "double" | "show" | "play"} Kind
 * @typedef {{ kind: Kind, action?: Action }} Choice A double that is still hidden has no action.
 * @typedef {Choice & { step: number, group?: Group, label?: string }} Move
 *
 * @typedef {object} Result
 * @property {boolean} redeal
 * @property {boolean[]} won
 * @property {number[]} scores
 * @property {{ name: string, label: string, factor: number }[]} factors
 * @property {number} multiplier
 * @property {string[]} notes
 * @property {number} [base]
 *
 * @typedef {{ commitment: string, key: string, salt: string, shuffle: number }} Proof
 *
 * @typedef {object} Deal
 * @property {number} step
 * @property {"bidding" | "doubling" | "playing" | "over"} phase
 * @property {number} multiplier
 * @property {{ left: number, factor?: number, hand?: Cards, latest?: Move }[]} players
 * @property {number} [stake]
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
 * @property {Proof} [proof]
 *
 * @typedef {object} Seat
 * @property {number} score
 * @property {string} [name]
 * @property {boolean} [online]
 * @property {boolean} [ready]
 * @property {boolean} [dealt_in]
 * @property {boolean} [auto]
 * @property {{ score: number, name?: string }} [before]
 *
 * @typedef {object} State
 * @property {"state"} type
 * @property {string} table
 * @property {string} room
 * @property {string} skill
 * @property {number} number
 * @property {boolean} can_review
 * @property {Seat[]} seats
 * @property {{ bottom: number, copies: number, shuffle: number }} deck
 * @property {string} [commitment]
 * @property {true} [paused]
 * @property {number} [countdown]
 * @property {number} [you]
 * @property {Deal} [deal]
 *
 * @typedef {object} ReviewedMove
 * @property {number} index
 * @property {Cards} best
 * @property {number} win
 * @property {number} loss
 * @property {boolean} forced
 * @property {{ face?: string }} [best_group]
 * @property {string} [best_label]
 *
 * @typedef {object} ReviewedCall
 * @property {number} index
 * @property {Action} best
 * @property {number} score
 * @property {number} loss
 *
 * @typedef {object} Step
 * @property {Kind | "bottom" | "end"} kind
 * @property {Cards[]} hands
 * @property {number} [index]
 * @property {number} [player]
 * @property {Action} [action]
 * @property {boolean} [auto]
 * @property {string} [face]
 * @property {string} [label]
 * @property {string} [wild]
 *
 * @typedef {object} Review `qipai review --html` writes one too.
 * @property {"review"} type
 * @property {{ name?: string }[]} players
 * @property {Step[]} steps
 * @property {ReviewedMove[]} moves
 * @property {ReviewedCall[]} calls
 * @property {number} [number]
 * @property {number} [start] The index of the step to open on, in place of the costliest.
 * @property {number} [you]
 * @property {number} [landlord]
 * @property {string} [wild]
 * @property {number} [out_at]
 * @property {Result} [result]
 *
 * @typedef {{ grade?: number, number?: number }} PuzzleName With neither, it is the day's.
 *
 * @typedef {object} Puzzle
 * @property {"puzzle"} type
 * @property {number} grade
 * @property {number} number
 * @property {Cards[]} plays
 * @property {{ hand: Cards, latest?: Move }[]} players
 * @property {boolean} can_pass
 * @property {true} [daily]
 * @property {boolean} [won]
 * @property {Cards | false} [hint]
 *
 * @typedef {{ id: string, name: string, about?: string }} Offer
 * @typedef {{ type: "hello", rooms: Offer[], skills: Offer[] }} Hello
 * @typedef {{ type: "seated", table: string, token: string }} Seated
 * @typedef {{ type: "found", table: string, room?: string }} Found
 * @typedef {{ type: "readings", cards: Cards, readings: { group: Group, label: string }[] }} Readings
 * @typedef {{ type: "refused", code: string, message: string }} Refused
 * @typedef {{ type: "left" | "pong" }} Bare
 * @typedef {Hello | Seated | Found | State | Readings | Review | Puzzle | Refused | Bare} Message
 */

export {};
