// The control for each kind of field.
import { numberFault, readNumber } from "../numbers.js";
import { checkbox, cross, OPENS_FIRST, select, textBox } from "./parts.js";
import { button, h, row, smallButton } from "./tags.js";

/**
 * @typedef {object} Parts
 * @property {Field} field
 * @property {any} value
 * @property {(value: unknown) => unknown} set
 * @property {Record<string, string>} control Attributes for the control that the label names.
 * @property {() => Values} blank Makes a new value for the field's own fields.
 * @property {(value: Values, set: (value: Values) => unknown, ...steps: number[]) => Tag} subform
 * @typedef {(parts: Parts) => {before?: Child, body?: Child, after?: Child, mistyped?: string[]}} Widget
 */

// A phone's keypad has no minus sign, and in some countries no point: it is only for counting.
const KEYPAD = { inputmode: "numeric" };

/** @param {unknown} value Text that is no number is kept as it was typed. */
const faultOf = (value) => (typeof value === "string" ? numberFault(value) : "");

/** @type {(value: unknown, set: (value?: number | string) => unknown, attributes: Attributes, field: Field) => Tag} */
const numberBox = (value, set, attributes, { relative }) =>
  textBox(value, (text) => set(readNumber(text, relative)), {
    spellcheck: "false",
    autocapitalize: "off",
    "aria-invalid": Boolean(faultOf(value)),
    ...attributes,
  });

/** @param {unknown} place */
export const writePlace = (place) => [place ?? []].flat().join(", ");

/** @param {string} text Such as "12, -4.5". A hex's number is one word, and stays text. */
export function readPlace(text) {
  const words = text.split(/[,\s[\]()]+/).filter(Boolean);
  return words.length > 1 ? words.map((word) => readNumber(word)) : text;
}

/** @type {(field: Field, value: unknown) => string} */
const labelOf = (field, value) =>
  field.options.find(([each]) => each === value)?.[1] ?? String(value ?? "");

/**
 * Draw several numbers that make up one value. Each of the field's options is a key and a label.
 * `set` gets the numbers by key, without those left empty.
 * @type {(spec: string, parts: Parts, set: (numbers: [string, unknown][]) => unknown, usual: (key: string) => number, isCount: boolean) => ReturnType<Widget>}
 */
function numberGroup(spec, { field, value, control }, set, usual, isCount) {
  const table = new Map(Object.entries(value ?? {}));
  const boxes = field.options.map(([key, label]) => {
    /** @param {unknown} number */
    const change = (number) =>
      set([...new Map(table).set(key, number)].filter(([, each]) => each !== undefined));
    const own = { id: null, "data-focus": `${control["data-focus"]}.${key}` };
    const attributes = { ...control, ...own, ...(isCount && KEYPAD), placeholder: usual(key) };
    return h("label", { key }, label, numberBox(table.get(key), change, attributes, field));
  });
  const body = h(spec, { id: control.id, role: "group", "aria-label": field.label }, boxes);
  return { body, mistyped: [...table.values()].map(faultOf) };
}

/** @type {(parts: Parts, form: Tag, remove: Handler | false) => Tag} */
function entry({ field, control }, form, remove) {
  // It shares the field's `data-focus`, so that focus passes to the button that adds one.
  const focus = { "data-focus": control["data-focus"] };
  const drop = remove && cross(`Remove: ${field.label}`, remove, focus);
  return h(".entry", { tabindex: -1 }, h(".grow", form), drop);
}

/** @type {(parts: Parts, word: string, value: () => unknown) => Tag} */
function adder({ field, control, set }, word, value) {
  /** @param {PageEvent} event A new entry may lie below the fold, and this button may be gone. */
  const onclick = async ({ currentTarget }) => {
    const node = currentTarget.closest(".field");
    await set(value());
    const added = [...node.querySelectorAll(":scope > .entry")].at(-1);
    added?.focus({ preventScroll: true });
    added?.scrollIntoView({ block: "nearest" });
  };
  return smallButton(word, onclick, { ...control, "aria-label": `${word}: ${field.label}` });
}

/** @type {Widget} */
const changer = (parts) => ({
  after: adder(parts, "Change", () => structuredClone(parts.field.default)),
});

