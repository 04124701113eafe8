// Sudoku, as a Game.
export { start } from "/boards/sudoku.js";

/** @type {Export["icon"]} */
export const icon = [
  { path: "M10 3h28a7 7 0 0 1 7 7v28a7 7 0 0 1-7 7H10a7 7 0 0 1-7-7V10a7 7 0 0 1 7-7z", fill: "#d9f0e3", stroke: "#3a8f68", width: 2 },
  { path: "M24 3v42M3 24h42", stroke: "#3a8f68", width: 2 },
  { path: "M11 11l3-2v10M31 31q1-2 4-2c4 1 3 4-4 10h7", stroke: "#1d1b26", width: 2.5 },
];

/** @type {Export["dark"]} */
export const dark = {
  shapes: { "#fff": "#1d2028", "#e3f3ea": "#22463a", "#b4b4b4": "#4b515f", "#606060": "#9298a6", "#3a8f68": "#5fd0a0" },
  text: { "#8c8c8c": "#9aa0ad", "#191919": "#fff" },
};

/** @param {Round} round */
const digitsOf = (round) => Array.from({ length: round.puzzle.grid.length }, (_, i) => String(i + 1));

/** @type {Export["describe"]} */
export function describe({ puzzle, entries }, [row, col]) {
  return puzzle.grid[row][col] ? `given ${puzzle.grid[row][col]}` : String(entries?.[row][col] || "empty");
}

/** @type {Export["solved"]} */
export const solved = (_, answer) => ({ entries: answer });

/** @type {Export["keys"]} */
export function keys(round) {
  const all = [...digitsOf(round).map((digit) => ({ key: digit, label: digit })), { key: "Backspace", label: "⌫", name: "Erase" }];
  return all.length > 7 ? [all.slice(0, 5), all.slice(5)] : [all];
}

/** @type {Export["tools"]} */
export function tools(round) {
  return [...digitsOf(round), "Empty"].map((name) => ({
    name,
    apply({ puzzle }, [[row, col]]) {
      puzzle.grid[row][col] = Number(name) || 0;
    },
  }));
}
