import { Board } from "./board.js";

const [cross, queen] = [1, 2];
export const colours = [
  "#bba3e2", "#ffc992", "#96beff", "#b3dfa0", "#dfdfdf", "#ff7b60",
  "#e6f388", "#b9b29e", "#dfa0bf", "#a3d2d8", "#62efea", "#ff93f3",
  "#f5d547", "#6fcf97", "#c49a6c", "#7f9cf5", "#fff3d6", "#9aa5b1", "#f6a5a5", "#b8c95a",
];
const crown = [[-0.2, 0.2], [-0.26, -0.14], [-0.11, 0], [0, -0.22], [0.11, 0], [0.26, -0.14], [0.2, 0.2]];

export function start(card, round, table) {
  const size = round.puzzle.grid.length;
  const board = new Board(card, size, size, "One queen in each row, column and colour; none may touch.");
  const regions = round.puzzle.grid.flat();
  const marks = board.entries(round);
  const locked = (round.locked ?? []).map((cell) => board.index(cell));
  for (const cell of locked) marks[cell] = queen;

  function won() {
    const queens = board.cells.filter((cell) => marks[cell] === queen);
    const touch = (a, b) => Math.abs(board.row(a) - board.row(b)) < 2 && Math.abs(board.col(a) - board.col(b)) < 2;
    const units = [...board.lines(), ...board.groups((cell) => regions[cell])];
    return units.every((unit) => unit.filter((cell) => marks[cell] === queen).length === 1) &&
      queens.every((a) => queens.every((b) => a === b || !touch(a, b)));
  }

  function press(cell) {
    if (!table.takes() || locked.includes(cell)) return;
    marks[cell] = (marks[cell] + 1) % 3;
    if (won()) table.win();
  }

  function draw() {
    for (const cell of board.cells) {
      const [x, y] = board.centre(cell);
      board.tint(cell, round.colours?.[board.row(cell)][board.col(cell)] || colours[(regions[cell] - 1) % colours.length]);
      if (cell === board.hover) board.tint(cell, "#0003");
      if (marks[cell] === cross) board.cross([x, y], 0.08, { stroke: "#222", line: 1.3 });
      if (marks[cell] === queen) board.polyline(crown.map(([dx, dy]) => [x + dx, y + dy]), { fill: "#000" });
    }
    board.lattice({ stroke: "#000" });
    for (const [a, b] of board.neighbours()) {
      if (regions[a] !== regions[b]) board.edge(a, b, { stroke: "#000", line: 2.5 });
    }
    board.frame(3, { stroke: "#000", line: 5 });
  }

  board.run({ draw, press });
  return { board, save: () => ({ entries: board.grid(marks) }) };
}
