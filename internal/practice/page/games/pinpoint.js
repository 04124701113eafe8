// Pinpoint, as a Game.
export { start } from "/boards/pinpoint.js";

/** @type {Export["icon"]} */
export const icon = ["#a7cfff", "#68a8f9", "#4896f4", "#2c77d6"].map((stroke, i) => (
  { path: `M${7 + 4 * i} ${7.5 + 11 * i}H${41 - 4 * i}`, stroke, width: 9 }
));

export const instructions = "Guess what the clues have in common. Each miss shows another clue.";

/** @type {Export["describe"]} */
export function describe({ puzzle, guesses = [], category }) {
  const clue = puzzle.clues[guesses.length];
  return clue ? `Clue ${guesses.length + 1}: ${clue}` : `The category was: ${category}`;
}

/** @type {Export["hint"]} */
export function hint({ words: [word], category }, level) {
  if (level === 1) return `The key word has ${word.length} letters.`;
  return level === 2 ? `The key word starts with ${word[0].toUpperCase()}.` : `The category is: ${category}.`;
}
