// What appears over a page: modal boxes, passing notes, and downloads.
import { createStore } from "../store.js";
import { coded, cross, find } from "./parts.js";
import { create, patch } from "./patch.js";
import { h, inline, stack } from "./tags.js";

const TOAST_MS = 3500;
const BAD_TOAST_MS = 7000;

/** A modal box covers all that is outside it, so the toasts live in the topmost one. */
function raiseToasts() {
  const top = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
  if (toasts.parentElement !== top) top.append(toasts);
}

const toasts = find("#toasts");

/** @param {string} message Shown for a few seconds. */
export function toast(message, bad = false) {
  const note = create(h(".toast", { class: bad && "bad" }, coded(message)));
  raiseToasts();
  toasts.replaceChildren(note);
  setTimeout(() => note.remove(), bad ? BAD_TOAST_MS : TOAST_MS);
}

/** @type {(title: string, closed: () => unknown, ...children: Children) => Tag} `closed` must take it out of the view. */
export function modal(title, closed, ...children) {
  /** @param {PageEvent} event */
  function onmount({ target }) {
    target.showModal();
    raiseToasts();
  }
  function onclose() {
    closed();
    raiseToasts();
  }
  const close = cross("Close", ({ target }) => target.closest("dialog").close());
  const body = stack(inline(h("h2.grow", title), close), children);
  return h("dialog", { key: title, "aria-label": title, onmount, onclose }, body);
}

/**
 * Open a modal box that has a small store of its own, and is drawn again at each `update`.
 * @template {{}} State
 * @param {string} title
 * @param {BoxView<State>} view
 */
export function dialog(title, view, initial = /** @type {State} */ ({})) {
  const { state, subscribe, update } = createStore(initial);
  const holder = document.body.appendChild(document.createElement("div"));
  const close = () => holder.querySelector("dialog")?.close();
  const remove = () => holder.remove();
  subscribe(() => patch(holder, modal(title, remove, view(state, update, close))));
  update();
  return { close, update };
}

/**
 * Open a modal box at once, and fill it when `answer` comes. One that opened only then could cover
 * whatever had come since, and on a screen that is passed round be read by the next player.
 * If the answer fails or gives nothing, the box closes.
 * @type {<T>(title: string, meanwhile: string, answer: Promise<T | undefined>, view: (answer: T, update: (changes: Partial<T>) => void) => Child) => Promise<void>}
 */
export async function awaitingDialog(title, meanwhile, answer, view) {
  /** @type {Awaited<typeof answer>} */
  let found;
  /** @param {object} changes */
  const update = (changes) => found && Object.assign(found, changes) && box.update();
  const box = dialog(title, () => (found ? view(found, update) : h("p.dim", meanwhile)));
  try {
    found = await answer;
  } finally {
    if (found) box.update();
    else box.close();
  }
}

/** @type {(name: string, content: BlobPart) => void} */
export function download(name, content) {
  const href = URL.createObjectURL(new Blob([content]));
  create(h("a", { href, download: name })).click();
  setTimeout(() => URL.revokeObjectURL(href), 60000);
}
