// Making elements. Text is only ever added as text.
import { address } from "./address.js";
import { dialog as openDialog } from "./ui/dialogs.js";
import { create, Tag } from "./ui/patch.js";

export { download, toast } from "./ui/dialogs.js";
export { coded, facts, find } from "./ui/parts.js";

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

const present = (children) =>
  children
    .flat(Infinity)
    .filter((child) => child || child === 0)
    .map((child) => (child instanceof Tag ? create(child) : child));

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

export function dialog(title, ...children) {
  openDialog(title, () => children);
  return /** @type {HTMLDialogElement} */ ([...document.querySelectorAll("dialog")].at(-1));
}
