// Requests to this seat. One that gets no answer marks the screen as behind, which sync.js mends.
import { get, Refused, send } from "../api.js";
import { API, update } from "./store.js";

// A network that drops silently would otherwise leave a request waiting for ever.
const PATIENCE_MS = 30_000;

/** @param {(signal: AbortSignal) => Promise<any>} request */
async function watched(request) {
  try {
    return await request(AbortSignal.timeout(PATIENCE_MS));
  } catch (error) {
    if (error instanceof Refused && (!error.status || error.status >= 500))
      update({ behind: true });
    throw error;
  }
}

export const read = (path = "", query = {}) => watched((signal) => get(API + path, query, signal));

export const submit = (path = "", body = {}, method = "POST") =>
  watched((signal) => send(method, API + path, body, signal));

/**
 * @param {unknown} error
 * @param {number} status
 * @returns {error is Refused}
 */
export const refusedWith = (error, status) => error instanceof Refused && error.status === status;

// The server drops this page's older work, and not that of others who share the seat.
const page = crypto.getRandomValues(new Uint32Array(2)).join("-");
const RETRY_MS = 250;

/** A long job. It waits its turn while it is `wanted`, and gives nothing if a newer one takes over. */
export async function submitLong(path = "", body = {}, wanted = () => true) {
  while (wanted()) {
    try {
      return await submit(path, { ...body, page });
    } catch (error) {
      if (refusedWith(error, 409)) break;
      if (!refusedWith(error, 429)) throw error;
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    }
  }
  return undefined;
}
