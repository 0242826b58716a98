// What appears over a page: modal boxes, passing notes, and downloads.
import { createStore } from "../store.js";
import { button, coded, find } from "./parts.js";
import { create, h, patch } from "./patch.js";

/** @import {Child, Tag} from "./patch.js" */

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

/**
 * Describe a modal box that is part of a page's view. `onclose` must take it out of the view.
 * @type {(title: string, onclose: () => unknown, ...children: Child[]) => Tag}
 */
export function modal(title, onclose, ...children) {
  const close = button(".quiet.small", "✕", ({ target }) => target.closest("dialog").close(), {
    "aria-label": "Close",
  });
  return h(
    "dialog",
    {
      key: title,
      "aria-label": title,
      onmount({ target }) {
        target.showModal();
        raiseToasts();
      },
      onclose() {
        onclose();
        raiseToasts();
      },
    },
    h(".stack", h(".row.line", h("h2.grow", title), close), children),
  );
}

/**
 * Open a modal box that has a small store of its own, and is drawn again at each `update`.
 * @template {{}} State
 * @param {string} title
 * @param {(state: State, update: (changes?: Partial<State>) => void, close: () => void) => Child} view
 * @param {State} [initial]
 */
export function dialog(title, view, initial = /** @type {State} */ ({})) {
  const { state, subscribe, update } = createStore(initial);
  const holder = document.body.appendChild(document.createElement("div"));
  const close = () => holder.querySelector("dialog")?.close();
  subscribe(() =>
    patch(
      holder,
      modal(title, () => holder.remove(), view(state, update, close)),
    ),
  );
  update();
  return { close, update };
}

/**
 * Open a modal box at once, and fill it when `answer` comes. One that opened only then could cover
 * whatever had come since, and on a screen that is passed round be read by the next player.
 * @template Answer
 * @param {string} title
 * @param {string} meanwhile
 * @param {Promise<Answer | undefined>} answer If it fails or gives nothing, the box closes.
 * @param {(answer: Answer) => Child} view
 */
export async function awaitingDialog(title, meanwhile, answer, view) {
  const box = dialog(title, ({ found }) => (found ? view(found) : h("p.dim", meanwhile)), {
    found: /** @type {Answer | undefined} */ (undefined),
  });
  let found;
  try {
    found = await answer;
  } finally {
    if (found) box.update({ found });
    else box.close();
  }
}

/** @type {(name: string, content: BlobPart) => void} */
export function download(name, content) {
  const href = URL.createObjectURL(new Blob([content]));
  create(h("a", { href, download: name })).click();
  setTimeout(() => URL.revokeObjectURL(href), 60000);
}
