// The pane of house rules: every table, with each figure open to change.
import { follow } from "../answers.js";
import { readNumber } from "../numbers.js";
import { Refused } from "../requests.js";
import { ruleButton } from "../rules.js";
import { same } from "../store.js";
import { download } from "../ui/dialogs.js";
import { faultList, form, under } from "../ui/form.js";
import { button, once } from "../ui/parts.js";
import { h } from "../ui/patch.js";
import { fileButton } from "../upload.js";
import { houseRulesLost } from "./losses.js";
import { askName, faultsUnder, flag, ownFaults, ownField, smallButton } from "./parts.js";
import { ask, edit, inForms, look, state, store, takeHouseRules } from "./store.js";

/** @import {Figure, FigureRow, FigureTable} from "#api" */
/** @import {Child, Tag} from "../ui/patch.js" */
/** @import {Values} from "../ui/widgets.js" */

const tables = follow(store, {
  subject: () => state.view.tab === "House rules" && inForms(),
  inputs: () => [state.draft.house_rules],
  ask: /** @returns {Promise<FigureTable[]>} */ () => ask("/api/editor/tables"),
});

/** @type {(path: string[]) => unknown} */
const read = (path) =>
  path.reduce(
    (node, key) => (node && Object.hasOwn(node, key) ? node[key] : undefined),
    state.draft.house_rules,
  );

/**
 * Copy a table, with a value set at a path or taken out. No table is left empty.
 * @type {(table: Values, path: string[], value: unknown) => Values | undefined}
 */
function written(table, [key, ...rest], value) {
  const inner = rest.length
    ? written(Object.hasOwn(table, key) ? table[key] : {}, rest, value)
    : value;
  const entries = Object.entries({ ...table, [key]: inner }).filter(
    ([, each]) => each !== undefined,
  );
  return entries.length ? Object.fromEntries(entries) : undefined;
}

/** @type {(path: string[], value: unknown) => void} */
const write = (path, value) =>
  edit({ ...state.draft, house_rules: written(state.draft.house_rules, path, value) ?? {} });

/** @param {string[]} path Take out the house rules at a path, and say which went. */
function restore(path) {
  const before = state.draft.house_rules;
  const house_rules = (path.length && written(before, path, undefined)) || {};
  const notice = { words: "", lost: houseRulesLost(before, house_rules) };
  edit({ ...state.draft, house_rules }, { notice });
}

/** @param {string | null} standing */
const standingTag = (standing) => standing && h("span.tag", standing);

/** @param {unknown} value */
const inWords = (value) =>
  value === true ? "yes" : value === false ? "no" : [value ?? "none"].flat().join(", ");

/** @type {(figure: Figure, added: boolean) => Tag} */
function figure({ path, standard, standing, field }, added) {
  const usual = standard ?? undefined;
  const changed = read(path) !== undefined;
  /** @param {Values} holder */
  function onChange(holder) {
    let value = holder[field.key] ?? (field.kind === "switch" ? false : undefined);
    if (field.kind === "words")
      value = value?.map((/** @type {string} */ word) => readNumber(word));
    write(path, same(value, usual) ? undefined : value);
  }
  const where = ["house_rules", ...path];
  const options = { onChange, path: where.slice(0, -1), faults: faultsUnder(...where) };
  return h(
    `.figure.holds-${field.kind}`,
    { key: path.join(), class: changed && "changed" },
    form([field], { [field.key]: read(path) ?? usual }, options),
    h(
      ".row.line.was",
      changed &&
        !added &&
        button(".quiet.small", `↺ ${inWords(usual)}`, () => write(path, undefined), {
          "aria-label": `Restore ${path.join(" ")}`,
        }),
      standingTag(standing),
    ),
  );
}

/** @type {(path: string[], parts: {path: string[]}[]) => Tag} List those that no part shows. */
const faultsBeside = (path, parts) =>
  faultList(
    faultsUnder("house_rules", ...path).filter(
      (fault) => !parts.some((part) => under(["house_rules", ...part.path])(fault)),
    ),
  );

/** @param {FigureRow} row */
const tableRow = ({ path, label, added, standing, figures }) =>
  h(
    ".table-row",
    { key: path.join() },
    label &&
      h(
        ".row.entry-name",
        h("b", label),
        standingTag(standing),
        added && [h("span.tag.warn", "added"), smallButton("Remove", label, () => restore(path))],
      ),
    h(
      ".figures",
      figures.map((each) => figure(each, added)),
    ),
    h(".row-faults", faultsBeside(path, figures)),
  );

/** @param {FigureTable} table */
function addEntry({ name, label, entries }) {
  const model = ownField("model", "Start as a copy of", "one", {
    options: entries.map(({ path }, index) => [index, path.slice(1).join(" · ")]),
    needed: true,
  });
  const box = { title: `Add to ${label}`, verb: "Add", fields: [model], values: { model: 0 } };
  askName(box, async (typed, chosen) => {
    // The entry may have been changed just before this box was opened.
    await tables.settled();
    const now = tables.value?.find((table) => table.name === name)?.entries ?? entries;
    const { path, value } = now[chosen.model];
    const wanted = [...path.slice(0, -1), typed];
    const taken = now.some(
      (each) => each.path.join().toLowerCase() === wanted.join().toLowerCase(),
    );
    if (taken || !typed)
      throw new Refused(422, [{ message: "Give it a name of its own.", path: [] }]);
    write(wanted, value);
  });
}

/** @param {FigureTable} table */
const sheet = (table) =>
  h(
    ".stack",
    { key: table.name },
    h(
      ".row",
      h("h2.titled", table.label),
      ruleButton(table.rule),
      standingTag(table.standing),
      h("span.dim.small", table.standing_words),
    ),
    h("p.dim.small", table.note),
    table.entries.length > 0 &&
      h(
        ".row",
        button(".small", "+ Add an entry", () => addEntry(table)),
      ),
    h("div", table.rows.map(tableRow)),
    faultsBeside([table.name], table.rows),
  );

/** @type {(all: FigureTable[]) => Child} */
function tableList(all) {
  const chosen = all.find(({ name }) => name === state.view.table) ?? all[0];
  const buttons = all.map(({ name, label, rule }) =>
    h(
      "button.quiet.small",
      {
        "aria-pressed": name === chosen.name,
        "data-table": name,
        onclick: () => look({ table: name }),
        onmount: ({ target }) =>
          name === chosen.name && target.scrollIntoView({ block: "nearest" }),
      },
      h("span.grow.titled", label),
      flag("house_rules", name),
      name in state.draft.house_rules &&
        h("span.warn.dot", { role: "img", "aria-label": "changed" }, "●"),
      h("span.mono.dim", rule),
    ),
  );
  return h(
    ".house-tables",
    h("nav.table-list", { "aria-label": "Tables" }, buttons),
    sheet(chosen),
  );
}

const downloadRules = async () =>
  download("house-rules.toml", (await ask("/api/editor/house-rules")).toml);

export function housePane() {
  const disabled = !Object.keys(state.draft.house_rules).length;
  return h(
    ".stack.house",
    h(
      ".row",
      h(
        "p.lead.small.dim",
        "Change any figure. Play, odds, simulation and the printed aids all follow it.",
      ),
      fileButton(".small", "Open a house-rules file", takeHouseRules),
      button(".small", "Download", once(downloadRules), { disabled }),
      button(".small", "Restore all", () => restore([]), { disabled }),
    ),
    tables.value ? tableList(tables.value) : faultList(tables.faults),
    ownFaults("house_rules"),
  );
}
