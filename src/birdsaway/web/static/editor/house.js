// The pane of house rules: every table, with each figure open to change.
import { readNumber } from "../numbers.js";
import { failure } from "../requests.js";
import { ruleButton } from "../rules.js";
import { same, without } from "../store.js";
import { download } from "../ui/dialogs.js";
import { faultList, form } from "../ui/form.js";
import { scrolling } from "../ui/parts.js";
import { h, note, quietButton, row, smallButton, stack } from "../ui/tags.js";
import { fileButton } from "../upload.js";
import { askName, verbButton } from "./boxes.js";
import { houseRulesLost } from "./losses.js";
import { faultsUnder, flag, ownFaults, ownField, valueAt } from "./parts.js";
import { ask, edit, inForms, liveAnswer, look, state, takeHouseRules } from "./store.js";

const tables = liveAnswer({
  subject: () => state.view.tab === "House rules" && inForms(),
  inputs: () => [state.draft.house_rules],
  ask: () => ask("/api/editor/tables"),
});

/**
 * Copy a table, with a value set at a path or taken out. No table is left empty.
 * @type {(table: Values, path: string[], value: unknown) => Values | undefined}
 */
function written(table, [key, ...rest], value) {
  const inner = rest.length ? written(valueAt(table, [key]) ?? {}, rest, value) : value;
  const changed = inner === undefined ? without(table, [key]) : { ...table, [key]: inner };
  return Object.keys(changed).length ? changed : undefined;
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

/** @type {(figure: Api.Figure, added: boolean) => Tag} */
function figure({ path, standard, standing, field }, added) {
  const usual = standard ?? undefined;
  const own = valueAt(state.draft.house_rules, path);
  /** @param {Values} holder */
  function onChange(holder) {
    const typed = holder[field.key] ?? (field.kind === "switch" ? false : undefined);
    const value = field.kind === "words" ? typed?.map((word = "") => readNumber(word)) : typed;
    write(path, same(value, usual) ? undefined : value);
  }
  const where = ["house_rules", ...path];
  const options = { onChange, path: where.slice(0, -1), faults: faultsUnder(...where) };
  const label = { "aria-label": `Restore ${path.join(" ")}` };
  const back = quietButton(`↺ ${inWords(usual)}`, () => write(path, undefined), label);
  return h(
    `.figure.holds-${field.kind}`,
    { key: path.join(), class: own !== undefined && "changed" },
    form([field], { [field.key]: own ?? usual }, options),
    h(".row.line.was", own !== undefined && !added && back, standingTag(standing)),
  );
}

/** @type {(path: string[], parts: {path: string[]}[]) => Tag} List those that no part shows. */
function faultsBeside(path, parts) {
  const shown = parts.flatMap((part) => faultsUnder("house_rules", ...part.path));
  return faultList(faultsUnder("house_rules", ...path).filter((fault) => !shown.includes(fault)));
}

/** @param {Api.FigureRow} row */
function tableRow({ path, label, added, standing, figures }) {
  const remove = verbButton("Remove", label, () => restore(path));
  const own = added && [h("span.tag.warn", "added"), remove];
  const name = label && h(".row.entry-name", h("b", label), standingTag(standing), own);
  const boxes = figures.map((each) => figure(each, added));
  const faults = h(".row-faults", faultsBeside(path, figures));
  return h(".table-row", { key: path.join() }, name, h(".figures", boxes), faults);
}

/** @param {Api.FigureTable} table */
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
    const taken = now.some((it) => it.path.join().toLowerCase() === wanted.join().toLowerCase());
    if (taken || !typed) throw failure(422, "Give it a name of its own.");
    write(wanted, value);
  });
}

/** @param {Api.FigureTable} table */
function sheet(table) {
  const standing = [standingTag(table.standing), h("span.dim.small", table.standing_words)];
  return stack(
    { key: table.name },
    row(h("h2.titled", table.label), ruleButton(table.rule), standing),
    note(table.note),
    table.entries.length > 0 && row(smallButton("+ Add an entry", () => addEntry(table))),
    h("div", table.rows.map(tableRow)),
    faultsBeside([table.name], table.rows),
  );
}

/** @param {Api.FigureTable[]} all */
function tableList(all) {
  const chosen = all.find(({ name }) => name === state.view.table) ?? all[0];
  const dot = h("span.warn.dot", { role: "img", "aria-label": "changed" }, "●");
  const buttons = all.map(({ name, label, rule }) => {
    const marks = [flag("house_rules", name), name in state.draft.house_rules && dot];
    const words = [h("span.grow.titled", label), marks, h("span.mono.dim", rule)];
    const onmount = name === chosen.name && scrolling("nearest");
    const attributes = { "aria-pressed": name === chosen.name, "data-table": name, onmount };
    return quietButton(words, () => look({ table: name }), attributes);
  });
  const list = h("nav.table-list", { "aria-label": "Tables" }, buttons);
  return h(".house-tables", list, sheet(chosen));
}

export function housePane() {
  const disabled = !Object.keys(state.draft.house_rules).length;
  const save = async () =>
    download("house-rules.toml", (await ask("/api/editor/house-rules")).toml);
  const lead = "Change any figure. Play, odds, simulation and the printed aids all follow it.";
  const top = row(
    h("p.lead.small.dim", lead),
    fileButton(".small", "Open a house-rules file", takeHouseRules),
    smallButton("Download", save, { disabled }),
    smallButton("Restore all", () => restore([]), { disabled }),
  );
  const body = tables.value ? tableList(tables.value) : faultList(tables.faults);
  return h(".stack.house", top, body, ownFaults("house_rules"));
}
