// Keeps what a reload must not lose. The player's own puzzle, with its picture, lasts
// as long as the tab. Practice games last until newer ones push them out.

const version = 1;
const mostGames = 24;
export const mostUndos = 200;

/** Stands in where the browser's storage is full or turned off. */
const fallback = new Map();

/**
 * @param {"localStorage" | "sessionStorage"} area
 * @param {string} key
 * @returns {any}
 */
function load(area, key) {
  try {
    const stored = JSON.parse(fallback.get(key) ?? window[area].getItem(key));
    return stored?.format_version === version ? stored.value : undefined;
  } catch {
    return undefined;
  }
}

/**
 * @param {"localStorage" | "sessionStorage"} area
 * @param {string} key
 * @param {unknown} value
 */
function save(area, key, value) {
  const text = JSON.stringify({ format_version: version, value });
  try {
    window[area].setItem(key, text);
    fallback.delete(key);
  } catch {
    fallback.set(key, text);
  }
}

/** @returns {Opened | undefined} */
export const loadPuzzle = () => load("sessionStorage", "puzzle");

/** @param {Opened} opened */
export const savePuzzle = (opened) => save("sessionStorage", "puzzle", opened);

/** @returns {{game: string, text: string} | undefined} */
export const loadDraft = () => load("sessionStorage", "draft");

/** @param {{game: string, text: string}} draft */
export const saveDraft = (draft) => save("sessionStorage", "draft", draft);

/**
 * Returns the practice games, the latest played first.
 * @returns {Progress[]}
 */
export const loadGames = () => load("localStorage", "practice") ?? [];

/** @param {Progress} progress */
export function saveGame(progress) {
  save("localStorage", "practice", [progress, ...loadGames().filter((other) => other.route !== progress.route)].slice(0, mostGames));
}
