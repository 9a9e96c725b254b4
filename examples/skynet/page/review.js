// The review of a deal, move by move. The table shows it, and `qipai review --html` embeds it with all
// that it imports: so those files keep each import on one line, and share no top-level name.

import { drawWildRanks, placesOf, sorted } from "./cards.js";
import { button, element, fill } from "./dom.js";
import { drawName, drawOpenHand } from "./open_hands.js";
import { drawReceipt, endingOf } from "./receipt.js";
import { drawChart, drawMoveList } from "./review_lists.js";
import { judgedSteps, mistakesOf, roundBefore } from "./review_steps.js";
import { drawDeed, drawVerdict } from "./review_verdict.js";
import { nameOf, withValue, words } from "./words.js";

/** @import { Child } from "./dom.js" */
/** @import { Action, Review } from "./messages.js" */
/** @import { Judged } from "./review_steps.js" */

/** @param {Action | undefined} action */
const cardsIn = (action) => (Array.isArray(action) ? action : []);

/**
 * Raises the cards that a step plays, and underlines those of a better move.
 * @param {Element} row
 * @param {Judged} step
 * @param {number} player
 */
function markCards(row, { hands, wild, action, judgement }, player) {
  const held = sorted(hands[player - 1], wild);
  const chosen = placesOf(held, cardsIn(action));
  const advised = placesOf(held, judgement?.isCostly ? cardsIn(judgement.best.action) : []);
  row.querySelectorAll(".held .card").forEach((card, at) => {
    card.classList.toggle("chosen", chosen[at]);
    card.classList.toggle("advised", advised[at]);
  });
}

/**
 * @param {Review} review
 * @param {Child} [close] A button for the header.
 */
export function drawReview(review, close) {
  const { you, result, wild, out_at } = review;
  const steps = judgedSteps(review);
  const players = review.players.map((player, at) => ({
    name: nameOf(player, at + 1),
    isLandlord: review.landlord === at + 1,
    factor: Number(steps.find((step) => step.kind === "double" && step.player === at + 1)?.action ?? 1),
  }));
  const names = players.map(({ name }) => name);
  const [hands, verdict, chances, mistakes] = ["open-hands", "verdict", "chances", "mistakes"].map((name) =>
    element("section", name),
  );
  const start = review.start && steps.findIndex(({ index }) => index === review.start);
  let current = start ?? mistakesOf(steps, you)[0] ?? 0;
  let followed = you ?? steps[current].player ?? 1;

  /** @param {number} player Whose chances and mistakes to show. */
  function follow(player) {
    followed = player;
    const name = names[player - 1];
    const chart = drawChart(steps, player, reveal);
    const costly = mistakesOf(steps, player);
    const list = costly.length ? drawMoveList(steps, costly, reveal) : element("p", "note", words.noMistakes);
    const help = element("p", "note", words.chancesHelp);
    fill(chances, element("h3", "", withValue(words.chances, name)), chart, help);
    fill(mistakes, element("h3", "", withValue(words.mistakes, name)), list);
    chances.hidden = chart.children.length === 0;
    mistakes.hidden = !steps.some((step) => step.player === player && step.judgement);
    goTo(current);
  }

  /** @param {number} at */
  function goTo(at) {
    current = Math.min(Math.max(at, 0), steps.length - 1);
    const step = steps[current];
    const round = roundBefore(steps, current);
    const toBeat = step.kind === "play" && round.find(({ action }) => cardsIn(action).length > 0);
    const rows = players.map((participant, index) => {
      const player = index + 1;
      const laid = player === step.player ? undefined : round.find((each) => each.player === player);
      const who = button(drawName(participant), "follow", () => follow(player));
      who.ariaPressed = String(player === followed);
      const mark = laid && laid === toBeat && element("span", "to-beat", words.toBeat);
      const row = drawOpenHand(who, step.hands[index], step.wild, mark, laid && drawDeed(laid));
      if (player === step.player) markCards(row, step, player);
      row.classList.toggle("mover", player === step.player);
      return row;
    });
    fill(hands, ...rows);
    if (step.player)
      fill(verdict, ...drawVerdict(step, names[step.player - 1], step.kind === "play" && !toBeat));
    else fill(verdict, element("p", "said", endingOf(result, players)));
    for (const way of page.querySelectorAll("[data-step]")) {
      way.ariaCurrent = way.getAttribute("data-step") === String(current) ? "step" : null;
    }
  }

  /** @param {number} at */
  function reveal(at) {
    goTo(at);
    verdict.scrollIntoView({ block: "nearest" });
  }

  /** The followed player's, from the costliest; or anybody's, if they made none. */
  function goToNextMistake() {
    const own = mistakesOf(steps, followed);
    const costly = own.length ? own : mistakesOf(steps);
    reveal(costly[(costly.indexOf(current) + 1) % costly.length]);
  }

  /** @type {(sign: string, name: string, key: string, target: () => number) => Element} */
  const stepper = (sign, name, key, target) =>
    Object.assign(
      button(sign, "", () => reveal(target()), key),
      { ariaLabel: name },
    );
  const skip = button(words.nextCostly, "gold", goToNextMistake, "N C");
  skip.disabled = mistakesOf(steps).length === 0;
  const nav = element(
    "nav",
    "buttons",
    stepper("«", words.first, "Home", () => 0),
    stepper("‹", words.previous, "ArrowLeft", () => current - 1),
    skip,
    stepper("›", words.next, "ArrowRight", () => current + 1),
    stepper("»", words.last, "End", () => steps.length),
  );
  const title = [words.review, review.number && withValue(words.dealNumber, review.number)];
  const header = element(
    "header",
    "",
    element("h2", "", title.filter(Boolean).join(" · ")),
    wild && element("span", "wilds", words.wild, ...drawWildRanks(wild)),
    !!out_at && element("span", "wilds", withValue(words.outAt, out_at)),
    nav,
    close,
  );
  const allMoves = drawMoveList(steps, [...steps.keys()].slice(0, -1), reveal, names);
  const receipt = result && !result.redeal && drawReceipt(result, players, you, out_at);
  const page = element(
    "article",
    "review",
    header,
    hands,
    element("div", "judging", verdict, chances),
    element("div", "summary", mistakes, receipt),
    element("section", "all-moves", element("h3", "", words.allMoves), allMoves),
  );
  follow(followed);
  // Or else a dialog gives the focus to the first button.
  return Object.assign(page, { tabIndex: -1, autofocus: true });
}
