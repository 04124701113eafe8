// The screen on which a model solves the player's puzzle, step by step.
import { follow, latestOnly, Problem } from "./api.js";
import { Coach } from "./coach.js";
import { Desk } from "./desk.js";
import { button, count, fill, h } from "./dom.js";
import { infoOf, scriptOf } from "./games.js";
import { modelAdvice, Note, sentence } from "./note.js";
import { go } from "./route.js";
import { loadPuzzle, savePuzzle } from "./store.js";

/** Only a tap starts a run, which may cost money. A reload, Back or a link never does. */
let requested = false;

export function startAgent() {
  requested = true;
  go("/agent");
}

/**
 * Shows an event, if it has anything for a person to read.
 * @param {AgentEvent} event
 */
function entryFor({ kind, step, tool, text = "", thought, outcome }) {
  /** @type {(title: string, body: HTMLElement) => HTMLElement} */
  const entry = (title, body) => h("li", { className: kind }, h("small", {}, `Step ${step} · ${title}`), body);
  const code = () => h("pre", { tabIndex: 0 }, text.trim());
  switch (kind) {
    case "reply": return thought && entry("Thinks", h("p", {}, thought));
    case "action": return entry({ run_go: "Runs a program", final_answer: "Gives an answer" }[tool ?? ""] ?? `Calls ${tool}`, code());
    case "observation": return entry(outcome === "passed" ? "Passes the rules" : "Is told", code());
    case "notice": return entry("Notice", h("p", {}, sentence(text)));
    case "fallback": return entry("The built-in solver takes over", h("p", {}, sentence(text)));
    default: return undefined;
  }
}

/**
 * @param {Visit} visit
 * @returns {Promise<PageScreen | string>}
 */
export async function agentScreen({ setup, signal }) {
  const startNow = requested;
  requested = false;
  const opened = loadPuzzle();
  const info = infoOf(setup, opened?.game);
  if (!opened || !info?.grid || opened.refusal) return "/puzzle";
  const note = new Note();
  const screen = { title: "The agent", parent: "/puzzle" };
  if (!setup.model) {
    note.say("info", "This server has no model yet", "The agent is a language model that writes a program for your puzzle, while you watch. Hints and answers need none.", modelAdvice());
    return { ...screen, content: h("div", { className: "column" }, note.element) };
  }

  const game = await scriptOf(info);
  const newSignal = latestOnly(signal);
  const steps = h("ol", { className: "steps", "aria-label": "The agent's steps", "aria-live": "polite" });
  const [answer, dock] = [h("div", { className: "contents" }), h("div", { className: "dock" })];

  /** @param {Solution} solution */
  function showSolution(solution) {
    const { steps: taken = 0, input_tokens: input = 0, output_tokens: output = 0 } = solution.agent ?? {};
    const cost = input + output > 0 ? `It used ${count(input + output, "token")}.` : "";
    if (solution.solved_by === "agent") note.say("good", `Solved in ${count(taken, "step")}`, `The answer has been checked against the rules. ${cost}`);
    else note.say("warning", "The model found no answer", `This one is the built-in solver’s, checked against the rules. ${cost}`);
    if (!opened) return;
    // The agent was given the puzzle without the player's moves.
    const desk = new Desk(game, { ...opened, round: { puzzle: opened.round.puzzle, colours: opened.round.colours } }, signal);
    const told = new Note();
    fill(answer, desk.element, (!game || game.narrate) && told.element);
    new Coach(desk, told, () => {}, signal).showAnswer(solution);
  }

  /** @param {AgentLine} line */
  function show(line) {
    if (line.event) steps.append(entryFor(line.event) || "");
    else if (line.error) note.fail(new Problem(line.error));
    else showSolution(/** @type {Solution} */ (line));
  }

  /** @param {HTMLElement} control */
  function offer(control) {
    const focused = dock.contains(document.activeElement);
    fill(dock, control);
    if (focused) control.focus();
  }

  const idle = () => offer(button("spark", opened.run ? "Run it again" : "Start", run, "primary"));

  function stop() {
    newSignal();
    note.say("info", "Stopped", "The model is no longer being asked.");
    idle();
  }

  async function run() {
    if (!opened) return;
    const latest = newSignal();
    opened.run = [];
    fill(steps);
    fill(answer);
    note.say("busy", `Asking ${setup.model}…`);
    offer(button("stop", "Stop", stop));
    try {
      for await (const line of follow("/page/solve?agent=true&stream=true", opened.round.puzzle, latest)) {
        opened.run.push(line);
        savePuzzle(opened);
        show(line);
        note.reveal();
      }
    } catch (error) {
      note.fail(error);
    }
    if (!latest.aborted) idle();
  }

  if (startNow) {
    run();
  } else {
    note.say("info", opened.run ? "The run was stopped" : `${setup.model} is ready`, "It writes a program for your puzzle, and the rules check what comes out.");
    // The desk draws itself only once it is on the page.
    setTimeout(() => opened.run?.forEach(show));
    idle();
  }
  return { ...screen, content: h("div", { className: "column" }, steps, note.element, answer, dock) };
}
