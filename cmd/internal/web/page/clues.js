// The screen for the player's own Pinpoint or Crossclimb. Their clues can be mended as text.
import { ask, latestOnly, Problem } from "./api.js";
import { remarksOn } from "./coach.js";
import { button, field, fill, h, relabel } from "./dom.js";
import { Note } from "./note.js";
import { pictureButton, read } from "./open.js";
import { go } from "./route.js";
import { savePuzzle } from "./store.js";

/**
 * @typedef {object} Form
 * @property {Opened} opened
 * @property {Note} note
 * @property {() => AbortSignal} newSignal
 * @property {(value: string | undefined, write: (value: string) => void, properties?: object) => HTMLElement} input
 * @property {(parameters: string[][], puzzle: object) => Promise<Solution | undefined>} solve
 */

const five = [0, 1, 2, 3, 4];

/** @param {Form} form */
function pinpoint({ opened, note, input, solve }) {
  const { puzzle } = opened.round;
  const missed = opened.missed ??= [];
  const misses = h("p", { className: "aside" });
  const showMisses = () => fill(misses, missed.length > 0 && `Missed so far: ${missed.join(", ")}`);

  async function guess() {
    const clues = puzzle.clues.filter((/** @type {string?} */ clue) => clue?.trim());
    const solution = await solve(missed.map((text) => ["wrong", text]), { ...puzzle, clues });
    if (!solution) return;
    const { guesses, why } = /** @type {{guesses: string[], why: string[]}} */ (solution.answer);
    const miss = () => {
      missed.push(guesses[0]);
      savePuzzle(opened);
      showMisses();
      note.say("info", "Noted", "Type the next clue, and guess again.");
    };
    note.say("eye", `Try “${guesses[0]}”`, why[0], guesses.length > 1 && `Or: ${guesses.slice(1).join(", ")}.`, ...remarksOn(solution), button(undefined, "That missed", miss, "small"));
  }

  showMisses();
  const clues = five.map((i) => field(`Clue ${i + 1}`, input(puzzle.clues[i], (clue) => { puzzle.clues[i] = clue; })));
  return { fields: [h("div", { className: "clue-list" }, ...clues), misses], actions: [button("spark", "Guess the category", guess, "primary")] };
}

/** @param {Form} form */
function crossclimb({ opened, note, newSignal, input, solve }) {
  const { puzzle } = opened.round;
  const words = opened.words ??= five.map(() => "");
  const known = () => words.map((word) => word.trim()).filter(Boolean);
  let level = 0;

  async function hint() {
    if (known().length === 0) {
      note.say("info", "Type a word first", "A hint starts from the words that you have, with ? for a missing letter.");
      note.reveal();
      return;
    }
    level = level % 3 + 1;
    relabel(hintButton, level < 3 ? "More" : "Hint");
    note.wait("Thinking…");
    try {
      const { steps = [] } = /** @type {Help} */ (await ask("/page/help", { ask: "hint", level, puzzle, position: { found: known() } }, newSignal()));
      note.say("hint", `Hint ${level} of 3`, ...steps.map((step) => step.text));
      note.reveal();
    } catch (error) {
      level = 0;
      relabel(hintButton, "Hint");
      note.fail(error);
    }
  }
  const hintButton = button("hint", "Hint", hint, "primary");

  async function answer() {
    const whole = known().filter((word) => /^[a-z]+$/i.test(word));
    const solution = await solve(whole.length === five.length ? whole.map((word) => ["word", word]) : [], puzzle);
    if (!solution) return;
    const rungs = /** @type {string[]} */ (solution.answer.ladder).map((word) => h("li", {}, word));
    note.say("eye", "The ladder", h("ol", { className: "rungs" }, ...rungs), ...remarksOn(solution));
    note.reveal();
  }

  /**
   * The game shows one clue at a time, so each screenshot adds one.
   * @param {File} file
   */
  async function addPicture(file) {
    note.wait("Reading the clue…");
    try {
      const shown = (await read(file, "crossclimb", newSignal())).round.puzzle;
      if (shown.length !== puzzle.length) {
        throw new Problem({ kind: "bad_input", message: `its words have ${shown.length} letters, not ${puzzle.length}; give a screenshot of the same puzzle` });
      }
      for (const i of five) puzzle.clues[i] ||= shown.clues[i];
      puzzle.ends_clue ||= shown.ends_clue;
      savePuzzle(opened);
      go("/puzzle");
    } catch (error) {
      note.fail(error);
    }
  }

  const rows = five.map((i) => h("div", { className: "clue-row" },
    field(`Clue ${i + 1}`, input(puzzle.clues[i], (clue) => { puzzle.clues[i] = clue; })),
    field(`Word ${i + 1}`, input(words[i], (word) => { words[i] = word; level = 0; }, { className: "word", maxLength: puzzle.length, placeholder: "?".repeat(puzzle.length) }))));
  const ends = field("Clue for the top and bottom", input(puzzle.ends_clue, (clue) => { puzzle.ends_clue = clue; }));
  return {
    fields: [h("div", { className: "clue-list" }, ...rows, ends)],
    actions: [pictureButton("Add a clue", addPicture), hintButton, button("eye", "Show answer", answer)],
  };
}

/**
 * @param {Visit} visit
 * @param {GameInfo} info
 * @param {Opened} opened
 * @returns {PageScreen}
 */
export function cluesScreen({ signal }, info, opened) {
  const note = new Note();
  const newSignal = latestOnly(signal);

  /** @type {Form["input"]} */
  function input(value, write, properties) {
    const control = h("input", { value: value ?? "", autocomplete: "off", ...properties });
    control.oninput = () => {
      write(control.value);
      savePuzzle(opened);
    };
    return control;
  }

  /** @type {Form["solve"]} */
  async function solve(parameters, puzzle) {
    note.say("busy", "Thinking…", button("stop", "Stop", () => { newSignal(); note.say("info", "Stopped"); }, "small"));
    note.reveal();
    return ask(`/page/solve?${new URLSearchParams(parameters)}`, puzzle, newSignal()).catch((error) => note.fail(error));
  }

  const { fields, actions } = (info.game === "pinpoint" ? pinpoint : crossclimb)({ opened, note, newSignal, input, solve });
  if (opened.refusal) note.fail(new Problem(opened.refusal));
  else if (info.game === "pinpoint") note.say("info", "", "Add each clue as the game reveals it.");
  else note.say("info", "", "Type the words that you have, with ? for a missing letter. Hints need no model.");
  return { title: info.title, parent: "/", content: h("div", { className: "column" }, ...fields, note.element, h("div", { className: "dock" }, ...actions)) };
}
