// The buttons above the hand. The server says which are legal, and judges every play.

import { drawClock } from "./clock.js";
import { button, byId, element, fill } from "./dom.js";
import { playButton, select } from "./hand.js";
import { makeNameInput } from "./lobby.js";
import { send } from "./socket.js";
import { recall } from "./storage.js";
import { settle } from "./taps.js";
import { declines, labelOf, words } from "./words.js";

/** @import { Action, Cards, Choice, Deal, Group, State } from "./messages.js" */

const controls = byId("controls");
/** @type {{ number: number, step?: number }} The latest state's, which the buttons answer. */
let moment = { number: 0 };
/** What the buttons on the screen ask, as `questionIn` puts it. */
let drawnQuestion = "";

/**
 * The buttons go until the server replies.
 * @param {{ type: string } & Record<string, unknown>} message
 */
function answer(message) {
  fill(controls);
  drawnQuestion = "";
  send({ ...message, ...moment });
}

/**
 * @param {Action | undefined} action
 * @param {Group} [declared]
 */
export function act(action, declared) {
  answer({ type: "act", action, declared });
}

/** @param {Choice} choice */
function shortcutOf(choice) {
  if (declines(choice)) return "P";
  if (choice.kind === "show") return "S";
  return choice.action === true ? "Enter" : String(choice.action);
}

/**
 * @param {Choice} choice
 * @param {string} label
 */
function choiceButton(choice, label = labelOf(choice)) {
  const colour = declines(choice) ? "pass" : choice.kind === "show" ? "show" : "gold";
  const choose = () => {
    if (choice.kind === "play") select([]);
    act(choice.action);
  };
  return button(label, colour, choose, shortcutOf(choice));
}

/** @param {Cards[]} hints */
function playButtons(hints) {
  let presses = 0;
  const hint = button(words.hint, "hint", () => select(hints[presses++ % hints.length]), "H");
  return [hint, playButton(act)];
}

/** @param {Deal} deal */
function turnButtons({ choices = [], hints }) {
  if (hints?.length === 0) return [choiceButton(choices[0], words.cannotBeat)];
  return [...choices.map((choice) => choiceButton(choice)), ...(hints ? playButtons(hints) : [])];
}

/** @param {State} state */
function watcherControls({ seats }) {
  if (seats.every(({ name }) => name !== undefined)) return [element("p", "", words.watching)];
  const sit = () => send({ type: "sit", name: recall("name") });
  const name = makeNameInput(element("input", ""));
  name.onkeydown = (event) => void (event.key === "Enter" && !event.isComposing && sit());
  return [name, button(words.sit, "gold sit", sit)];
}

/**
 * @param {State} state
 * @param {number} you
 */
function playerControls({ seats, deal }, you) {
  const { ready, dealt_in, auto } = seats[you - 1];
  if (!deal || deal.result) {
    if (ready) return [element("p", "", deal?.result?.redeal ? "" : words.waiting)];
    return [
      button(deal ? words.nextDeal : words.ready, "gold ready", () => answer({ type: "ready" }), "Enter"),
    ];
  }
  if (!dealt_in) return [element("p", "", words.nextDealYours)];
  if (auto) return [button(words.autoOff, "gold resume", () => send({ type: "auto", on: false }), "Enter")];
  return [deal.turn === you && drawClock(), ...turnButtons(deal)];
}

/**
 * All that the buttons depend on, and what a player weighs before pressing one.
 * @param {State} state
 */
function questionIn({ you, number, seats, deal, paused }) {
  if (paused) return ["paused"];
  if (!you) return ["watching", seats.every(({ name }) => name !== undefined)];
  const { ready, dealt_in, auto } = seats[you - 1];
  if (!deal || deal.result) return ["between deals", number, ready];
  if (!dealt_in || auto) return ["played for", dealt_in];
  return ["playing", number, deal.turn === you, deal.multiplier, deal.choices, deal.hints];
}

/**
 * The buttons stay while their question does, so that others' moves cost no tap and no typed name.
 * @param {State} state
 */
export function drawControls(state) {
  moment = { number: state.number, step: state.deal?.step };
  const question = JSON.stringify(questionIn(state));
  if (question === drawnQuestion) return;
  drawnQuestion = question;
  if (state.paused) return fill(controls);
  fill(controls, ...(state.you ? playerControls(state, state.you) : watcherControls(state)));
  settle(controls);
}
