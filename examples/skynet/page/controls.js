// The buttons above the hand. The server says which are legal, and judges every play.

import { drawPlay } from "./cards.js";
import { drawClock } from "./clock.js";
import { button, byId, closeDialog, element, fill, openDialog } from "./dom.js";
import { select, selectedCards } from "./hand.js";
import { makeNameInput } from "./lobby.js";
import { send } from "./socket.js";
import { recall } from "./storage.js";
import { declines, labelOf, words } from "./words.js";

/** @import { Action, Cards, Choice, Deal, Group, Readings, State } from "./messages.js" */

const controls = byId("controls");

/**
 * The buttons go until the answer comes, so that a double tap acts once.
 * @param {Action} action
 * @param {Group} [declared]
 */
function act(action, declared) {
  fill(controls);
  send({ type: "act", action, declared });
}

/** @param {Choice} choice */
function keyOf(choice) {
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
  return button(label, colour, choose, keyOf(choice));
}

/** @param {Cards[]} hints */
function playButtons(hints) {
  let presses = 0;
  const hint = button(words.hint, "hint", () => select(hints[presses++ % hints.length]), "H");
  const play = button(words.play, "gold play", () => act(selectedCards()), "Enter");
  play.disabled = selectedCards().length === 0;
  return [hint, play];
}

/** @param {Deal} deal */
function turnButtons({ choices = [], hints }) {
  if (hints?.length === 0) return [choiceButton(choices[0], words.cannotBeat)];
  return [...choices.map((choice) => choiceButton(choice)), ...(hints ? playButtons(hints) : [])];
}

/** @param {State} state */
function watcherControls({ seats }) {
  if (seats.every(({ name }) => name !== undefined)) return [element("p", "", words.watching)];
  // Keeping the field lets a name be typed while the game goes on.
  if (controls.querySelector("input")) return undefined;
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
      button(deal ? words.nextDeal : words.ready, "gold ready", () => send({ type: "ready" }), "Enter"),
    ];
  }
  if (!dealt_in) return [element("p", "", words.nextDealYours)];
  if (auto) return [button(words.autoOff, "gold resume", () => send({ type: "auto", on: false }), "Enter")];
  return [deal.turn === you && drawClock(), ...turnButtons(deal)];
}

/** @param {State} state */
export function drawControls(state) {
  const children = state.you ? playerControls(state, state.you) : watcherControls(state);
  if (children) fill(controls, ...children);
}

/**
 * @param {Readings} message
 * @param {State} state
 */
export function askForReading({ cards, readings }, state) {
  const buttons = readings.map(({ group, label }, at) => {
    const choose = () => {
      closeDialog("popup");
      act(cards, group);
    };
    const face = element("span", "", drawPlay(cards, state.deal?.wild, group.face), label);
    return button(face, "reading", choose, at < 9 ? String(at + 1) : undefined);
  });
  drawControls(state);
  openDialog("popup", element("h2", "", words.chooseReading), element("div", "readings", ...buttons));
}

byId("hand").addEventListener("change", () => {
  controls.querySelector(".play")?.toggleAttribute("disabled", selectedCards().length === 0);
});
