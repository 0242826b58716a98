// Requests to this seat. One that gets no answer marks the screen as behind, which sync.js mends.

import { withQuery } from "../address.js";
import { send } from "../api.js";
import { pause, Refused, refusedWith, uniqueId } from "../requests.js";
import { API } from "./seat.js";
import { update } from "./store.js";

/** @template {string} Path @typedef {`/api/table/{battle}/{token}${Path}`} Url */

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

/** @type {(error: unknown) => never} */
function fallBehind(error) {
  if (error instanceof Refused && error.isPassing && error.status !== 429) update({ behind: true });
  throw error;
}

/** @type {<P extends string>(path: P, query?: object, signal?: AbortSignal) => Promise<Answer<`GET ${Url<P>}`>>} */
export const read = (path, query = {}, signal = underWay.signal) =>
  send("GET", withQuery(API + path, query), undefined, signal).catch(fallBehind);

/** @type {<P extends string, M extends string = "POST">(path: P, body: object, method?: M) => Promise<Answer<`${M} ${Url<P>}`>>} */
export const submit = (path, body, method) =>
  send(method ?? "POST", API + path, body, underWay.signal).catch(fallBehind);

/**
 * Ask for a long job. It waits its turn while it is `wanted`, and gives nothing if this page asks
 * for a newer one of the same kind.
 * @type {<P extends string>(path: P, body: object, wanted: () => boolean) => Promise<Answer<`POST ${Url<P>}`> | undefined>}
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
