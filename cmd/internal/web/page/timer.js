// The clock of a practice game. It runs only while the game is in sight.
import { h, icon } from "./dom.js";

/** @param {number} seconds */
export function clockTime(seconds) {
  return `${Math.floor(seconds / 60)}:${String(Math.floor(seconds % 60)).padStart(2, "0")}`;
}

/**
 * Counts up progress.seconds until the game is won or left.
 * @param {Progress} progress
 * @param {() => void} onTick
 * @param {AbortSignal} signal
 */
export function timer(progress, onTick, signal) {
  const face = h("span", {}, clockTime(progress.seconds));
  let last = performance.now();
  const ticking = setInterval(() => {
    const now = performance.now();
    // A phone that slept has not played meanwhile.
    const passed = Math.min((now - last) / 1000, 2);
    last = now;
    if (document.hidden || progress.won) return;
    progress.seconds += passed;
    if (face.textContent === clockTime(progress.seconds)) return;
    face.textContent = clockTime(progress.seconds);
    onTick();
  }, 250);
  signal.addEventListener("abort", () => clearInterval(ticking));
  return h("div", { className: "timer", role: "timer", "aria-label": "Time played" }, icon("clock"), face);
}
