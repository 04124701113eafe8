// Wend, as a Game.
import { sentence, setCharacter } from "./lib/edit.js";

export { start } from "/boards/wend.js";

/** @type {(round: Round) => number[][]} */
const tracesOf = (round) => round.traces ?? [];

/** @type {Export["icon"]} */
export const icon = [
  { path: "M12 36V12h24", stroke: "#ffb30f", width: 19 },
  { path: "M36 36h0", stroke: "#0b8fe8", width: 19 },
  { path: "M6 8l3 9 3-7 3 7 3-9M39 8h-6v9h6m-6-4.5h5", stroke: "#1d1b26", width: 2 },
];

/** @type {Export["dark"]} */
export const dark = { shapes: { "#e6e8eb": "#3a3f4b", "#b2b2b2": "#4b515f", "#424242": "#9298a6" }, text: { "#191919": "#fff" } };

/** @type {Export["describe"]} */
export function describe(round, [row, col]) {
  const { grid } = round.puzzle;
  const index = row * grid[0].length + col;
  const trace = tracesOf(round).find((each) => each.includes(index));
  const word = trace?.map((cell) => grid.join("")[cell]).join("");
  return grid[row][col] === "#" ? "blocked" : sentence(grid[row][col], word && `in ${word}`);
}

/** @type {Export["solved"]} */
export const solved = (_, answer) => ({ traces: answer });

/**
 * A picture shows which cells are traced, but not in which order, so its entries
 * stand until a word is traced here.
 * @type {Export["position"]}
 */
export function position(round) {
  const { puzzle, entries } = round;
  return tracesOf(round).length > 0 ? { puzzle, moves: round.traces } : { puzzle, entries };
}

/** @type {Export["tools"]} */
export function tools() {
  return [
    { name: "Letter", value: "A", apply: ({ puzzle }, [cell], value) => setCharacter(puzzle.grid, cell, value.toUpperCase().match(/[A-Z]/)?.[0] ?? "#") },
    { name: "Blocked", apply: ({ puzzle }, [cell]) => setCharacter(puzzle.grid, cell, "#") },
  ];
}

/** @type {Export["fields"]} */
export function fields(round) {
  return [{
    name: "Word lengths",
    value: (round.puzzle.lengths ?? []).join(" "),
    apply({ puzzle }, value) {
      puzzle.lengths = (value.match(/\d{1,2}/g) ?? []).map(Number);
    },
  }];
}