/** @type {Record<string, Widget>} */
export const WIDGETS = {
  number({ field, value, set, control }) {
    const attributes = { ...control, ...(field.stepped && KEYPAD), placeholder: field.default };
    const box = numberBox(value, set, attributes, field);
    const now = value ?? field.default ?? 0;
    /** @type {(sign: string, word: string, by: number) => Tag} */
    function step(sign, word, by) {
      const onclick = () =>
        typeof now === "string"
          ? document.getElementById(control.id)?.focus()
          : set(Math.min(Math.max(now + by * field.step, field.low ?? 0), field.high ?? Infinity));
      const attributes = { "aria-label": `${word}: ${field.label}`, "data-repeats": true };
      return button("", sign, onclick, attributes);
    }
    const stepper = () => h(".row.line.stepper", step("−", "Fewer", -1), box, step("+", "More", 1));
    return { body: field.stepped ? stepper() : box, mistyped: [faultOf(value)] };
  },
  text({ field, value, set, control }) {
    /** @param {string} text */
    const read = (text) =>
      field.options.find(([, label]) => label.toLowerCase() === text.toLowerCase())?.[0] ?? text;
    const list = `${control.id}-list`;
    const attributes = { ...control, list, placeholder: field.default };
    const suggestions = field.options.map(([, label]) => h("option", label));
    const box = textBox(labelOf(field, value), (text) => set(read(text)), attributes);
    return { body: [box, h("datalist", { id: list }, suggestions)] };
  },
  words({ value, set, control }) {
    const read = (/** @type {string} */ text) => text.split(/\s*,\s*/).filter(Boolean);
    return { body: textBox([value ?? []].flat().join(", "), (text) => set(read(text)), control) };
  },
  switch({ field, value, set, control }) {
    const usual = Boolean(field.default);
    const before = checkbox(value ?? usual, (on) => set(on === usual ? undefined : on), control);
    return { before };
  },
  one({ field, value, set, control }) {
    const choices = [...field.options];
    if (value != null && !choices.some(([each]) => each === value))
      choices.push([value, String(value)]);
    const usual = field.default == null ? "—" : `(${labelOf(field, field.default)})`;
    if (!field.needed || value == null) choices.unshift([undefined, usual]);
    return { body: select(choices, value ?? undefined, set, control) };
  },
  many({ field, value, set, control }) {
    /** @type {unknown[]} */
    const chosen = value ?? [];
    const chips = chosen.map((each, index) =>
      smallButton(`${labelOf(field, each)} ✕`, () => set(chosen.toSpliced(index, 1)), {
        key: String(each),
        "aria-label": `Remove ${labelOf(field, each)}`,
        "data-focus": `${control["data-focus"]}-chosen`,
      }),
    );
    const rest = field.options.filter(([each]) => field.repeats || !chosen.includes(each));
    rest.unshift([undefined, "Add…"]);
    const attributes = { ...control, ...OPENS_FIRST };
    const list = select(rest, undefined, (each) => set([...chosen, each]), attributes);
    return { body: row(chips, list) };
  },
  /** Each count stands alone: one left empty stays as its placeholder shows it. */
  counts(parts) {
    const { field } = parts;
    const now = new Map(Object.entries(field.default ?? {}));
    /** @param {[string, unknown][]} counts */
    function set(counts) {
      const kept = counts.filter(([, count]) => count || now.size);
      return parts.set(kept.length ? Object.fromEntries(kept) : undefined);
    }
    return numberGroup(".counts", parts, set, (key) => now.get(key) ?? 0, !field.relative);
  },
  /** The parts of an offset are one value: they start as they stand, and an emptied one is zero. */
  offset(parts) {
    const { field } = parts;
    const onHexes = field.options.length > 0;
    /** @type {Field["options"]} */
    const hours = field.options.map(([key, label]) => [String(key), label]);
    const options = onHexes ? hours : Object.entries(["across", "down"]);
    const standing = Object.values(field.default ?? {}).some(Boolean) ? field.default : undefined;
    /** @param {[string, unknown][]} numbers */
    function set(numbers) {
      const table = Object.fromEntries(numbers);
      const whole = onHexes ? table : options.map(([key]) => table[key] ?? 0);
      return parts.set(numbers.length || standing ? whole : undefined);
    }
    const shown = { ...parts, field: { ...field, options }, value: parts.value ?? standing };
    return numberGroup(".parts", shown, set, () => 0, onHexes);
  },
  place({ field, value, set, control }) {
    const fault = (Array.isArray(value) && value.map(faultOf).find(Boolean)) || "";
    const own = { placeholder: writePlace(field.default), "aria-invalid": Boolean(fault) };
    const body = textBox(writePlace(value), (text) => set(readPlace(text)), { ...control, ...own });
    return { body, mistyped: [fault] };
  },
  form(parts) {
    const { field, value, set, blank, subform } = parts;
    if (!value) return field.default ? changer(parts) : { after: adder(parts, "Add", blank) };
    return { body: entry(parts, subform(value, set), !field.needed && (() => set(undefined))) };
  },
  list(parts) {
    const { field, value, set, blank, subform } = parts;
    if (!value && [field.default ?? []].flat().length) return changer(parts);
    /** @type {Values[]} */
    const items = [value ?? []].flat();
    const entries = items.map((item, index) => {
      const form = subform(item, (changed) => set(items.with(index, changed)), index);
      return entry(parts, form, () => set(items.toSpliced(index, 1)));
    });
    return { after: adder(parts, "Add", () => [...items, blank()]), body: entries };
  },
};
