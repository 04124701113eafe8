import { Board } from "./board.js";

export function start(card, round, table) {
  const { grid } = round.puzzle;
  const board = new Board(card, grid.length, grid[0].length, "Drag through the numbers in order, filling every cell.");
  const numbers = grid.flat();
  const walls = (round.puzzle.walls ?? []).map((pair) => pair.map((cell) => board.index(cell)));
  const steps = board.entries(round);
  const path = board.cells.filter((cell) => steps[cell]).sort((a, b) => steps[a] - steps[b]);
  if (path.length === 0 && numbers.includes(1)) path.push(numbers.indexOf(1));

  function won() {
    const met = path.map((cell) => numbers[cell]).filter(Boolean);
    return path.length === numbers.length && numbers[path.at(-1)] > 0 && met.every((number, i) => number === i + 1);
  }

  // enter lengthens the path by one step, or takes its last step back.
  function enter(cell) {
    const head = path.at(-1);
    const walled = walls.some((wall) => wall.includes(head) && wall.includes(cell));
    if (!board.cells.includes(cell) || !board.adjacent(head, cell) || walled || !table.takes()) return;
    if (cell === path.at(-2)) path.pop();
    else if (!path.includes(cell)) path.push(cell);
    if (won()) table.win();
  }

  // press cuts the path back to a cell that is on it.
  function press(cell) {
    if (won()) return false;
    if (path.includes(cell)) path.length = path.indexOf(cell) + 1;
    else enter(cell);
    return true;
  }

  table.onKey = (key) => {
    const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -board.cols, ArrowDown: board.cols }[key];
    if (step) enter(path.at(-1) + step);
    board.redraw();
  };

  function draw() {
    for (const cell of path) board.tint(cell, "#b5e2bd");
    board.lattice({ stroke: "#9a9c9b", line: 1.6 });
    board.frame(18, { stroke: "#9a9c9b", line: 2 });
    if (path.length > 0) board.ribbon(path, "#0f9f4a");
    for (const [a, b] of walls) board.edge(a, b, { stroke: "#000", line: 0.17 * board.side });
    for (const cell of board.cells.filter((cell) => numbers[cell])) {
      board.disc(board.centre(cell), 0.28, { fill: "#000" });
      board.text(board.centre(cell), numbers[cell], 0.34, "#fff");
    }
  }

  board.run({ draw, press, enter });
  return { board, save: () => ({ entries: board.grid(board.cells.map((cell) => path.indexOf(cell) + 1)) }) };
}
