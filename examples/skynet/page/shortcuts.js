// Keys that press buttons. A button names its own in `aria-keyshortcuts`.

/**
 * A key's name, unless it is meant for the browser or for the element in focus.
 * @param {KeyboardEvent} event
 */
export function keyOf(event) {
  const focus = document.activeElement;
  const isForFocus =
    focus?.matches("input") ||
    (event.key === "Enter" && focus?.matches(":is(button, summary):focus-visible"));
  if (isForFocus || event.ctrlKey || event.metaKey || event.altKey) return undefined;
  return event.key.length === 1 ? event.key.toUpperCase() : event.key;
}

/**
 * @param {string | undefined} key
 * @param {Element} within
 */
export function buttonFor(key, within) {
  const buttons = [...within.querySelectorAll("button")];
  return buttons.find((button) => key && button.getAttribute("aria-keyshortcuts")?.split(" ").includes(key));
}
