// Which seat this page has. A seat's link holds its token, which must not stay in the address bar
// for all to read. So the browser keeps the token, and the address only names the seat.
import { address, PAGE, withQuery } from "../address.js";
import { recall, remember } from "../storage.js";

const [, , battle, inLink] = PAGE.split("/");
/** @param {string | null} seat */
const tokenKey = (seat) => `token-${battle}-${seat}`;
const named = new URLSearchParams(location.search).get("seat");

export const REFEREE = "referee";
export const SPECTATOR = "spectator";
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
