// Shows a round on its game's board, and reports each move.
import { Cells } from "./cells.js";
import { fill, h } from "./dom.js";

const darkness = matchMedia("(prefers-color-scheme: dark)");

/**
 * @typedef {object} Showing
 * @property {boolean} [still] takes no moves
 * @property {{between?: boolean, pick(cells: Cell[]): void}} [editing] hands taps to an editor
 */

export class Stage {
  card = h("div", { className: "card" });
  /** The keys that a phone lacks. */
  keypad = h("div", { className: "keypad", role: "group", "aria-label": "Keys" });
  /** Says what a screen reader can't see change in a game with no cells. */
  status = h("p", { className: "unseen", role: "status" });
  /** Gets the round after each move. @type {(round: Round) => void} */
  onMove = () => {};
  onWin = () => {};

  /** @type {Round} */
  #round = { puzzle: {} };
  /** @type {Play | undefined} */
  #play;
  /** @type {Cells | undefined} */
  #cells;
  /** @type {Table} */
  #table = { takes: () => false, win() {} };
  /** @type {Record<string, Cell[] | undefined>} */
  #marks = {};
  #saved = "";
  /** The keyboard is in the middle of a drag. */
  #holding = false;
  #still = false;

  /**
   * @param {Game} game
   * @param {AbortSignal} signal
   */
  constructor(game, signal) {
    this.game = game;
    for (const type of ["pointerup", "pointercancel", "click", "submit"]) this.card.addEventListener(type, () => this.#notice());
    addEventListener("keydown", (event) => this.#onKey(event), { signal });
    darkness.addEventListener("change", () => this.#paint(), { signal });
    const resizes = new ResizeObserver(() => this.#paint());
    resizes.observe(this.card);
    signal.addEventListener("abort", () => resizes.disconnect());
  }

  /** What the board saved last, as JSON. */
  get saved() { return this.#saved; }

  /** The round as it stands. */
  get round() { return this.#round; }

  get active() { return this.#play?.active?.() ?? 0; }

  /** The game's own line on how it is played. */
  get instructions() { return this.card.querySelector(".help")?.textContent ?? ""; }

  /**
   * @param {Round} round
   * @param {Showing} [showing]
   */
  show(round, { still = false, editing } = {}) {
    const [at, focused] = [this.#cells?.at, this.card.contains(document.activeElement)];
    this.#still = still || Boolean(editing);
    this.#holding = false;
    this.#table = { takes: () => !this.#still, win: () => queueMicrotask(() => { this.#notice(); this.onWin(); }) };
    this.#play = this.game.start(fill(this.card), structuredClone(round), this.#table);
    this.#saved = JSON.stringify(this.#play.save());
    this.#round = { ...round, ...JSON.parse(this.#saved) };
    const { board } = this.#play;
    if (board) {
      board.still = this.#still;
      this.#cells = new Cells(board, editing ?? { pick: (cells, byPointer) => byPointer || this.#press(cells[0]), arrive: ([cell]) => this.#drag(cell) });
      if (at) this.#cells.rest(at);
      if (focused) this.#cells.current.element.focus({ preventScroll: true });
      if (editing) this.#tagCells();
    }
    this.#showKeys();
    this.#paint();
    this.#describe();
  }

  /**
   * Makes a move for the player.
   * @param {Cell} from
   * @param {Cell} to
   */
  makeDrag(from, to) {
    this.show(this.#round); // This lets go of whatever they hold.
    this.#press(from);
    this.#drag(to);
    this.#press(to);
  }

  /** Takes no more moves. */
  freeze() {
    this.#still = true;
    if (this.#play?.board) this.#play.board.still = true;
    this.#showKeys();
  }

  /**
   * Rings cells, until the next call.
   * @param {Record<string, Cell[] | undefined>} marks
   */
  mark(marks) {
    this.#marks = marks;
    this.#describe();
  }

  /**
   * Returns the board as it looks now, for the server to draw on.
   * @returns {View | undefined}
   */
  snapshot() {
    const board = this.#play?.board;
    const source = board?.area.querySelector("canvas");
    if (!board || !source) return undefined;
    this.#paint();
    const canvas = h("canvas", { width: source.width, height: source.height });
    const pen = canvas.getContext("2d");
    if (!pen) return undefined;
    pen.fillStyle = getComputedStyle(this.card).backgroundColor;
    pen.fillRect(0, 0, canvas.width, canvas.height);
    pen.drawImage(source, 0, 0);
    const margin = Math.round(board.margin * canvas.width / (board.cols + 2 * board.margin));
    return { image: canvas.toDataURL("image/jpeg", 0.95), bounds: [margin, margin, canvas.width - margin, canvas.height - margin] };
  }

  /**
   * Lays a picture over the board, or takes it off. Taps go through it.
   * @param {HTMLImageElement} [image]
   */
  cover(image) {
    this.card.querySelector(".cover")?.remove();
    image?.classList.add("cover");
    if (image) this.#play?.board?.area.querySelector("canvas")?.after(image);
  }

  #paint() {
    const board = this.#play?.board;
    if (!board) return;
    board.theme = darkness.matches ? this.game.dark : undefined;
    board.redraw();
  }

  #describe() {
    this.#cells?.label((cell) => this.game.describe(this.#round, cell), this.#marks);
    const text = this.#cells ? "" : this.game.describe(this.#round, [this.active, 0]);
    if (this.status.textContent !== text) this.status.textContent = text;
  }

  #tagCells() {
    for (const { cells, element } of this.#cells?.targets ?? []) {
      if (cells.length === 1) element.textContent = this.game.tag?.(this.#round, cells[0]) ?? "";
    }
  }

  #showKeys() {
    const rows = (!this.#still && this.game.keys?.(this.#round)) || [];
    fill(this.keypad, ...rows.map((row) => h("div", {}, ...row.map(({ key, label, name }) => (
      h("button", { type: "button", "aria-label": name, onclick: () => this.#type(key) }, label)
    )))));
  }

  /** Reports a move, if the board has changed. */
  #notice() {
    const saved = JSON.stringify(this.#play?.save());
    this.#round = { ...this.#round, ...JSON.parse(saved) };
    this.#describe();
    if (saved === this.#saved) return;
    this.#saved = saved;
    this.onMove(this.#round);
  }

  /**
   * Enter presses a cell and, where that starts a drag, the next Enter ends it.
   * @param {Cell} cell
   */
  #press(cell) {
    const board = this.#play?.board;
    if (!board || this.#still) return;
    if (this.#holding) board.moves.release?.();
    this.#holding = !this.#holding && Boolean(board.moves.press(board.index(cell)));
    board.area.classList.toggle("holding", this.#holding);
    board.redraw();
    this.#notice();
  }

  /** @param {Cell} cell */
  #drag(cell) {
    const board = this.#play?.board;
    if (!board || !this.#holding || this.#still) return;
    board.moves.enter?.(board.index(cell));
    board.redraw();
    this.#notice();
  }

  /** @param {string} key */
  #type(key) {
    this.#table.onKey?.(key);
    this.#notice();
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    const inField = event.target instanceof Element && event.target.matches("input, select, textarea");
    if (this.#still || inField || event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey || !this.#table.onKey) return;
    const key = event.key === "Delete" ? "Backspace" : event.key;
    const onKeypad = this.game.keys?.(this.#round).flat().some((each) => each.key.toLowerCase() === key.toLowerCase());
    if (!onKeypad && !key.startsWith("Arrow")) return;
    event.preventDefault();
    const target = this.#cells?.current;
    if (target && target.element === event.target) this.#press(target.cells[0]);
    this.#type(key);
  }
}
