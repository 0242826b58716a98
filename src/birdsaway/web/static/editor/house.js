// The pane of house rules: every table, with each figure open to change.
import { once, Refused } from "../api.js";
import { download, el, fill, find } from "../dom.js";
import { buildForm } from "../form.js";
import { readNumber } from "../numbers.js";
import { ruleButton } from "../rules.js";
import { fileButton } from "../upload.js";
import { askName, flag } from "./parts.js";
import { ask, edited, look, refresh, state, takeHouseRules } from "./store.js";

const same = (a, b) => JSON.stringify(a) === JSON.stringify(b);
const read = (path) =>
  path.reduce(
    (node, key) => (node && Object.hasOwn(node, key) ? node[key] : undefined),
    state.draft.house_rules,
  );

/** A copy of a table with a value set at a path, or taken out; no table is left empty. */
function written(table, path, value) {
  const [key, ...rest] = path;
  const inner = rest.length
    ? written(Object.hasOwn(table, key) ? table[key] : {}, rest, value)
    : value;
  const entries = Object.entries({ ...table, [key]: inner }).filter(
    ([, each]) => each !== undefined,
  );
  return entries.length ? Object.fromEntries(entries) : undefined;
}

function write(path, value, anew = false) {
  state.draft.house_rules = written(state.draft.house_rules, path, value) ?? {};
  return edited({ anew });
}

const standingTag = (standing, title) => standing && el("span.tag", { title }, standing);
const shown = (value) =>
  value === true ? "yes" : value === false ? "no" : [value].flat().join(", ");

function figure({ path, standard, standing, field }, added) {
  const node = el(`.figure.holds-${field.kind}`);
  const note = el(".row.line.was");
  const usual = standard ?? undefined;
  function mark() {
    const changed = read(path) !== undefined;
    node.classList.toggle("changed", changed);
    const reset = () => {
      write(path, undefined);
      draw();
    };
    fill(
      note,
      changed &&
        !added &&
        el(
          "button.quiet.small",
          { "aria-label": `Restore ${path.join(" ")}`, onclick: reset },
          usual === undefined ? "↺ none" : `↺ ${shown(usual)}`,
        ),
      standingTag(standing),
    );
  }
  function draw() {
    const holder = { [field.key]: read(path) ?? usual };
    const onChange = () => {
      let value = holder[field.key] ?? (field.kind === "switch" ? false : undefined);
      if (field.kind === "words") value = value?.map(readNumber);
      write(path, same(value, usual) ? undefined : value);
      if (value === undefined) draw();
      else mark();
    };
    fill(
      node,
      buildForm([field], holder, { onChange, path: ["house_rules", ...path.slice(0, -1)] }),
      note,
    );
    mark();
  }
  draw();
  return node;
}

function row({ path, label, added, standing, figures }) {
  const remove =
    added &&
    el(
      "button.quiet.small",
      { "aria-label": `Remove ${label}`, onclick: () => write(path, undefined, true) },
      "Remove",
    );
  return el(
    ".table-row",
    label &&
      el(
        ".row.entry-name",
        el("b", label),
        standingTag(standing),
        added && el("span.tag.warn", "added"),
        remove,
      ),
    el(
      ".figures",
      figures.map((each) => figure(each, added)),
    ),
    el(
      ".row-faults",
      { "data-path": JSON.stringify(["house_rules", ...path]) },
      el(".faults", { role: "alert" }),
    ),
  );
}

function addEntry({ label, entries }) {
  const model = el(
    "select",
    entries.map(({ path }) => el("option", path.slice(1).join(" · "))),
  );
  function add(typed) {
    const { path, value } = entries[model.selectedIndex];
    const wanted = [...path.slice(0, -1), typed.trim()];
    const taken = entries.some((entry) =>
      same(
        entry.path.map((key) => key.toLowerCase()),
        wanted.map((key) => key.toLowerCase()),
      ),
    );
    if (taken || !typed.trim())
      throw new Refused(0, [{ message: "Give it a name of its own.", path: [] }]);
    return write(wanted, value, true);
  }
  askName(`Add to ${label}`, "", "Add", add, el("label.field", "Start as a copy of", model));
}

function sheet(table) {
  return el(
    ".stack",
    el(
      ".row",
      el("h2.titled", table.label),
      ruleButton(table.rule),
      standingTag(table.standing),
      el("span.dim.small", table.standing_words),
    ),
    el("p.dim.small", table.note),
    table.entries.length > 0 &&
      el(".row", el("button.small", { onclick: () => addEntry(table) }, "+ Add an entry")),
    el("div", table.rows.map(row)),
  );
}

async function fillTables(list, slot) {
  const tables = await ask("/api/editor/tables");
  const chosen = tables.find(({ name }) => name === state.view.table) ?? tables[0];
  state.view.table = chosen.name;
  const button = ({ name, label, rule }) =>
    el(
      "button.quiet.small",
      {
        "aria-pressed": name === chosen.name,
        "data-table": name,
        onclick: () => look({ table: name }),
      },
      el("span.grow.titled", label),
      flag("house_rules", name),
      el("span.warn.dot", { role: "img", "aria-label": "changed", hidden: true }, "●"),
      el("span.mono.dim", rule),
    );
  const focused = document.activeElement === document.body;
  fill(list, tables.map(button));
  fill(slot, sheet(chosen));
  const pressed = list.querySelector("[aria-pressed=true]");
  if (focused) pressed.focus();
  pressed.scrollIntoView({ block: "nearest", inline: "nearest" });
  await refresh();
}

export function housePane() {
  const [list, slot] = [el("nav.table-list", { "aria-label": "Tables" }), el("div")];
  const words = el(
    "p.lead.small.dim",
    "Change any figure. Play, odds, simulation and the printed aids all follow it.",
  );
  const save = el(
    "button.small",
    {
      onclick: once(async () =>
        download("house-rules.toml", (await ask("/api/editor/house-rules")).toml),
      ),
    },
    "Download",
  );
  const clear = () => {
    state.draft.house_rules = {};
    edited({ anew: true });
  };
  const reset = el("button.small", { onclick: clear }, "Restore all");
  function update() {
    const changed = Object.keys(state.draft.house_rules);
    save.disabled = reset.disabled = !changed.length;
    for (const button of list.querySelectorAll("button"))
      find(".dot", button).hidden = !changed.includes(button.dataset.table ?? "");
  }
  const node = el(
    ".stack.house",
    el(
      ".row",
      words,
      fileButton("button.small", "Open a house-rules file", takeHouseRules),
      save,
      reset,
    ),
    el(".house-tables", list, el(".stack", slot, el(".faults", { role: "alert" }))),
  );
  fillTables(list, slot);
  return { node, update, shows: ([, table]) => table === undefined || table === state.view.table };
}
