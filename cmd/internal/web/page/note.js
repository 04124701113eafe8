// The place on each screen where the page speaks: verdicts, hints and errors.
import { Problem } from "./api.js";
import { capitalised, fill, h, icon } from "./dom.js";

/** @typedef {"info" | "good" | "bad" | "hint" | "warning" | "busy" | "eye"} Tone */

/** The page's own cures, by the setting that would mend a failure. */
const cures = new Map(Object.entries({
  lengths: "You can also type the word lengths.",
  clues: "You can also type the clues.",
  words: "Type the words that you know, with ? for a missing letter.",
  extra_words: "If the game uses a word that we lack, the command line takes it with --words.",
  game: "Choose that game, or let the page tell.",
  model_name: "Start the server again with another --model.",
  protocol: "Start the server again with --protocol react.",
  max_tokens: "Start the server again with a higher --max-tokens.",
  timeout: "The command line can be given longer.",
}));

/** The headlines of failures, by their kind. */
const headlines = new Map(Object.entries({
  no_board: "Try another picture",
  bad_input: "That can't be read",
  unsure_reading: "Check this reading",
  no_solution: "This board has no solution",
  too_large: "That is too large",
  busy: "The server is busy",
  timeout: "That took too long",
  offline: "No connection",
  unauthorized: "Scan the code again",
  service: "The model's service failed",
  agent_failed: "The model found no answer",
}));

/**
 * Makes a sentence of a message from the server.
 * @param {string} message
 */
export const sentence = (message) => capitalised(message) + (/[.?!]$/.test(message) ? "" : ".");

/** Says how to give the server a model. */
export function modelAdvice() {
  return h("div", { className: "advice" },
    h("p", {}, "For a free one on your own computer, install Ollama and run:"),
    h("pre", {}, "ollama pull qwen3\nagentsolve serve --provider ollama --model qwen3"),
    h("p", {}, "Or, with a key in OPENAI_API_KEY:"),
    h("pre", {}, "agentsolve serve --model gpt-4o"),
    h("p", {}, "For a phone, add --lan. The key stays on the computer."));
}

export class Note {
  element = h("div", { className: "note", role: "status" });
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #waiting;

  /**
   * An icon goes with each tone, so that no meaning rests on colour.
   * @param {Tone} tone
   * @param {string} headline
   * @param {import("./dom.js").Child[]} more strings become paragraphs
   */
  say(tone, headline, ...more) {
    clearTimeout(this.#waiting);
    this.element.dataset.tone = tone;
    const body = more.map((part) => (part && typeof part === "string" ? h("p", {}, part) : part));
    fill(this.element, icon(tone), h("div", {}, headline && h("strong", {}, headline), ...body));
  }

  clear() {
    clearTimeout(this.#waiting);
    fill(this.element);
  }

  /**
   * Says that work is under way, unless it ends before anyone would notice.
   * @param {string} text
   */
  wait(text) {
    clearTimeout(this.#waiting);
    this.#waiting = setTimeout(() => this.say("busy", text), 250);
  }

  /**
   * Shows an error with its cure. A request that was called off is no error.
   * @param {unknown} error
   * @param {import("./dom.js").Child[]} more
   */
  fail(error, ...more) {
    if (error instanceof DOMException && error.name === "AbortError") return;
    /** @type {Failure} */
    const failure = error instanceof Problem ? error.failure : { kind: "internal", message: `${error}; reload the page` };
    const text = [sentence(failure.message), cures.get(failure.setting ?? "")].join(" ");
    const partial = failure.partial && `It got as far as ${failure.partial.join(", ")}.`;
    if (failure.setting === "model") this.say("info", "This needs a language model", text, modelAdvice());
    else this.say("warning", headlines.get(failure.kind) ?? "That didn't work", text, partial, ...more);
    this.reveal();
  }

  /** Scrolls no further than it takes to show the note. */
  reveal() {
    this.element.scrollIntoView({ block: "nearest", behavior: matchMedia("(prefers-reduced-motion)").matches ? "auto" : "smooth" });
  }
}
