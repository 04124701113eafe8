// What the six grid games share: a canvas measured in cells, and its pointer.
// A cell is its index, row * cols + col.
import { element, range } from "./dom.js";

const width = 400;
const margin = 24;
const fonts = '"Segoe UI", "Liberation Sans", Arial, sans-serif';

export class Board {
  constructor(card, rows, cols, help) {
    this.rows = rows;
    this.cols = cols;
    this.cells = range(rows * cols);
    this.side = width / Math.max(rows, cols);
    this.pixel = 1 / this.side;
    this.canvas = element("canvas");
    this.extent = [cols * this.side + 2 * margin, rows * this.side + 2 * margin];
    this.margin = margin / this.side;
    this.area = element("div", "area", this.canvas);
    this.area.style.width = `${100 * this.extent[0] / (width + 2 * margin)}%`;
    this.area.style.aspectRatio = this.extent.join(" / ");
    this.pen = this.canvas.getContext("2d");
    card.append(this.area, element("p", "help", help));
  }

  row(cell) { return Math.floor(cell / this.cols); }
  col(cell) { return cell % this.cols; }
  index([row, col]) { return row * this.cols + col; }
  centre(cell) { return [this.col(cell) + 0.5, this.row(cell) + 0.5]; }

  adjacent(a, b) {
    return Math.abs(this.row(a) - this.row(b)) + Math.abs(this.col(a) - this.col(b)) === 1;
  }

  // neighbours lists each pair of side-by-side cells once.
  neighbours() {
    const pairs = this.cells.flatMap((cell) => [[cell, cell + 1], [cell, cell + this.cols]]);
    return pairs.filter(([a, b]) => b < this.cells.length && this.adjacent(a, b));
  }

  // lines lists the cells of each row and of each column.
  lines() {
    return [...this.groups((cell) => this.row(cell)), ...this.groups((cell) => this.col(cell))];
  }

  groups(keyOf) {
    return [...Map.groupBy(this.cells, keyOf).values()];
  }

  // entries returns the marks that a round starts with, a number a cell.
  entries(round) {
    return round.entries?.flat() ?? this.cells.map(() => 0);
  }

  grid(values) {
    return range(this.rows).map((row) => values.slice(row * this.cols, (row + 1) * this.cols));
  }

  // run draws the game, and again after each pointer event that it hands on.
  run({ draw, press, enter, release }) {
    let held = false;
    this.redraw = () => { this.clear(); draw(); };
    this.moves = { press, enter, release };
    this.area.onpointerdown = (event) => {
      if (this.still || held || event.button !== 0) return;
      this.hover = this.cellAt(event);
      if (this.hover === undefined) return;
      this.area.setPointerCapture(event.pointerId);
      held = press(this.hover);
      this.redraw();
    };
    this.area.onpointermove = (event) => {
      const cell = this.cellAt(event);
      if (this.still || !event.isPrimary || cell === this.hover) return;
      this.hover = cell;
      if (held && cell !== undefined) enter?.(cell);
      this.redraw();
    };
    this.area.onpointerup = this.area.onpointercancel = (event) => {
      if (held) release?.();
      held = false;
      if (event.pointerType !== "mouse") this.hover = undefined;
      this.redraw();
    };
    this.area.onpointerleave = () => {
      this.hover = undefined;
      this.redraw();
    };
    this.redraw();
  }

  cellAt(event) {
    const box = this.canvas.getBoundingClientRect();
    const scale = this.extent[0] / box.width;
    const col = Math.floor(((event.clientX - box.left) * scale - margin) / this.side);
    const row = Math.floor(((event.clientY - box.top) * scale - margin) / this.side);
    return row >= 0 && row < this.rows && col >= 0 && col < this.cols ? this.index([row, col]) : undefined;
  }

  clear() {
    const zoom = devicePixelRatio * this.canvas.clientWidth / this.extent[0];
    this.canvas.width = Math.round(this.extent[0] * zoom);
    this.canvas.height = Math.round(this.extent[1] * zoom);
    this.pen.setTransform(this.side * zoom, 0, 0, this.side * zoom, margin * zoom, margin * zoom);
  }

  // paint fills and outlines a shape. Its line's width and dashes are in CSS pixels.
  paint(trace, { fill, stroke, line = 1, dash = [], cap = "butt" }) {
    const { pen } = this;
    pen.beginPath();
    trace(pen);
    if (fill) {
      pen.fillStyle = this.theme?.shapes[fill] ?? fill;
      pen.fill();
    }
    if (stroke) {
      Object.assign(pen, { strokeStyle: this.theme?.shapes[stroke] ?? stroke, lineWidth: line * this.pixel, lineCap: cap, lineJoin: "round" });
      pen.setLineDash(dash.map((length) => length * this.pixel));
      pen.stroke();
    }
  }

  box([x, y], w, h, radius, style) {
    this.paint((pen) => pen.roundRect(x - w / 2, y - h / 2, w, h, radius), style);
  }

  disc([x, y], radius, style) {
    this.paint((pen) => pen.arc(x, y, radius, 0, 2 * Math.PI), style);
  }

  polyline(points, style) {
    this.paint((pen) => points.forEach(([x, y]) => pen.lineTo(x, y)), style);
  }

  cross([x, y], reach, style) {
    this.polyline([[x - reach, y - reach], [x + reach, y + reach]], style);
    this.polyline([[x - reach, y + reach], [x + reach, y - reach]], style);
  }

  tint(cell, fill) {
    this.box(this.centre(cell), 1, 1, 0, { fill });
  }

  frame(radius, style) {
    this.box([this.cols / 2, this.rows / 2], this.cols, this.rows, radius * this.pixel, style);
  }

  lattice(style) {
    for (const row of range(this.rows).slice(1)) this.polyline([[0, row], [this.cols, row]], style);
    for (const col of range(this.cols).slice(1)) this.polyline([[col, 0], [col, this.rows]], style);
  }

  // edge draws the side that a cell shares with its neighbour b, to the right or below.
  edge(a, b, style) {
    const [x, y] = [this.col(b), this.row(b)];
    this.polyline([[x, y], this.row(a) === y ? [x, y + 1] : [x + 1, y]], { cap: "square", ...style });
  }

  // ribbon draws a thick line through cells.
  ribbon(cells, stroke) {
    const points = [cells[0], ...cells].map((cell) => this.centre(cell));
    this.disc(points[0], 0.31, { fill: stroke });
    this.polyline(points, { stroke, line: 0.62 * this.side, cap: "round" });
  }

  // text centres a label whose type size is a share of a cell.
  text([x, y], label, size, fill, weight = "bold") {
    const { pen } = this;
    pen.save();
    pen.translate(x, y);
    pen.scale(this.pixel, this.pixel);
    Object.assign(pen, { font: `${weight} ${size * this.side}px ${fonts}`, fillStyle: this.theme?.text[fill] ?? fill, textAlign: "center" });
    pen.fillText(label, 0, 0.35 * size * this.side);
    pen.restore();
  }
}
