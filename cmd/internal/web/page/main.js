// Shows the screen that the address names.
import { agentScreen } from "./agent.js";
import { ask } from "./api.js";
import { button, fill, h, icon } from "./dom.js";
import { editorScreen } from "./editor.js";
import { homeScreen } from "./home.js";
import { Note } from "./note.js";
import { watchForPictures } from "./open.js";
import { practiceScreen } from "./practice.js";
import { puzzleScreen } from "./puzzle.js";
import { back, noteArrival, redirect } from "./route.js";
import { typingScreen } from "./typing.js";

/**
 * A screen that has nothing to show returns the route to go to instead.
 * @type {Map<string, (visit: Visit) => Promise<PageScreen | string> | PageScreen | string>}
 */
const screens = new Map(Object.entries({
  "": homeScreen, type: typingScreen, puzzle: puzzleScreen, mend: editorScreen, agent: agentScreen, practice: practiceScreen,
}));

/** @type {Setup | undefined} */
let setup;
let leaving = new AbortController();

async function visit() {
  leaving.abort();
  const { signal } = leaving = new AbortController();
  noteArrival();
  const [route, query] = location.hash.replace(/^#\/?/, "").split("?");
  const [name, ...path] = route.split("/");
  /** @type {PageScreen | string} */
  let screen;
  try {
    setup ??= /** @type {Setup} */ (await ask("/page/setup"));
    screen = await screens.get(name)?.({ setup, path, query: new URLSearchParams(query), signal }) ?? "/";
  } catch (error) {
    screen = failedScreen(error);
  }
  if (signal.aborted) return;
  if (typeof screen === "string") redirect(screen);
  else show(screen);
}

/**
 * @param {unknown} error
 * @returns {PageScreen}
 */
function failedScreen(error) {
  const note = new Note();
  note.fail(error, button("again", "Try again", () => location.reload(), "small"));
  return { title: "Something went wrong", parent: "/", content: h("div", { className: "column" }, note.element) };
}

/** @param {PageScreen} screen */
function show({ title, parent, corner, content }) {
  const heading = h("h1", { tabIndex: -1 }, title);
  const start = parent
    ? h("button", { type: "button", className: "round", "aria-label": "Back", onclick: () => back(parent) }, icon("back"))
    : h("img", { className: "logo", src: "/icon.svg", alt: "" });
  document.title = parent ? `${title} · agentsolve` : title;
  fill(document.body, h("header", {}, start, heading, corner), h("main", {}, content));
  scrollTo(0, 0);
  heading.focus({ preventScroll: true });
}

addEventListener("hashchange", visit);
watchForPictures();
visit();
