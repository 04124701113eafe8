// The screen of a practice game. Its route names the puzzle, so it is also the link to it.
import { ask } from "./api.js";
import { Coach } from "./coach.js";
import { Desk } from "./desk.js";
import { button, capitalised, count, field, fill, h, onUndoKey, select } from "./dom.js";
import { infoOf, scriptOf } from "./games.js";
import { Note } from "./note.js";
import { redirect } from "./route.js";
import { loadGames, mostUndos, saveGame } from "./store.js";
import { clockTime, timer } from "./timer.js";

/**
 * @param {GameInfo} info
 * @param {URLSearchParams} query the size, difficulty and seed
 * @param {Record<string, string>} [changes]
 */
function routeOf(info, query, changes) {
  const settings = { size: query.get("size"), difficulty: query.get("difficulty"), seed: query.get("seed"), ...changes };
  const given = /** @type {string[][]} */ (Object.entries(settings).filter(([, value]) => value));
  return `/practice/${info.game}?${new URLSearchParams(given)}`;
}

/**
 * The route of another puzzle. Rounds that are written, not generated, come in turn.
 * @type {typeof routeOf}
 */
function nextRoute(info, query, changes) {
  const seed = info.sizes ? Math.floor(Math.random() * 1e6) : Number(query.get("seed") ?? -1) + 1;
  return routeOf(info, query, { ...changes, seed: String(seed) });
}

/**
 * The choice of size and difficulty.
 * @param {GameInfo} info
 * @param {URLSearchParams} query
 */
function chooser(info, query) {
  /** @type {(name: string, choices: string[][], usual: string) => HTMLElement} */
  const choice = (name, choices, usual) => field(capitalised(name), select(choices, query.get(name) ?? usual, (value) => redirect(nextRoute(info, query, { [name]: value }))));
  return h("div", { className: "row chooser" },
    info.sizes && choice("size", info.sizes.map((size) => [String(size), `${size} × ${size}`]), String(info.usual_size)),
    info.difficulties && choice("difficulty", [["", "Any"], ...info.difficulties.map((name) => [name, capitalised(name)])], ""));
}

/**
 * Offers the link to this puzzle. A page on a local network may not use the clipboard,
 * so the link is also shown.
 * @param {Note} note
 */
async function share(note) {
  const address = h("input", { value: location.href, readOnly: true, "aria-label": "The link to this puzzle", onfocus: () => address.select() });
  const copied = await navigator.clipboard?.writeText(location.href).then(() => true, () => false);
  note.say("info", copied ? "Link copied" : "Copy this link", "It opens the same puzzle for anyone who can use this server.", address);
  address.focus();
}

/**
 * @param {Progress} progress
 * @param {Game} game
 * @param {{info: GameInfo, query: URLSearchParams, signal: AbortSignal}} visit
 */
function play(progress, game, { info, query, signal }) {
  /** @param {string} [saved] */
  const roundAt = (saved) => ({ ...progress.round, ...JSON.parse(saved ?? "{}") });
  const desk = new Desk(game, { round: roundAt(progress.now) }, signal);
  const stage = /** @type {import("./stage.js").Stage} */ (desk.stage);
  const note = new Note();
  const dock = h("div", { className: "dock" });
  const coach = new Coach(desk, note, greet, signal);
  const undoButton = button("undo", "Undo", undo);
  const next = () => redirect(nextRoute(info, query));
  progress.now = stage.saved;

  function greet() {
    const help = progress.sawAnswer ? "You had a look at the answer." : `With ${progress.hints ? count(progress.hints, "hint") : "no hints"}.`;
    if (progress.won) note.say("good", `Solved in ${clockTime(progress.seconds)}`, help);
    else note.say("info", "", game.instructions ?? stage.instructions);
  }

  function update() {
    saveGame(progress);
    undoButton.setAttribute("aria-disabled", String(progress.undo.length === 0));
  }

  function undo() {
    if (progress.won || progress.undo.length === 0) return;
    coach.rest();
    progress.now = progress.undo.pop();
    stage.show(roundAt(progress.now));
    update();
  }

  function restart() {
    saveGame({ route: progress.route, round: progress.round, undo: [], seconds: 0, hints: 0 });
    redirect(progress.route);
  }

  function celebrate() {
    progress.won = true;
    desk.finish();
    desk.element.classList.add("won");
    coach.rest();
    fill(dock, button("link", "Share", () => share(note)), button("next", "Next puzzle", next, "primary"));
    update();
  }

  stage.onMove = () => {
    progress.undo = [...progress.undo, progress.now ?? "{}"].slice(-mostUndos);
    progress.now = stage.saved;
    coach.moved();
    update();
  };
  stage.onWin = celebrate;
  coach.onHelp = (help) => {
    if (progress.won) return;
    if (help === "hint") progress.hints++;
    else progress.sawAnswer = true;
    update();
  };
  onUndoKey(undo, signal);

  fill(dock, undoButton, info.grid && coach.checkButton, coach.hintButton);
  if (progress.won) celebrate();
  update();
  coach.answerButton.classList.add("plain");
  const content = h("div", { className: "play" }, desk.element, h("div", { className: "panel" },
    note.element, dock, chooser(info, query),
    h("div", { className: "menu" },
      button("plus", "New puzzle", next, "plain"),
      button("again", "Start again", restart, "plain"),
      button("link", "Link to this puzzle", () => share(note), "plain"),
      info.grid && coach.answerButton)));
  return { content, corner: timer(progress, update, signal) };
}

/**
 * @param {Visit} visit
 * @returns {Promise<PageScreen | string>}
 */
export async function practiceScreen({ setup, path, query, signal }) {
  const info = infoOf(setup, path[0]);
  const game = info?.practice && await scriptOf(info);
  if (!info || !game) return "/";
  if (!query.has("seed")) {
    const last = query.size > 0 ? undefined : loadGames().find((progress) => progress.round.puzzle.game === info.game);
    return last && !last.won ? last.route : nextRoute(info, last ? new URLSearchParams(last.route.split("?")[1]) : query);
  }

  const screen = { title: info.title, parent: "/" };
  const route = routeOf(info, query);
  const kept = loadGames().find((progress) => progress.route === route);
  if (kept) return { ...screen, ...play(kept, game, { info, query, signal }) };

  // A hard puzzle may take seconds to make, so the screen is shown first.
  const note = new Note();
  const [corner, content] = [h("div"), h("div", { className: "contents" }, h("div", { className: "column" }, note.element))];
  note.wait("Making a puzzle…");
  ask(`/page/round?game=${info.game}&${route.split("?")[1]}`, "", signal).then((round) => {
    const made = play({ route, round, undo: [], seconds: 0, hints: 0 }, game, { info, query, signal });
    fill(corner, made.corner);
    fill(content, made.content);
  }).catch((error) => note.fail(error, chooser(info, query)));
  return { ...screen, corner, content };
}
