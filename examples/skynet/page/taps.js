// A button that has only just appeared takes no tap: the finger was on its way to the one before it.

/** Longer than a double tap, and shorter than reading a button. */
const SETTLING_MS = 400;

/** @type {WeakMap<Element, number>} */
const timers = new WeakMap();

/**
 * Has an element, and all in it, ignore taps and keys for a moment.
 * @param {Element} changed
 */
export function settle(changed) {
  const accept = () => changed.removeAttribute("aria-disabled");
  changed.setAttribute("aria-disabled", "true");
  clearTimeout(timers.get(changed));
  timers.set(changed, setTimeout(accept, SETTLING_MS));
}

/** @param {MouseEvent} event A key presses its button by a click too. */
function dropIfSettling(event) {
  if (event.target instanceof Element && event.target.closest("[aria-disabled=true]")) {
    event.preventDefault();
    event.stopPropagation();
  }
}

export function guardTaps() {
  addEventListener("click", dropIfSettling, { capture: true });
}
