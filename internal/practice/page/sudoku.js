import { Board } from "./board.js";

export function start(card, round, table) {
  const size = round.puzzle.grid.length;
  const board = new Board(card, size, size, "Pick a cell, then a digit. No digit repeats in a line or a box.");
  const givens = round.puzzle.grid.flat();
  const digits = board.entries(round).map((digit, cell) => givens[cell] || digit);
  const boxRows = Math.floor(Math.sqrt(size));
  const boxOf = (cell) => [board.row(cell) / boxRows, board.col(cell) / (size / boxRows)].map(Math.floor).join();
  let selected;

  function won() {
    const complete = (unit) => new Set(unit.map((cell) => digits[cell])).size === size;
    return !digits.includes(0) && [...board.lines(), ...board.groups(boxOf)].every(complete);
  }

  table.onKey = (key) => {
    const digit = key === "Backspace" ? 0 : Number.parseInt(key, 10);
    if (!(digit <= size) || selected === undefined || givens[selected] || !table.takes()) return;
    digits[selected] = digit;
    if (won()) table.win();
    board.redraw();
  };

  function draw() {
    for (const cell of board.cells) {
      board.tint(cell, cell === selected ? "#e3f3ea" : "#fff");
      if (digits[cell]) board.text(board.centre(cell), digits[cell], 0.42, givens[cell] ? "#8c8c8c" : "#191919");
    }
    board.lattice({ stroke: "#b4b4b4" });
    for (const [a, b] of board.neighbours()) {
      if (boxOf(a) !== boxOf(b)) board.edge(a, b, { stroke: "#606060", line: 3 });
    }
    board.frame(4, { stroke: "#606060", line: 4 });
    if (selected !== undefined) board.box(board.centre(selected), 0.95, 0.95, 0, { stroke: "#3a8f68", line: 3 });
  }

  board.run({ draw, press(cell) { selected = cell; } });
  return { board, save: () => ({ entries: board.grid(digits.map((digit, cell) => (givens[cell] ? 0 : digit))) }) };
}
