// The address's fragment is the table's id, so a link or a reload comes back to the table.
// The lobby always stands before it in the history, so that Back stays on the site.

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

/** @param {string} table */
export function goToTable(table) {
  showTableAddress(table);
  dispatchEvent(new Event("popstate"));
}
