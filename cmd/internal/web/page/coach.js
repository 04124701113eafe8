// Check, Hint and Show answer. Each tap gives away one step more, and no more is fetched
// than is shown.
import { ask, latestOnly } from "./api.js";
import { loaded } from "./desk.js";
import { button, capitalised, folded, h, relabel } from "./dom.js";
import { sentence } from "./note.js";

const levels = ["Where to look", "Why", "The move"];
const nextTap = ["Hint", "Why?", "The move", "Next hint"];

/**
 * Lists what a solution says besides its answer.
 * @param {Solution} solution
 */
export function remarksOn({ words, warnings = [], caveat }) {
  return [words?.join(" · "), ...warnings.map((warning) => sentence(warning.message)), caveat];
}

export class Coach {
  checkButton = button("check", "Check", () => this.#start(() => this.#check(false)));
  hintButton = button("hint", "Hint", () => this.#nextHint(), "primary");
  answerButton = button("eye", "Show answer", () => (this.#answering ? this.rest() : this.showAnswer()));
  /** Is told when a new hint is given, and when the answer is shown. @type {(help: "hint" | "answer") => void} */
  onHelp = () => {};
  /** Marks that were typed, and that the board can't show. @type {Typed | undefined} */
  typed;

  #desk;
  #note;
  #greet;
  #newSignal;
  #level = 0;
  /** How many moves the hints have given since the player last made one. */
  #earlier = 0;
  /** The hinted move, in a game where the next hint would speak of the board that it leaves. @type {number[] | undefined} */
  #drag;
  #answering = false;
  /** Shows the present help again, on another view. @type {(() => Promise<void>) | undefined} */
  #showing;

  /**
   * @param {import("./desk.js").Desk} desk
   * @param {import("./note.js").Note} note
   * @param {() => void} greet fills the note when no help is on show
   * @param {AbortSignal} signal
   */
  constructor(desk, note, greet, signal) {
    this.#desk = desk;
    this.#note = note;
    this.#greet = greet;
    this.#newSignal = latestOnly(signal);
    desk.onSwitch = () => this.#showing && this.#run(this.#showing);
    greet();
  }

  /** Takes all help off the screen. */
  rest() {
    this.#reset();
    this.#desk.uncover();
    this.#desk.stage?.mark({});
    this.#greet();
  }

  /** Clears the board after a move. A hint's words and rings stay, since it may take several moves to follow. */
  moved() {
    if (this.#level === 0 && this.#showing) {
      this.rest();
      return;
    }
    for (const control of this.#note.element.querySelectorAll(".pager")) control.remove();
    this.#reset();
    this.#desk.uncover();
  }

  /** @param {Solution} [known] an answer that is already in hand */
  showAnswer(known) {
    let solution = known;
    this.#start(async () => {
      const { puzzle, rest } = this.#position();
      if (rest && !solution && (await this.#fetch({ ask: "check" }, "")).verdict !== "fine") {
        await this.#check(true); // The game is won or lost, so no moves are left to show.
        return;
      }
      solution ??= /** @type {Solution} */ (await ask("/page/solve", rest ?? puzzle, this.#newSignal()));
      const { answer } = solution;
      if (!this.#desk.reveal(answer)) await this.#fetch({ ask: "answer", answer }, "The board with its answer");
      const judge = solution.checked_by ? "The game file’s checker has passed it." : "It has been checked against the rules.";
      this.#note.say("eye", "The answer", judge, ...remarksOn(solution), this.#inWords(answer));
      this.#answering = true;
      relabel(this.answerButton, "Hide answer");
      this.onHelp("answer");
    });
  }

  /**
   * Writes out an answer that the board's own cells can't tell.
   * @param {number[][]} answer
   */
  #inWords(answer) {
    const { game, round } = this.#desk;
    if (!game) return folded("The answer as text", answer.map((row) => row.join(" ")).join("\n"));
    return game.narrate && h("ol", { className: "moves" }, ...game.narrate(round, answer).map((move) => h("li", {}, move)));
  }

  #reset() {
    this.#newSignal();
    [this.#level, this.#earlier, this.#drag, this.#answering, this.#showing] = [0, 0, undefined, false, undefined];
    relabel(this.hintButton, "Hint");
    relabel(this.answerButton, "Show answer");
  }

  /** @param {() => Promise<void>} show */
  #start(show) {
    if (this.#answering) this.#desk.uncover();
    this.#reset();
    this.#desk.preferPicture();
    this.#desk.stage?.mark({});
    this.#run(show);
  }

  /** @param {() => Promise<void>} show */
  async #run(show) {
    this.#showing = show;
    this.#note.wait("Thinking…");
    try {
      await show();
      if (!this.#answering) this.#note.reveal(); // An answer is on the board, which must stay in sight.
    } catch (error) {
      this.#note.fail(error);
    }
  }

  /** @returns {Position} */
  #position() {
    const { game, round } = this.#desk;
    return game?.position?.(round) ?? { puzzle: round.puzzle, entries: round.entries };
  }

  /**
   * Asks for help, and lays its drawing on the desk.
   * @param {object} request
   * @param {string} alt
   * @returns {Promise<Help>}
   */
  async #fetch(request, alt) {
    const signal = this.#newSignal();
    const { puzzle, entries, moves, rest } = this.#position();
    const position = this.typed ?? { moves };
    // The server would draw the board as it was before its moves, so only the cells' own rings show on such a one.
    const drawn = !rest || this.#desk.onPicture;
    const view = drawn ? this.#desk.view : undefined;
    const help = await ask("/page/help", { ...request, puzzle, entries, position, colours: this.#desk.round.colours, view }, signal);
    const image = drawn && help.image && await loaded(help.image, alt);
    signal.throwIfAborted();
    if (image) this.#desk.cover(image);
    else this.#desk.uncover();
    return help;
  }

  /** @param {boolean} where also shows where the mistakes are */
  async #check(where) {
    const { verdict, summary = "", details, cells } = await this.#fetch({ ask: where ? "mistakes" : "check" }, "The board with its mistakes ringed");
    this.#desk.stage?.mark({ wrong: cells });
    const more = button(undefined, "Show me where", () => { this.checkButton.focus(); this.#run(() => this.#check(true)); }, "small");
    if (verdict === "mistakes") this.#note.say("bad", capitalised(summary), where ? details : more);
    else this.#note.say("good", capitalised(summary), verdict === "solved" ? "Every rule is met." : "Nothing on the board is wrong.");
  }

  #nextHint() {
    if (this.#drag) {
      const [row, col, toRow, toCol] = this.#drag;
      this.rest();
      this.#desk.stage?.makeDrag([row, col], [toRow, toCol]);
      return;
    }
    const level = this.#level % 3 + 1;
    const earlier = this.#earlier + (this.#level === 3 ? 1 : 0);
    this.#start(() => {
      [this.#level, this.#earlier] = [level, earlier];
      relabel(this.hintButton, this.#desk.game?.hint && level < 3 ? "More" : nextTap[level]);
      return this.#hint(level, 0);
    });
    if (level === 1) this.onHelp("hint");
  }

  /**
   * @param {number} level
   * @param {number} index which of the hint's steps to show
   */
  async #hint(level, index) {
    const { game, round, stage } = this.#desk;
    if (game?.hint) {
      this.#note.say("hint", `Hint ${level} of 3`, game.hint(round, level, stage?.active ?? 0));
      return;
    }
    const { steps = [] } = await this.#fetch({ ask: "hint", level, earlier: this.#earlier, step: index }, "The board with the hint marked");
    const step = steps[index];
    if (!step) {
      this.#note.say("good", this.#earlier > 0 ? "That was the last move" : "Solved", "There is nothing left to hint at.");
      this.#reset();
      return;
    }
    this.#drag = this.#position().rest && step.moves?.[0];
    if (this.#drag) relabel(this.hintButton, "Play it");
    const dragged = this.#drag && /** @type {Cell[]} */ ([this.#drag.slice(0, 2), this.#drag.slice(2)]);
    stage?.mark({ "the move": step.sets?.map((set) => set.cell) ?? step.links?.flat() ?? dragged, "look here": step.look });
    /** @type {(label: string, to: number) => HTMLElement | undefined} */
    const turn = (label, to) => steps[to] && button(undefined, label, () => { this.hintButton.focus(); this.#run(() => this.#hint(level, to)); }, "small");
    const headline = levels[level - 1] + (steps.length > 1 ? `, step ${index + 1} of ${steps.length}` : "");
    this.#note.say("hint", headline, step.text, steps.length > 1 && h("div", { className: "row pager" }, turn("Step before", index - 1), turn("Next step", index + 1)));
  }
}
