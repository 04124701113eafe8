import { Board } from "./board.js";
import { element, range } from "./dom.js";

const colours = ["#ffb30f", "#0b8fe8", "#4cb818", "#a957e8", "#fa553c", "#08b38a", "#de3d9e", "#a4b906"];

export function start(card, round, table) {
  const { grid, lengths } = round.puzzle;
  const board = new Board(card, grid.length, grid[0].length, "Drag through the letters of each word.");
  const letters = [...grid.join("")];
  const tiles = element("div", "tiles");
  board.area.after(tiles);
  let traces = round.traces ?? [];

  const spell = (trace) => trace.map((cell) => letters[cell]).join("");
  const colourOf = (trace) => colours[traces.indexOf(trace) % colours.length];

  // A trace that is crossed gives way to the new one.
  function take(cell) {
    traces = traces.filter((trace) => trace === traces.at(-1) || !trace.includes(cell));
    traces.at(-1).push(cell);
  }

  function press(cell) {
    if (letters[cell] === "#" || !table.takes()) return false;
    traces.push([]);
    take(cell);
    return true;
  }

  function enter(cell) {
    const trace = traces.at(-1);
    if (cell === trace.at(-2)) trace.pop();
    else if (letters[cell] !== "#" && !trace.includes(cell) && board.adjacent(trace.at(-1), cell)) take(cell);
  }

  function release() {
    traces = traces.filter((trace) => trace.length > 1);
    if (String(traces.map(spell).sort()) === String(round.words?.toSorted())) table.win();
  }

  function drawTiles() {
    const waiting = [...traces];
    tiles.replaceChildren(...(lengths ?? []).map((length) => {
      const found = waiting.findIndex((trace) => trace.length === length);
      const [trace] = found < 0 ? [] : waiting.splice(found, 1);
      return element("div", "", ...range(length).map((i) => {
        const tile = element("span", "", trace ? letters[trace[i]] : "");
        if (trace) tile.style.background = colourOf(trace);
        return tile;
      }));
    }));
  }

  function draw() {
    const blocked = (cell) => letters[cell] === "#";
    board.lattice({ stroke: "#e6e8eb" });
    for (const cell of board.cells.filter(blocked)) {
      board.box(board.centre(cell), 1, 1, 0, { fill: "#b2b2b2", stroke: "#b2b2b2" });
    }
    for (const trace of traces) {
      for (const cell of trace) board.tint(cell, `${colourOf(trace)}50`);
      board.ribbon(trace, colourOf(trace));
    }
    for (const [a, b] of board.neighbours()) {
      if (blocked(a) !== blocked(b)) board.edge(a, b, { stroke: "#424242", line: 3.5 });
    }
    board.frame(6, { stroke: "#424242", line: 4 });
    for (const cell of board.cells) {
      if (!blocked(cell)) board.text(board.centre(cell), letters[cell], 0.34, "#191919");
    }
    drawTiles();
  }

  board.run({ draw, press, enter, release });
  return { board, save: () => ({ traces }) };
}
