// Sumbreak, as a Game. A round keeps the moves made so far, and the tiles follow from them.
import { Board } from "/boards/board.js";

/** @typedef {number | string | null} Tile A number, a sign and a number such as "x2", or nothing. */

const EMPTIED = "#eee8dc";

/** @type {Export["icon"]} */
export const icon = [
  { path: "M8 5h11a3 3 0 0 1 3 3v11a3 3 0 0 1-3 3H8a3 3 0 0 1-3-3V8a3 3 0 0 1 3-3z", fill: "#f2a65a" },
  { path: "M29 5h11a3 3 0 0 1 3 3v11a3 3 0 0 1-3 3H29a3 3 0 0 1-3-3V8a3 3 0 0 1 3-3z", fill: "#f2a65a" },
  { path: "M8 26h11a3 3 0 0 1 3 3v11a3 3 0 0 1-3 3H8a3 3 0 0 1-3-3V29a3 3 0 0 1 3-3z", fill: "#5fb7d4" },
  { path: "M34.5 25l9.5 9.5-9.5 9.5-9.5-9.5z", fill: "#9a70e0" },
];

/** @type {Export["dark"]} */
export const dark = { shapes: { "#fff": "#1d2028", [EMPTIED]: "#2c303a", "#1f2430": "#fff" }, text: {} };

/**
 * Returns the number that two tiles make, or 0 if they don't merge.
 * @param {Tile} a
 * @param {Tile} b
 * @returns {number}
 */
function merged(a, b) {
  const [number, other] = typeof a === "number" ? [a, b] : [b, a];
  if (typeof number !== "number" || other === null) return 0;
  if (typeof other === "number") return other === number ? 2 * number : 0;
  return other[0] === "x" ? number * Number(other.slice(1)) : number + Number(other.slice(1));
}

/**
 * Returns the tiles as they stand after the round's moves, as far as those can be made.
 * @param {Round} round
 * @returns {Tile[][]}
 */
function tilesOf({ puzzle, moves = [] }) {
  /** @type {Tile[][]} */
  const grid = structuredClone(puzzle.grid);
  for (const [row, col, toRow, toCol] of moves) {
    const made = merged(grid[row]?.[col] ?? null, grid[toRow]?.[toCol] ?? null);
    if (!made) break;
    grid[toRow][toCol] = made;
    grid[row][col] = null;
  }
  return grid;
}

/**
 * Draws one tile, or the square that it has left.
 * @param {globalThis.Board} board
 * @param {Point} centre
 * @param {Tile} tile
 */
function drawTile(board, centre, tile) {
  const [x, y] = centre;
  if (tile === null) {
    board.box(centre, 0.9, 0.9, 0.12, { fill: EMPTIED });
  } else if (typeof tile === "string") {
    board.polyline([[x, y - 0.45], [x + 0.45, y], [x, y + 0.45], [x - 0.45, y]], { fill: "#e6dbfa" });
    board.text(centre, tile.replace("x", "×"), 0.34, "#5b30b5");
  } else {
    const hue = 30 + 137.5 * Math.log2(tile); // hues a golden angle apart never look alike
    board.box(centre, 0.9, 0.9, 0.12, { fill: `hsl(${hue} 75% 84%)` });
    board.text(centre, tile, Math.min(0.42, 1.2 / String(tile).length), `hsl(${hue} 70% 21%)`);
  }
}

/**
 * Draws a move of the answer as a numbered signpost on the side that it crosses.
 * @param {globalThis.Board} board
 * @param {number[]} move
 * @param {number} number
 */
function drawMove(board, [row, col, toRow, toCol], number) {
  const [x, y, dx, dy] = [(col + toCol + 1) / 2, (row + toRow + 1) / 2, toCol - col, toRow - row];
  const outline = [[0.24, 0], [0.03, 0.19], [0.03, 0.13], [-0.17, 0.13], [-0.17, -0.13], [0.03, -0.13], [0.03, -0.19]];
  board.polyline(outline.map(([along, across]) => [x + along * dx + across * dy, y + along * dy + across * dx]), { fill: "#5241d9" });
  board.text([x, y], number, 0.19, "#fefefe");
}

/** @type {Export["start"]} */
export function start(card, round, table) {
  const board = new Board(card, round.puzzle.grid.length, round.puzzle.grid[0].length, "Drag a tile onto an equal one beside it, or onto a multiplier, until one is left.");
  /** @type {number[][]} */
  const moves = (round.moves ??= []);
  const tiles = () => tilesOf(round).flat();
  let picked = -1;
  let over = -1;

  /** @type {(to: number) => boolean} */
  const drop = (to) => {
    if (picked < 0 || !board.adjacent(picked, to) || !merged(tiles()[picked], tiles()[to])) return false;
    if (table.takes()) moves.push([board.row(picked), board.col(picked), board.row(to), board.col(to)]);
    picked = -1;
    if (tiles().filter((tile) => tile !== null).length === 1) table.win();
    return true;
  };

  board.run({
    // A move is a drag, or a press on each tile.
    press(cell) {
      over = cell;
      if (drop(cell)) return false;
      picked = cell === picked || tiles()[cell] === null ? -1 : cell;
      return picked >= 0;
    },
    enter(cell) {
      over = cell;
    },
    release() {
      if (over !== picked && !drop(over)) picked = -1;
    },
    draw() {
      board.box([board.cols / 2, board.rows / 2], board.cols + 0.1, board.rows + 0.1, 0.12, { fill: "#fff" });
      tiles().forEach((tile, cell) => drawTile(board, board.centre(cell), tile));
      /** @type {number[][]} */ (round.plan ?? []).forEach((move, i) => drawMove(board, move, i + 1));
      for (const cell of picked < 0 ? [] : [picked, over]) board.box(board.centre(cell), 0.88, 0.88, 0.12, { stroke: "#1f2430", line: 3 });
    },
  });
  return { board, save: () => ({ moves: [...moves] }) };
}

/** @type {Export["describe"]} */
export function describe(round, [row, col]) {
  return String(tilesOf(round)[row][col] ?? "empty").replace("x", "times ").replace("+", "plus ").replace("?", "not read");
}

/** @type {Export["position"]} */
export const position = (round) => ({ puzzle: round.puzzle, moves: round.moves, rest: { ...round.puzzle, grid: tilesOf(round) } });

/** @type {Export["solved"]} */
export const solved = (_, answer) => ({ plan: answer });

/** @type {Export["narrate"]} */
export function narrate(round, answer) {
  return answer.map(([row, col, toRow, toCol], i) => {
    const grid = tilesOf({ ...round, moves: [...round.moves ?? [], ...answer.slice(0, i)] });
    const way = ["up", "", "down"][toRow - row + 1] || (toCol < col ? "left" : "right");
    return `Row ${row + 1}, column ${col + 1}: drag the ${grid[row][col]} ${way}`.replace("x", "×");
  });
}

/** @type {Export["tools"]} */
export function tools() {
  /** @type {(name: string, value: string | undefined, tile: (value: string) => Tile) => Tool} */
  const tool = (name, value, tile) => ({
    name,
    value,
    apply(round, [[row, col]], typed) {
      round.puzzle.grid[row][col] = tile(typed);
      round.moves = [];
    },
  });
  return [tool("Number", "2", (typed) => Number(typed) || null), tool("Multiplier", "2", (typed) => `x${typed}`), tool("Empty", undefined, () => null)];
}
