// The control for each kind of field.
import { numberFault, readNumber } from "../numbers.js";
import { button, checkbox, OPENS_FIRST, select, textBox } from "./parts.js";
import { h } from "./patch.js";

/** @import {Attributes, Child, Handler, PageEvent, Tag} from "./patch.js" */
/**
 * A field as the server describes it.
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
 * @typedef {Record<string, any>} Values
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

/**
 * Draw a box for a number. With `relative`, a sign makes it a change to the present value.
 * @type {(value: unknown, set: (value?: number | string) => unknown, attributes?: Attributes, relative?: boolean) => Tag}
 */
export const numberBox = (value, set, attributes, relative) =>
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
 * Draw several numbers that make up one value. `set` gets them all, without those left empty.
 * @param {string} spec
 * @param {Parts} parts
 * @param {[string, string][]} boxes Each a key and a label.
 * @param {(table: Map<string, unknown>) => unknown} set
 * @param {(key: string) => Attributes} attributes
 */
function numberGroup(spec, { field, value, control }, boxes, set, attributes) {
  const table = new Map(Object.entries(value ?? {}));
  /** @param {[string, string]} box */
  function labelled([key, label]) {
    /** @param {unknown} number */
    const change = (number) =>
      set(new Map([...new Map(table).set(key, number)].filter(([, each]) => each !== undefined)));
    const own = { id: null, "data-focus": `${control["data-focus"]}.${key}`, ...attributes(key) };
    const box = numberBox(table.get(key), change, { ...control, ...own }, field.relative);
    return h("label", { key }, label, box);
  }
  return {
    body: h(
      spec,
      { id: control.id, role: "group", "aria-label": field.label },
      boxes.map(labelled),
    ),
    mistyped: [...table.values()].map(faultOf),
  };
}

/** @type {(parts: Parts, form: Tag, remove: Handler | false) => Tag} */
function entry({ field, control }, form, remove) {
  // It shares the field's `data-focus`, so that focus passes to the button that adds one.
  const named = { "aria-label": `Remove: ${field.label}`, "data-focus": control["data-focus"] };
  const drop = remove && button(".quiet.small", "✕", remove, named);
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
  return button(".small", word, onclick, { ...control, "aria-label": `${word}: ${field.label}` });
}

/** @type {Widget} */
const changer = (parts) => ({
  after: adder(parts, "Change", () => structuredClone(parts.field.default)),
});

/** @type {Record<string, Widget>} */
export const WIDGETS = {
  number({ field, value, set, control }) {
    const attributes = { ...control, ...(field.stepped && KEYPAD), placeholder: field.default };
    const box = numberBox(value, set, attributes, field.relative);
    const now = value ?? field.default ?? 0;
    /** @type {(sign: string, word: string, by: number) => Tag} */
    function step(sign, word, by) {
      const onclick = () =>
        typeof now === "string"
          ? document.getElementById(control.id)?.focus()
          : set(Math.min(Math.max(now + by * field.step, field.low ?? 0), field.high ?? Infinity));
      return button("", sign, onclick, {
        "aria-label": `${word}: ${field.label}`,
        "data-repeats": true,
      });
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
    return {
      body: [
        textBox(labelOf(field, value), (text) => set(read(text)), attributes),
        h("datalist", { id: list }, suggestions),
      ],
    };
  },
  words({ value, set, control }) {
    /** @param {string} text */
    const read = (text) => text.split(/\s*,\s*/).filter(Boolean);
    return { body: textBox([value ?? []].flat().join(", "), (text) => set(read(text)), control) };
  },
  switch({ field, value, set, control }) {
    const usual = Boolean(field.default);
    return {
      before: checkbox(value ?? usual, (on) => set(on === usual ? undefined : on), control),
    };
  },
  one({ field, value, set, control }) {
    const choices = [...field.options];
    if (value != null && !choices.some(([each]) => each === value))
      choices.push([value, String(value)]);
    if (!field.needed || value == null)
      choices.unshift([
        undefined,
        field.default == null ? "—" : `(${labelOf(field, field.default)})`,
      ]);
    return { body: select(choices, value ?? undefined, set, control) };
  },
  many({ field, value, set, control }) {
    /** @type {unknown[]} */
    const chosen = value ?? [];
    const chips = chosen.map((each, index) =>
      button(".small", `${labelOf(field, each)} ✕`, () => set(chosen.toSpliced(index, 1)), {
        key: String(each),
        "aria-label": `Remove ${labelOf(field, each)}`,
        "data-focus": `${control["data-focus"]}-chosen`,
      }),
    );
    const rest = field.options.filter(([each]) => field.repeats || !chosen.includes(each));
    const add = (/** @type {unknown} */ each) => set([...chosen, each]);
    const list = select([[undefined, "Add…"], ...rest], undefined, add, {
      ...control,
      ...OPENS_FIRST,
    });
    return { body: h(".row", chips, list) };
  },
  /** Each count stands alone: one left empty stays as its placeholder shows it. */
  counts(parts) {
    const { field } = parts;
    const now = new Map(Object.entries(field.default ?? {}));
    /** @param {Map<string, unknown>} table */
    function set(table) {
      const kept = [...table].filter(([, count]) => count || now.size);
      return parts.set(kept.length ? Object.fromEntries(kept) : undefined);
    }
    return numberGroup(".counts", parts, field.options, set, (key) => ({
      ...(!field.relative && KEYPAD),
      placeholder: now.get(key) ?? 0,
    }));
  },
  /** The parts of an offset are one value: they start as they stand, and an emptied one is zero. */
  offset(parts) {
    const { field } = parts;
    const onHexes = field.options.length > 0;
    /** @type {[string, string][]} */
    const ways = onHexes
      ? field.options.map(([key, label]) => [String(key), label])
      : Object.entries(["across", "down"]);
    const standing = Object.values(field.default ?? {}).some(Boolean) ? field.default : undefined;
    /** @param {Map<string, unknown>} table */
    function set(table) {
      const whole = onHexes ? Object.fromEntries(table) : ways.map(([key]) => table.get(key) ?? 0);
      return parts.set(table.size || standing ? whole : undefined);
    }
    const value = parts.value ?? standing;
    return numberGroup(".parts", { ...parts, value }, ways, set, () => ({
      ...(onHexes && KEYPAD),
      placeholder: 0,
    }));
  },
  place({ field, value, set, control }) {
    const fault = (Array.isArray(value) && value.map(faultOf).find(Boolean)) || "";
    const attributes = { placeholder: writePlace(field.default), "aria-invalid": Boolean(fault) };
    return {
      body: textBox(writePlace(value), (text) => set(readPlace(text)), {
        ...control,
        ...attributes,
      }),
      mistyped: [fault],
    };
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
