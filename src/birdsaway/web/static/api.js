// Talking to the server.
import { address, goTo, withQuery } from "./address.js";
import { failure, Refused } from "./requests.js";
import { download, toast } from "./ui/dialogs.js";

/** @type {Record<number, string>} */
const PROXY_CAUSES = {
  413: "It is too large for the proxy's limit.",
  429: "It has too many requests at once. Try again in a moment.",
};

/** @returns {never} */
function unanswered() {
  throw failure(0, "The table is not answering. Is birdsaway still running?");
}

/** @type {(url: string, request?: RequestInit) => Promise<Response>} */
async function answerTo(url, request) {
  // With no referrer, only this mode makes every browser say where the request came from.
  const response = await fetch(address(url), { mode: "cors", ...request }).catch(unanswered);
  if (response.ok) return response;
  if (response.status === 500)
    throw failure(500, "The table hit a fault of its own. Its terminal, if any, says more.");
  const { faults } = await response.json().catch(() => ({}));
  if (faults) throw new Refused(response.status, faults);
  // An answer with no faults comes from a proxy. One from 502 up cannot reach the table.
  if (response.status > 501) unanswered();
  const refusal = `The proxy or tunnel in front of the table refused this (${response.status}).`;
  throw failure(response.status, `${refusal} ${PROXY_CAUSES[response.status] ?? ""}`.trim());
}

/** @type {(method: string, url: string, body?: unknown, signal?: AbortSignal) => Promise<any>} */
export async function send(method, url, body, signal) {
  const isFile = body instanceof Blob;
  const headers = { "Content-Type": isFile ? "application/octet-stream" : "application/json" };
  const content = body === undefined ? {} : { headers, body: isFile ? body : JSON.stringify(body) };
  const response = await answerTo(url, { method, signal, ...content });
  return response.json().catch(unanswered);
}

/** @type {<U extends string>(url: U, query?: object, signal?: AbortSignal) => Promise<Answer<`GET ${U}`>>} */
export const get = (url, query = {}, signal = undefined) =>
  send("GET", withQuery(url, query), undefined, signal);

/** @type {<U extends string>(url: U, body?: object, query?: object) => Promise<Answer<`POST ${U}`>>} */
export const post = (url, body = {}, query = {}) => send("POST", withQuery(url, query), body);

/** @param {string} toml Make it a draft, and go to the editor. */
export const openInEditor = async (toml) =>
  goTo(withQuery("/editor", { draft: (await post("/api/drafts", { toml })).name }));

/** @param {string} url Of a file that the server names. */
async function saveFile(url) {
  const response = await answerTo(url);
  const disposition = response.headers.get("Content-Disposition") ?? "";
  const name = disposition.match(/filename(?:="|\*=utf-8'')([^"]+)/)?.[1] ?? "";
  toast("Saving the file…");
  download(decodeURIComponent(name), await response.blob().catch(unanswered));
}

// The browser's own download would hide a refusal, and would not pass through the static site.
addEventListener("click", (event) => {
  const link = event.target instanceof Element && event.target.closest("a[download]");
  if (!(link instanceof HTMLAnchorElement) || link.protocol === "blob:") return undefined;
  event.preventDefault();
  return saveFile(link.href);
});

// A refusal that no form shows is still said.
addEventListener("unhandledrejection", (event) => {
  if (!(event.reason instanceof Refused)) return;
  event.preventDefault();
  toast(event.reason.message, true);
});
