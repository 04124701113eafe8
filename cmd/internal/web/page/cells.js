// A grid of invisible cells over a board's canvas. It gives the keyboard and screen
// readers a way in, and carries the rings that point at cells.
import { h } from "./dom.js";

/**
 * @typedef {object} Target a cell, or the side between two
 * @property {Cell[]} cells
 * @property {HTMLElement} element
 */

/** @type {Record<string, number[] | undefined>} */
const arrows = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

/** @param {Cell} cell */
export const placeOf = ([row, col]) => `row ${row + 1}, column ${col + 1}`;

/**
 * Lists a board's cells, or the sides between them, row by row.
 * @param {Board} board
 * @param {boolean} between
 * @returns {Cell[][][]}
 */
function placesOn(board, between) {
  const rows = board.grid(board.cells.map((cell) => /** @type {Cell} */ ([board.row(cell), board.col(cell)])));
  if (!between) return rows.map((row) => row.map((cell) => [cell]));
  return rows.flatMap((row, r) => [
    row.slice(1).map((cell, c) => [row[c], cell]),
    (rows[r + 1] ?? []).map((cell, c) => [row[c], cell]),
  ]).filter((row) => row.length > 0);
}

export class Cells {
  /** @type {Target[][]} */
  #rows;
  /** The row and the place in it of the one target that Tab stops at. */
  at = [0, 0];

  /**
   * @param {Board} board
   * @param {object} handlers
   * @param {boolean} [handlers.between] makes the targets the sides between cells
   * @param {(cells: Cell[], byPointer: boolean) => void} handlers.pick gets a tap, Enter or Space
   * @param {(cells: Cell[]) => void} [handlers.arrive] gets each step of the arrow keys
   */
  constructor(board, { between = false, pick, arrive }) {
    this.#rows = placesOn(board, between).map((row) => row.map((cells) => {
      const element = h("div", { role: "gridcell", tabIndex: -1, className: between ? "side" : "cell" });
      const [first, last] = [cells[0], cells[cells.length - 1]];
      Object.assign(element.style, {
        top: `${50 * (first[0] + last[0]) / board.rows}%`, height: `${100 / board.rows}%`,
        left: `${50 * (first[1] + last[1]) / board.cols}%`, width: `${100 / board.cols}%`,
      });
      return { cells, element };
    }));
    const grid = h("div", { className: "cells", role: "grid", "aria-label": `The board, ${board.rows} by ${board.cols}. Arrow keys move, and Enter picks.` },
      ...this.#rows.map((row) => h("div", { role: "row" }, ...row.map((target) => target.element))));
    grid.style.inset = [board.rows, board.cols].map((cells) => `${100 * board.margin / (cells + 2 * board.margin)}%`).join(" ");
    board.area.append(grid);

    // A screen reader may click with no pointer event before it.
    let pointedAt = -Infinity;
    board.area.addEventListener("pointerup", (event) => { pointedAt = event.timeStamp; });
    this.#rows.forEach((row, r) => row.forEach(({ cells, element }, c) => {
      element.onfocus = () => this.rest([r, c]);
      element.onclick = (event) => pick(cells, event.timeStamp - pointedAt < 500);
    }));
    grid.onkeydown = (event) => {
      const step = arrows[event.key];
      if (event.altKey || event.ctrlKey || event.metaKey || !(step || event.key === "Enter" || event.key === " ")) return;
      event.preventDefault();
      if (!step) return pick(this.current.cells, false);
      this.rest([this.at[0] + step[0], this.at[1] + step[1]]);
      this.current.element.focus();
      return arrive?.(this.current.cells);
    };
    this.rest(this.at);
  }

  get current() { return this.#rows[this.at[0]][this.at[1]]; }

  get targets() { return this.#rows.flat(); }

  /**
   * Makes the target nearest to a place the one that Tab stops at.
   * @param {number[]} place
   */
  rest([row, col]) {
    /** @type {(n: number, list: unknown[]) => number} */
    const within = (n, list) => Math.max(0, Math.min(n, list.length - 1));
    this.current.element.tabIndex = -1;
    const r = within(row, this.#rows);
    this.at = [r, within(col, this.#rows[r])];
    this.current.element.tabIndex = 0;
  }

  /**
   * Names each target for screen readers, and rings those that are marked. A side is marked if both its cells are.
   * @param {(cell: Cell) => string} describe
   * @param {Record<string, Cell[] | undefined>} marks cells, by a word for what they are
   */
  label(describe, marks) {
    for (const { cells, element } of this.targets) {
      const [, other] = cells;
      const mark = Object.keys(marks).find((name) => cells.every(([row, col]) => marks[name]?.some(([r, c]) => r === row && c === col)));
      const place = other ? `Between ${placeOf(cells[0])} and ${placeOf(other)}` : placeOf(cells[0]);
      element.setAttribute("aria-label", `${place}: ${describe(cells[0])}${mark ? `, ${mark}` : ""}`);
      element.dataset.mark = mark ?? "";
    }
  }
}
