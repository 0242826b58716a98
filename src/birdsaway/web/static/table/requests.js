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
