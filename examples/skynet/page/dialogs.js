// What lies over the table: a popup, the review and a toast.

import { button, byId, element, fill } from "./dom.js";
import { settle } from "./taps.js";
import { words } from "./words.js";

/** @import { Child } from "./dom.js" */

const toastBox = byId("toast");

/** @param {string} id */
const dialogOf = (id) => /** @type {HTMLDialogElement} */ (byId(id));

/**
 * @param {"popup" | "review"} id
 * @param {Element} content
 */
export function openDialog(id, content) {
  const dialog = dialogOf(id);
  fill(dialog, content);
  if (dialog.open) return;
  dialog.showModal();
  settle(dialog);
}

/** @param {"popup" | "review"} id */
export function closeDialog(id) {
  if (dialogOf(id).open) settle(byId("table"));
  dialogOf(id).close();
}

/**
 * A tap beside it closes it too.
 * @param {Child[]} children
 */
export function openPopup(...children) {
  byId("popup").onclick = (event) => event.target === byId("popup") && closeDialog("popup");
  openDialog("popup", element("div", "sheet", ...children));
}

/**
 * @param {"popup" | "review"} id
 * @param {string} label
 */
export function closeButton(id, label = words.close) {
  return button(label, "plain", () => closeDialog(id));
}

/**
 * An open dialog covers all that is not in it.
 * @param {string} text
 */
export function toast(text) {
  ([dialogOf("popup"), dialogOf("review")].find(({ open }) => open) ?? document.body).append(toastBox);
  fill(toastBox, element("span", "", text));
}
