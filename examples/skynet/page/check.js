// The check that the server did not choose a deal's cards: its verdict on the receipt, and its details.

import { placesOf } from "./cards.js";
import { closeButton, openPopup } from "./dialogs.js";
import { button, element } from "./dom.js";
import { drawName, drawOpenHand } from "./open_hands.js";
import { pledgeFor } from "./pledges.js";
import { seenCards } from "./seen_cards.js";
import { sha256 } from "./sha256.js";
import { dealOf } from "./shuffle.js";
import { withValue, words } from "./words.js";

/** @import { Cards, Deal, Proof, State } from "./messages.js" */
/** @import { Participant } from "./open_hands.js" */

/** @typedef {ReturnType<typeof dealOf>} Dealt */
/** @typedef {Record<keyof typeof words.checks, boolean | undefined>} Findings Undefined if it cannot tell. */

/** A server that committed to a deal and then shows no key fails every check. */
const NO_PROOF = { commitment: "", key: "", salt: "", shuffle: 1 };

/**
 * @param {Cards} cards
 * @param {Cards} held
 */
const areAmong = (cards, held) => placesOf(held, cards).filter(Boolean).length === cards.length;

/**
 * @param {Deal} deal
 * @param {Dealt} dealt
 */
function cardsFollow(deal, { hands, bottom, wild }) {
  const held = hands.map((hand, at) => (deal.landlord === at + 1 ? [...hand, ...bottom] : hand));
  const handsFollow = seenCards(deal).every((cards, at) => areAmong(cards, held[at]));
  return handsFollow && areAmong(deal.bottom ?? [], bottom) && wild.startsWith(deal.wild ?? "");
}

/**
 * Salt in a robot's name would let the server try out deals after it has seen the players' salts. A
 * missing one proves nothing either way: a phone that was asleep sends it too late.
 * @param {State} state
 * @param {string} joined
 * @param {string} own
 */
function isSaltHonest({ seats, you = 0 }, joined, own) {
  const salts = joined.split("|");
  const robotsAddNone = seats.every((seat, at) => (seat.before ?? seat).name !== undefined || !salts[at]);
  if (salts.length !== seats.length || !robotsAddNone) return false;
  return salts[you - 1] ? salts[you - 1] === own : undefined;
}

/**
 * @param {Findings} findings
 * @param {number} cardsSeen
 */
function drawFindings(findings, cardsSeen) {
  const items = Object.entries(words.checks).map(([name, [passed, failed, unknown]]) => {
    const finding = findings[/** @type {keyof Findings} */ (name)];
    if (finding === undefined) return element("li", "unknown", unknown);
    return element("li", finding ? "passed" : "failed", withValue(finding ? passed : failed, cardsSeen));
  });
  return element("ul", "", ...items);
}

/** @param {Proof} proof */
function drawProof(proof) {
  const fields = /** @type {const} */ (["commitment", "key", "salt"]);
  const rows = fields.flatMap((name) => [element("dt", "", words[name]), element("dd", "", proof[name])]);
  return element("dl", "", ...rows);
}

/**
 * @param {Dealt} dealt
 * @param {Participant[]} players
 * @param {string | undefined} wild
 */
function drawDealt({ hands, bottom }, players, wild) {
  const rows = hands.map((hand, at) => drawOpenHand(drawName(players[at]), hand, wild));
  return element("div", "open-hands", ...rows, drawOpenHand(element("span", "", words.bottom), bottom, wild));
}

/**
 * Checks a deal that is over, and returns a button that gives the verdict and opens the details.
 * @param {State} state
 * @param {Deal} deal
 * @param {Participant[]} players
 */
export function checkButton(state, deal, players) {
  const pledge = pledgeFor(state.table, state.number);
  if (!deal.proof && !pledge) return undefined;
  const proof = deal.proof ?? NO_PROOF;
  const dealt = dealOf(proof, players.length);
  /** @type {Findings} */
  const findings = {
    key: sha256(proof.key) === proof.commitment,
    commitment: pledge && pledge.commitment === proof.commitment && pledge.shuffle === proof.shuffle,
    salt: pledge && deal.hand && isSaltHonest(state, proof.salt, pledge.salt),
    cards: cardsFollow(deal, dealt),
  };
  const details = element(
    "div",
    "check",
    element("p", "", words.checkHelp),
    drawFindings(findings, seenCards(deal).flat().length),
    drawProof(proof),
    drawDealt(dealt, players, deal.wild),
  );
  const header = element("header", "", element("h2", "", words.checkTitle), closeButton("popup"));
  const open = () => openPopup(header, details);
  const all = Object.values(findings);
  if (all.includes(false)) return button(words.checkFailed, "verdict-failed", open);
  return button(all.includes(undefined) ? words.checkPartial : words.checkPassed, "", open);
}
