// The missile designer: designs side by side, each worked out as it changes.
import { get, latest, once } from "../api.js";
import { dialog, el, fill, toast } from "../dom.js";
import { askName, sampleList } from "../editor/parts.js";
import { change, rebuild, state } from "../editor/store.js";
import { buildForm, showFaults } from "../form.js";
import { saveSettings } from "./panes.js";
import { partsTable, workOut } from "./sheet.js";

const MOST = 6;
const AT_FIRST = 2;

const designsKey = () => `designs-${state.draft.rules}`;
const samples = async () => (await get(`/api/editor/samples/${state.draft.rules}`)).designs;
const owned = () =>
  Object.entries(state.draft.missiles).map(([name, design]) => ({
    name,
    design,
    words: "In this scenario",
  }));
const copy = ({ name, design }) => structuredClone({ name, design });

function redraw(entries) {
  state.settings[designsKey()] = entries;
  saveSettings();
  rebuild();
}

function adopt(entry) {
  const taken = Object.hasOwn(state.draft.missiles, entry.name);
  askName("Add to the scenario", taken ? "" : entry.name, "Add", async (name) => {
    const before = () => {
      entry.name = name.trim();
    };
    await change({ do: "add design", name, design: entry.design }, { before });
    saveSettings();
    toast(`${name} is in the scenario. Fill a magazine with it in the editor.`);
  });
}

function column(entry, entries, sheets, compare) {
  const parts = el("div");
  const add = el("button.small", { onclick: () => adopt(entry) }, "Add to the scenario");
  const update = latest(async () => {
    const { answer, faults } = await workOut(entry.design);
    showFaults(form, faults);
    fill(parts, answer && partsTable(answer));
    add.disabled = !answer;
    sheets.set(entry, answer);
    compare();
  });
  const onChange = () => {
    saveSettings();
    update();
  };
  const form = buildForm(state.review.fields.design, entry.design, { onChange });
  const twin = () =>
    redraw([...entries, { ...copy(entry), name: `${entry.name} variant`.slice(-60) }]);
  update();
  return el(
    "section.card.stack.design",
    el(
      ".row.line",
      el("h2.grow", entry.name),
      entries.length < MOST &&
        el("button.quiet.small", { "aria-label": `Copy ${entry.name}`, onclick: twin }, "Copy"),
      el(
        "button.quiet.small",
        {
          "aria-label": `Put ${entry.name} away`,
          onclick: () => redraw(entries.filter((each) => each !== entry)),
        },
        "✕",
      ),
    ),
    form,
    parts,
    el(".row.last", add),
  );
}

function comparison(entries, sheets) {
  const lines = entries.map((entry) => new Map(sheets.get(entry)?.lines));
  const labels = [...new Set(lines.flatMap((each) => [...each.keys()]))];
  const cell = (label) => (each) =>
    el(
      each.has(label) && lines[0].size && each.get(label) !== lines[0].get(label)
        ? "td.differs"
        : "td",
      each.get(label) ?? "—",
    );
  if (!labels.length) return [];
  return [
    el(
      ".card.scroll",
      el(
        "table.compared",
        el(
          "thead",
          el(
            "tr",
            el("th"),
            entries.map(({ name }) => el("th", name)),
          ),
        ),
        el(
          "tbody",
          labels.map((label) =>
            el("tr", el("th", { scope: "row" }, label), lines.map(cell(label))),
          ),
        ),
      ),
    ),
    entries.length > 1 && el("p.dim.small", "Marked figures differ from the first design's."),
  ];
}

export async function designerPane() {
  const key = designsKey();
  state.settings[key] ??= (owned().length ? owned() : await samples()).slice(0, AT_FIRST).map(copy);
  const entries = state.settings[key];
  const sheets = new Map();
  const table = el(".stack.tight");
  const compare = () => fill(table, comparison(entries, sheets));
  const offer = once(async () => {
    const choose = (sample) => {
      box.close();
      redraw([...entries, copy(sample)]);
    };
    const box = dialog(
      "Start a design from",
      sampleList([...owned(), ...(await samples())], choose),
    );
  });
  return el(
    ".stack",
    el(
      ".row.spread",
      el("p.dim", "Try parts and compare. The scenario changes only when you add a design to it."),
      el("button", { disabled: entries.length >= MOST, onclick: offer }, "+ Design"),
    ),
    el(
      ".designs",
      entries.map((entry) => column(entry, entries, sheets, compare)),
    ),
    table,
  );
}
