// The screen for the player's own puzzle.
import { startAgent } from "./agent.js";
import { cluesScreen } from "./clues.js";
import { Coach } from "./coach.js";
import { Desk } from "./desk.js";
import { button, folded, h, onUndoKey } from "./dom.js";
import { canMend, editAsText } from "./editor.js";
import { infoOf, scriptOf } from "./games.js";
import { Note } from "./note.js";
import { go } from "./route.js";
import { loadPuzzle, mostUndos, savePuzzle } from "./store.js";

/**
 * Puts typed marks on the board, as far as it can show them.
 * @param {Game | undefined} game
 * @param {Opened} opened
 * @returns {Round}
 */
function withTypedMarks(game, { round, typed, moved }) {
  if (!typed || moved || !game?.solved) return round;
  if (typed.moves) return { ...round, ...(game.narrate ? { moves: typed.moves } : game.solved(round, typed.moves)) };
  const { grid, rows = grid.length, cols = grid[0].length } = round.puzzle;
  const entries = Array.from({ length: rows }, () => Array(cols).fill(0));
  for (const { cell: [row, col], value } of typed.marks ?? []) {
    if (entries[row]?.[col] === 0) entries[row][col] = game.solved(round, [[value]]).entries?.[0][0] ?? 0;
  }
  return { ...round, entries };
}

/**
 * @param {Visit} visit
 * @returns {Promise<PageScreen | string>}
 */
export async function puzzleScreen(visit) {
  const opened = loadPuzzle();
  const info = infoOf(visit.setup, opened?.game);
  if (!opened || !info) return "/";
  if (!info.grid) return cluesScreen(visit, info, opened);
  if (opened.refusal) return "/mend";

  const game = await scriptOf(info);
  const desk = new Desk(game, { ...opened, round: withTypedMarks(game, opened) }, visit.signal);
  const note = new Note();
  const coach = new Coach(desk, note, () => {
    note.say("info", opened.moved ? "Your board" : "This is what was read", "Nothing is given away until you ask.", desk.stage ? "You can also play on here." : folded("The board as text", opened.text));
  }, visit.signal);
  const undoButton = button("undo", "Undo", undo);

  /** Puts the picture and the typed marks away, unless the board is as they show it. */
  function update() {
    coach.typed = opened?.moved ? undefined : opened?.typed;
    desk.offerPicture(!opened?.moved);
    undoButton.hidden = !opened?.undo?.length;
  }

  function undo() {
    const last = opened?.undo?.pop();
    if (!opened || !last) return;
    savePuzzle(Object.assign(opened, last));
    coach.rest();
    desk.stage?.show({ ...withTypedMarks(game, opened), colours: desk.round.colours });
    if (opened.undo?.length === 0) coach.hintButton.focus();
    update();
  }

  if (desk.stage) {
    desk.stage.onMove = (round) => {
      const before = { round: opened.round, moved: Boolean(opened.moved) };
      savePuzzle(Object.assign(opened, { round, moved: true, undo: [...opened.undo ?? [], before].slice(-mostUndos) }));
      update();
      coach.moved();
    };
    desk.stage.onWin = () => coach.checkButton.click();
  }
  onUndoKey(undo, visit.signal);
  update();

  const content = h("div", { className: "play" }, desk.element, h("div", { className: "panel" },
    note.element,
    h("div", { className: "dock" }, undoButton, coach.checkButton, coach.hintButton, coach.answerButton),
    h("div", { className: "menu" },
      button("pencil", opened.view ? "Misread? Mend the board" : "Change the board", () => (canMend(game) ? go("/mend") : editAsText(opened)), "plain"),
      button("spark", "Let the agent solve it", startAgent, "plain"))));
  return { title: info.title, parent: "/", corner: desk.toggle, content };
}
