// Helpers for building the page. Strings only ever become text nodes, so a name cannot be markup.

/** @typedef {Node | string | false | undefined} Child What is false or undefined is left out. */

/** @param {string} id */
export function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * @param {Element} parent
 * @param {Child[]} children
 */
export function fill(parent, ...children) {
  parent.replaceChildren(...children.filter((child) => child !== false && child !== undefined));
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} className
 * @param {Child[]} children
 */
export function element(tag, className, ...children) {
  const made = document.createElement(tag);
  made.className = className;
  fill(made, ...children);
  return made;
}

/**
 * @param {Child} label
 * @param {string} className
 * @param {() => void} onClick
 * @param {string} [key] The keys that press it, separated by spaces.
 */
export function button(label, className, onClick, key) {
  const made = element("button", className, label);
  made.type = "button";
  made.onclick = onClick;
  if (key) made.setAttribute("aria-keyshortcuts", key);
  return made;
}
