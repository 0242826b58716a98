// Requests to this seat. One that gets no answer marks the screen as behind, which sync.js mends.
import { get, send } from "../api.js";
import { pause, Refused, refusedWith, uniqueId } from "../requests.js";
import { API } from "./seat.js";
import { update } from "./store.js";

/** @import {Answers} from "#api" */
/**
 * @template {string} Method
 * @template {string} Path
 * @typedef {Answers[`${Method} /api/table/{battle}/{token}${Path}` & keyof Answers]} Answer
 */

const GRACE_MS = 30_000;
const RETRY_MS = 250;
const PAGE_ID = uniqueId();
let underWay = new AbortController();

/**
 * Give up, after a while, on the requests that are under way. Honest work may take any time, so
 * this is only for when the network has been down, and may have dropped them without a word.
 */
export function doubtOldRequests() {
  const old = underWay;
  underWay = new AbortController();
  setTimeout(() => old.abort(), GRACE_MS);
}

/**
 * @param {unknown} error
 * @returns {never}
 */
function fallBehind(error) {
  if (error instanceof Refused && error.isPassing && error.status !== 429) update({ behind: true });
  throw error;
}

/** @type {<Path extends string>(path: Path, query?: object, signal?: AbortSignal) => Promise<Answer<"GET", Path>>} */
export const read = (path, query = {}, signal = underWay.signal) =>
  get(API + path, query, signal).catch(fallBehind);

/** @type {<Path extends string>(path: Path, body: object, method?: string) => Promise<Answer<"POST", Path>>} */
export const submit = (path, body, method = "POST") =>
  send(method, API + path, body, underWay.signal).catch(fallBehind);

/**
 * Ask for a long job. It waits its turn while it is `wanted`, and gives nothing if this page asks
 * for a newer one of the same kind.
 * @template {string} Path
 * @param {Path} path
 * @param {object} body
 * @param {() => boolean} wanted
 */
export async function submitLong(path, body, wanted) {
  while (wanted()) {
    try {
      return await submit(path, { ...body, page: PAGE_ID + path });
    } catch (error) {
      if (refusedWith(error, 409)) break;
      if (!refusedWith(error, 429)) throw error;
      await pause(RETRY_MS);
    }
  }
  return undefined;
}
