// Patches, as a Game.
import { colours as palette } from "/boards/patches.js";
import { sameCell, sentence } from "./lib/edit.js";

export { start } from "/boards/patches.js";

/** @typedef {{cell: Cell, area?: number, shape: string}} Clue */

/** @type {(round: Round) => Clue[]} */
const cluesOf = (round) => round.puzzle.clues ?? [];

/** @type {Export["icon"]} */
export const icon = [
  { path: "M6 6h11v36H6z", fill: "#00a4fc", stroke: "#00a4fc", width: 6 },
  { path: "M26 6h16v16H26z", fill: "#ef6001", stroke: "#ef6001", width: 6 },
  { path: "M26 31h16v11H26z", fill: "#7443fc", stroke: "#7443fc", width: 6 },
];

/** @type {Export["dark"]} */
export const dark = { shapes: { "#fff": "#1d2028", "#dedede": "#4b515f", "#c4c4c4": "#5b6170" }, text: {} };

/** @type {Export["describe"]} */
export function describe(round, cell) {
  const clue = cluesOf(round).find((each) => sameCell(each.cell, cell));
  const patch = round.entries?.[cell[0]][cell[1]];
  return sentence(clue && `clue: ${clue.shape} shape`, clue?.area && `area ${clue.area}`, patch && `in patch ${patch}`);
}

/** @type {Export["solved"]} */
export const solved = (_, answer) => ({ entries: answer });

/** @type {Export["colours"]} */
export function colours(round) {
  const grid = Array.from({ length: round.puzzle.rows }, () => Array(round.puzzle.cols).fill(""));
  cluesOf(round).forEach(({ cell: [row, col] }, i) => { grid[row][col] = palette[i % palette.length]; });
  return grid;
}

/**
 * Changes the clue in a cell, making one if there is none. With no change, it removes the clue.
 * @param {Round} round
 * @param {Cell} cell
 * @param {Partial<Clue>} [change]
 */
function setClue(round, cell, change) {
  const before = cluesOf(round).find((clue) => sameCell(clue.cell, cell));
  const clues = cluesOf(round).filter((clue) => clue !== before);
  if (change) clues.push({ cell, shape: "any", ...before, ...change });
  round.puzzle.clues = clues.sort((a, b) => a.cell[0] - b.cell[0] || a.cell[1] - b.cell[1]);
}

/** @type {Export["tools"]} */
export function tools() {
  /** @type {(name: string) => Tool} */
  const shape = (name) => ({ name, apply: (round, [cell]) => setClue(round, cell, { shape: name.toLowerCase() }) });
  return [
    { name: "Area", value: "2", apply: (round, [cell], value) => setClue(round, cell, { area: Number.parseInt(value, 10) || undefined }) },
    ...["Square", "Wide", "Tall", "Any"].map(shape),
    { name: "No clue", apply: (round, [cell]) => setClue(round, cell) },
  ];
}
