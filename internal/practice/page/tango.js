import { Board } from "./board.js";

const [sun, moon] = [1, 2];
const signStyle = { stroke: "#8c724c", line: 1.8 };

export function start(card, round, table) {
  const { grid } = round.puzzle;
  const board = new Board(card, grid.length, grid.length, "Balance each line, with no three alike in a run.");
  const givens = [...grid.join("")].map((symbol) => ".SM".indexOf(symbol));
  const marks = board.entries(round).map((mark, cell) => givens[cell] || mark);
  const pairs = (list) => (list ?? []).map((pair) => pair.map((cell) => board.index(cell)));
  const [equal, opposite] = [pairs(round.puzzle.equal), pairs(round.puzzle.opposite)];

  function balanced(line) {
    const text = line.map((cell) => marks[cell]).join("");
    return !/0|111|222/.test(text) && 2 * text.replaceAll(moon, "").length === text.length;
  }

  function won() {
    const alike = ([a, b]) => marks[a] === marks[b];
    return board.lines().every(balanced) && equal.every(alike) && !opposite.some(alike);
  }

  function press(cell) {
    if (!table.takes() || givens[cell]) return;
    marks[cell] = (marks[cell] + 1) % 3;
    if (won()) table.win();
  }

  function drawMoon([x, y]) {
    board.paint((pen) => {
      pen.arc(x - 0.02, y - 0.01, 0.22, -1.35, 2.75);
      pen.arc(x - 0.14, y - 0.11, 0.2, 2, -0.6, true);
      pen.closePath();
    }, { fill: "#4c8ce6", stroke: "#1855aa", line: 1.5 });
  }

  // clearing hides the line between two cells, where their sign goes.
  function clearing(pair) {
    const [[ax, ay], [bx, by]] = pair.map((cell) => board.centre(cell));
    const middle = [(ax + bx) / 2, (ay + by) / 2];
    board.disc(middle, 0.13, { fill: "#fff" });
    return middle;
  }

  function draw() {
    for (const cell of board.cells) {
      board.tint(cell, givens[cell] ? "#eeebe7" : "#fff");
      if (marks[cell] === sun) board.disc(board.centre(cell), 0.22, { fill: "#ffb31e", stroke: "#cb6c2f", line: 1.8 });
      if (marks[cell] === moon) drawMoon(board.centre(cell));
    }
    board.lattice({ stroke: "#e4e1dc", line: 1.6 });
    board.frame(2, { stroke: "#e4e1dc", line: 1.6 });
    for (const [x, y] of equal.map(clearing)) {
      for (const dy of [-0.04, 0.04]) board.polyline([[x - 0.08, y + dy], [x + 0.08, y + dy]], signStyle);
    }
    for (const middle of opposite.map(clearing)) board.cross(middle, 0.065, signStyle);
  }

  board.run({ draw, press });
  return { board, save: () => ({ entries: board.grid(marks.map((mark, cell) => (givens[cell] ? 0 : mark))) }) };
}
