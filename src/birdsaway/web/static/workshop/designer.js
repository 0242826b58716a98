// The missile designer: designs side by side, each worked out as it changes.
import { follow } from "../answers.js";
import { get } from "../api.js";
import { askName, designChoices, smallButton } from "../editor/parts.js";
import { change, inForms, state, store, update } from "../editor/store.js";
import { Refused, uniqueId } from "../requests.js";
import { dialog, toast } from "../ui/dialogs.js";
import { faultList, form } from "../ui/form.js";
import { button } from "../ui/parts.js";
import { h } from "../ui/patch.js";
import { columnsOf } from "./bench.js";
import { keep, openTab } from "./panes.js";
import { partsTable, workOut } from "./sheet.js";

/** @import {DesignSheet, DraftReview, SampleList} from "#api" */
/** @import {Fault} from "../requests.js" */
/** @import {Tag} from "../ui/patch.js" */
/** @import {Field, Values} from "../ui/widgets.js" */
/** @import {Column, Entry} from "./bench.js" */
/** @typedef {{sheet?: DesignSheet, faults?: Fault[]}} Worked */

const MOST = 6;

const benchKey = () => `designs-${state.draft.rules}`;
const isOpen = () => openTab() === "Designer" && inForms();

const samples = follow(store, {
  subject: isOpen,
  ask: /** @returns {Promise<SampleList>} */ () => get(`/api/editor/samples/${state.draft.rules}`),
});

const columns = () =>
  columnsOf(state.settings[benchKey()], state.draft.missiles, samples.value?.designs ?? []);
const entries = () => columns().map(({ entry, id }) => ({ ...entry, id }));

/** @type {(column: Column) => Promise<[string, Worked]>} */
async function workOutColumn({ id, design }) {
  try {
    return [id, { sheet: await workOut(design) }];
  } catch (error) {
    if (!(error instanceof Refused) || error.isPassing) throw error;
    return [id, { faults: error.faults }];
  }
}

const sheets = follow(store, {
  subject: isOpen,
  inputs: () => [state.settings[benchKey()], state.draft, samples.value],
  ask: async () => new Map(await Promise.all(columns().map(workOutColumn))),
});

/** @type {(column: Column) => Worked} */
const worked = ({ id }) => (!sheets.faults.length && sheets.value?.get(id)) || {};

/** @param {Entry} entry */
const add = (entry) => keep(benchKey(), [...entries(), { ...entry, id: uniqueId() }]);

/** @type {(column: Column, entry: Entry) => void} */
const replace = ({ id }, entry) =>
  keep(
    benchKey(),
    entries().map((each) => (each.id === id ? { ...entry, id } : each)),
  );

/** @param {Column} column */
function putAway({ entry, id, title }) {
  function undo() {
    update({ notice: null });
    add(entry);
  }
  if (entry.design) update({ notice: { words: `${title} is put away.`, undo } });
  keep(
    benchKey(),
    entries().filter((each) => each.id !== id),
  );
}

/** @param {Column} column */
function adopt(column) {
  const { entry, design } = column;
  const name = Object.hasOwn(state.draft.missiles, entry.name) ? "" : entry.name;
  askName({ title: "Add to the scenario", verb: "Add", name }, async (name) => {
    // The bench may still be the samples, which give way to the scenario's first design.
    keep(benchKey(), entries());
    await change({ do: "add design", name, design });
    replace(column, { name, design });
    toast(`${name} is in the scenario. Fill a magazine with it in the editor.`);
  });
}

/** @type {(fields: Field[], column: Column, isFull: boolean) => Tag} */
function card(fields, column, isFull) {
  const { entry, id, title, design } = column;
  const { sheet, faults } = worked(column);
  /** @param {Values} design */
  const onChange = (design) => replace(column, { name: entry.name, design });
  const twin = () => add({ name: `${entry.name} variant`.slice(-60), design });
  return h(
    "section.card.stack.design",
    { key: id },
    h(
      ".row.line",
      h("h2.grow", title),
      !isFull && smallButton("Copy", title, twin),
      button(".quiet.small", "✕", () => putAway(column), { "aria-label": `Put ${title} away` }),
    ),
    form(fields, design, { onChange, faults, name: id }),
    sheet && partsTable(sheet),
    h(
      ".row.last",
      button(".small", "Add to the scenario", () => adopt(column), { disabled: !sheet }),
    ),
  );
}

/** @param {Column[]} shown */
function comparison(shown) {
  const lines = shown.map((column) => new Map(worked(column).sheet?.lines));
  const labels = [...new Set(lines.flatMap((each) => [...each.keys()]))];
  const rows = labels.map((label) => {
    const cells = lines.map((each) => {
      const differs =
        each.has(label) && lines[0].size > 0 && each.get(label) !== lines[0].get(label);
      return h("td", { class: differs && "differs" }, each.get(label) ?? "—");
    });
    return h("tr", h("th", { scope: "row" }, label), cells);
  });
  const heads = shown.map(({ title }) => h("th", title));
  return (
    labels.length > 0 &&
    h(
      ".stack.tight",
      h(".card.scroll", h("table.compared", h("thead", h("tr", h("th"), heads)), h("tbody", rows))),
      shown.length > 1 && h("p.dim.small", "Marked figures differ from the first design's."),
    )
  );
}

/** @param {SampleList} offered */
function offerDesigns(offered) {
  const { missiles } = state.draft;
  const owned = Object.keys(missiles).map((name) => ({ name, words: "In this scenario" }));
  const designs = /** @type {SampleList["designs"]} */ ([...owned, ...offered.designs]);
  dialog("Start a design from", (_, __, close) =>
    designChoices({ ...offered, designs }, ({ name, design }) => {
      close();
      add({ name, design });
    }),
  );
}

/** @param {DraftReview} review */
export function designerPane({ fields }) {
  const [shown, offered] = [columns(), samples.value];
  const isFull = shown.length >= MOST;
  return h(
    ".stack",
    h(
      ".row.spread",
      h("p.dim", "Try parts and compare. The scenario changes only when you add a design to it."),
      button("", "+ Design", () => offered && offerDesigns(offered), {
        disabled: isFull || !offered,
      }),
    ),
    faultList(sheets.faults),
    h(
      ".designs",
      shown.map((column) => card(fields.design, column, isFull)),
    ),
    comparison(shown),
  );
}
