// Talking to the server.
import { toast } from "./dom.js";

/** The server said no. Each of `faults` has a `message`, a `path`, and perhaps a `rule`. */
export class Refused extends Error {
  constructor(status, faults) {
    super(faults.map((fault) => fault.message).join(" "));
    this.status = status;
    this.faults = faults;
  }
}

const failure = (status, message) => new Refused(status, [{ message, path: [] }]);

export async function send(method, url, body) {
  const json =
    body === undefined
      ? {}
      : { headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) };
  // With no referrer, only this mode makes every browser say where the request came from.
  const response = await fetch(url, { method, mode: "cors", ...json }).catch(() => {
    throw failure(0, "The table is not answering. Is birdsaway still running?");
  });
  if (response.status >= 500)
    throw failure(response.status, "The table hit a fault of its own. Its terminal says more.");
  const answer = await response.json();
  if (!response.ok) throw new Refused(response.status, answer.faults);
  return answer;
}

export function get(url, query = {}) {
  const pairs = Object.entries(query).flatMap(([key, value]) =>
    [value ?? []].flat().map((each) => [key, each]),
  );
  return send("GET", pairs.length ? `${url}?${new URLSearchParams(pairs)}` : url);
}

export const post = (url, body = {}) => send("POST", url, body);

/** Wrap a job so that one runs at a time, and calls made meanwhile become one more run. */
export function latest(job) {
  let running = null;
  let waiting = null;
  async function drain() {
    try {
      while (waiting) {
        const args = waiting;
        waiting = null;
        await job(...args);
      }
    } finally {
      running = null;
    }
  }
  return (...args) => {
    waiting = args;
    return (running ??= drain());
  };
}

/** A click handler that ignores a double click, and clicks made while it is at work. */
export function once(job) {
  let busy = false;
  return async (event) => {
    event?.preventDefault();
    if (busy || event?.detail > 1) return;
    busy = true;
    try {
      await job(event);
    } finally {
      busy = false;
    }
  };
}

// A refusal that no form shows is still said.
addEventListener("unhandledrejection", (event) => {
  if (!(event.reason instanceof Refused)) return;
  event.preventDefault();
  toast(event.reason.message, true);
});
