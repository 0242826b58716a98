// The editor's boxes that ask for a name or offer samples, and the buttons that open them.
import { ifRefused } from "../requests.js";
import { dialog } from "../ui/dialogs.js";
import { faultList, form } from "../ui/form.js";
import { bigChoice, textBox } from "../ui/parts.js";
import { button, h, inline, note, quietButton, row } from "../ui/tags.js";
import { change } from "./store.js";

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
export function renameButton(kind, name) {
  const box = { title: `Rename ${name}`, verb: "Rename", name };
  const rename = () => askName(box, (to) => change({ do: "rename", kind, name, to }));
  return verbButton("Rename", name, rename);
}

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
