// Small pieces of view that every page uses.
import { button, h, inline, quietButton } from "./tags.js";

/** @type {(selector: string, root?: ParentNode) => HTMLElement} Find one that must be there. */
export function find(selector, root = document) {
  const node = root.querySelector(selector);
  if (!node) throw new Error(`The page has no ${selector}`);
  return /** @type {HTMLElement} */ (node);
}

/** @type {(selector: string, block?: ScrollLogicalPosition) => void} If it is there. */
export const scrollToShow = (selector, block = "center") =>
  document.querySelector(selector)?.scrollIntoView({ block });

/** @type {(block: ScrollLogicalPosition) => Handler} Make an `onmount` that shows its element. */
export const scrolling = (block) => (event) => event.target.scrollIntoView({ block });

/** @type {(pairs: Children[], term?: string) => Tag} Each pair is a name and a value. */
export function facts(pairs, term = "dt") {
  const entries = pairs.map(([name, value]) => [h(term, name), h("dd", value)]);
  return h("dl.facts", entries);
}

/** @type {<T>(values: T[], label?: (value: T) => string) => [T, string][]} Make them choices. */
export const named = (values, label = String) => values.map((value) => [value, label(value)]);

/** @type {<T>(choices: (readonly [T, string])[], value: T, set: (value: T) => unknown, attributes?: Attributes) => Tag} */
export function select(choices, value, set, attributes) {
  const selectedIndex = choices.findIndex(([each]) => each === value);
  /** @type {Handler} */
  const onchange = ({ target }) => set(choices[target.selectedIndex][0]);
  const options = choices.map(([, label]) => h("option", label));
  return h("select", { selectedIndex, onchange, ...attributes }, options);
}

/** @param {string} message The server's messages set keys between backticks. */
export const coded = (message) =>
  message.split(/`([^`]+)`/).map((part, index) => (index % 2 ? h("code", part) : part));

/**
 * Attributes for a list in which choosing does something. On a closed list an arrow key would
 * choose at each press, so it opens the list instead.
 * @type {Attributes}
 */
export const OPENS_FIRST = {
  onkeydown(event) {
    if (!/^(Arrow|Page|Home|End)/.test(event.key) || !event.currentTarget.showPicker) return;
    event.preventDefault();
    event.currentTarget.showPicker();
  },
};

/**
 * Draw a box of text, which is handed in when it is left or Enter is pressed.
 * @type {(value: unknown, set: (text: string) => unknown, attributes?: Attributes) => Tag}
 */
export const textBox = (value, set, attributes) =>
  h("input", {
    type: "text",
    autocomplete: "off",
    value: String(value ?? ""),
    onchange: ({ target }) => set(target.value.trim()),
    ...attributes,
  });

/** @type {(checked: unknown, set: (on: boolean) => unknown, attributes?: Attributes) => Tag} */
export const checkbox = (checked, set, attributes) =>
  h("input", {
    type: "checkbox",
    checked: Boolean(checked),
    onchange: ({ target }) => set(target.checked),
    ...attributes,
  });

/** @type {(label: Child, ...box: Parameters<typeof checkbox>) => Tag} A checkbox in its label. */
export const tick = (label, checked, set, attributes) =>
  h("label.row.line", attributes ?? {}, checkbox(checked, set), label);

/** @type {(title: Child, words: Child, onclick: Handler, attributes?: Attributes) => Tag} */
export const bigChoice = (title, words, onclick, attributes) =>
  button(".pick", [title, h("span.dim.small", words)], onclick, attributes);

/** @type {(names: string[], open: string, choose: (name: string) => unknown, badge?: (name: string) => Child) => Tag} */
export function tabStrip(names, open, choose, badge) {
  const tabs = names.map((name) => {
    const attributes = { key: name, role: "tab", "data-tab": name, "aria-selected": name === open };
    return button("", [name, badge?.(name)], () => choose(name), attributes);
  });
  return h(".tabs", { id: "tabs", role: "tablist" }, tabs);
}

/** @type {(spec: string, key: string | null, body: Child) => Tag} */
export const tabPanel = (spec, key, body) => h(spec, { id: "pane", key, role: "tabpanel" }, body);

/** @param {string} markup SVG that the server drew. */
export const picture = (markup) =>
  document.adoptNode(new DOMParser().parseFromString(markup, "image/svg+xml").documentElement);

/** @type {(spec: string, markup: string) => Tag} Describe an element that holds such a picture. */
export const pictured = (spec, markup) =>
  h(spec, { key: markup, onmount: ({ target }) => target.append(picture(markup)) });

/** @type {(title: Child, ...body: Children) => Tag} */
export const fold = (title, ...body) => h("details", h("summary", title), ...body);

/** @type {(words: Child, button: Child, attributes?: Attributes) => Tag} Words beside their button. */
export const remark = (words, button, attributes = {}) =>
  inline(h("p.small.grow", attributes, words), button);

/** @type {(name: string, onclick: Handler, attributes?: Attributes) => Tag} */
export const cross = (name, onclick, attributes) =>
  quietButton("✕", onclick, { "aria-label": name, ...attributes });

/** @type {(tag: string, items: Children) => Tag[]} Put each item in an element of its own. */
export const wrapEach = (tag, items) => items.map((item) => h(tag, item));

/** @type {(tag: string, rows: Children[]) => Tag[]} Describe a table's rows, from their cells. */
export const tableRows = (tag, rows) => rows.map((cells) => h("tr", wrapEach(tag, cells)));
