// The choice among the ways in which the selected cards can be played.

import { drawPlay } from "./cards.js";
import { drawClock } from "./clock.js";
import { act, drawControls } from "./controls.js";
import { closeButton, closeDialog, openPopup } from "./dialogs.js";
import { button, element } from "./dom.js";
import { words } from "./words.js";

/** @import { Readings, State } from "./messages.js" */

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
  const title = element("h2", "", words.chooseReading);
  drawControls(state);
  openPopup(
    element("header", "", drawClock(), title, closeButton("popup", words.cancel)),
    element("div", "readings", ...buttons),
  );
}
