// Shows each round that the server sends, and reports what happens in it.
//
// A game is a module with start(card, round, table). It draws itself in card,
// asks table.takes() before it acts on a move, may set table.onKey, and calls
// table.win() when its own rules say that the round is won.
import { element } from "./dom.js";

const status = document.querySelector("#status");
let state = {};
let table = {};
let reports = 0;

// report sends the whole state, numbered because requests may overtake each other.
function report(change) {
  Object.assign(state, change, { sequence: performance.timeOrigin + ++reports });
  fetch("state", { method: "POST", body: JSON.stringify(state) });
}

function newTable(round) {
  let moves = 0;
  return {
    takes: () => !state.won && !round.drop?.includes(++moves),
    win() {
      status.textContent = "Solved";
      report({ won: true });
    },
  };
}

async function show({ number, round }) {
  const game = await import(`./games/${round.puzzle.game}.js`);
  const card = element("div", "card");
  card.style.left = `${round.shift ?? 0}px`;
  document.querySelector("#title").textContent = round.puzzle.game;
  document.querySelector("main").replaceChildren(card);
  status.textContent = "";
  state = { round: number, zoom: devicePixelRatio, presses: 0, strays: 0, keys: "" };
  table = newTable(round);
  game.start(card, round, table);
  // This pixel tells a test which round has reached the screen.
  document.querySelector("#stamp").style.background = `rgb(255 255 ${number % 256})`;
}

addEventListener("pointerdown", (event) => {
  const stray = event.target.closest(".card") ? 0 : 1;
  report({ presses: state.presses + 1, strays: state.strays + stray });
}, true);

addEventListener("keydown", (event) => {
  report({ keys: state.keys + (event.key.length === 1 ? event.key : `<${event.key}>`) });
  if (!event.ctrlKey && !event.metaKey) table.onKey?.(event.key);
});

new EventSource("rounds").onmessage = (event) => show(JSON.parse(event.data));
