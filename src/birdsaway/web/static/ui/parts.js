// Small pieces of view that every page uses.
import { h } from "./patch.js";

/** @import {Attributes, Child, Handler, Tag} from "./patch.js" */

/**
 * Find an element that must be there.
 * @param {string} selector
 * @param {ParentNode} [root]
 */
export function find(selector, root = document) {
  const node = root.querySelector(selector);
  if (!node) throw new Error(`The page has no ${selector}`);
  return /** @type {HTMLElement} */ (node);
}

/** @param {string} message The server's messages set keys between backticks. */
export const coded = (message) =>
  message.split(/`([^`]+)`/).map((part, index) => (index % 2 ? h("code", part) : part));

/** @param {Child[][]} pairs Each a name and a value. */
export const facts = (pairs) =>
  h(
    "dl.facts",
    pairs.map(([name, value]) => [h("dt", name), h("dd", value)]),
  );

/** @type {(classes: string, label: Child, onclick: Handler, attributes?: Attributes) => Tag} */
export const button = (classes, label, onclick, attributes) =>
  h(`button${classes}`, { onclick, ...attributes }, label);

/**
 * @template Value
 * @param {(readonly [Value, string])[]} choices Each a value and its label.
 * @param {Value} value
 * @param {(value: Value) => unknown} set
 * @param {Attributes} [attributes]
 */
export function select(choices, value, set, attributes) {
  const selectedIndex = choices.findIndex(([each]) => each === value);
  return h(
    "select",
    {
      selectedIndex,
      onchange: ({ target }) => set(choices[target.selectedIndex][0]),
      ...attributes,
    },
    choices.map(([, label]) => h("option", label)),
  );
}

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

/** @type {WeakSet<EventTarget>} */
const working = new WeakSet();

/**
 * Wrap the handler of a request that must not go twice, so that it ignores presses until it is done.
 * @type {(handler: Handler) => Handler}
 */
export const once = (handler) => async (event) => {
  const { currentTarget } = event;
  event.preventDefault();
  if (working.has(currentTarget)) return;
  working.add(currentTarget);
  try {
    await handler(event);
  } finally {
    working.delete(currentTarget);
  }
};

/** @param {string} markup SVG that the server drew. */
export const picture = (markup) =>
  document.adoptNode(new DOMParser().parseFromString(markup, "image/svg+xml").documentElement);

/** @type {(spec: string, markup: string) => Tag} Describe an element that holds such a picture. */
export const pictured = (spec, markup) =>
  h(spec, { key: markup, onmount: ({ target }) => target.append(picture(markup)) });
