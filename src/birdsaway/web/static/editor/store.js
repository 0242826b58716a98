// The store of the editor's page and of the workshop's, and every way of changing its draft.
import { get, latest, post, Refused } from "../api.js";
import { toast } from "../dom.js";
import { book } from "../rules.js";
import { recall, remember } from "../storage.js";
import { createStore } from "../store.js";
import { bringIn, draftUrl, hold, saveEdit } from "./saving.js";

const MOST_UNDOS = 100;
const RETRY_MS = 3000;
const TAB = crypto.getRandomValues(new Uint32Array(2)).join("-");

/**
 * @typedef {Record<string, any>} Table
 * @typedef {object} Draft A scenario's own keys.
 * @property {string} rules
 * @property {string} [title]
 * @property {string} [briefing]
 * @property {boolean} [companion]
 * @property {string[][]} allies
 * @property {string[]} neutral
 * @property {Table[]} landmarks
 * @property {Record<string, string>} captains
 * @property {Table[]} victory
 * @property {Table} house_rules
 * @property {Record<string, Table>} missiles
 * @property {Table[]} ships
 * @property {Table[]} orders
 *
 * @typedef {object} Fault
 * @property {string} message
 * @property {(string | number)[]} path
 * @property {number | null} [line]
 *
 * @typedef {object} View What is open in the editor.
 * @property {string} tab
 * @property {number} ship
 * @property {number} design
 * @property {number | null} order
 * @property {string | null} table
 */

/** @returns {View} */
const firstView = () => ({ tab: "Ships", ship: 0, design: 0, order: null, table: null });

const store = createStore({
  /** @type {"loading" | "choosing" | "forms" | "text"} */
  mode: "loading",
  /** The draft's file: its name, the version last seen, and the text whose comments are kept. */
  name: "",
  version: "",
  toml: "",
  /** @type {Draft} Forms change it in place, and then call `edited`. */
  draft: {
    rules: "",
    allies: [],
    neutral: [],
    landmarks: [],
    captains: {},
    victory: [],
    house_rules: {},
    missiles: {},
    ships: [],
    orders: [],
  },
  /** @type {any} The server's account of `draft`. */
  review: null,
  /** @type {{draft: Draft | null, faults: Fault[]}} The server's account of `toml`. */
  reading: { draft: null, faults: [] },
  /** @type {{draft: string, toml: string}[]} What Undo goes back to. */
  past: [],
  /** @type {{words: string, lost: string[]} | null} What the last change did. */
  notice: null,
  /** Why the last edit is not in the file. */
  unsaved: "",
  /** @type {View} */
  view: firstView(),
  /** @type {Table} The workshop's settings. */
  settings: recall("workshop") ?? {},
  /** @type {any} The workshop's forms. */
  questions: null,
  /** Counts the drafts that have been opened. */
  opened: 0,
  /** Goes up whenever the forms must be built anew. */
  revision: 0,
});
export const { state, subscribe, update } = store;

/** Build the forms anew. */
export const rebuild = () => update({ revision: state.revision + 1 });

/** A view is remembered with its draft's name, so that no other draft opens at it. */
const rememberView = () => remember("editor", { name: state.name, view: state.view });

/** @param {Partial<View>} at */
export function look(at) {
  Object.assign(state.view, at);
  rememberView();
  rebuild();
}

/** Ask the server something about the draft. */
export const ask = (url, more = {}) => post(url, { draft: state.draft, ...more });

/** The draft as of the last edit, as JSON. */
let current = "";
let formsAreStale = false;

/** Have the draft reviewed, and draw the page. */
export const refresh = latest(async () => {
  const asked = current;
  const review = await ask("/api/editor/review");
  if (asked !== current) return;
  Object.assign(book, {
    rules: state.draft.rules,
    houseRules: review.house_rules,
    changed: review.changed_rules,
  });
  const revision = state.revision + Number(formsAreStale);
  formsAreStale = false;
  update({ mode: "forms", review, revision });
});

// Saving.

const otherTabs = new BroadcastChannel("drafts");
let edits = 0;
let savedEdits = 0;
let held = true;

/** @returns {import("./saving.js").Edit} */
function lastEdit() {
  const { name, version, toml } = state;
  return {
    name,
    version,
    toml,
    draft: current ? JSON.parse(current) : null,
    tab: TAB,
    edit: edits,
  };
}

const save = latest(async () => {
  if (savedEdits === edits) return;
  const sent = lastEdit();
  try {
    const { name, version, toml, draft, faults } = await saveEdit(sent);
    savedEdits = sent.edit;
    Object.assign(
      state,
      { name, version },
      sent.edit === edits && { toml, reading: { draft, faults } },
    );
    if (sent.edit !== edits) held = hold(lastEdit());
    if (name !== sent.name) {
      showAddress();
      toast(`This draft was changed elsewhere. Both are kept: yours is now ${name}.toml.`, true);
    }
    otherTabs.postMessage(name);
    if (state.unsaved || !current || name !== sent.name) update({ unsaved: "" });
  } catch (error) {
    if (!(error instanceof Refused)) throw error;
    update({ unsaved: error.message });
    setTimeout(save, RETRY_MS);
  }
});

function saveSoon() {
  edits++;
  held = hold(lastEdit());
  save();
}

/** The text of the draft's file, with every edit in it. */
export async function savedText() {
  await save();
  if (state.unsaved) throw new Refused(0, [{ message: state.unsaved, path: [] }]);
  return state.toml;
}

// Editing.

/** @type {object | undefined} */
let lastRun;

function keepForUndo() {
  state.past = [...state.past, { draft: current, toml: state.toml }].slice(-MOST_UNDOS);
}

