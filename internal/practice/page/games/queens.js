// Queens, as a Game.
import { colours as palette } from "/boards/queens.js";
import { sentence } from "./lib/edit.js";

export { start } from "/boards/queens.js";

/** @param {number} region */
const letterOf = (region) => String.fromCharCode(64 + region);

/** @type {Export["icon"]} */
export const icon = [
  { path: "M10 2h14v22H2V10a8 8 0 0 1 8-8z", fill: "#bba3e2" },
  { path: "M24 2h14a8 8 0 0 1 8 8v14H24z", fill: "#ffc992" },
  { path: "M2 24h22v22H10a8 8 0 0 1-8-8z", fill: "#b3dfa0" },
  { path: "M24 24h22v14a8 8 0 0 1-8 8H24z", fill: "#96beff" },
  { path: "M13 35 10 16l8 7 6-12 6 12 8-7-3 19z", fill: "#1d1b26" },
];

/** @type {Export["describe"]} */
export function describe(round, cell) {
  return sentence(`region ${tag(round, cell)}`, ["", "crossed out", "queen"][round.entries?.[cell[0]][cell[1]] ?? 0]);
}

/** @type {Export["tag"]} */
export const tag = (round, [row, col]) => letterOf(round.puzzle.grid[row][col]);

/** @type {Export["solved"]} */
export const solved = (_, answer) => ({ entries: answer.map((row) => row.map((queen) => 2 * queen)) });

/** @type {Export["colours"]} */
export function colours(round) {
  const regions = /** @type {number[][]} */ (round.puzzle.grid);
  return regions.map((row) => row.map((region) => palette[(region - 1) % palette.length]));
}

/** @type {Export["tools"]} */
export function tools(round) {
  const regions = /** @type {number[]} */ (round.puzzle.grid.flat());
  const shown = (round.colours ?? colours(round)).flat();
  return Array.from({ length: Math.max(round.puzzle.grid.length, ...regions) }, (_, i) => {
    const region = i + 1;
    const colour = shown[regions.indexOf(region)] || palette[i % palette.length];
    return {
      name: `Region ${letterOf(region)}`,
      label: letterOf(region),
      colour,
      apply(edited, [[row, col]]) {
        edited.puzzle.grid[row][col] = region;
        if (edited.colours) edited.colours[row][col] = colour;
      },
    };
  });
}
