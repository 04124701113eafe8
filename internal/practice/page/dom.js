// element makes an element. Children that are strings become text, never markup.
export function element(tag, className = "", ...children) {
  const made = document.createElement(tag);
  made.className = className;
  made.append(...children);
  return made;
}

// range returns 0, 1, ... count-1.
export function range(count) {
  return [...Array(count).keys()];
}
