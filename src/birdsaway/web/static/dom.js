// Making elements. Text is only ever added as text.

/** el("button.primary", {onclick, "aria-label": "Go"}, "Go"). Children may be nested or absent. */
export function el(spec, ...children) {
  const [tag, ...classes] = spec.split(".");
  const node = document.createElement(tag || "div");
  node.classList.add(...classes);
  if (tag === "button") node.type = "button";
  return dress(node, children);
}

export function svgEl(tag, ...children) {
  return dress(document.createElementNS("http://www.w3.org/2000/svg", tag), children);
}

function dress(node, children) {
  const attributes = children[0]?.constructor === Object ? children.shift() : {};
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) node.addEventListener(name.slice(2), value);
    else if (name.startsWith("aria-") && value != null) node.setAttribute(name, value);
    else if (value != null && value !== false) node.setAttribute(name, value === true ? "" : value);
  }
  node.append(...present(children));
  return node;
}

const present = (children) => children.flat(Infinity).filter((child) => child || child === 0);

// A button that is replaced while it is held down never gets its click, so such changes wait.
let held = null;
const waiting = new Map();

function release() {
  held = null;
  for (const [node, children] of waiting) fill(node, children);
}

for (const press of ["pointerdown", "mousedown"])
  addEventListener(press, (event) => (held = event.target.closest?.("button, summary")), true);
addEventListener("click", () => (held = null), true);
for (const lift of ["pointerup", "mouseup", "pointercancel", "contextmenu"])
  addEventListener(lift, () => setTimeout(release), true);

/** Each fold in a node, by its title and how many before it have the same. */
function folds(node) {
  const counts = new Map();
  return [...node.querySelectorAll("details")].map((fold) => {
    const title = fold.firstChild.textContent;
    counts.set(title, (counts.get(title) ?? 0) + 1);
    return [`${counts.get(title)} ${title}`, fold];
  });
}

/** Replace a node's children. Open folds stay open, and focus goes to the same `data-focus`. */
export function fill(node, ...children) {
  if (node.contains(held)) {
    waiting.set(node, children);
    return node;
  }
  waiting.delete(node);
  const focus = node.contains(document.activeElement) && document.activeElement.dataset.focus;
  const before = new Map(folds(node));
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

export function toast(message, bad = false) {
  const note = el(bad ? ".toast.bad" : ".toast", coded(message));
  document.querySelector("#toasts").replaceChildren(note);
  setTimeout(() => note.remove(), bad ? 7000 : 3500);
}

/** Open a modal box, and return it so that it can be closed. */
export function dialog(title, ...children) {
  const close = el(
    "button.quiet.small",
    { "aria-label": "Close", onclick: () => box.close() },
    "✕",
  );
  const box = el(
    "dialog",
    { "aria-label": title, onclose: () => box.remove() },
    el(".stack", el(".row.line", el("h2.grow", title), close), children),
  );
  document.body.append(box);
  box.showModal();
  return box;
}

export function download(name, text) {
  const href = URL.createObjectURL(new Blob([text]));
  el("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60000);
}
