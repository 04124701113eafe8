import { element, range } from "./dom.js";

// round.words holds the middle words in clue order, and round.ladder all seven.
export function start(card, round, table) {
  const { length, clues, ends_clue: endsClue } = round.puzzle;
  const newRung = (clue, end) => ({ clue, end, letters: Array(length).fill("") });
  const rungs = [newRung(endsClue, true), ...clues.map((clue) => newRung(clue, false)), newRung(endsClue, true)];
  if (round.rungs) rungs.splice(0, rungs.length, ...round.rungs);
  const ladder = element("div", "ladder");
  const clue = element("div", "clue");
  const clear = element("button", "", "Clear row");
  const next = element("button", "", "Next row");
  card.append(ladder, element("div", "buttons", clear, next), clue);
  let [active, caret, unlocked] = [rungs[1], 0, false];
  let dragged;

  const open = (rung) => rung.end === unlocked;
  const spells = (some, words) => {
    const typed = some.map((rung) => rung.letters.join(""));
    return [words, words.toReversed()].some((order) => String(order) === String(typed));
  };

  function select(rung, slot = 0) {
    [active, caret] = [rung, slot];
    draw();
  }

  function advance() {
    const choices = rungs.filter(open);
    select(choices.find((rung) => rung.letters.includes("")) ?? active);
  }

  function judge() {
    if (!unlocked && spells(rungs.slice(1, -1), round.ladder.slice(1, -1))) {
      unlocked = true;
      select(rungs[0]);
    }
    if (spells(rungs, round.ladder)) table.win();
  }

  table.onKey = (key) => {
    const from = rungs.indexOf(active);
    const to = from + { ArrowUp: -1, ArrowDown: 1, PageUp: -1, PageDown: 1 }[key];
    if (rungs[to] && key.startsWith("Arrow")) {
      select(unlocked ? rungs.at(to > from ? -1 : 0) : [rungs[to], active].find(open));
    } else if (rungs[to] && !unlocked && !rungs[to].end) {
      [rungs[from], rungs[to]] = [rungs[to], active];
      judge();
    } else if (key === "Backspace") {
      if (!active.letters[caret]) caret = Math.max(caret - 1, 0);
      active.letters[caret] = "";
    } else if (/^[a-z]$/i.test(key) && table.takes()) {
      active.letters[caret] = key.toUpperCase();
      if (++caret === length) advance();
      judge();
    }
    draw();
  };

  clear.onclick = () => {
    active.letters.fill("");
    select(active);
  };
  next.onclick = () => {
    const choices = rungs.filter(open);
    select(choices[(choices.indexOf(active) + 1) % choices.length]);
  };

  // A dragged rung changes places only with a neighbour, so it has to travel in steps.
  ladder.onpointermove = (event) => {
    if (!dragged) return;
    const from = rungs.indexOf(dragged);
    const to = [from - 1, from + 1].find((i) => {
      const { top, bottom } = ladder.children[i].getBoundingClientRect();
      return !rungs[i].end && event.clientY >= top && event.clientY <= bottom;
    });
    if (to === undefined) return;
    [rungs[from], rungs[to]] = [rungs[to], dragged];
    draw();
  };
  ladder.onpointerup = () => {
    if (dragged) judge();
    dragged = undefined;
  };

  function drawHandle(rung, side) {
    const handle = element("span", `handle ${side}`);
    handle.onpointerdown = (event) => {
      if (unlocked || !table.takes()) return;
      ladder.setPointerCapture(event.pointerId);
      dragged = rung;
      select(rung);
    };
    return handle;
  }

  function drawRung(rung) {
    if (rung.end && !unlocked) return element("div", "rung end", element("span", "padlock"));
    const slots = range(length).map((i) => {
      const slot = element("span", rung === active && i === caret ? "slot caret" : "slot", rung.letters[i]);
      slot.onpointerdown = () => open(rung) && select(rung, i);
      return slot;
    });
    if (rung.end) return element("div", "rung end", ...slots);
    const handles = ["left", "right"].map((side) => drawHandle(rung, side));
    return element("div", rung === active ? "rung active" : "rung", ...slots, ...handles);
  }

  function draw() {
    ladder.replaceChildren(...rungs.map(drawRung));
    clue.textContent = active.clue;
  }

  judge();
  draw();
  return { save: () => ({ rungs }), active: () => rungs.indexOf(active) };
}
