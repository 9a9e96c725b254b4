// The first screen: a room, the robots' skill and a name.

import { byId, element, fill } from "./dom.js";
import { send } from "./socket.js";
import { recall, remember } from "./storage.js";
import { words } from "./words.js";

/** @import { Hello, Offer } from "./messages.js" */

/**
 * @param {string} field
 * @param {Offer[]} offers
 * @param {string} usual The id to choose on a first visit.
 */
function radioButtons(field, offers, usual) {
  const chosen = offers.find(({ id }) => id === (recall(field) ?? usual)) ?? offers[0];
  return offers.map(({ id, name, about }) => {
    const input = element("input", "");
    Object.assign(input, { type: "radio", name: field, value: id, checked: id === chosen.id });
    input.onchange = () => remember(field, id);
    return element("label", "", input, element("b", "", name), about && element("small", "", about));
  });
}

/** @param {HTMLInputElement} input */
export function makeNameInput(input) {
  Object.assign(input, { maxLength: 16, placeholder: words.yourName, ariaLabel: words.yourName });
  input.value = recall("name") ?? "";
  input.oninput = () => remember("name", input.value.trim());
  return input;
}

/** @param {Hello} hello */
export function drawLobby({ rooms, skills }) {
  fill(byId("rooms"), element("legend", "", words.room), ...radioButtons("room", rooms, "standard"));
  fill(byId("skills"), element("legend", "", words.robots), ...radioButtons("skill", skills, "strong"));
  makeNameInput(/** @type {HTMLInputElement} */ (byId("name")));

  const form = /** @type {HTMLFormElement} */ (byId("lobby"));
  form.onsubmit = (event) => {
    event.preventDefault();
    const { room, skill } = Object.fromEntries(new FormData(form));
    send({ type: "open", room, skill, name: recall("name"), ready: event.submitter !== byId("friends") });
  };
}
