// The screen on which a board is typed or pasted.
import { button, field, fill, h, select } from "./dom.js";
import { infoOf } from "./games.js";
import { Note } from "./note.js";
import { open, pictureButton } from "./open.js";
import { loadDraft, saveDraft } from "./store.js";

/**
 * @param {Visit} visit
 * @returns {PageScreen}
 */
export function typingScreen({ setup, query }) {
  const stored = loadDraft();
  const asked = infoOf(setup, query.get("game") ?? "")?.game;
  const draft = stored && (!asked || stored.game === asked) ? stored : { game: asked ?? "", text: "" };
  const note = new Note();
  const about = h("div", { className: "contents" });
  const text = h("textarea", { rows: 9, wrap: "off", value: draft.text, autocapitalize: "off", autocomplete: "off" });
  text.spellcheck = false;
  text.setAttribute("autocorrect", "off");

  /** @param {string} typed */
  function write(typed) {
    draft.text = typed;
    saveDraft(draft);
  }
  text.oninput = () => write(text.value);

  /** @param {string} game */
  function choose(game) {
    draft.game = game;
    const info = infoOf(setup, game);
    const example = (info ?? setup.games[0]).example ?? "";
    text.placeholder = example;
    fill(about,
      h("div", { className: "row" },
        example && button("plus", "Use the example", () => write(text.value = example), "small"),
        info?.pictures && pictureButton("Use a picture", (file) => open(file, note, game), { className: "small" })),
      info?.rules
        ? h("details", {}, h("summary", {}, `The rules of ${info.title}, and how to type it`), h("p", { className: "rules" }, info.rules))
        : h("p", { className: "aside" }, info?.grid === false ? "Write one clue on each line." : "Write one row on each line, with a dot for an empty cell."));
  }
  choose(draft.game);

  function submit() {
    if (text.value.trim()) open(text.value, note, draft.game);
    else note.say("info", "Type a board first", "The grey text shows the form.");
  }
  text.onkeydown = (event) => {
    if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) submit();
  };

  const games = [["", "Tell from the board"], ...setup.games.map((info) => [info.game, info.title])];
  const content = h("div", { className: "column" },
    field("Game", select(games, draft.game, (game) => {
      choose(game);
      saveDraft(draft);
      history.replaceState(history.state, "", "#/type");
    })),
    field("Board", text), note.element, about,
    h("div", { className: "dock" }, button("check", "Read this board", submit, "primary")));
  return { title: "Type a board", parent: "/", content };
}
