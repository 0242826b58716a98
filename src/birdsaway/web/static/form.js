// Builds a form from fields that the server describes (core/console.py), and shows faults in it.
import { el, fill } from "./dom.js";
import { ruleButton } from "./rules.js";

let serial = 0;

/**
 * A form that changes `value` in place and calls `onChange`. Emptied keys are deleted.
 * `point(field, value)` resolves to a value picked on the map, or to nothing.
 * `path` is where `value` lies in what the server checks; `more` titles the folded fields.
 */
export function buildForm(fields, value, { onChange = () => {}, point, path = [], more = "More" } = {}) {
  const changed = (field) => () => {
    nodes.forEach((node, { key }) => field.clears.includes(key) && node.draw());
    hideUnfit();
    onChange();
  };
  const nodes = new Map(fields.map((field) => [field, buildField(field, value, [...path, field.key], { onChange: changed(field), point })]));
  const hideUnfit = () => nodes.forEach((node, { key, only_for }) => (node.hidden = Boolean(only_for) && !only_for.includes(value.missile) && !(key in value)));
  const grid = (some) => el(".fields", some.map((field) => nodes.get(field)));
  hideUnfit();
  const folded = fields.filter((field) => field.folded);
  const used = folded.some((field) => !field.needed && !isEmpty(value[field.key]) && value[field.key] !== field.default);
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
  const start = (field) => (field.kind === "form" ? blank(field.fields) : (field.default ?? field.options[0]?.[0]));
  return Object.fromEntries(fields.filter((field) => field.needed).map((field) => [field.key, structuredClone(start(field))]));
}

/** Put each fault beside the nearest field on its path; one with none goes in the last `.faults`. */
export function showFaults(root, faults) {
  const slots = [...root.querySelectorAll(".faults")];
  slots.forEach((slot) => slot.replaceChildren());
  root.querySelectorAll(".faulty").forEach((node) => node.classList.remove("faulty"));
  const byPath = new Map(slots.map((slot) => [slot.parentElement.dataset.path, slot]));
  for (const fault of faults) {
    const paths = [[], ...fault.path.map((_, index) => fault.path.slice(0, index + 1))];
    const slot = paths.map((path) => byPath.get(JSON.stringify(path))).findLast(Boolean) ?? slots.at(-1);
    slot.append(el("p.fault", fault.message, " ", ruleButton(fault.rule)));
    slot.parentElement.classList.add("faulty");
    for (let fold = slot.closest("details"); fold; fold = fold.parentElement.closest("details")) fold.open = true;
  }
}

/** A bar of `parts`, each a label and a size, out of `most`. */
export function meter({ label, parts, most, rule }) {
  const used = Math.round(parts.reduce((sum, [, size]) => sum + size, 0) * 100) / 100;
  return el(
    used > most ? ".meter.over" : ".meter",
    el(".row.line", el("span.grow", `${label}: ${used} of ${most}`), ruleButton(rule)),
    gauge(parts.map(([, size]) => size), most),
    parts.length > 0 && el("span.dim", parts.map(([name, size]) => `${name} ${size}`).join(" · ")),
  );
}

export function gauge(sizes, most) {
  const share = (spec, size) => {
    const node = el(spec);
    node.style.flex = `${size / (most || 1)} 1 0`;
    return size > 0 && node;
  };
  return el(".gauge", sizes.map((size) => share("span", size)), share("span.spare", sizes.reduce((left, size) => left - size, most)));
}

const isEmpty = (value) => value == null || value === "" || (Array.isArray(value) && !value.length);

/** Give a field its value. An emptied list counts only where leaving it out would mean a full one. */
export function put(field, owner, value) {
  if (isEmpty(value) && !(Array.isArray(value) && field.default?.length)) return void delete owner[field.key];
  owner[field.key] = value;
  for (const key of field.clears) delete owner[key];
}

function buildField(field, owner, path, { onChange, point }) {
  const node = el(`.field.is-${field.kind}`, { "data-path": JSON.stringify(path) });
  const id = `field-${serial++}`;
  const faults = el(".faults", { id: `${id}-faults`, role: "alert" });
  const set = (value) => {
    put(field, owner, value);
    onChange();
  };
  const reset = (value) => {
    set(value);
    draw();
  };
  const pick = async () => {
    const picked = await point(field, owner);
    if (picked !== undefined) reset(picked);
  };
  function draw() {
    const control = { id, "data-focus": path.join("."), "aria-describedby": faults.id };
    const widget = WIDGETS[field.kind]({ field, value: owner[field.key], set, reset, control, inner: { onChange, point, path } });
    const pointed = point && (field.pointed || field.kind === "place" || field.kind === "offset");
    const caption = el(
      ".caption",
      widget.before,
      el("label.grow", { for: id }, field.label),
      widget.after,
      pointed && el("button.quiet.small.point", { "aria-label": `Point on the map: ${field.label}`, "data-focus": `${path.join(".")}-point`, onclick: pick }, "Point"),
      ruleButton(field.rule),
    );
    fill(node, caption, widget.body, field.hint && el("p.hint", field.hint), faults);
  }
  draw();
  return Object.assign(node, { draw });
}

// What is not a number is sent as typed, so that the server can say what is wrong with it.
const toNumber = (text) => (text.trim() === "" ? undefined : Number.isFinite(Number(text)) ? Number(text) : text);

function numberBox(value, set, attributes) {
  return el("input", { type: "number", step: "any", value, onchange: (event) => set(toNumber(event.target.value)), ...attributes });
}

function textBox(value, set, attributes) {
  return el("input", { type: "text", autocomplete: "off", value, onchange: (event) => set(event.target.value.trim()), ...attributes });
}

