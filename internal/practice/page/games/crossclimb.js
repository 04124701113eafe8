// Crossclimb, as a Game.
export { start } from "/boards/crossclimb.js";

/** @type {Export["icon"]} */
export const icon = [
  { path: "M8 7h32M8 41h32", stroke: "#f5b183", width: 8 },
  { path: "M8 18.3h26M14 29.7h26", stroke: "#4fb6c8", width: 8 },
];

export const instructions = "Answer each clue, then move the rows until neighbours differ in one letter.";

/** @type {Export["describe"]} */
export function describe({ rungs }, [row]) {
  return `Row ${row + 1}: ${rungs[row].clue}. ${rungs[row].letters.map((/** @type {string} */ letter) => letter || "blank").join(" ")}`;
}

/** @type {Export["keys"]} */
export function keys() {
  const [top, middle, bottom] = ["QWERTYUIOP", "ASDFGHJKL", "ZXCVBNM"].map((row) => [...row].map((key) => ({ key, label: key })));
  return [
    top,
    [...middle, { key: "Backspace", label: "⌫", name: "Erase" }],
    [{ key: "PageUp", label: "↑", name: "Move the row up" }, ...bottom, { key: "PageDown", label: "↓", name: "Move the row down" }],
  ];
}

/** @type {Export["hint"]} */
export function hint({ puzzle, words, ladder, rungs }, level, active) {
  const { clue, end, letters } = rungs[active];
  const upsideDown = rungs[1].letters.join("") !== ladder[1];
  const word = end ? ladder.at((active === 0) === upsideDown ? -1 : 0) : words[puzzle.clues.indexOf(clue)];
  if (letters.join("") === word) return "This row is right. Neighbouring rows must differ in one letter.";
  return level < 3 ? `This row starts with ${word.slice(0, level)}.` : `This row is ${word}.`;
}
