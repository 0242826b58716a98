// Small things that the editor's panes share.

import { ifRefused } from "../requests.js";
import { dialog } from "../ui/dialogs.js";
import { faultList, form, under } from "../ui/form.js";
import { bigChoice, pictured, textBox } from "../ui/parts.js";
import { button, h, inline, note, quietButton, row } from "../ui/tags.js";
import { entriesLost } from "./losses.js";
import { change, edit, review, state } from "./store.js";

/** @type {Partial<Field>} What a field of the page's own needs, to pass for one of the server's. */
const BARE_FIELD = { options: [], fields: [], clears: [] };

/** @type {(key: string, label: string, kind: Field["kind"], more?: Partial<Field>) => Field} */
export const ownField = (key, label, kind, more) =>
  /** @type {Field} */ ({ key, label, kind, ...BARE_FIELD, ...more });

/** @type {() => string[]} List the draft's sides, each once. */
export const sides = () => [...new Set(state.draft.ships.map(({ side }) => side))];

/** @param {string} side */
export function glyph(side) {
  const found = review.value?.sides.find((each) => each.name === side);
  return found ? pictured("span.glyph", found.icon) : h("span.glyph");
}

/** @param {Path} path */
export const faultsUnder = (...path) => (review.value?.faults ?? []).filter(under(path));

/** @param {Path} path List the faults of a table or list itself, and not those of its parts. */
export const ownFaults = (...path) =>
  faultList(faultsUnder(...path).filter((fault) => fault.path.length === path.length));

/** @param {Path} path Draw a mark while there are faults under it. */
export const flag = (...path) =>
  faultsUnder(...path).length > 0 &&
  h("span.flag", { role: "img", "aria-label": "has faults" }, "!");

/** @type {(root: Values, path: Path) => Values} */
export const valueAt = (root, path) =>
  path.reduce((node, key) => (node && Object.hasOwn(node, key) ? node[key] : undefined), root);

/** @type {(node: Values, path: Path, old: Values, table: Values) => Values} Replace `old`, if it is still there. */
function replaced(node, [key, ...rest], old, table) {
  if (key === undefined) return table;
  if (Array.isArray(node)) return node.map((each) => (each === old ? table : each));
  return { ...node, [key]: replaced(node[key], rest, old, table) };
}

/**
 * Draw a form for the draft's table at `path`. An entry that it removes is announced.
 * @type {(fields: Field[], path: Path, point?: Point) => Tag}
 */
export function draftForm(fields, path, point) {
  const table = valueAt(state.draft, path);
  /** @param {Values} changed */
  function onChange(changed) {
    const lost = entriesLost(fields, table, changed);
    const notice = lost.length ? { words: "", lost } : null;
    edit(replaced(state.draft, path, table, changed), { notice });
  }
  const faults = path.length ? faultsUnder(...path) : fields.flatMap(({ key }) => faultsUnder(key));
  return form(fields, table, { onChange, faults, path, point });
}

/** @param {Children} body */
export const whoCommands = (...body) =>
  h(".stack.part.captains", h("b.small", "Who commands"), body);

/**
 * Open a box that asks for a name, and stays open while `use` refuses it.
 * @param {{title: string, verb: string, name?: string, fields?: Field[], values?: Values}} box
 *   `fields` are anything more to ask, with their first `values`.
 * @param {(name: string, values: Values) => Promise<unknown>} use
 */
export function askName({ title, verb, name = "", fields = [], values = {} }, use) {
  /** @type {BoxView<{name: string, values: Values, faults: Fault[]}>} */
  function view(box, update, close) {
    const refused = ifRefused(({ faults }) => update({ faults }));
    const input = textBox(box.name, (name) => update({ name }), {
      autofocus: true,
      onmount: ({ target }) => target.select(),
    });
    return h(
      "form.stack",
      { onsubmit: () => use(box.name, box.values).then(close, refused) },
      fields.length > 0 && form(fields, box.values, { onChange: (values) => update({ values }) }),
      h("label.field", "Name", input),
      faultList(box.faults),
      row(h("button.primary", { type: "submit" }, verb)),
    );
  }
  dialog(title, view, { name, values, faults: [] });
}

/** @type {(verb: string, name: string, work: () => unknown) => Tag} */
export const verbButton = (verb, name, work) =>
  quietButton(verb, work, { "aria-label": `${verb} ${name}` });

/** @type {(kind: string, name: string) => Tag} */
export const renameButton = (kind, name) =>
  verbButton("Rename", name, () =>
    askName({ title: `Rename ${name}`, verb: "Rename", name }, (to) =>
      change({ do: "rename", kind, name, to }),
    ),
  );

/** @type {(tag: string, kind: string, name: string, copy?: () => unknown) => Tag} */
export function titleRow(tag, kind, name, copy) {
  const remove = () => change({ do: "remove", kind, name }, `${name} is gone.`);
  const buttons = [renameButton(kind, name), copy && verbButton("Copy", name, copy)];
  return inline(h(`${tag}.grow`, name), buttons, verbButton("Remove", name, remove));
}

/** @type {<T extends Api.SampleShip>(samples: T[], choose: (sample: T) => unknown) => Child} */
export function sampleList(samples, choose) {
  const picks = samples.map((it) =>
    bigChoice(h("b", it.name), it.words, () => choose(it), { "data-sample": it.name }),
  );
  const ours = "These samples are our own, not published designs. Every figure can be changed.";
  return [h(".picks", picks), note(ours)];
}

/**
 * Open a box of designs to start from, which closes once `choose` is done.
 * @template {Api.SampleShip & {design?: Values}} Sample
 * @param {string} title
 * @param {{designs: Sample[], blank_design: Values | null}} samples
 * @param {(model: {name: string, design?: Values}) => unknown} choose
 */
export function offerDesigns(title, { designs, blank_design: design }, choose) {
  dialog(title, (_, __, close) => {
    /** @type {typeof choose} */
    const take = (model) => Promise.resolve(choose(model)).then(close);
    const blank = () => design && take({ name: "New missile", design });
    const words = "A blank missile, to fill in from a book";
    return [sampleList(designs, take), design && row(button("", words, blank))];
  });
}