function select(choices, value, set, attributes) {
  const option = ([each, label]) => el("option", { selected: each === value }, label);
  return el("select", { onchange: (event) => set(choices[event.target.selectedIndex][0]), ...attributes }, choices.map(option));
}

const labelOf = (field, value) => field.options.find(([each]) => each === value)?.[1] ?? value;

function counts(spec, { field, value, set, control }) {
  // A magazine's counts stand alone, but the parts of an offset are one value.
  const table = new Map(Object.entries(value ?? (field.kind === "offset" ? field.default : null) ?? {}));
  const now = new Map(Object.entries(field.default ?? {}));
  const change = (key) => (count) => {
    if (count || (count === 0 && now.size)) table.set(key, count);
    else table.delete(key);
    set(table.size ? Object.fromEntries(table) : undefined);
  };
  const box = ([key, label]) => el("label", label, numberBox(table.get(key), change(key), { min: 0, placeholder: now.get(key) ?? 0 }));
  return { body: el(spec, { id: control.id, role: "group", "aria-label": field.label }, field.options.map(box)) };
}

function pair({ field, value, set, control }) {
  const change = () => set(boxes.some((box) => box.value) ? boxes.map((box) => toNumber(box.value) ?? Number(box.placeholder)) : undefined);
  const boxes = [0, 1].map((index) => numberBox(value?.[index], change, { placeholder: field.default?.[index] ?? 0 }));
  return { body: el(".parts", { id: control.id, role: "group", "aria-label": field.label }, el("label", "across", boxes[0]), el("label", "down", boxes[1])) };
}

function entry(field, value, inner, remove) {
  const drop = remove && el("button.quiet.small", { "aria-label": `Remove: ${field.label}`, onclick: remove }, "✕");
  return el(".entry", el(".grow", buildForm(field.fields, value, inner)), drop);
}

function adder(field, control, onclick, word = "Add") {
  return el("button.small", { ...control, "aria-label": `${word}: ${field.label}`, onclick }, word);
}

const changer = (field, control, reset) => ({ after: adder(field, control, () => reset(structuredClone(field.default)), "Change") });

const WIDGETS = {
  number({ field, value, set, reset, control }) {
    const box = numberBox(value, set, { ...control, min: field.low, max: field.high, placeholder: field.default });
    const step = (sign, word, by) => {
      const onclick = () => reset(Math.max(Number(box.value || field.default) + by, field.low));
      return el("button", { "aria-label": `${word}: ${field.label}`, "data-focus": `${control["data-focus"]}${sign}`, onclick }, sign);
    };
    return { body: field.stepped ? el(".row.line.stepper", step("−", "Fewer", -1), box, step("+", "More", 1)) : box };
  },
  text({ field, value, set, control }) {
    const read = (text) => field.options.find(([, label]) => label.toLowerCase() === text.toLowerCase())?.[0] ?? text;
    const suggestions = el("datalist", { id: `${control.id}-list` }, field.options.map(([, label]) => el("option", label)));
    return { body: [textBox(labelOf(field, value), (text) => set(read(text)), { ...control, list: suggestions.id, placeholder: field.default }), suggestions] };
  },
  words: ({ value, set, control }) => ({
    body: textBox(value?.join(", "), (text) => set(text.split(",").map((word) => word.trim()).filter(Boolean)), control),
  }),
  switch({ field, value, set, control }) {
    const onchange = ({ target }) => set(target.checked === Boolean(field.default) ? undefined : target.checked);
    return { before: el("input", { ...control, type: "checkbox", checked: Boolean(value ?? field.default), onchange }) };
  },
  one({ field, value, set, control }) {
    const stray = value != null && !field.options.some(([each]) => each === value) ? [[value, String(value)]] : [];
    const none = field.needed && value != null ? [] : [[undefined, field.default == null ? "—" : `(${labelOf(field, field.default)})`]];
    return { body: select([...none, ...field.options, ...stray], value ?? undefined, set, control) };
  },
  many({ field, value, reset, control }) {
    const chosen = value ?? [];
    const chip = (each, index) =>
      el("button.small", { "aria-label": `Remove ${labelOf(field, each)}`, onclick: () => reset(chosen.toSpliced(index, 1)) }, `${labelOf(field, each)} ✕`);
    const rest = field.options.filter(([each]) => !chosen.includes(each));
    return { body: el(".row", chosen.map(chip), select([[undefined, "Add…"], ...rest], undefined, (each) => reset([...chosen, each]), control)) };
  },
  counts: (parts) => counts(".counts", parts),
  offset: (parts) => (parts.field.options.length ? counts(".parts", parts) : pair(parts)),
  place({ field, value, set, control }) {
    const read = (text) => (/[,\s]/.test(text) ? text.split(/[,\s[\]]+/).filter(Boolean).map(toNumber) : text);
    const write = (place) => [place ?? []].flat().join(", ");
    return { body: textBox(write(value), (text) => set(read(text)), { ...control, placeholder: write(field.default) }) };
  },
  form({ field, value, reset, control, inner }) {
    if (!value && field.default) return changer(field, control, reset);
    if (!value) return { after: adder(field, control, () => reset(blank(field.fields))) };
    return { body: entry(field, value, inner, !field.needed && (() => reset(undefined))) };
  },
  list({ field, value, reset, control, inner }) {
    if (!value && field.default?.length) return changer(field, control, reset);
    const items = value ?? [];
    const item = (each, index) => entry(field, each, { ...inner, path: [...inner.path, index] }, () => reset(items.toSpliced(index, 1)));
    return { after: adder(field, control, () => reset([...items, blank(field.fields)])), body: items.map(item) };
  },
};
