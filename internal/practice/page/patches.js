import { Board } from "./board.js";

export const colours = [
  "#049c47", "#00a4fc", "#e40101", "#7443fc", "#ef6001", "#058c9f",
  "#e81d5b", "#b88603", "#5a6db1", "#a22f9b", "#687a86", "#0aa88a",
];
const badges = { square: [0.57, 0.57], wide: [0.73, 0.49], tall: [0.49, 0.73] };

export function start(card, round, table) {
  const { rows, cols } = round.puzzle;
  const board = new Board(card, rows, cols, "Drag a rectangle round each clue. A tap removes one.");
  const clues = round.puzzle.clues.map((clue, i) => (
    { ...clue, cell: board.index(clue.cell), colour: round.colours?.[clue.cell[0]][clue.cell[1]] || colours[i % colours.length] }
  ));
  const entries = board.entries(round);
  // A patch is its cells in reading order, so its ends are opposite corners.
  let patches = board.groups((cell) => entries[cell]).filter(([cell]) => entries[cell]);
  let drag;

  const cluesIn = (patch) => clues.filter((clue) => patch.includes(clue.cell));
  const extent = (patch) => [
    board.col(patch.at(-1)) - board.col(patch[0]) + 1,
    board.row(patch.at(-1)) - board.row(patch[0]) + 1,
  ];

  function spanned({ from, to }) {
    const between = (n, a, b) => n >= Math.min(a, b) && n <= Math.max(a, b);
    return board.cells.filter((cell) =>
      between(board.row(cell), board.row(from), board.row(to)) &&
      between(board.col(cell), board.col(from), board.col(to)));
  }

  function fits(patch) {
    const [{ area, shape } = {}] = cluesIn(patch);
    const [w, h] = extent(patch);
    return (!area || area === patch.length) && { square: w === h, wide: w > h, tall: h > w, any: true }[shape];
  }

  function press(cell) {
    if (!table.takes()) return false;
    const covering = patches.find((patch) => patch.includes(cell));
    patches = patches.filter((patch) => patch !== covering);
    drag = covering ? undefined : { from: cell, to: cell };
    return !covering;
  }

  function release() {
    const patch = spanned(drag);
    drag = undefined;
    if (cluesIn(patch).length !== 1 || patches.flat().some((cell) => patch.includes(cell))) return;
    patches.push(patch);
    if (patches.flat().length === rows * cols && patches.every(fits)) table.win();
  }

  function drawPatch(patch) {
    const colour = cluesIn(patch)[0]?.colour ?? "#888888";
    const [w, h] = extent(patch);
    const middle = [board.col(patch[0]) + w / 2, board.row(patch[0]) + h / 2];
    board.box(middle, w - 0.1, h - 0.1, 0.08, { fill: `${colour}60`, stroke: colour, line: 3 });
    if (clues.some((clue) => String(board.centre(clue.cell)) === String(middle))) return;
    board.box(middle, 0.2, 0.2, 0.05, { stroke: colour });
    board.text(middle, patch.length, 0.14, colour);
  }

  function drawClue({ cell, area, shape, colour }) {
    const middle = board.centre(cell);
    if (shape === "any") {
      for (const [w, h] of [badges.wide, badges.tall]) {
        board.box(middle, w, h, 0.07, { fill: `${colour}88`, stroke: colour, dash: [3, 2] });
      }
    } else {
      board.box(middle, ...badges[shape], 0.06, { fill: colour });
    }
    if (area) board.text(middle, area, 0.4, "#fff");
  }

  function draw() {
    board.frame(8, { fill: "#fff", stroke: "#dedede", line: 2.5 });
    board.lattice({ stroke: "#c4c4c4", dash: [3, 2] });
    patches.forEach(drawPatch);
    if (drag) drawPatch(spanned(drag));
    clues.forEach(drawClue);
  }

  board.run({ draw, press, release, enter(cell) { drag.to = cell; } });
  const patchOf = (cell) => patches.findIndex((patch) => patch.includes(cell)) + 1;
  return { board, save: () => ({ entries: board.grid(board.cells.map(patchOf)) }) };
}
