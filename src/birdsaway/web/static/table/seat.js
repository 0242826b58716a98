// Which seat this page has, and its requests. A seat's link holds its token, which must not stay in
// the address bar for all to read. So the browser keeps the token, and the address names the seat.
import { address, PAGE, withQuery } from "../address.js";
import { send } from "../api.js";
import { pause, Refused, refusedWith, uniqueId } from "../requests.js";
import { recall, remember } from "../storage.js";
import { update } from "./store.js";

const [, , battle, inLink] = PAGE.split("/");
/** @param {string | null} seat */
const tokenKey = (seat) => `token-${battle}-${seat}`;
const named = new URLSearchParams(location.search).get("seat");

export const BATTLE = battle;
/** @type {string | null} The tab's own history has it, even where site storage is blocked. */
export const TOKEN = inLink ?? recall(tokenKey(named)) ?? history.state?.token ?? null;
export const LINK = `/table/${BATTLE}/${TOKEN}`;
export const API = `/api${LINK}`;
/** Whether the page has come from a link that names no view or tab. */
export const IS_BARE_LINK = Boolean(inLink) && !location.search && !location.hash;

/** @type {(seat: string, as: string | null) => void} Show an address that a reload comes back to. */
export function showAddress(seat, as) {
  remember(tokenKey(seat), TOKEN);
  history.replaceState({ token: TOKEN }, "", address(withQuery(`/table/${BATTLE}`, { seat, as })));
}

/** @param {string} name Where the browser keeps something for this seat. */
export const seatKey = (name) => `${name}-${address(LINK)}`;

/** @template {string} Path @typedef {`/api/table/{battle}/{token}${Path}`} Url */

const GRACE_MS = 30_000;
const RETRY_MS = 250;
const PAGE_ID = uniqueId();
let underWay = new AbortController();

/**
 * Give up, after a while, on the requests that are under way. Honest work may take any time, so
 * this is only for when the network has been down, and may have dropped them without a word.
 */
export function doubtRequests() {
  const old = underWay;
  underWay = new AbortController();
  setTimeout(() => old.abort(), GRACE_MS);
}

/** @type {(error: unknown) => never} With no answer the screen is behind, which sync.js mends. */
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
