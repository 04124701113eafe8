// Changes to the parts of a puzzle's JSON that several games share.

/**
 * @param {Cell} a
 * @param {Cell} b
 */
export const sameCell = (a, b) => a[0] === b[0] && a[1] === b[1];

/**
 * Returns the pairs without the one that joins two cells.
 * @param {Cell[][] | undefined} pairs
 * @param {Cell[]} cells
 */
export function withoutPair(pairs, cells) {
  return (pairs ?? []).filter((pair) => !cells.every((cell) => pair.some((end) => sameCell(end, cell))));
}

/**
 * Names the sides of a cell on which there is one of the pairs.
 * @param {Cell[][] | undefined} pairs
 * @param {Cell} cell
 */
export function sidesOf(pairs, cell) {
  return (pairs ?? []).filter((pair) => pair.some((end) => sameCell(end, cell))).map((pair) => {
    const [row, col] = sameCell(pair[0], cell) ? pair[1] : pair[0];
    if (row !== cell[0]) return row < cell[0] ? "above" : "below";
    return col < cell[1] ? "to the left" : "to the right";
  });
}

/**
 * Writes a character in a grid whose rows are strings.
 * @param {string[]} grid
 * @param {Cell} cell
 * @param {string} character
 */
export function setCharacter(grid, [row, col], character) {
  grid[row] = grid[row].slice(0, col) + character + grid[row].slice(col + 1);
}

/**
 * Joins the parts of a cell's description that apply.
 * @param {unknown[]} parts
 */
export const sentence = (...parts) => parts.filter(Boolean).join(", ") || "empty";
