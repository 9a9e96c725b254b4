// The address's fragment names a table or a puzzle, so a link or a reload comes back to it.
// The lobby always stands before it in the history, so that Back stays on the site.

/** @import { PuzzleName } from "./messages.js" */

/** Chat programs append punctuation and queries to a link. */
export const tableId = () => location.hash.match(/^#([0-9a-f]{12})/i)?.[1].toLowerCase();

export const linkToTable = () => `${location.origin}${location.pathname}#${tableId()}`;

export function showLobbyAddress() {
  history.replaceState(null, "", location.pathname);
}

/** @param {string} table */
export function showTableAddress(table) {
  if (history.state?.table === table) return;
  showLobbyAddress();
  history.pushState({ table }, "", `#${table}`);
}

/**
 * `#puzzle-3-17` is number 17 of grade 3, and `#puzzle` the day's.
 * @returns {PuzzleName | undefined}
 */
export function puzzleInAddress() {
  const found = location.hash.match(/^#puzzle(?:-(\d)-(\d+))?/);
  if (!found) return undefined;
  return found[1] ? { grade: Number(found[1]), number: Number(found[2]) } : {};
}

/** @param {PuzzleName} name */
export function showPuzzleAddress({ grade, number }) {
  const fragment = grade ? `#puzzle-${grade}-${number}` : "#puzzle";
  if (history.state?.isPuzzle) return history.replaceState(history.state, "", fragment);
  showLobbyAddress();
  history.pushState({ isPuzzle: true }, "", fragment);
}

/** @param {string} table */
export function goToTable(table) {
  showTableAddress(table);
  dispatchEvent(new Event("popstate"));
}
