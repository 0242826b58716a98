// Describing elements, for `patch` to draw: any tag, and the layouts that every page is made of.

/** The description of one element. */
export class Tag {
  /** @param {string} spec @param {Attributes} attributes @param {Children} children */
  constructor(spec, attributes, children) {
    const [name, ...classes] = spec.split(".");
    if (attributes.class) classes.push(String(attributes.class));
    this.spec = spec;
    this.name = name || "div";
    const type = name === "button" && "button";
    /** @type {Attributes} */
    this.attributes = { type, ...attributes, class: classes.join(" ") || null };
    this.children = children;
  }
}

/**
 * Describe an element: `h("button.primary", {onclick}, "Go")`. Children may be nested or absent.
 *
 * An element is known by its `spec` and its `key`, or with no key by its place. So give a key to
 * each row of a list, and put classes that come and go in `class`. `onmount` is called once the
 * element is in the page. `open` opens a fold, and never shuts it. The second click of a double
 * click is ignored, and so is a click or a submit while the last is still being handled, except on
 * an element with `data-repeats`.
 * @type {(spec: string, first?: Attributes | Child, ...rest: Children) => Tag}
 */
export function h(spec, first, ...rest) {
  return first?.constructor === Object
    ? new Tag(spec, /** @type {Attributes} */ (first), rest)
    : new Tag(spec, {}, [/** @type {Child} */ (first), ...rest]);
}

/** @param {string} spec */
const layout = (spec) => h.bind(null, spec);

export const stack = layout(".stack");
export const tight = layout(".stack.tight");
export const card = layout(".card.stack.tight");
/** A `row` wraps, and what is `inline` stays on one line. */
export const row = layout(".row");
export const inline = layout(".row.line");
export const spread = layout(".row.spread");
export const note = layout("p.dim.small");
export const warning = layout("p.warn.small");

/** @type {(title: Child, ...body: Children) => Tag} */
export const fold = (title, ...body) => h("details", h("summary", title), ...body);

/** @type {(words: Child, button: Child, attributes?: Attributes) => Tag} Words beside their button. */
export const remark = (words, button, attributes = {}) =>
  inline(h("p.small.grow", attributes, words), button);

/** @typedef {(label: Child, onclick: Handler, attributes?: Attributes) => Tag} Button */

/** @type {(classes: string, ...rest: Parameters<Button>) => Tag} */
export const button = (classes, label, onclick, attributes) =>
  h(`button${classes}`, { onclick, ...attributes }, label);

export const smallButton = button.bind(null, ".small");
export const quietButton = button.bind(null, ".quiet.small");

/** @type {(name: string, onclick: Handler, attributes?: Attributes) => Tag} */
export const cross = (name, onclick, attributes) =>
  quietButton("✕", onclick, { "aria-label": name, ...attributes });

/** @type {(tag: string, items: Children) => Tag[]} Put each item in an element of its own. */
export const wrapEach = (tag, items) => items.map((item) => h(tag, item));

/** @type {(tag: string, rows: Children[]) => Tag[]} Describe a table's rows, from their cells. */
export const tableRows = (tag, rows) => rows.map((cells) => h("tr", wrapEach(tag, cells)));
