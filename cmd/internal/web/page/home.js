// The first screen: bring a puzzle, or pick one to practise.
import { h, icon, link, picture } from "./dom.js";
import { infoOf, scriptOf } from "./games.js";
import { open, openingNote, pictureButton } from "./open.js";
import { loadGames, loadPuzzle } from "./store.js";
import { clockTime } from "./timer.js";

/** A small Queens board with a hint on it. */
function emblem() {
  const colours = ["#bba3e2", "#ffc992", "#96beff", "#b3dfa0"];
  const cells = [..."0011021122332233"].map((region, i) => {
    const colour = colours[Number(region)];
    return { path: `M${7 + 23 * (i % 4)} ${7 + 23 * Math.floor(i / 4)}h13v13h-13z`, fill: colour, stroke: colour, width: 8 };
  });
  return picture([
    ...cells,
    { path: "M31 19l-1.5-10 4.2 3.5L36.5 7l2.8 5.5L43.5 9 42 19z", fill: "#1d1b26" },
    { path: "M11 11l5 5m0-5l-5 5M57 11l5 5m0-5l-5 5M80 11l5 5m0-5l-5 5M34 34l5 5m0-5l-5 5", stroke: "#1d1b26", width: 1.4 },
    { path: "M82.5 24a12.5 12.5 0 1 0 0 25 12.5 12.5 0 0 0 0-25z", fill: "#5b4be0", stroke: "#fff", width: 2 },
    { path: "M79 33.5c0-4.5 7-4.5 7 0 0 2.5-3.5 2.5-3.5 5m0 4h0", stroke: "#fff", width: 2.2 },
  ], 98, "emblem");
}

/** @param {GameInfo} info */
async function practiceTile(info) {
  const last = loadGames().find((progress) => progress.round.puzzle.game === info.game);
  const resumes = last && !last.won && last.undo.length > 0;
  return h("li", {}, h("a", { className: "tile", href: `#/practice/${info.game}` },
    picture((await scriptOf(info))?.icon ?? [], 48, "badge"),
    h("span", {},
      h("strong", {}, info.title),
      resumes ? h("small", { className: "resumes" }, `Carry on, ${clockTime(last.seconds)}`) : h("small", {}, info.summary))));
}

/**
 * @param {Visit} visit
 * @returns {Promise<PageScreen>}
 */
export async function homeScreen({ setup, signal }) {
  signal.addEventListener("abort", () => openingNote.clear());
  /** @param {File} file */
  const take = (file) => open(file, openingNote);
  const current = infoOf(setup, loadPuzzle()?.game);
  const others = setup.games.filter((info) => !info.practice);
  const content = h("div", { className: "home" },
    h("section", { className: "hero" },
      emblem(),
      h("h2", {}, "Stuck on today’s puzzle?"),
      h("p", {}, "Bring a screenshot. Check your moves or get a nudge, with no spoilers until you ask."),
      h("div", { className: "starts" },
        pictureButton("Choose a screenshot", take, { className: "primary" }),
        pictureButton("Take a photo", take, { camera: true, className: "on-touch" }),
        link("keyboard", "Type a board", "/type")),
      h("p", { className: "on-mouse aside" }, "Or paste or drop a picture anywhere on this page."),
      openingNote.element,
      current && h("a", { className: "resume", href: "#/puzzle" }, `Back to your ${current.title} puzzle`, icon("next"))),
    h("section", {},
      h("h2", {}, "Practice"),
      h("ul", { className: "tiles-grid" }, ...await Promise.all(setup.games.filter((info) => info.practice).map(practiceTile)))),
    others.length > 0 && h("section", {},
      h("h2", {}, "It also solves"),
      h("ul", { className: "chips" }, ...others.map((info) => h("li", {}, link(undefined, info.title, `/type?game=${info.game}`, "small"))))));
  return { title: "agentsolve", content };
}
