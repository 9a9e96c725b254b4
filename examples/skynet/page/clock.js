// The turn's clock. The server keeps the real one.

import { element } from "./dom.js";

const URGENT_SECONDS = 5;

let deadline = 0;

/** @param {Element} clock */
function update(clock) {
  const seconds = Math.max(Math.ceil((deadline - performance.now()) / 1000), 0);
  if (clock.textContent !== String(seconds)) clock.textContent = String(seconds);
  clock.classList.toggle("urgent", seconds <= URGENT_SECONDS);
}

/** @param {number} seconds */
export function setClock(seconds) {
  deadline = performance.now() + 1000 * seconds;
}

export function drawClock() {
  const clock = element("span", "clock");
  clock.role = "timer";
  update(clock);
  return clock;
}

setInterval(() => document.querySelectorAll(".clock").forEach(update), 250);
