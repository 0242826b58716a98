// A view describes elements with `h`, and `patch` makes the page match. An element that is still
// wanted is kept, and so are its focus, scroll, open fold and half-typed text. Text stays text.
import { address } from "../address.js";
import { Tag } from "./tags.js";

const SVG = "http://www.w3.org/2000/svg";
// The user changes these too, so they are compared with the element and not with the last view.
const PROPERTIES = ["value", "checked", "selectedIndex"];

/** @type {WeakMap<EventTarget, Attributes>} What each element was last given. */
const given = new WeakMap();
/** @type {WeakMap<Element, Map<unknown, ChildNode>>} The children that were drawn, by identity. */
const drawn = new WeakMap();
/** @type {WeakSet<EventTarget>} Controls whose change is still being handled. */
const changing = new WeakSet();
/** @type {WeakSet<EventTarget>} Buttons and forms whose handler is still at work. */
const working = new WeakSet();
/** @type {EventTarget | null} The box whose text has not been handed in yet. */
let typing = null;
/** @type {Element | null} */
let held = null;
/** @type {Map<Element, Children>} */
const postponed = new Map();

/** @param {Tag} tag Build it outside any view, for the map and other parts changed by hand. */
export function create(tag) {
  const holder = document.createElement("div");
  patch(holder, tag);
  return /** @type {HTMLElement} */ (holder.firstChild);
}

/**
 * Make the children of `root` match a view. Children that `patch` did not put there are left.
 * If the focused element goes, the focus passes to another with the same `data-focus`.
 * @type {(root: Element, ...children: Children) => void}
 */
export function patch(root, ...children) {
  // A button that moves while it is held down never gets its click.
  if (held && drawn.has(root)) return void postponed.set(root, children);
  postponed.delete(root);
  const focused = document.activeElement;
  /** @type {Element[]} */
  const made = [];
  patchChildren(root, children, made);
  if (focused instanceof HTMLElement && document.activeElement === document.body) {
    const heir = `[data-focus="${CSS.escape(focused.dataset.focus ?? "")}"]`;
    const next = focused.isConnected ? focused : root.querySelector(heir);
    if (next instanceof HTMLElement) next.focus({ preventScroll: true });
  }
  for (const node of made) if (given.get(node)?.onmount) node.dispatchEvent(new Event("mount"));
}

/**
 * Flatten children, by identity. An absent child keeps its place, so that the others keep theirs.
 * @param {Children} children
 * @param {Map<unknown, Tag | Node | string>} found
 */
function identify(children, found = new Map(), prefix = "") {
  for (const [index, child] of children.entries()) {
    const place = `${prefix}${index}.`;
    if (Array.isArray(child)) identify(child, found, place);
    else if (child instanceof Tag) {
      const { key } = child.attributes;
      const identity = `${child.spec} ${key == null ? place : `#${key}`}`;
      found.set(found.has(identity) ? identity + place : identity, child);
    } else if (child instanceof Node) found.set(child, child);
    else if (child || child === 0) found.set(place, String(child));
  }
  return found;
}

/** @type {(parent: Element, children: Children, made: Element[]) => void} */
function patchChildren(parent, children, made) {
  const before = drawn.get(parent) ?? new Map();
  const wanted = identify(children);
  const after = new Map();
  drawn.set(parent, after);
  for (const [identity, node] of before) if (!wanted.has(identity)) node.remove();
  let next = parent.firstChild;
  for (const [identity, child] of wanted) {
    const node = before.get(identity) ?? newNode(child, parent, made);
    after.set(identity, node);
    if (child instanceof Tag) patchElement(node, child, made);
    else if (typeof child === "string" && node.data !== child) node.data = child;
    // Moving an element would take its focus away, so the others move round it.
    const stays = node === next || (before.has(identity) && node.contains(document.activeElement));
    if (stays) next = node.nextSibling;
    else parent.insertBefore(node, next);
  }
}

