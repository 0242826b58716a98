// The store of the editor's page and of the workshop's.
import { withQuery } from "../address.js";
import { follow } from "../answers.js";
import { get, post, send } from "../api.js";
import { ifRefused } from "../requests.js";
import { book } from "../rules.js";
import { recall, remember } from "../storage.js";
import { download, toast } from "../ui/dialogs.js";
import { createDraftStore, draftUrl } from "./draft-store.js";
import { houseRulesLost } from "./losses.js";
import { bringIn, browser, otherTabs } from "./saving.js";
import { toToml } from "./toml.js";

/** @import {Draft, DraftFile} from "./draft-store.js" */
/** @typedef {{tab: string, ship: number, design: number, order: number | null, table: string | null}} Place */

/** @type {Place} */
const FIRST_VIEW = { tab: "Ships", ship: 0, design: 0, order: null, table: null };

export const store = createDraftStore(browser, {
  /** Whether the page has looked for a draft to open. */
  started: false,
  /** What is open in the editor. */
  view: FIRST_VIEW,
  /** @type {Values} The workshop's settings. */
  settings: recall("workshop") ?? {},
  /** The workshop's jobs, by kind. */
  jobs: /** @type {Record<string, {status?: Api.JobStatus, faults: Fault[]}>} */ ({}),
});
export const { state, watch, update, edit } = store;

/** @param {Partial<Place>} at */
export const look = (at) => update({ view: { ...state.view, ...at } });

/** @type {typeof post} Ask the server about the draft. */
export const ask = (url, more, query) => post(url, { draft: state.draft, ...more }, query);

export const fetchSamples = () => get(`/api/editor/samples/${state.draft.rules}`);

/** @template T @param {Parameters<typeof follow<T>>[1]} question */
export const liveAnswer = (question) => follow(store, question);

/** Name the draft that is in the forms, if one is, so that no answer is shown for another. */
export const inForms = () =>
  state.file.draft && !state.asText && `${state.opened} ${state.draft.rules}`;

/** @type {<U extends string>(url: U) => ReturnType<typeof follow<Answer<`POST ${U}`>>>} */
export const aboutDraft = (url) =>
  liveAnswer({ subject: inForms, inputs: () => [state.draft], ask: () => ask(url) });

export const review = aboutDraft("/api/editor/review");

/**
 * Have the server make a change that reaches beyond one field. Whatever it takes away is announced.
 * @param {Values} wanted
 * @param {string} [words] Announces the change, even if it takes nothing else away.
 */
export const change = (wanted, words = "") =>
  store.change(async ({ toml, draft }) => {
    /** @type {Api.ChangedDraft & {draft: Draft}} */
    const after = await send("POST", "/api/editor/outcome", { draft, change: wanted });
    const notice = words || after.lost.length ? { words, lost: after.lost } : null;
    return { toml, draft: after.draft, notice };
  });

/** @param {string} house_rules A file's text, which takes the place of the draft's house rules. */
export async function takeHouseRules(house_rules) {
  await store.change(async ({ toml, draft }) => {
    /** @type {DraftFile} */
    const after = await send("POST", "/api/drafts/house-rules", { toml, draft, house_rules });
    const lost = houseRulesLost(draft?.house_rules ?? {}, after.draft?.house_rules ?? {});
    const words = "The file's house rules are now in force.";
    return { ...after, notice: lost.length ? { words, lost } : null };
  });
  if (state.asText) await store.showAsText(false);
}

/** Download the draft's file, with every edit in it, whether or not the server is there. */
export async function downloadDraft() {
  await store.allSaved().catch(() => {});
  const { name, toml, draft } = state.file;
  const title = draft?.title?.toLowerCase().match(/[\p{L}\p{N}]+/gu);
  // A draft that started empty was named before it had a title.
  const file = `${(/^draft(-\d+)?$/.test(name) && title?.join("-")) || name}.toml`;
  if (!state.unsaved || !draft) return download(file, toml);
  toast("This copy has every edit, but none of the file's comments.");
  return download(file, toToml(draft));
}

/** @param {() => Promise<DraftFile>} fetchFile */
export async function open(fetchFile, view = FIRST_VIEW) {
  await store.open(fetchFile);
  update({ view });
}

/** Open the draft that the address names, or else the last one used. */
export async function start() {
  await bringIn();
  const asked = new URLSearchParams(location.search).get("draft");
  const name = asked ?? recall("draft-name");
  const last = recall("editor");
  const view = last?.name === name ? last?.view : FIRST_VIEW;
  const refused = ifRefused(({ message }) => asked && toast(message, true));
  if (name) await open(() => send("GET", draftUrl(name)), view).catch(refused);
  update({ started: true });
}

/** The address names the draft, so that each tab finds its own again, even with no storage. */
function rememberPlace() {
  const { name } = state.file;
  if (!name) return;
  remember("draft-name", name);
  remember("editor", { name, view: state.view });
  const query = withQuery("", { draft: name });
  if (location.search !== query) history.replaceState(null, "", query);
}

watch(() => [state.file.name, state.view], rememberPlace);
store.subscribe(() => {
  const { house_rules = [], changed_rules = [] } = review.value ?? {};
  Object.assign(book, { rules: state.draft.rules, house_rules, changed_rules });
});
otherTabs.onmessage = ({ data }) => data === state.file.name && store.catchUp();
addEventListener("focus", () => store.catchUp());
addEventListener("beforeunload", (event) => {
  // What is half typed is handed in before the page goes.
  if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
  if (store.isAtRisk()) event.preventDefault();
});
