// A review's steps, each with its judgement.

/** @import { Choice, Review, ReviewedCall, ReviewedMove, Step } from "./messages.js" */

/**
 * @typedef {object} Judgement
 * @property {Choice & { face?: string, label?: string }} best
 * @property {boolean} isCall A bid, a double or a showing is valued in points, and a play by its chance.
 * @property {number} value
 * @property {number} loss
 * @property {boolean} isCostly
 * @property {boolean} [isForced]
 *
 * @typedef {Step & { judgement?: Judgement }} Judged
 */

const LEAST_COSTLY_CHANCE = 0.03;
/** For a base of 1. */
const LEAST_COSTLY_POINTS = 0.1;

/**
 * @param {ReviewedMove} move
 * @returns {Judgement}
 */
function judgePlay({ best, best_group, best_label, win, loss, forced }) {
  return {
    best: { kind: "play", action: best, face: best_group?.face, label: best_label },
    isCall: false,
    value: win,
    loss,
    isCostly: loss >= LEAST_COSTLY_CHANCE,
    isForced: forced,
  };
}

/**
 * @param {ReviewedCall} call
 * @param {Step} step
 * @param {number} base
 * @returns {Judgement}
 */
function judgeCall({ best, score, loss }, { kind }, base) {
  const choice = /** @type {Choice} */ ({ kind, action: best });
  return { best: choice, isCall: true, value: score, loss, isCostly: loss >= LEAST_COSTLY_POINTS * base };
}

/**
 * Keeping a hand hidden is no action, so it gets a step of its own before the first lead.
 * @param {Review} review
 * @returns {Judged[]}
 */
export function judgedSteps({ steps, moves, calls, result }) {
  const base = result?.base ?? 1;
  return steps.flatMap((step) => {
    const move = moves.find(({ index }) => index === step.index);
    const call = calls.find(({ index }) => index === step.index);
    if (step.kind !== "play") return [{ ...step, judgement: call && judgeCall(call, step, base) }];
    const play = { ...step, judgement: move && judgePlay(move) };
    if (!call) return [play];
    /** @type {Step} */
    const hiding = { ...step, index: undefined, kind: "show", action: false };
    return [{ ...hiding, judgement: judgeCall(call, hiding, base) }, play];
  });
}

/**
 * The places of the costly moves that a player, or anybody, made for themselves: plays, then calls, each
 * from the costliest.
 * @param {Judged[]} steps
 * @param {number} [player]
 */
export function mistakesOf(steps, player) {
  const costly = steps.flatMap(({ judgement, auto, player: mover }, at) =>
    judgement?.isCostly && !auto && mover === (player ?? mover) ? [{ ...judgement, at }] : [],
  );
  return costly.sort((a, b) => Number(a.isCall) - Number(b.isCall) || b.loss - a.loss).map(({ at }) => at);
}

/**
 * What lay on the table at a step: the others' moves of that round, the latest first.
 * @param {Judged[]} steps
 * @param {number} at
 */
export function roundBefore(steps, at) {
  const { kind, hands } = steps[at];
  const isPlaying = kind === "play" || kind === "end";
  const round = steps.slice(Math.max(at - hands.length + (kind === "end" ? 0 : 1), 0), at).reverse();
  return round.filter((step) => (step.kind === "play") === isPlaying);
}