/** Whatever is done to the text, until the forms come back, is one step for Undo. */
function leaveForms() {
  if (current) keepForUndo();
  current = "";
}

/**
 * Call after changing the draft in place.
 * @param {object} [how]
 * @param {boolean} [how.anew] The forms no longer match the draft.
 * @param {object} [how.run] Edits of one run, such as the letters typed into a box, are undone together.
 * @param {string} [how.toml] The file's text, if that has changed too.
 */
export function edited({ anew = false, run, toml = state.toml } = {}) {
  const now = JSON.stringify(state.draft);
  formsAreStale ||= anew;
  if (now !== current || toml !== state.toml) {
    if (!run || run !== lastRun) keepForUndo();
    lastRun = run;
    current = now;
    Object.assign(state, { toml, notice: null });
    saveSoon();
  }
  return refresh();
}

/** What is typed into the forms of a draft that is being replaced would be lost, so they are shut meanwhile. */
async function replacing(work) {
  const controls = document.querySelectorAll("#pane :is(.fields :enabled, textarea)");
  for (const control of controls) control.toggleAttribute("disabled", true);
  try {
    await work();
  } finally {
    for (const control of controls) control.toggleAttribute("disabled", false);
  }
}

let queue = Promise.resolve();

/** @param {() => Promise<void>} work Replaces the draft, after any such work that is waiting. */
function inTurn(work) {
  const done = queue.then(() => replacing(work));
  queue = done.catch(() => {});
  return done;
}

/**
 * Have the server make a change. Whatever it takes away is announced.
 * @param {Table} wanted
 * @param {object} [how]
 * @param {() => void} [how.before] Runs before anything is redrawn.
 * @param {string} [how.words] Announces the change, even if it takes nothing else away.
 */
export const change = (wanted, { before, words } = {}) =>
  inTurn(async () => {
    const { draft, lost } = await ask("/api/editor/outcome", { change: wanted });
    state.draft = draft;
    before?.();
    const drawn = edited({ anew: true });
    if (words || lost.length) state.notice = { words: words ?? "", lost };
    await drawn;
  });

/** @param {string} house_rules A file's text, which takes the place of the draft's house rules. */
export const takeHouseRules = (house_rules) =>
  inTurn(async () => {
    const asked = { toml: state.toml, draft: lastEdit().draft, house_rules };
    const { toml, draft } = await post("/api/drafts/house-rules", asked);
    if (current && draft) {
      state.draft = draft;
      return edited({ anew: true, toml });
    }
    leaveForms();
    typeText(toml);
    await savedText();
    return draft ? showForms() : showText();
  });

export const undo = () =>
  inTurn(async () => {
    const step = current && state.past.pop();
    if (!step) return;
    Object.assign(state, { draft: JSON.parse(step.draft), toml: step.toml, notice: null });
    [current, lastRun, formsAreStale] = [step.draft, undefined, true];
    saveSoon();
    await refresh();
  });

/** Work on the file's text, in place of the forms. */
export async function showText() {
  await savedText();
  leaveForms();
  update({ mode: "text", notice: null, revision: state.revision + 1 });
}

/** @param {string} toml */
export function typeText(toml) {
  // A box that is cleared on the way to being filled does not empty the file.
  if (!toml.trim()) return;
  state.toml = toml;
  saveSoon();
}

/** Go from the text to the forms, if they can show it. */
export async function showForms() {
  await savedText();
  const { draft } = state.reading;
  if (!draft) return showText();
  // A look at the text is no step.
  if (state.past.at(-1)?.toml === state.toml) state.past = state.past.slice(0, -1);
  state.draft = structuredClone(draft);
  [current, lastRun, formsAreStale] = [JSON.stringify(draft), undefined, true];
  return refresh();
}

// Opening.

/** The address names the draft, so that each tab finds its own again, even with no storage. */
function showAddress() {
  remember("draft-name", state.name);
  rememberView();
  history.replaceState(null, "", `?${new URLSearchParams({ draft: state.name })}`);
}

function show({ name, version, toml, draft, faults }) {
  Object.assign(state, { name, version, toml, reading: { draft, faults }, past: [], notice: null });
  current = "";
  showAddress();
  return showForms();
}

/** @param {() => Promise<any>} fetchDraft Gives a saved draft, once this one is safe to leave. */
export async function open(fetchDraft) {
  await savedText();
  const saved = await fetchDraft();
  Object.assign(state.view, firstView());
  state.opened++;
  await show(saved);
}

/** Open the draft that the address names, or else the last one used. */
export async function start() {
  await bringIn();
  const asked = new URLSearchParams(location.search).get("draft");
  const name = asked ?? recall("draft-name");
  const last = recall("editor");
  if (last?.name === name) Object.assign(state.view, last.view);
  try {
    if (name) return await show(await get(draftUrl(name)));
  } catch (error) {
    if (!(error instanceof Refused)) throw error;
    if (asked) toast(error.message, true);
  }
  update({ mode: "choosing" });
}

/** Follow what another tab or program has done to the file, unless this tab has edits of its own. */
const catchUp = latest(async () => {
  const { name, version } = state;
  if (!name) return;
  const saved = await get(draftUrl(name)).catch(() => null);
  const idle = savedEdits === edits && state.name === name && state.version === version;
  if (saved && idle && saved.version !== version) await show(saved);
});

otherTabs.onmessage = ({ data }) => data === state.name && catchUp();
addEventListener("focus", () => catchUp());
addEventListener("beforeunload", (event) => {
  // What is half typed is handed in before the page goes.
  if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
  if (savedEdits !== edits && !held) event.preventDefault();
});
