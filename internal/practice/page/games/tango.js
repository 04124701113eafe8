// Tango, as a Game.
import { sentence, setCharacter, sidesOf, withoutPair } from "./lib/edit.js";

export { start } from "/boards/tango.js";

/** @type {Export["icon"]} */
export const icon = [
  { path: "M16 4a12 12 0 1 0 0 24 12 12 0 0 0 0-24z", fill: "#ffb31e", stroke: "#cb6c2f", width: 2 },
  { path: "M36 20a13 13 0 1 1-16 17 13 13 0 0 0 16-17z", fill: "#4c8ce6", stroke: "#1855aa", width: 2 },
];

/** @type {Export["dark"]} */
export const dark = { shapes: { "#fff": "#1d2028", "#eeebe7": "#3a3f4b", "#e4e1dc": "#4b515f", "#8c724c": "#e0c79c" }, text: {} };

/** @type {Export["describe"]} */
export function describe({ puzzle, entries }, [row, col]) {
  const given = ["", "given sun", "given moon"][".SM".indexOf(puzzle.grid[row][col])];
  return sentence(
    given || ["empty", "sun", "moon"][entries?.[row][col] ?? 0],
    ...sidesOf(puzzle.equal, [row, col]).map((side) => `same as the cell ${side}`),
    ...sidesOf(puzzle.opposite, [row, col]).map((side) => `opposite of the cell ${side}`),
  );
}

/** @type {Export["solved"]} */
export const solved = (_, answer) => ({ entries: answer.map((row) => row.map((sun) => 2 - sun)) });

/** @type {Export["tools"]} */
export function tools() {
  /** @type {(name: string, character: string) => Tool} */
  const given = (name, character) => ({ name, apply: ({ puzzle }, [cell]) => setCharacter(puzzle.grid, cell, character) });
  /** @type {(name: string, list?: string) => Tool} */
  const sign = (name, list) => ({
    name,
    between: true,
    apply({ puzzle }, cells) {
      for (const each of ["equal", "opposite"]) puzzle[each] = withoutPair(puzzle[each], cells);
      if (list) puzzle[list].push(cells);
    },
  });
  return [given("Sun", "S"), given("Moon", "M"), given("Empty", "."), sign("= sign", "equal"), sign("× sign", "opposite"), sign("No sign")];
}
