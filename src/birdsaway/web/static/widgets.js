// The control for each kind of field.
import { el } from "./dom.js";
import { numberBox, numberFault, readNumber, textBox } from "./numbers.js";

/**
 * A field as the server describes it (core/console.py).
 * @typedef {object} Field
 * @property {string} key
 * @property {string} label
 * @property {string} kind
 * @property {string} hint
 * @property {string} rule
 * @property {[any, string][]} options
 * @property {any} default
 * @property {number | null} low
 * @property {number | null} high
 * @property {boolean} needed
 * @property {boolean} folded
 * @property {boolean} pointed
 * @property {Field[]} fields
 * @property {string[] | null} only_for
 * @property {boolean} stepped
 * @property {number} step
 * @property {boolean} repeats
 * @property {boolean} relative
 * @property {string[]} clears
 */
/**
 * @typedef {object} Parts
 * @property {Field} field
 * @property {any} value
 * @property {Record<string, string>} control Attributes for the control that the label names.
 * @property {(value: unknown) => void} set Keeps a value.
 * @property {(value: unknown) => void} reset Keeps a value, and draws the control again.
 * @property {(value: unknown) => void} extend Resets, and goes to the last entry.
 * @property {() => object} blank A new value for the field's own fields.
 * @property {(value: object, ...steps: number[]) => HTMLElement} subform A form for them.
 */
/** @typedef {(parts: Parts) => {before?: unknown, body?: unknown, after?: unknown}} Widget */

// A phone's keypad has no minus sign, and in some countries no point: it is only for counting.
const KEYPAD = { inputmode: "numeric" };

function select(choices, value, set, attributes) {
  const option = ([each, label]) => el("option", { selected: each === value }, label);
  return el(
    "select",
    { onchange: (event) => set(choices[event.target.selectedIndex][0]), ...attributes },
    choices.map(option),
  );
}

const labelOf = (field, value) => field.options.find(([each]) => each === value)?.[1] ?? value;

const group = (spec, { field, control }, boxes) => ({
  body: el(spec, { id: control.id, role: "group", "aria-label": field.label }, boxes),
});

/**
 * Each count stands alone: one left empty stays as its placeholder shows it.
 * @type {Widget}
 */
function counts(parts) {
  const { field, value, set, control } = parts;
  const table = new Map(Object.entries(value ?? {}));
  const now = new Map(Object.entries(field.default ?? {}));
  const change = (key) => (count) => {
    if (count || (count === 0 && now.size)) table.set(key, count);
    else table.delete(key);
    set(table.size ? Object.fromEntries(table) : undefined);
  };
  const box = ([key, label]) => {
    const keypad = !field.relative && KEYPAD;
    const attributes = { ...partOf(control, key), ...keypad, placeholder: now.get(key) ?? 0 };
    return el("label", label, numberBox(table.get(key), change(key), attributes, field.relative));
  };
  return group(".counts", parts, field.options.map(box));
}

/**
 * The parts of an offset are one value: they start as they stand, and an emptied one is zero.
 * @type {Widget}
 */
function offset(parts) {
  const { field, value, set, control } = parts;
  const onHexes = field.options.length > 0;
  /** @type {[string, string][]} */
  const ways = onHexes
    ? field.options.map(([key, label]) => [String(key), label])
    : Object.entries(["across", "down"]);
  const standing = Object.values(field.default ?? {}).some(Boolean) ? field.default : undefined;
  const table = new Map(Object.entries(value ?? standing ?? {}));
  const whole = () =>
    onHexes ? Object.fromEntries(table) : ways.map(([key]) => table.get(key) ?? 0);
  const change = (key) => (size) => {
    if (size === undefined) table.delete(key);
    else table.set(key, size);
    set(table.size || standing ? whole() : undefined);
  };
  const box = ([key, label]) => {
    const attributes = { ...partOf(control, key), ...(onHexes && KEYPAD), placeholder: 0 };
    return el("label", label, numberBox(table.get(key), change(key), attributes));
  };
  return group(".parts", parts, ways.map(box));
}

/** The attributes for one box of a group. */
const partOf = (control, key) => ({
  "aria-describedby": control["aria-describedby"],
  "data-focus": `${control["data-focus"]}.${key}`,
});

/**
 * The numbers of a place such as "12, -4.5". A hex's number is one word, and has none.
 * @param {string} text
 */
function coordinates(text) {
  const words = text.split(/[,\s[\]()]+/).filter(Boolean);
  return words.length > 1 ? words : undefined;
}

function entry(field, control, form, remove) {
  // It shares the field's `data-focus`, so that focus passes to the button that adds one.
  const named = { "aria-label": `Remove: ${field.label}`, "data-focus": control["data-focus"] };
  const drop = remove && el("button.quiet.small", { ...named, onclick: remove }, "✕");
  return el(".entry", { tabindex: -1 }, el(".grow", form), drop);
}

