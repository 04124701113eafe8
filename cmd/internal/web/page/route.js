// Moves between screens. A route is the address after the #, so Back and links just work.

/** @param {string} route */
export function go(route) {
  if (location.hash === `#${route}`) dispatchEvent(new HashChangeEvent("hashchange"));
  else location.hash = route;
}

/**
 * Goes to a route, leaving the present one out of the history.
 * @param {string} route
 */
export function redirect(route) {
  history.replaceState(history.state, "", `#${route}`);
  dispatchEvent(new HashChangeEvent("hashchange"));
}

let depth = -1;

/** Numbers each new entry of the history, so that back knows whether one of ours lies behind. */
export function noteArrival() {
  depth = history.state?.depth ?? depth + 1;
  // This also drops the token, which the server has made a cookie.
  history.replaceState({ depth }, "", `/${location.hash}`);
}

/**
 * Goes back, or to a route if the page was opened at this screen.
 * @param {string} route
 */
export function back(route) {
  if (depth > 0) history.back();
  else redirect(route);
}
