// Makes elements. Strings always become text, never markup.

/** @typedef {Node | string | false | null | undefined} Child */

/**
 * Makes an element. Properties whose names have a dash, and role, are set as attributes.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, unknown>} [properties]
 * @param {Child[]} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function h(tag, properties = {}, ...children) {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(properties)) {
    if (value === undefined) continue;
    if (name.includes("-") || name === "role") made.setAttribute(name, String(value));
    else Reflect.set(made, name, value);
  }
  return fill(made, ...children);
}

/**
 * Replaces an element's children, leaving out those that are false or missing.
 * @template {Element} E
 * @param {E} element
 * @param {Child[]} children
 */
export function fill(element, ...children) {
  element.replaceChildren(.../** @type {(Node | string)[]} */ (children.filter(Boolean)));
  return element;
}

/**
 * Draws shapes as a picture that screen readers pass over.
 * @param {Shape[]} shapes
 * @param {number} side of the shapes' box
 * @param {string} className
 */
export function picture(shapes, side, className) {
  const space = "http://www.w3.org/2000/svg";
  const svg = document.createElementNS(space, "svg");
  svg.setAttribute("viewBox", `0 0 ${side} ${side}`);
  svg.setAttribute("aria-hidden", "true");
  svg.classList.add(className);
  for (const shape of shapes) {
    const path = svg.appendChild(document.createElementNS(space, "path"));
    const attributes = { d: shape.path, fill: shape.fill ?? "none", stroke: shape.stroke ?? "none", "stroke-width": shape.width ?? 1 };
    for (const [name, value] of Object.entries(attributes)) path.setAttribute(name, String(value));
  }
  return svg;
}

const ring = "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18z";
const icons = {
  back: "M15 5l-7 7 7 7",
  next: "M9 5l7 7-7 7",
  picture: "M6 4h12a2 2 0 0 1 2 2v12a2 2 0 0 1-2 2H6a2 2 0 0 1-2-2V6a2 2 0 0 1 2-2zM4 16l5-4 4 3 3-2 4 3M15 8.5h.01",
  camera: "M5 7h3l1.5-2.5h5L16 7h3a2 2 0 0 1 2 2v8a2 2 0 0 1-2 2H5a2 2 0 0 1-2-2V9a2 2 0 0 1 2-2zM12 9.5a3.2 3.2 0 1 0 0 6.4 3.2 3.2 0 0 0 0-6.4z",
  keyboard: "M5 6h14a2 2 0 0 1 2 2v8a2 2 0 0 1-2 2H5a2 2 0 0 1-2-2V8a2 2 0 0 1 2-2zM7.5 10h.01M12 10h.01M16.5 10h.01M8 14.5h8",
  check: "M5 12.5l4.5 4.5L19 7.5",
  good: `${ring}M8 12.3l2.8 2.7L16 9.5`,
  bad: `${ring}M9 9l6 6m0-6l-6 6`,
  info: `${ring}M12 11v5m0-8h.01`,
  warning: "M12 4 2.8 19.5h18.4zM12 10v4m0 2.8h.01",
  hint: "M9.5 18h5M10.5 21h3M12 3a6 6 0 0 0-3.5 10.9c.6.5 1 1 1 1.6h5c0-.6.4-1.1 1-1.6A6 6 0 0 0 12 3z",
  eye: "M2.5 12S6 5.5 12 5.5 21.5 12 21.5 12 18 18.5 12 18.5 2.5 12 2.5 12zM12 9.5a2.5 2.5 0 1 0 0 5 2.5 2.5 0 0 0 0-5z",
  undo: "M8 5 4 9l4 4M4 9h10a5.5 5.5 0 0 1 0 11h-3",
  again: "M20 12a8 8 0 1 1-2.5-5.8M19 3v4.5h-4.5",
  plus: "M12 5v14M5 12h14",
  link: "M10 14a4 4 0 0 0 5.7 0l3-3A4 4 0 0 0 13 5.3l-1 1M14 10a4 4 0 0 0-5.7 0l-3 3a4 4 0 0 0 5.7 5.7l1-1",
  pencil: "M4 20l1-4.5L16 4.5a2.1 2.1 0 0 1 3.5 3.5L8.5 19zM14 6.5l3.5 3.5",
  spark: "M11 5l1.9 5.1L18 12l-5.1 1.9L11 19l-1.9-5.1L4 12l5.1-1.9zM19 3v4m-2-2h4",
  stop: "M8 7h8a1 1 0 0 1 1 1v8a1 1 0 0 1-1 1H8a1 1 0 0 1-1-1V8a1 1 0 0 1 1-1z",
  clock: `${ring}M12 7.5V12l3 2`,
  busy: "M12 3a9 9 0 1 0 9 9",
};

/** @typedef {keyof typeof icons} IconName */

/** @param {IconName} name */
export const icon = (name) => picture([{ path: icons[name], stroke: "currentColor", width: 2 }], 24, "icon");

/**
 * @param {IconName | undefined} iconName
 * @param {string} label
 * @param {() => unknown} onclick
 * @param {string} [className]
 */
export function button(iconName, label, onclick, className = "") {
  return h("button", { type: "button", className: `button ${className}`, onclick }, iconName && icon(iconName), h("span", {}, label));
}

/**
 * A link that looks like a button.
 * @param {IconName | undefined} iconName
 * @param {string} label
 * @param {string} route
 * @param {string} [className]
 */
export function link(iconName, label, route, className = "") {
  return h("a", { className: `button ${className}`, href: `#${route}` }, iconName && icon(iconName), h("span", {}, label));
}

/**
 * Changes the words on a button or a link.
 * @param {HTMLElement} control
 * @param {string} label
 */
export function relabel(control, label) {
  if (control.lastElementChild) control.lastElementChild.textContent = label;
}

/**
 * @param {string} label
 * @param {HTMLElement} control
 */
export const field = (label, control) => h("label", { className: "field" }, h("span", {}, label), control);

/**
 * @param {string[][]} choices each a value and its label
 * @param {string} chosen
 * @param {(value: string) => void} onchange
 */
export function select(choices, chosen, onchange) {
  const control = h("select", {}, ...choices.map(([value, label]) => h("option", { value, selected: value === chosen }, label)));
  control.onchange = () => onchange(control.value);
  return control;
}

/**
 * Calls undo on Ctrl-Z, except in a field, which has an undo of its own.
 * @param {() => unknown} undo
 * @param {AbortSignal} signal
 */
export function onUndoKey(undo, signal) {
  addEventListener("keydown", (event) => {
    if (event.key === "z" && (event.ctrlKey || event.metaKey) && !(event.target instanceof HTMLInputElement)) undo();
  }, { signal });
}

/**
 * Folds a text away under a label.
 * @param {string} label
 * @param {string} text
 */
export const folded = (label, text) => h("details", {}, h("summary", {}, label), h("pre", { tabIndex: 0 }, text));

/** @param {string} text */
export const capitalised = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/**
 * @param {number} number
 * @param {string} noun
 */
export const count = (number, noun) => `${number.toLocaleString("en")} ${noun}${number === 1 ? "" : "s"}`;
