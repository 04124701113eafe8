// Takes a picture or a text from the player, has it read, and goes to the puzzle.
import { ask } from "./api.js";
import { button, h } from "./dom.js";
import { Note } from "./note.js";
import { go } from "./route.js";
import { savePuzzle } from "./store.js";

/** Tells of the reading, on the home screen. */
export const openingNote = new Note();

let reading = new AbortController();

/**
 * Scales a photograph down, so that it is sent and read sooner, and turns a format that
 * only this browser knows, such as HEIC, into JPEG. Anything else is sent as it is.
 * @param {Blob} file
 * @returns {Promise<Blob>}
 */
async function shrink(file) {
  const known = /^image\/(png|jpeg|webp|gif|bmp)$/.test(file.type);
  if (known && file.size < 200_000) return file;
  const bitmap = await createImageBitmap(file).catch(() => undefined);
  if (!bitmap) return file;
  const most = file.type === "image/png" && file.size < 8e6 ? 15e6 : 5e6;
  const scale = Math.min(1, Math.sqrt(most / (bitmap.width * bitmap.height)));
  const canvas = h("canvas", { width: Math.floor(bitmap.width * scale), height: Math.floor(bitmap.height * scale) });
  const pen = known && scale === 1 ? null : canvas.getContext("2d");
  if (pen) {
    Object.assign(pen, { imageSmoothingQuality: "high", fillStyle: "#fff" });
    pen.fillRect(0, 0, canvas.width, canvas.height);
    pen.drawImage(bitmap, 0, 0, canvas.width, canvas.height);
  }
  bitmap.close();
  return pen ? new Promise((resolve) => { canvas.toBlob((blob) => resolve(blob ?? file), "image/jpeg", 0.93); }) : file;
}

/**
 * Has the server read an input.
 * @param {Blob | string} input
 * @param {string} game "" lets the server tell
 * @param {AbortSignal} signal
 * @returns {Promise<Opened>}
 */
export async function read(input, game, signal) {
  return ask(`/page/open?${new URLSearchParams({ game })}`, input instanceof Blob ? await shrink(input) : input, signal);
}

/**
 * Reads an input and shows it, in the editor if it was refused.
 * @param {Blob | string} input
 * @param {Note} note
 * @param {string} [game]
 */
export async function open(input, note, game = "") {
  reading.abort();
  const { signal } = reading = new AbortController();
  note.wait("Reading the board…");
  try {
    const opened = await read(input, game, signal);
    savePuzzle(opened);
    note.clear();
    go(opened.refusal ? "/mend" : "/puzzle");
  } catch (error) {
    note.fail(error);
  }
}

/**
 * Makes a button that asks for a picture.
 * @param {string} label
 * @param {(file: File) => void} take
 * @param {{camera?: boolean, className?: string}} [options]
 */
export function pictureButton(label, take, { camera, className } = {}) {
  const input = h("input", { type: "file", accept: "image/*", hidden: true });
  if (camera) input.setAttribute("capture", "environment");
  input.onchange = () => {
    if (input.files?.[0]) take(input.files[0]);
    input.value = "";
  };
  return h("span", { className: "contents" }, button(camera ? "camera" : "picture", label, () => input.click(), className), input);
}

/** Opens whatever is pasted or dropped on any screen. */
export function watchForPictures() {
  /** @param {Blob | string} input */
  const openAtHome = (input) => {
    if (!openingNote.element.isConnected) go("/");
    open(input, openingNote);
  };
  addEventListener("paste", (event) => {
    const typing = event.target instanceof Element && event.target.matches("input, textarea");
    const text = event.clipboardData?.getData("text/plain");
    // Cells copied from a spreadsheet come as text and as a picture of that text.
    const input = text?.includes("\t") ? text : event.clipboardData?.files[0] ?? text;
    if (!input || (typeof input === "string" && (typing || !openingNote.element.isConnected))) return;
    event.preventDefault();
    openAtHome(input);
  });
  addEventListener("dragover", (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    document.body.classList.add("dropping");
  });
  addEventListener("dragleave", (event) => document.body.classList.toggle("dropping", event.relatedTarget !== null && document.body.matches(".dropping")));
  addEventListener("drop", (event) => {
    document.body.classList.remove("dropping");
    if (!event.dataTransfer?.files[0]) return;
    event.preventDefault();
    openAtHome(event.dataTransfer.files[0]);
  });
}
