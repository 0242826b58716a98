// Describing elements, for `patch` to draw: any tag, and the layouts that every page is made of.

/** The description of one element. */
export class Tag {
  /**
   * @param {string} spec
   * @param {Attributes | Child} first
   * @param {Children} rest
   */
  constructor(spec, first, rest) {
    const hasAttributes = first?.constructor === Object;
    const attributes = /** @type {Attributes} */ (hasAttributes ? first : {});
    const [name, ...classes] = spec.split(".");
    if (attributes.class) classes.push(String(attributes.class));
    this.spec = spec;
    this.name = name || "div";
    const type = name === "button" && "button";
    /** @type {Attributes} */
    this.attributes = { type, ...attributes, class: classes.join(" ") || null };
    this.children = /** @type {Children} */ (hasAttributes ? rest : [first, ...rest]);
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
export const h = (spec, first, ...rest) => new Tag(spec, first, rest);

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

/** @type {(classes: string, label: Child, onclick: Handler, attributes?: Attributes) => Tag} */
export const button = (classes, label, onclick, attributes) =>
  h(`button${classes}`, { onclick, ...attributes }, label);

export const smallButton = button.bind(null, ".small");
export const quietButton = button.bind(null, ".quiet.small");
