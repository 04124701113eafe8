import { element } from "./dom.js";

const blues = ["#a7cfff", "#86b9f8", "#68a8f9", "#4896f4", "#2c77d6"];

export function start(card, round, table) {
  const { clues } = round.puzzle;
  const bands = element("div", "bands");
  const guesses = element("div", "guesses");
  const input = element("input");
  const counter = element("span");
  const form = element("form", "ask", input, counter);
  input.placeholder = input.ariaLabel = "Guess the category...";
  card.append(bands, guesses, form);
  let misses = 0;
  const tried = [];

  function draw(over) {
    bands.replaceChildren(...clues.map((clue, i) => {
      const band = over || i <= misses ? element("div", "", clue) : element("div", "hidden", `CLUE ${i + 1}`);
      band.style.background = blues[i];
      return band;
    }));
    counter.textContent = `${misses + 1} of ${clues.length}`;
    if (over) {
      bands.append(element("div", "category", round.category));
      form.remove();
    }
  }

  form.onsubmit = (event) => {
    event.preventDefault();
    const guess = input.value.trim();
    if (guess && table.takes()) judge(guess);
  };

  function judge(guess) {
    tried.push(guess);
    const right = guess.toLowerCase().split(/\W+/).some((word) => round.words.includes(word));
    guesses.append(element(right ? "span" : "s", "", guess));
    input.value = "";
    if (right) table.win();
    else misses++;
    draw(right || misses === clues.length);
  }

  draw(false);
  round.guesses?.forEach((guess) => judge(guess));
  return { save: () => ({ guesses: tried }) };
}
