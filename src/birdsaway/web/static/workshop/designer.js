// The missile designer: designs side by side, each worked out as it changes.
import { askName, offerDesigns, verbButton } from "../editor/boxes.js";
import { change, fetchSamples, inForms, liveAnswer, state, update } from "../editor/store.js";
import { ifRefused, uniqueId } from "../requests.js";
import { toast } from "../ui/dialogs.js";
import { faultList, form } from "../ui/form.js";
import { cross, tableRows } from "../ui/parts.js";
import { button, h, inline, note, smallButton, spread, stack, tight } from "../ui/tags.js";
import { columnsOf } from "./bench.js";
import { partsTable, workOut } from "./charts.js";
import { keep, openTab } from "./panes.js";

/** @import {Column, Entry} from "./bench.js" */
/** @typedef {{sheet?: Api.DesignSheet, faults?: Fault[]}} Worked */

const MOST = 6;

const benchKey = () => `designs-${state.draft.rules}`;
const isOpen = () => openTab() === "Designer" && inForms();

const samples = liveAnswer({ subject: isOpen, ask: fetchSamples });

const columns = () =>
  columnsOf(state.settings[benchKey()], state.draft.missiles, samples.value?.designs ?? []);
const entries = () => columns().map(({ entry, id }) => ({ ...entry, id }));

const sheets = liveAnswer({
  subject: isOpen,
  inputs: () => [state.settings[benchKey()], state.draft, samples.value],
  ask: async () => new Map(await Promise.all(columns().map(workOutColumn))),
});

/** @type {(column: Column) => Promise<[string, Worked]>} */
async function workOutColumn({ id, design }) {
  const refused = ifRefused((no) => (no.isPassing ? Promise.reject(no) : { faults: no.faults }));
  return [id, await workOut(design).then((sheet) => ({ sheet }), refused)];
}

/** @type {(column: Column) => Worked} */
const worked = ({ id }) => (!sheets.faults.length && sheets.value?.get(id)) || {};

/** @param {Entry[]} all */
const keepBench = (all) => keep(benchKey(), all);

/** @param {Entry} entry */
const add = ({ name, design }) => keepBench([...entries(), { name, design, id: uniqueId() }]);

/** @type {(column: Column, entry: Entry) => void} */
const replace = ({ id }, entry) =>
  keepBench(entries().map((each) => (each.id === id ? { ...entry, id } : each)));

/** @param {Column} column */
function putAway({ entry, id, title }) {
  function undo() {
    update({ notice: null });
    add(entry);
  }
  if (entry.design) update({ notice: { words: `${title} is put away.`, undo } });
  keepBench(entries().filter((each) => each.id !== id));
}

/** @param {Column} column */
function adopt(column) {
  const { entry, design } = column;
  const name = Object.hasOwn(state.draft.missiles, entry.name) ? "" : entry.name;
  askName({ title: "Add to the scenario", verb: "Add", name }, async (name) => {
    // The bench may still be the samples, which give way to the scenario's first design.
    keepBench(entries());
    await change({ do: "add design", name, design });
    replace(column, { name, design });
    toast(`${name} is in the scenario. Fill a magazine with it in the editor.`);
  });
}

/** @type {(fields: Field[], column: Column, isFull: boolean) => Tag} */
function designCard(fields, column, isFull) {
  const { entry, id, title, design } = column;
  const { sheet, faults } = worked(column);
  /** @param {Values} design */
  const onChange = (design) => replace(column, { name: entry.name, design });
  const twin = () => add({ name: `${entry.name} variant`.slice(-60), design });
  const drop = cross(`Put ${title} away`, () => putAway(column));
  const take = smallButton("Add to the scenario", () => adopt(column), { disabled: !sheet });
  return h(
    "section.card.stack.design",
    { key: id },
    inline(h("h2.grow", title), !isFull && verbButton("Copy", title, twin), drop),
    form(fields, design, { onChange, faults, name: id }),
    sheet && partsTable(sheet),
    h(".row.last", take),
  );
}

/** @param {Column[]} shown */
function comparison(shown) {
  const lines = shown.map((column) => new Map(worked(column).sheet?.lines));
  const [first] = lines;
  const labels = [...new Set(lines.flatMap((each) => [...each.keys()]))];
  const rows = labels.map((label) => {
    const cells = lines.map((each) => {
      const differs = each.has(label) && first.size > 0 && each.get(label) !== first.get(label);
      return h("td", { class: differs && "differs" }, each.get(label) ?? "—");
    });
    return h("tr", h("th", { scope: "row" }, label), cells);
  });
  const heads = tableRows("th", [["", ...shown.map(({ title }) => title)]]);
  const table = h(".card.scroll", h("table.compared", h("thead", heads), h("tbody", rows)));
  const key = shown.length > 1 && note("Marked figures differ from the first design's.");
  return labels.length > 0 && tight(table, key);
}

/** @param {Api.DraftReview} review */
export function designerPane({ fields }) {
  const [shown, offered] = [columns(), samples.value];
  const isFull = shown.length >= MOST;
  const cards = shown.map((column) => designCard(fields.design, column, isFull));
  const words = "In this scenario";
  const owned = Object.keys(state.draft.missiles).map((name) => ({ name, words }));
  const starts = offered && { ...offered, designs: [...owned, ...offered.designs] };
  const offer = () => starts && offerDesigns("Start a design from", starts, add);
  const top = spread(
    h("p.dim", "Try parts and compare. The scenario changes only when you add a design to it."),
    button("", "+ Design", offer, { disabled: isFull || !offered }),
  );
  return stack(top, faultList(sheets.faults), h(".designs", cards), comparison(shown));
}
