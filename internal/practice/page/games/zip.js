// Zip, as a Game.
import { sentence, sidesOf, withoutPair } from "./lib/edit.js";

export { start } from "/boards/zip.js";

/** @type {Export["icon"]} */
export const icon = [
  { path: "M10 9h28v15H10v15h28", stroke: "#0f9f4a", width: 10 },
  { path: "M10 9h0M38 39h0", stroke: "#1d1b26", width: 14 },
  { path: "M10 9h0M38 39h0", stroke: "#fff", width: 5 },
];

/** @type {Export["dark"]} */
export const dark = { shapes: { "#b5e2bd": "#1c4430", "#9a9c9b": "#5b6170", "#000": "#f1f0ec" }, text: { "#fff": "#14161c" } };

/** @type {Export["describe"]} */
export function describe({ puzzle, entries }, [row, col]) {
  const [number, step] = [puzzle.grid[row][col], entries?.[row][col]];
  return sentence(number && `number ${number}`, step && `step ${step} of the path`, ...sidesOf(puzzle.walls, [row, col]).map((side) => `wall ${side}`));
}

/** @type {Export["solved"]} */
export const solved = (_, answer) => ({ entries: answer });

/** @type {Export["tools"]} */
export function tools() {
  /** @type {Tool["apply"]} */
  const setNumber = ({ puzzle }, [[row, col]], value) => {
    puzzle.grid[row][col] = Math.max(0, Number.parseInt(value, 10) || 0);
  };
  return [
    { name: "Number", value: "1", apply: setNumber },
    { name: "Empty", apply: setNumber },
    {
      name: "Wall",
      between: true,
      apply({ puzzle }, cells) {
        const others = withoutPair(puzzle.walls, cells);
        puzzle.walls = others.length < puzzle.walls?.length ? others : [...others, cells];
      },
    },
  ];
}
