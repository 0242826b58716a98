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

/** Replace a node's children. Focus returns to the new child with the same `data-focus`. */
export function fill(node, ...children) {
  const focus = node.contains(document.activeElement) && document.activeElement.dataset.focus;
  node.replaceChildren(...present(children));
  if (focus) node.querySelector(`[data-focus="${CSS.escape(focus)}"]`)?.focus({ preventScroll: true });
  return node;
}

/** A picture that the server drew. */
export function picture(markup) {
  return document.adoptNode(new DOMParser().parseFromString(markup, "image/svg+xml").documentElement);
}

export const facts = (pairs) => el("dl.facts", pairs.map(([name, value]) => [el("dt", name), el("dd", value)]));

export function toast(message, bad = false) {
  const note = el(bad ? ".toast.bad" : ".toast", message);
  document.querySelector("#toasts").replaceChildren(note);
  setTimeout(() => note.remove(), bad ? 7000 : 3500);
}

/** Open a modal box, and return it so that it can be closed. */
export function dialog(title, ...children) {
  const close = el("button.quiet.small", { "aria-label": "Close", onclick: () => box.close() }, "✕");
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