function adder(field, control, onclick, word = "Add") {
  return el("button.small", { ...control, "aria-label": `${word}: ${field.label}`, onclick }, word);
}

const changer = (field, control, reset) => ({
  after: adder(field, control, () => reset(structuredClone(field.default)), "Change"),
});

/** @type {Record<string, Widget>} */
export const WIDGETS = {
  number({ field, value, set, reset, control }) {
    const attributes = { ...control, ...(field.stepped && KEYPAD), placeholder: field.default };
    const box = numberBox(value, set, attributes, field.relative);
    const step = (sign, word, by) => {
      const onclick = () => {
        const now = readNumber(box.value) ?? field.default ?? 0;
        if (typeof now === "string") box.focus();
        else
          reset(Math.min(Math.max(now + by * field.step, field.low ?? 0), field.high ?? Infinity));
      };
      return el(
        "button",
        {
          "aria-label": `${word}: ${field.label}`,
          "data-focus": `${control["data-focus"]}${sign}`,
          onclick,
        },
        sign,
      );
    };
    return {
      body: field.stepped
        ? el(".row.line.stepper", step("−", "Fewer", -1), box, step("+", "More", 1))
        : box,
    };
  },
  text({ field, value, set, control }) {
    const read = (text) =>
      field.options.find(([, label]) => label.toLowerCase() === text.toLowerCase())?.[0] ?? text;
    const suggestions = el(
      "datalist",
      { id: `${control.id}-list` },
      field.options.map(([, label]) => el("option", label)),
    );
    return {
      body: [
        textBox(labelOf(field, value), (text) => set(read(text)), {
          ...control,
          list: suggestions.id,
          placeholder: field.default,
        }),
        suggestions,
      ],
    };
  },
  words: ({ value, set, control }) => ({
    body: textBox(
      [value ?? []].flat().join(", "),
      (text) =>
        set(
          text
            .split(",")
            .map((word) => word.trim())
            .filter(Boolean),
        ),
      control,
    ),
  }),
  switch({ field, value, set, control }) {
    const onchange = ({ target }) =>
      set(target.checked === Boolean(field.default) ? undefined : target.checked);
    return {
      before: el("input", {
        ...control,
        type: "checkbox",
        checked: Boolean(value ?? field.default),
        onchange,
      }),
    };
  },
  one({ field, value, set, control }) {
    const stray =
      value != null && !field.options.some(([each]) => each === value)
        ? [[value, String(value)]]
        : [];
    const none =
      field.needed && value != null
        ? []
        : [[undefined, field.default == null ? "—" : `(${labelOf(field, field.default)})`]];
    return {
      body: select([...none, ...field.options, ...stray], value ?? undefined, set, control),
    };
  },
  many({ field, value, reset, control }) {
    const chosen = value ?? [];
    const chip = (each, index) =>
      el(
        "button.small",
        {
          "aria-label": `Remove ${labelOf(field, each)}`,
          "data-focus": `${control["data-focus"]}-chosen`,
          onclick: () => reset(chosen.toSpliced(index, 1)),
        },
        `${labelOf(field, each)} ✕`,
      );
    const rest = field.options.filter(([each]) => field.repeats || !chosen.includes(each));
    return {
      body: el(
        ".row",
        chosen.map(chip),
        select(
          [[undefined, "Add…"], ...rest],
          undefined,
          (each) => reset([...chosen, each]),
          control,
        ),
      ),
    };
  },
  counts,
  offset,
  place({ field, value, set, control }) {
    const read = (text) => coordinates(text)?.map((word) => readNumber(word)) ?? text;
    const faultOf = (text) => coordinates(text)?.map(numberFault).find(Boolean) ?? "";
    const write = (place) => [place ?? []].flat().join(", ");
    return {
      body: textBox(
        write(value),
        (text) => set(read(text)),
        {
          ...control,
          placeholder: write(field.default),
        },
        faultOf,
      ),
    };
  },
  form({ field, value, reset, extend, control, blank, subform }) {
    if (!value && field.default) return changer(field, control, reset);
    if (!value) return { after: adder(field, control, () => extend(blank())) };
    const remove = !field.needed && (() => reset(undefined));
    return { body: entry(field, control, subform(value), remove) };
  },
  list({ field, value, reset, extend, control, blank, subform }) {
    if (!value && [field.default ?? []].flat().length) return changer(field, control, reset);
    const items = [value ?? []].flat();
    const item = (each, index) =>
      entry(field, control, subform(each, index), () => reset(items.toSpliced(index, 1)));
    return {
      after: adder(field, control, () => extend([...items, blank()])),
      body: items.map(item),
    };
  },
};
