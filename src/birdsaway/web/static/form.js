// Builds a form from fields that the server describes (core/console.py), and shows faults in it.
import { coded, el, fill, shift } from "./dom.js";
import { ruleButton } from "./rules.js";
import { WIDGETS } from "./widgets.js";

/** @typedef {import("./widgets.js").Field} Field */
/** @typedef {(string | number)[]} Path */
/** @typedef {(field: Field, owner: any) => Promise<unknown>} Point */

let serial = 0;

/**
 * A form that changes `value` in place and calls `onChange`. Emptied keys are deleted.
 * `point(field, value)` resolves to a value picked on the map, or to nothing.
 * `path` is where `value` lies in what the server checks; `more` titles the folded fields.
 * @param {Field[]} fields
 * @param {Record<string, any>} value
 * @param {{onChange?: () => void, point?: Point, path?: Path, more?: string}} [options]
 */
export function buildForm(
  fields,
  value,
  { onChange = () => {}, point, path = [], more = "More" } = {},
) {
  const changed = (field) => () => {
    for (const [{ key }, node] of nodes) if (field.clears.includes(key)) node.draw();
    hideUnfit();
    onChange();
  };
  const nodes = new Map(
    fields.map((field) => [
      field,
      buildField(field, value, [...path, field.key], { onChange: changed(field), point }),
    ]),
  );
  function hideUnfit() {
    for (const [{ key, only_for }, node] of nodes)
      node.hidden = Boolean(only_for && !only_for.includes(value.missile) && !(key in value));
  }
  const grid = (some) =>
    el(
      ".fields",
      some.map((field) => nodes.get(field)),
    );
  hideUnfit();
  const folded = fields.filter((field) => field.folded);
  const used = folded.some(
    (field) => !field.needed && !isEmpty(value[field.key]) && value[field.key] !== field.default,
  );
  return el(
    ".stack",
    { "data-path": JSON.stringify(path) },
    grid(fields.filter((field) => !field.folded)),
    folded.length > 0 && el("details.fold", { open: used }, el("summary", more), grid(folded)),
    el(".faults", { role: "alert" }),
  );
}

/** A new value for some fields, with what is needed filled in. */
export function blank(fields) {
  const start = (field) =>
    field.kind === "form" ? blank(field.fields) : (field.default ?? field.options[0]?.[0]);
  return Object.fromEntries(
    fields
      .filter((field) => field.needed)
      .map((field) => [field.key, structuredClone(start(field))]),
  );
}

/** Put each fault beside the nearest field on its path; one with none goes in the last `.faults`. */
export const showFaults = (root, faults) => shift(root, () => placeFaults(root, faults));

function placeFaults(root, faults) {
  const slots = [...root.querySelectorAll(".faults")];
  for (const node of root.querySelectorAll(".faulty")) node.classList.remove("faulty");
  const mistyped = new Set(slots.filter(showMistyped));
  const byPath = new Map(slots.map((slot) => [slot.parentElement.dataset.path, slot]));
  for (const fault of faults) {
    const paths = [[], ...fault.path.map((_, index) => fault.path.slice(0, index + 1))];
    const slot =
      paths.map((path) => byPath.get(JSON.stringify(path))).findLast(Boolean) ?? slots.at(-1);
    // The box has already said what is wrong, and in better words.
    if (!mistyped.has(slot))
      slot.append(el("p.fault", coded(fault.message), " ", ruleButton(fault.rule)));
    slot.parentElement.classList.add("faulty");
    for (let fold = slot.closest("details"); fold; fold = fold.parentElement.closest("details"))
      fold.open = true;
  }
}

/**
 * Leave in a slot only what its field's own boxes find wrong with their text. True if they do.
 * @param {Element} slot
 */
function showMistyped(slot) {
  const field = slot.parentElement;
  const faults = [...(field?.querySelectorAll("input") ?? [])]
    .filter((box) => box.dataset.fault && box.closest(".field") === field)
    .map((box) => el("p.fault", box.dataset.fault));
  slot.replaceChildren(...faults);
  return faults.length > 0;
}

const isEmpty = (value) => value == null || value === "" || (Array.isArray(value) && !value.length);

/** Give a field its value. An emptied list counts only where leaving it out would mean a full one. */
export function put(field, owner, value) {
  if (isEmpty(value) && !(Array.isArray(value) && field.default?.length))
    return void delete owner[field.key];
  owner[field.key] = value;
  for (const key of field.clears) delete owner[key];
}

function buildField(field, owner, path, { onChange, point }) {
  const node = el(`.field.is-${field.kind}`, { "data-path": JSON.stringify(path) });
  const id = `field-${serial++}`;
  const faults = el(".faults", { id: `${id}-faults`, role: "alert" });
  const set = (value) => {
    put(field, owner, value);
    shift(faults, () => {
      node.classList.remove("faulty");
      if (showMistyped(faults)) faults.scrollIntoView({ block: "nearest" });
    });
    onChange();
  };
  const reset = (value) => {
    set(value);
    draw();
  };
  // A new entry may lie below the fold, and the button that made it may be gone.
  const extend = (value) => {
    reset(value);
    const entry = [...node.querySelectorAll(":scope > .entry")].at(-1);
    if (!(entry instanceof HTMLElement)) return;
    entry.focus({ preventScroll: true });
    entry.scrollIntoView({ block: "nearest" });
  };
  const pick = async () => {
    const picked = await point(field, owner);
    if (picked !== undefined) reset(picked);
  };
  function draw() {
    const control = { id, "data-focus": path.join("."), "aria-describedby": faults.id };
    const widget = WIDGETS[field.kind]({
      field,
      value: owner[field.key],
      set,
      reset,
      extend,
      control,
      blank: () => blank(field.fields),
      subform: (value, ...steps) =>
        buildForm(field.fields, value, { onChange, point, path: [...path, ...steps] }),
    });
    const pointed = point && (field.pointed || field.kind === "place" || field.kind === "offset");
    const caption = el(
      ".caption",
      widget.before,
      el("label.grow", { for: id }, field.label),
      widget.after,
      pointed &&
        el(
          "button.quiet.small.point",
          {
            "aria-label": `Point on the map: ${field.label}`,
            "data-focus": `${path.join(".")}-point`,
            onclick: pick,
          },
          "Point",
        ),
      ruleButton(field.rule),
    );
    fill(node, caption, widget.body, field.hint && el("p.hint", field.hint), faults);
    showMistyped(faults);
  }
  draw();
  return Object.assign(node, { draw });
}
