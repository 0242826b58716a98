// Draws a form from the fields that the server describes, with their values and their faults.
import { ruleButton } from "../rules.js";
import { button, coded } from "./parts.js";
import { h } from "./patch.js";
import { WIDGETS } from "./widgets.js";

/** @import {Fault} from "../requests.js" */
/** @import {Child, Handler, PageEvent, Tag} from "./patch.js" */
/** @import {Field, Values} from "./widgets.js" */
/** @typedef {(string | number)[]} Path */
/** @typedef {(field: Field, owner: Values, path: Path) => Promise<unknown>} Point */

/**
 * @typedef {object} FormOptions
 * @property {(value: Values, field: Field) => unknown} onChange Gets a changed copy of the value.
 * @property {Fault[]} [faults] Those under `path` are shown, each beside the nearest field.
 * @property {Path} [path] Where the value lies in what the server checks.
 * @property {Point} [point] Resolves to a value picked on the map, or to nothing.
 * @property {(field: Field, path: Path) => Child} [note] Anything more to show under a field.
 * @property {string} [more] The title of the folded fields.
 * @property {string} [name] Keeps ids apart, where two forms on a page have the same path.
 */

/**
 * Draw a form. It keeps nothing of its own, and never changes `value`.
 * @type {(fields: Field[], value: Values, options: FormOptions) => Tag}
 */
export function form(fields, value, options) {
  const { path = [], more = "More", faults = [] } = options;
  const shown = fields.filter(
    ({ key, only_for }) => !only_for || only_for.includes(value.missile) || key in value,
  );
  const folded = shown.filter((field) => field.folded);
  /** @param {Field} field */
  const isUsed = ({ key, needed, default: usual }) =>
    (!needed && !isEmpty(value[key]) && value[key] !== usual) || faults.some(under([...path, key]));
  /** @param {Field[]} some */
  const grid = (some) =>
    h(
      ".fields",
      some.map((field) => fieldView(field, value, options)),
    );
  const loose = faults
    .filter(under(path))
    .filter((fault) => !shown.some(({ key }) => key === fault.path[path.length]));
  return h(
    ".stack",
    { "data-path": JSON.stringify(path) },
    grid(shown.filter((field) => !field.folded)),
    folded.length > 0 &&
      h("details.fold", { open: folded.some(isUsed) }, h("summary", more), grid(folded)),
    faultList(loose),
  );
}

/** @type {(path: Path) => (fault: Fault) => boolean} Make a test for faults at or below a path. */
export const under = (path) => (fault) => path.every((step, index) => fault.path[index] === step);

/** @param {Fault} fault */
const faultLine = ({ message, rule }) => h("p.fault", coded(message), " ", ruleButton(rule));

/** @param {Fault[]} faults */
export const faultList = (faults) => h(".faults", { role: "alert" }, faults.map(faultLine));

/**
 * Make a new value for some fields, with what is needed filled in.
 * @type {(fields: Field[]) => Values}
 */
export function blank(fields) {
  /** @param {Field} field */
  const start = (field) =>
    field.kind === "form" ? blank(field.fields) : (field.default ?? field.options[0]?.[0]);
  const needed = fields.filter((field) => field.needed);
  return Object.fromEntries(needed.map((field) => [field.key, structuredClone(start(field))]));
}

/** @param {unknown} value */
const isEmpty = (value) => value == null || value === "" || (Array.isArray(value) && !value.length);

/**
 * Copy `owner`, with a new value for one field. An emptied key is left out, but an emptied list
 * is kept where leaving it out would mean a full one.
 * @type {(owner: Values, field: Field, value: unknown) => Values}
 */
export function withValue(owner, field, value) {
  const emptied = isEmpty(value) && !(Array.isArray(value) && field.default?.length);
  const changed = { ...owner, [field.key]: value };
  for (const key of emptied ? [field.key] : field.clears) delete changed[key];
  return changed;
}

/** @type {(field: Field, owner: Values, options: FormOptions) => Tag} */
function fieldView(field, owner, options) {
  const { onChange, point, note, name = "field" } = options;
  const path = [...(options.path ?? []), field.key];
  const id = encodeURIComponent([name, ...path].join("."));
  const faults = (options.faults ?? []).filter(under(path));
  let loose = faults;
  /** @param {unknown} value */
  const set = (value) => onChange(withValue(owner, field, value), field);
  const widget = WIDGETS[field.kind]({
    field,
    value: owner[field.key],
    set,
    control: { id, "data-focus": path.join("."), "aria-describedby": `${id}-faults` },
    blank: () => blank(field.fields),
    subform(value, onChange, ...steps) {
      loose = loose.filter((fault) => !under([...path, ...steps])(fault));
      return form(field.fields, value, {
        ...options,
        onChange,
        more: "More",
        path: [...path, ...steps],
      });
    },
  });
  // The value may have changed by the time a point is picked, so the newest handler takes it.
  /** @param {PageEvent} event */
  const pick = async ({ currentTarget }) => {
    const detail = await point?.(field, owner, path);
    if (detail !== undefined && currentTarget.isConnected)
      currentTarget.dispatchEvent(new CustomEvent("picked", { detail }));
  };
  const pointed = point && (field.pointed || field.kind === "place" || field.kind === "offset");
  // A box says what is wrong with its own text in better words than the server can.
  const mistyped = (widget.mistyped ?? []).filter(Boolean);
  /** @type {Handler} */
  const onmount = ({ target }) => target.scrollIntoView({ block: "nearest" });
  return h(
    `.field.is-${field.kind}`,
    { key: field.key, class: loose.length > 0 && "faulty", "data-path": JSON.stringify(path) },
    h(
      ".caption",
      widget.before,
      h("label.grow", { for: id }, field.label),
      widget.after,
      pointed &&
        button(".quiet.small.point", "Point", pick, {
          "aria-label": `Point on the map: ${field.label}`,
          onpicked: ({ detail }) => set(detail),
        }),
      ruleButton(field.rule),
    ),
    widget.body,
    field.hint && h("p.hint", field.hint),
    note?.(field, path),
    h(
      ".faults",
      { id: `${id}-faults`, role: "alert" },
      mistyped.map((words) => h("p.fault", { onmount }, words)),
      !mistyped.length && loose.map(faultLine),
    ),
  );
}
