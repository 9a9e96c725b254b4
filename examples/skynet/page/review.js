// The review of the last deal, move by move: every hand, the chance of winning and the better move.

import { drawCards, drawPlay, without } from "./cards.js";
import { button, closeDialog, element, fill, openDialog } from "./dom.js";
import { nameOf, withValue, words } from "./words.js";

/** @import { Cards, Group, Review, Reviewed, State } from "./messages.js" */

const COSTLY_LOSS = 0.03;

/** @param {number} chance */
const percent = (chance) => `${Math.round(100 * chance)}%`;

/** @param {Reviewed} move */
const isCostly = (move) => move.loss >= COSTLY_LOSS;

/**
 * A player's chance after each move, as they last judged it. Players see different cards, so their
 * chances do not make one curve.
 * @param {Reviewed[]} moves
 * @param {number} player
 */
function chancesOf(moves, player) {
  let chance = moves.find((move) => move.player === player)?.win ?? 0;
  return moves.map((move) => (chance = move.player === player ? move.win : chance));
}

/**
 * A player's name, and their hand before a move.
 * @param {Review} review
 * @param {State} state
 * @param {number} player
 * @param {number} at
 */
function drawPlayer({ players, moves, landlord, wild }, state, player, at) {
  const { hand, loss } = players[player - 1];
  const played = moves.slice(0, at).flatMap((move) => (move.player === player ? move.cards : []));
  const who = element(
    "p",
    "",
    element("bdi", "", nameOf(state, player)),
    player === landlord && element("span", "role", words.landlord),
    element("small", "", withValue(words.gaveAway, percent(loss))),
  );
  return element(
    "div",
    moves[at].player === player ? "mover" : "",
    who,
    drawCards(without(hand, played), wild),
  );
}

/**
 * @param {Reviewed} move
 * @param {State} state
 * @param {string | undefined} wild
 */
function drawVerdict(move, state, wild) {
  /** @type {(cards: Cards, group?: Group) => Element} */
  const draw = (cards, group) =>
    cards.length > 0 ? drawPlay(cards, wild, group?.face) : element("span", "said", words.pass);
  const who = element(
    "p",
    "",
    element("bdi", "", nameOf(state, move.player)),
    move.auto && ` (${words.auto})`,
  );
  const verdict = isCostly(move)
    ? element(
        "div",
        "costly",
        element("p", "", withValue(words.better, percent(move.loss))),
        draw(move.best, move.best_group),
      )
    : element("p", "good", `✓ ${words.goodMove}`);
  return [element("div", "", who, draw(move.cards, move.group)), verdict];
}

/**
 * @param {Review} review
 * @param {State} state
 */
export function drawReview(review, state) {
  const { moves, players } = review;
  const caption = element("p", "caption");
  const [chart, hands, verdict] = ["chart", "hands", "verdict"].map((name) => element("div", name));
  let current = 0;
  let charted = state.you ?? review.landlord;

  /**
   * @param {number} at
   * @param {number} player Whose chances to chart.
   */
  function goTo(at, player = charted) {
    [current, charted] = [Math.min(Math.max(at, 0), moves.length - 1), player];
    const chances = chancesOf(moves, charted);
    const bars = moves.map((move, place) => {
      const bar = element("span", isCostly(move) ? "costly" : "");
      bar.classList.toggle("own", move.player === charted);
      bar.classList.toggle("current", place === current);
      bar.style.setProperty("--chance", percent(chances[place]));
      bar.onclick = () => goTo(place);
      return bar;
    });
    const rows = players.map((_, index) => drawPlayer(review, state, index + 1, current));
    rows.forEach((row, index) => (row.onclick = () => goTo(current, index + 1)));

    const name = element("bdi", "", nameOf(state, charted));
    fill(caption, words.chance, name, element("b", "", percent(chances[current])));
    fill(chart, ...bars);
    fill(hands, ...rows);
    fill(verdict, ...drawVerdict(moves[current], state, review.wild));
  }

  const costly = [...moves.keys()].filter((at) => isCostly(moves[at]));
  const skip = button(
    words.nextCostly,
    "gold",
    () => goTo(costly.find((at) => at > current) ?? costly[0]),
    "N",
  );
  const back = button("‹", "", () => goTo(current - 1), "ArrowLeft");
  const forward = button("›", "", () => goTo(current + 1), "ArrowRight");
  skip.disabled = costly.length === 0;
  back.ariaLabel = words.previous;
  forward.ariaLabel = words.next;

  const title = element("h2", "", `${words.review} · ${withValue(words.dealNumber, review.number)}`);
  const close = button(words.close, "plain", () => closeDialog("review"));
  const steps = element("div", "buttons", back, skip, forward);
  goTo(0);
  openDialog("review", element("header", "", title, close), caption, chart, hands, verdict, steps);
}
