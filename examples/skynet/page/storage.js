// What the browser keeps between visits: the lobby's choices, the puzzles reached, and each table's token
// and salts. Where storage is switched off, they last until the page is closed.

/** @type {Map<string, string | undefined>} */
const unsaved = new Map();

/** @param {string} key */
export function recall(key) {
  try {
    return unsaved.has(key) ? unsaved.get(key) : (localStorage.getItem(key) ?? undefined);
  } catch {
    return undefined;
  }
}

/**
 * @param {string} key
 * @param {string | undefined} value Undefined forgets it.
 */
export function remember(key, value) {
  try {
    if (value === undefined) localStorage.removeItem(key);
    else localStorage.setItem(key, value);
  } catch {
    unsaved.set(key, value);
  }
}

/** @param {string} table */
export const tokenKey = (table) => `token ${table}`;

/** @param {string} table */
export const pledgesKey = (table) => `pledges ${table}`;

/** @param {string} table */
export function forgetTable(table) {
  remember(tokenKey(table), undefined);
  remember(pledgesKey(table), undefined);
}

/**
 * The rest of each key that starts with `prefix`.
 * @param {string} prefix
 */
export function keysFrom(prefix) {
  const keys = [...unsaved.keys()].filter(recall);
  try {
    keys.push(...Object.keys(localStorage));
  } catch {
    // Then they are all in `unsaved`.
  }
  return keys.filter((key) => key.startsWith(prefix)).map((key) => key.slice(prefix.length));
}
