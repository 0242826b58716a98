// The scenario that the editor and the workshop share. The browser keeps it; the server judges it.
import { latest, post } from "../api.js";
import { toast } from "../dom.js";
import { book } from "../rules.js";

const MOST_UNDOS = 100;
const MOST_SHELVED = 8;
const EMPTY = { captains: {}, victory: [], house_rules: {}, missiles: {}, ships: [], orders: [] };

export const recall = (key, otherwise = null) => JSON.parse(localStorage.getItem(`birdsaway-${key}`)) ?? otherwise;

function stored(key, value) {
  try {
    localStorage.setItem(`birdsaway-${key}`, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

export function remember(key, value) {
  if (!stored(key, value)) toast("This browser has no room to keep your work. Download it before you leave.", true);
}

/** `review` is the server's account of `draft`, and `opened` counts scenarios taken up. Listeners are told whether to build their forms anew. */
export const store = { draft: recall("draft"), review: null, opened: 0, listeners: [] };

const past = [];
let saved = JSON.stringify(store.draft);
let rebuild = true;
let queue = Promise.resolve();

export const ask = (url, more = {}) => post(url, { draft: store.draft, ...more });

export const refresh = latest(async () => {
  if (store.draft) {
    const asked = saved;
    // A kept draft that the server cannot read at all must not stop another from being opened.
    const review = await ask("/api/editor/review").catch((error) => (store.review ? Promise.reject(error) : toast(error.message, true)));
    if (asked !== saved) return;
    store.review = review;
    Object.assign(book, { rules: store.draft.rules, houseRules: review?.house_rules });
  }
  const anew = rebuild;
  rebuild = false;
  for (const listener of store.listeners) listener(anew);
});

/** Call after changing the draft in place; with `anew` if the forms no longer match it. */
export function edited(anew = false) {
  const now = JSON.stringify(store.draft);
  if (now !== saved) {
    if (saved !== "null") past.push(saved);
    past.splice(0, past.length - MOST_UNDOS);
    remember("worked", true);
  }
  return keep(now, anew);
}

function keep(text, anew) {
  saved = text;
  rebuild ||= anew;
  remember("draft", store.draft);
  return refresh();
}

/** What is typed into the forms of a draft that is being replaced would be lost, so they are shut meanwhile. */
async function replacing(work) {
  const controls = document.querySelectorAll("#pane :is(.fields :enabled, textarea)");
  controls.forEach((control) => (control.disabled = true));
  await work().finally(() => controls.forEach((control) => (control.disabled = false)));
}

/** Have the server make a change, after any that are waiting. `then` runs before anything is redrawn. */
export function change(wanted, then = () => {}) {
  const make = async () => {
    store.draft = await ask("/api/editor/change", { change: wanted });
    then();
    await edited(true);
  };
  const made = queue.then(() => replacing(make));
  queue = made.catch(() => {});
  return made;
}

export const canUndo = () => past.length > 0;

export function undo() {
  if (!canUndo()) return undefined;
  store.draft = JSON.parse(past.at(-1));
  return replacing(() => keep(past.pop(), true));
}

export const shelf = () => recall("shelf", []);

/** Take up another scenario. One that has been worked on goes on the shelf. */
export function open(draft, worked = false) {
  const text = JSON.stringify(draft);
  const earlier = shelf().filter((each) => JSON.stringify(each.draft) !== text);
  const leaving = store.draft && recall("worked") ? [{ draft: store.draft, left: Date.now() }] : [];
  const kept = [...leaving, ...earlier].slice(0, MOST_SHELVED);
  while (kept.length && !stored("shelf", kept)) kept.pop();
  if (!kept.length && leaving.length && !confirm(`There is no room to keep ${titleOf(store.draft)}. Give it up?`)) return undefined;
  if (!kept.length) remember("shelf", []);
  remember("worked", worked);
  past.length = 0;
  store.opened++;
  store.draft = { ...structuredClone(EMPTY), ...draft };
  return keep(JSON.stringify(store.draft), true);
}

export const titleOf = (draft) => draft.title || "Untitled battle";

// Another tab has changed it.
addEventListener("storage", ({ key, newValue }) => {
  if (key !== "birdsaway-draft") return;
  store.draft = JSON.parse(newValue);
  saved = newValue;
  past.length = 0;
  rebuild = true;
  refresh();
});
// What is half typed is handed in before the page goes.
addEventListener("beforeunload", () => document.activeElement?.blur());
