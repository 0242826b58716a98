// Making elements. Text is only ever added as text.
import { address } from "./address.js";

/**
 * @template {string} Spec
 * @typedef {Spec extends `${infer Tag}.${string}` ? Tag : Spec} TagOf
 */
/**
 * @template {string} Tag
 * @typedef {Tag extends keyof HTMLElementTagNameMap ? HTMLElementTagNameMap[Tag] : HTMLElement} ElementOf
 */

/**
 * el("button.primary", {onclick, "aria-label": "Go"}, "Go"). Children may be nested or absent.
 * @template {string} Spec
 * @param {Spec} spec
 * @param {...unknown} children
 * @returns {ElementOf<TagOf<Spec>>}
 */
export function el(spec, ...children) {
  const [tag, ...classes] = spec.split(".");
  const node = document.createElement(tag || "div");
  node.classList.add(...classes);
  if (tag === "button") node.setAttribute("type", "button");
  return dress(node, children);
}

/**
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {...unknown} children
 * @returns {SVGElementTagNameMap[Tag]}
 */
export function svgEl(tag, ...children) {
  return dress(document.createElementNS("http://www.w3.org/2000/svg", tag), children);
}

/**
 * An element that must be there.
 * @param {string} selector
 * @param {ParentNode} [root]
 * @returns {HTMLElement}
 */
export function find(selector, root = document) {
  const node = root.querySelector(selector);
  if (!node) throw new Error(`The page has no ${selector}`);
  return /** @type {HTMLElement} */ (node);
}

function dress(node, children) {
  const attributes = children[0]?.constructor === Object ? children.shift() : {};
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) node.addEventListener(name.slice(2), value);
    else if (["href", "src"].includes(name) && value) node.setAttribute(name, address(value));
    else if (name.startsWith("aria-") && value != null) node.setAttribute(name, value);
    else if (value != null && value !== false) node.setAttribute(name, value === true ? "" : value);
  }
  node.append(...present(children));
  return node;
}

const present = (children) => children.flat(Infinity).filter((child) => child || child === 0);

// A button that is replaced or moved while it is held down never gets its click, so such changes wait.
/** @type {Element | null} */
let held = null;
const waiting = new Map();
/** @type {Map<Element, () => void>} */
const shifts = new Map();

function release() {
  held = null;
  for (const [node, children] of waiting) fill(node, children);
  for (const [node, change] of shifts) shift(node, change);
}

/**
 * Make a change to `node` that may move what is below it, once no button is held.
 * @param {Element} node
 * @param {() => void} change
 */
export function shift(node, change) {
  shifts.delete(node);
  if (held) shifts.set(node, change);
  else change();
}

/** @param {Event} event */
function hold({ type, target }) {
  held =
    type !== "click" && target instanceof Element
      ? target.closest("button, summary, [type=checkbox]")
      : null;
}

for (const type of ["pointerdown", "mousedown", "click"]) addEventListener(type, hold, true);
for (const lift of ["pointerup", "mouseup", "pointercancel", "contextmenu"])
  addEventListener(lift, () => setTimeout(release), true);

/** Each fold in a node, by its title and how many before it have the same. */
function folds(node) {
  const counts = new Map();
  const found = new Map();
  for (const fold of node.querySelectorAll("details")) {
    const title = fold.firstChild.textContent;
    counts.set(title, (counts.get(title) ?? 0) + 1);
    found.set(`${counts.get(title)} ${title}`, fold);
  }
  return found;
}

/** Replace a node's children. Open folds stay open, and focus goes to the same `data-focus`. */
export function fill(node, ...children) {
  if (node.contains(held)) {
    waiting.set(node, children);
    return node;
  }
  waiting.delete(node);
  const active = document.activeElement;
  const focus = node.contains(active) && active?.getAttribute("data-focus");
  const before = folds(node);
  node.replaceChildren(...present(children));
  for (const [key, fold] of folds(node)) fold.open ||= Boolean(before.get(key)?.open);
  if (focus)
    node.querySelector(`[data-focus="${CSS.escape(focus)}"]`)?.focus({ preventScroll: true });
  return node;
}

/** A picture that the server drew. */
export function picture(markup) {
  return document.adoptNode(
    new DOMParser().parseFromString(markup, "image/svg+xml").documentElement,
  );
}

/** The server's messages set keys between backticks. */
export const coded = (message) =>
  message.split(/`([^`]+)`/).map((part, index) => (index % 2 ? el("code", part) : part));

export const facts = (pairs) =>
  el(
    "dl.facts",
    pairs.map(([name, value]) => [el("dt", name), el("dd", value)]),
  );

/** A modal box covers all that is outside it, so the toasts live in the topmost one. */
function raiseToasts() {
  const toasts = find("#toasts");
  const top = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
  if (toasts.parentElement !== top) top.append(toasts);
  return toasts;
}

export function toast(message, bad = false) {
  const note = el(bad ? ".toast.bad" : ".toast", coded(message));
  raiseToasts().replaceChildren(note);
  setTimeout(() => note.remove(), bad ? 7000 : 3500);
}

/** Open a modal box, and return it so that it can be closed. */
export function dialog(title, ...children) {
  const close = el(
    "button.quiet.small",
    { "aria-label": "Close", onclick: () => box.close() },
    "✕",
  );
  const onclose = () => {
    raiseToasts();
    box.remove();
  };
  const box = el(
    "dialog",
    { "aria-label": title, onclose },
    el(".stack", el(".row.line", el("h2.grow", title), close), children),
  );
  document.body.append(box);
  box.showModal();
  raiseToasts();
  return box;
}

export function download(name, text) {
  const href = URL.createObjectURL(new Blob([text]));
  el("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60000);
}
