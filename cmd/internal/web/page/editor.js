// The screen on which a misread board is mended: pick a tool, then tap the board.
import { ask, latestOnly, Problem } from "./api.js";
import { Desk } from "./desk.js";
import { button, count, field, fill, h, onUndoKey } from "./dom.js";
import { infoOf, scriptOf } from "./games.js";
import { Note, sentence } from "./note.js";
import { read } from "./open.js";
import { back, go, redirect } from "./route.js";
import { loadPuzzle, saveDraft, savePuzzle } from "./store.js";

/** @param {Game | undefined} game */
export const canMend = (game) => Boolean(game?.tools);

/** @param {Opened} opened */
export function editAsText({ game, text }) {
  saveDraft({ game, text });
  go("/type");
}

/**
 * The buttons of a game's tools, of which one is chosen.
 * @param {Tool[]} tools
 * @param {() => void} onChoose
 */
function toolbox(tools, onChoose) {
  const value = h("input", { autocomplete: "off", maxLength: 6, onfocus: () => value.select() });
  const valueField = h("div", { className: "contents" });
  const state = { tool: tools[0], value, element: h("div", { className: "tools", role: "group", "aria-label": "Tools" }) };
  const buttons = tools.map((tool) => {
    const choice = h("button", { type: "button", "aria-label": tool.name, onclick: () => { choose(tool); onChoose(); } }, tool.label ?? tool.name);
    choice.classList.toggle("short", (tool.label ?? tool.name).length === 1);
    if (tool.colour) Object.assign(choice.style, { background: tool.colour, color: "#1d1b26" });
    return choice;
  });
  /** @param {Tool} tool */
  function choose(tool) {
    state.tool = tool;
    buttons.forEach((choice, i) => choice.setAttribute("aria-pressed", String(tools[i] === tool)));
    Object.assign(value, { value: tool.value ?? "", inputMode: /\d/.test(tool.value ?? "") ? "numeric" : "text" });
    fill(valueField, tool.value && field(`${tool.name} to write`, value));
  }
  choose(tools[0]);
  fill(state.element, ...buttons, valueField);
  return state;
}

/**
 * A refused reading that no tool can mend is shown as text.
 * @param {GameInfo} info
 * @param {Opened} opened
 * @param {Desk} desk
 * @returns {PageScreen}
 */
function textOnlyScreen(info, opened, desk) {
  const note = new Note();
  desk.finish();
  note.say("warning", "Check this reading", opened.refusal && sentence(opened.refusal.message));
  const dock = h("div", { className: "dock" }, button("keyboard", "Mend it as text", () => editAsText(opened), "primary"));
  const content = h("div", { className: "play" }, desk.element, h("div", { className: "panel" }, note.element, dock));
  return { title: `Mend ${info.title}`, parent: "/", corner: desk.toggle, content };
}

/**
 * @param {Visit} visit
 * @returns {Promise<PageScreen | string>}
 */
export async function editorScreen({ setup, signal }) {
  const opened = loadPuzzle();
  const info = infoOf(setup, opened?.game);
  if (!opened || !info) return "/";
  if (!info.grid) return "/puzzle";
  const game = await scriptOf(info);
  const desk = new Desk(game, opened, signal);
  const { stage } = desk;
  if (!stage || !game?.tools) return textOnlyScreen(info, opened, desk);

  const wasRefused = Boolean(opened.refusal);
  const note = new Note();
  const newSignal = latestOnly(signal);
  /** @type {Round[]} */
  const before = [];
  let { round } = desk;
  /** The board as the server has accepted it. @type {Opened | undefined} */
  let accepted;
  const tools = toolbox(game.tools(round), show);
  const undo = button("undo", "Undo", () => before.length > 0 && adopt(before.pop() ?? round));
  onUndoKey(() => undo.click(), signal);
  const done = button("check", "Use this board", finish, "primary");

  function show() {
    // The player's marks are left off, since they hide the clues that are to be compared.
    stage?.show({ puzzle: round.puzzle, colours: round.colours }, {
      editing: { between: tools.tool.between, pick: (cells) => edit((copy) => tools.tool.apply(copy, cells, tools.value.value)) },
    });
    stage?.mark({ doubtful: opened?.doubtful });
    undo.setAttribute("aria-disabled", String(before.length === 0));
  }

  /** @param {(round: Round) => void} change */
  function edit(change) {
    const copy = structuredClone(round);
    change(copy);
    before.push(round);
    adopt(copy);
  }

  /** @param {Round} next */
  function adopt(next) {
    round = next;
    const refusal = opened?.refusal ?? { kind: "unsure_reading", message: "the board has been changed" };
    if (opened) savePuzzle({ ...opened, round, refusal, run: undefined });
    show();
    judge();
  }

  /** Says whether the board can be solved, without showing how. */
  async function judge() {
    const latest = newSignal();
    accepted = undefined;
    try {
      const reread = await read(JSON.stringify(round.puzzle), "", latest);
      const { unique, solutions } = await ask("/page/solve?timeout=5s", round.puzzle, latest);
      accepted = reread;
      if (unique || solutions !== "several") note.say("good", unique ? "This board has one solution" : "This board can be solved", "If it matches your picture, use it.");
      else note.say("warning", "This board has several solutions", "A daily puzzle has one, so a clue may still be missing.");
    } catch (error) {
      const kind = error instanceof Problem && error.failure.kind;
      if (kind === "no_solution") note.say("bad", "No solution yet", "Something still differs from your picture.");
      else note.fail(error);
    }
  }

  async function finish() {
    if (!accepted) await judge();
    if (!accepted || !opened) return;
    // The server's form of the puzzle is the one that its answers refer to.
    const mended = { ...round, puzzle: accepted.round.puzzle };
    savePuzzle({ game: opened.game, view: opened.view, moved: opened.moved, typed: opened.typed, text: accepted.text, round: mended });
    if (wasRefused) redirect("/puzzle");
    else back("/puzzle");
  }

  const fields = (game.fields?.(round) ?? []).map(({ name, value, apply }) => {
    const input = h("input", { value, autocomplete: "off", oninput: () => edit((copy) => apply(copy, input.value)) });
    return field(name, input);
  });
  const doubts = opened.doubtful?.length ?? 0;
  if (opened.refusal) {
    note.say("warning", doubts > 0 ? `Check the ${doubts > 1 ? count(doubts, "ringed cell") : "ringed cell"}` : "Check this reading", sentence(opened.refusal.message), "Pick a tool, then tap the board.");
  } else {
    note.say("info", "Pick a tool, then tap the board");
  }
  show();
  const content = h("div", { className: "play mending" }, desk.element, h("div", { className: "panel" },
    tools.element, ...fields, note.element,
    h("div", { className: "dock" }, undo, done),
    h("div", { className: "menu" }, button("keyboard", "Mend it as text", () => editAsText(accepted ?? opened), "plain"))));
  return { title: `Mend ${info.title}`, parent: "/", corner: desk.toggle, content };
}
