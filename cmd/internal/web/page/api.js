// Talks to the server.

/** A Problem is a failure that the server has explained, or that kept it from answering. */
export class Problem extends Error {
  /** @param {Failure} failure */
  constructor(failure) {
    super(failure.message);
    this.failure = failure;
  }
}

/**
 * Sends a request, again if the server is busy for a moment.
 * @param {string} path
 * @param {Blob | string | object | undefined} body with none, the method is GET
 * @param {AbortSignal} [signal]
 */
async function send(path, body, signal) {
  const content = body === undefined || body instanceof Blob || typeof body === "string" ? body : JSON.stringify(body);
  for (let tries = 1; ; tries++) {
    const response = await fetch(path, { method: body === undefined ? "GET" : "POST", body: content, signal }).catch((error) => {
      throw signal?.aborted ? error : offline();
    });
    if (response.ok) return response;
    if (response.status !== 429 || tries === 3) throw new Problem((await response.json()).error);
    await new Promise((resolve) => { setTimeout(resolve, 400 * tries); });
  }
}

function offline() {
  return new Problem({ kind: "offline", message: "the server can't be reached; check that “agentsolve serve” is still running, and that you are on its network" });
}

/**
 * @param {string} path
 * @param {Blob | string | object} [body]
 * @param {AbortSignal} [signal]
 * @returns {Promise<any>}
 */
export async function ask(path, body, signal) {
  return (await send(path, body, signal)).json();
}

/**
 * Yields each line of a streamed reply as it comes.
 * @param {string} path
 * @param {object} body
 * @param {AbortSignal} signal
 * @returns {AsyncGenerator<any>}
 */
export async function* follow(path, body, signal) {
  const response = await send(path, body, signal);
  const reader = response.body?.pipeThrough(new TextDecoderStream()).getReader();
  for (let rest = ""; reader;) {
    const { value, done } = await reader.read().catch((error) => { throw signal.aborted ? error : offline(); });
    if (done) return;
    const lines = (rest + value).split("\n");
    rest = lines.pop() ?? "";
    for (const line of lines) yield JSON.parse(line);
  }
}

/**
 * Returns a function that gives a new signal each time, and ends the one before. All
 * end with the screen's own. It keeps a slow reply from overwriting a newer one.
 * @param {AbortSignal} screen
 */
export function latestOnly(screen) {
  let controller = new AbortController();
  screen.addEventListener("abort", () => controller.abort());
  return () => {
    controller.abort();
    controller = new AbortController();
    if (screen.aborted) controller.abort();
    return controller.signal;
  };
}