/** @type {(child: Tag | Node | string, parent: Element, made: Element[]) => Node} */
function newNode(child, parent, made) {
  if (!(child instanceof Tag)) return child instanceof Node ? child : new Text(child);
  const node =
    child.name === "svg" || parent.namespaceURI === SVG
      ? document.createElementNS(SVG, child.name)
      : document.createElement(child.name);
  made.push(node);
  return node;
}

/** @type {(node: HTMLElement, tag: Tag, made: Element[]) => void} */
function patchElement(node, { attributes, children }, made) {
  const before = given.get(node) ?? {};
  given.set(node, attributes);
  for (const name in before) if (!(name in attributes)) setAttribute(node, name, null);
  for (const name in attributes)
    if (attributes[name] !== before[name]) setAttribute(node, name, attributes[name]);
  patchChildren(node, children, made);
  setProperties(node);
}

/** @type {(node: HTMLElement, name: string, value: Attributes[string]) => void} */
function setAttribute(node, name, value) {
  if (name === "key" || PROPERTIES.includes(name)) return;
  if (name === "open") node.toggleAttribute(name, Boolean(value) || node.hasAttribute(name));
  else if (name.startsWith("on")) node.addEventListener(name.slice(2), handle);
  // The content security policy refuses a style attribute, but allows this.
  else if (name === "style") node.style.cssText = String(value ?? "");
  else if (name.startsWith("aria-") && value != null) node.setAttribute(name, String(value));
  else if (value == null || value === false) node.removeAttribute(name);
  else if (name === "href" || name === "src") node.setAttribute(name, address(String(value)));
  else node.setAttribute(name, value === true ? "" : String(value));
}

/** @param {any} node */
function setProperties(node) {
  if (node === typing || changing.has(node)) return;
  const attributes = given.get(node) ?? {};
  for (const name of PROPERTIES) {
    if (!(name in attributes)) continue;
    const value = name === "value" ? String(attributes.value ?? "") : (attributes[name] ?? false);
    if (node[name] !== value) node[name] = value;
  }
}

/** @param {Event} plain Goes to the handler that its element has now. */
async function handle(plain) {
  const event = /** @type {PageEvent} */ (plain);
  const node = event.currentTarget;
  const { [`on${event.type}`]: handler, "data-repeats": repeats } = given.get(node) ?? {};
  if (typeof handler !== "function") return;
  if (event.type === "submit") event.preventDefault();
  const isPress = ["click", "submit"].includes(event.type) && !repeats;
  if (isPress && (event.detail > 1 || working.has(node))) return;
  if (isPress) working.add(node);
  if (event.type === "change") changing.add(node);
  try {
    await handler(event);
  } finally {
    if (isPress) working.delete(node);
    // The control goes back to what the view says, so a change that was refused does not show.
    if (event.type === "change" && changing.delete(node)) setProperties(node);
  }
}

function release() {
  held = null;
  for (const [root, children] of postponed) patch(root, ...children);
}

/** @type {(types: string[], listener: EventListener) => void} Hear them before any element does. */
function capture(types, listener) {
  for (const type of types) addEventListener(type, listener, true);
}

capture(["pointerdown", "mousedown"], ({ target }) => {
  if (target instanceof Element) held = target.closest("button, summary, a, [type=checkbox]");
});
capture(["pointerup", "mouseup", "pointercancel", "contextmenu", "dragend"], () =>
  setTimeout(release),
);
capture(["input", "change", "focusout"], ({ type, target }) => {
  const last = typing;
  typing = type === "input" ? target : null;
  if (type === "focusout" && last) setTimeout(setProperties, 0, last);
});
// Catch up first, so that the click's handler knows what was just typed.
capture(["click"], ({ target }) => {
  // A tick has been drawn, but its change is still to come.
  if (target instanceof HTMLInputElement && target.type === "checkbox") typing = target;
  release();
});
