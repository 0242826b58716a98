// Small things that the editor's panes share.
import { Refused } from "../requests.js";
import { dialog } from "../ui/dialogs.js";
import { faultList, form, under } from "../ui/form.js";
import { button, once, pictured, textBox } from "../ui/parts.js";
import { h } from "../ui/patch.js";
import { entriesLost } from "./losses.js";
import { change, edit, review, state } from "./store.js";

/** @import {SampleList, SampleShip} from "#api" */
/** @import {Fault} from "../requests.js" */
/** @import {FormOptions, Path} from "../ui/form.js" */
/** @import {Child, Tag} from "../ui/patch.js" */
/** @import {Field, Values} from "../ui/widgets.js" */

/**
 * Describe a field of the page's own, as the server would.
 * @type {(key: string, label: string, kind: Field["kind"], more?: Partial<Field>) => Field}
 */
export const ownField = (key, label, kind, more) =>
  /** @type {Field} */ (
    /** @type {unknown} */ ({ key, label, kind, options: [], fields: [], clears: [], ...more })
  );

/** @type {(names: string[]) => [string, string][]} */
export const named = (names) => names.map((name) => [name, name]);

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

/** @type {<Row>(rows: Row[], old: Row, row: Row) => Row[]} */
export const replaced = (rows, old, row) => rows.map((each) => (each === old ? row : each));

/**
 * Draw a form for the draft, or for its table at `path`. An entry that it removes is announced.
 * @param {Field[]} fields
 * @param {Values} table
 * @param {Partial<FormOptions> & {keys?: (table: Values) => Values}} [options] With a path, `keys`
 *   gives those of the draft that hold a changed table.
 */
export function draftForm(fields, table, { keys, ...options } = {}) {
  /** @param {Values} changed */
  function onChange(changed) {
    const lost = entriesLost(fields, table, changed);
    const draft = keys ? { ...state.draft, ...keys(changed) } : changed;
    edit(draft, { notice: lost.length ? { words: "", lost } : null });
  }
  const faults = options.path
    ? faultsUnder(...options.path)
    : fields.flatMap(({ key }) => faultsUnder(key));
  return form(fields, table, { onChange, faults, ...options });
}

/**
 * Open a box that asks for a name, and stays open while `use` refuses it.
 * @param {{title: string, verb: string, name?: string, fields?: Field[], values?: Values}} box
 *   `fields` are anything more to ask, with their first `values`.
 * @param {(name: string, values: Values) => unknown} use
 */
export function askName({ title, verb, name = "", fields = [], values = {} }, use) {
  const initial = { name, values, faults: /** @type {Fault[]} */ ([]) };
  dialog(
    title,
    (box, update, close) => {
      const onsubmit = once(async () => {
        try {
          await use(box.name, box.values);
          close();
        } catch (error) {
          if (!(error instanceof Refused)) throw error;
          update({ faults: error.faults });
        }
      });
      const input = textBox(box.name, (name) => update({ name }), {
        autofocus: true,
        onmount: ({ target }) => target.select(),
      });
      return h(
        "form.stack",
        { onsubmit },
        fields.length > 0 && form(fields, box.values, { onChange: (values) => update({ values }) }),
        h("label.field", "Name", input),
        faultList(box.faults),
        h(".row", h("button.primary", { type: "submit" }, verb)),
      );
    },
    initial,
  );
}

/** @type {(verb: string, name: string, work: () => unknown) => Tag} */
export const smallButton = (verb, name, work) =>
  button(".quiet.small", verb, once(work), { "aria-label": `${verb} ${name}` });

/** @type {(kind: string, name: string) => Tag} */
export const renameButton = (kind, name) =>
  smallButton("Rename", name, () =>
    askName({ title: `Rename ${name}`, verb: "Rename", name }, (to) =>
      change({ do: "rename", kind, name, to }),
    ),
  );

/** @type {(kind: string, name: string) => Tag} */
export const removeButton = (kind, name) =>
  smallButton("Remove", name, () => change({ do: "remove", kind, name }, `${name} is gone.`));

/** @type {<Sample extends SampleShip>(samples: Sample[], choose: (sample: Sample) => unknown) => Child} */
export const sampleList = (samples, choose) => [
  h(
    ".picks",
    samples.map((sample) =>
      button(
        ".pick",
        [h("b", sample.name), h("span.dim.small", sample.words)],
        once(() => choose(sample)),
        { "data-sample": sample.name },
      ),
    ),
  ),
  h(
    "p.dim.small",
    "These samples are our own, not published designs. Every figure can be changed.",
  ),
];

/**
 * @param {SampleList} samples
 * @param {(model: {name: string, design: Values}) => unknown} choose
 */
export function designChoices({ designs, blank_design: design }, choose) {
  const chooseBlank = once(() => design && choose({ name: "New missile", design }));
  return [
    sampleList(designs, choose),
    design && h(".row", button("", "A blank missile, to fill in from a book", chooseBlank)),
  ];
}
