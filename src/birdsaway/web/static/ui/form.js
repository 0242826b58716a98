// Draws a form from the fields that the server describes, with their values and their faults.
import { ruleButton } from "../rules.js";
import { coded, scrolling } from "./parts.js";
import { button, h, stack } from "./tags.js";
import { WIDGETS } from "./widgets.js";

/**
 * @typedef {object} FormOptions
 * @property {(value: Values) => unknown} onChange Gets a changed copy of the value.
 * @property {Fault[]} [faults] Those under `path` are shown, each beside the nearest field.
 * @property {Path} [path] Where the value lies in what the server checks.
 * @property {Point} [point] Resolves to a value picked on the map, or to nothing.
 * @property {(field: Field, path: Path) => Child} [beneath] Anything more to show under a field.
 * @property {string} [more] The title of the folded fields.
 * @property {string} [name] Keeps ids apart, where two forms on a page have the same path.
 */

/** @type {(fields: Field[], value: Values, options: FormOptions) => Tag} It keeps and changes nothing. */
export function form(fields, value, options) {
  const { path = [], more = "More", faults = [] } = options;
  const shown = fields.filter(
    ({ key, only_for }) => !only_for || only_for.includes(value.missile) || key in value,
  );
  const folded = shown.filter((field) => field.folded);
  const main = shown.map((field) => !field.folded && fieldView(field, value, options));
  const rest = folded.map((field) => fieldView(field, value, options));
  const open = folded.some(({ key, needed, default: usual }) => {
    const isSet = !needed && !isEmpty(value[key]) && value[key] !== usual;
    return isSet || faults.some(under([...path, key]));
  });
  const loose = faults
    .filter(under(path))
    .filter((fault) => !shown.some(({ key }) => key === fault.path[path.length]));
  return stack(
    { "data-path": JSON.stringify(path) },
    h(".fields", main),
    rest.length > 0 && h("details.fold", { open }, h("summary", more), h(".fields", rest)),
    faultList(loose),
  );
}

/** @type {(path: Path) => (fault: Fault) => boolean} Make a test for faults at or below a path. */
export const under = (path) => (fault) => path.every((step, index) => fault.path[index] === step);

/** @param {Fault} fault */
const faultLine = ({ message, rule }) => h("p.fault", coded(message), " ", ruleButton(rule));

/** @param {Fault[]} faults */
export const faultList = (faults) => h(".faults", { role: "alert" }, faults.map(faultLine));

/** @type {(fields: Field[]) => Values} Make a new value for them, with what is needed filled in. */
export function blank(fields) {
  const needed = fields.filter((field) => field.needed);
  const entries = needed.map(({ key, kind, fields, default: usual, options }) => [
    key,
    kind === "form" ? blank(fields) : structuredClone(usual ?? options[0]?.[0]),
  ]);
  return Object.fromEntries(entries);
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
  const { onChange, point, beneath, name = "field" } = options;
  const path = [...(options.path ?? []), field.key];
  const id = encodeURIComponent([name, ...path].join("."));
  let loose = (options.faults ?? []).filter(under(path));
  /** @param {unknown} value */
  const set = (value) => onChange(withValue(owner, field, value));
  const widget = WIDGETS[field.kind]({
    field,
    value: owner[field.key],
    set,
    control: { id, "data-focus": path.join("."), "aria-describedby": `${id}-faults` },
    blank: () => blank(field.fields),
    subform(value, onChange, ...steps) {
      const inner = [...path, ...steps];
      loose = loose.filter((fault) => !under(inner)(fault));
      return form(field.fields, value, { ...options, onChange, more: "More", path: inner });
    },
  });
  // The value may have changed by the time a point is picked, so the newest handler takes it.
  /** @param {PageEvent} event */
  const pick = async ({ currentTarget }) => {
    const detail = await point?.(field, owner, path);
    if (detail !== undefined && currentTarget.isConnected)
      currentTarget.dispatchEvent(new CustomEvent("picked", { detail }));
  };
  const isPointed = point && (field.pointed || field.kind === "place" || field.kind === "offset");
  const pointer = button(".quiet.small.point", "Point", pick, {
    "aria-label": `Point on the map: ${field.label}`,
    onpicked: ({ detail }) => set(detail),
  });
  // A box says what is wrong with its own text in better words than the server can.
  const mistyped = (widget.mistyped ?? []).filter(Boolean);
  const own = mistyped.map((words) => h("p.fault", { onmount: scrolling("nearest") }, words));
  const label = [widget.before, h("label.grow", { for: id }, field.label), widget.after];
  return h(
    `.field.is-${field.kind}`,
    { key: field.key, class: loose.length > 0 && "faulty", "data-path": JSON.stringify(path) },
    h(".caption", label, isPointed && pointer, ruleButton(field.rule)),
    widget.body,
    field.hint && h("p.hint", field.hint),
    beneath?.(field, path),
    h(".faults", { id: `${id}-faults`, role: "alert" }, own, !own.length && loose.map(faultLine)),
  );
}
