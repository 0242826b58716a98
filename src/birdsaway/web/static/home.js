// The host's front page.
import { address } from "./address.js";
import { get, post, send } from "./api.js";
import { offerCompanion } from "./companion.js";
import { bringIn, editorLink } from "./editor/saving.js";
import { latest, refusedWith } from "./requests.js";
import { dated, describeBattle, describeDraft } from "./saved-words.js";
import { offerBattle } from "./start.js";
import { createStore } from "./store.js";
import { toast } from "./ui/dialogs.js";
import { button, find, once, pictured } from "./ui/parts.js";
import { h, patch } from "./ui/patch.js";
import { chooseFile, pickFile } from "./upload.js";

/** @import {Answers, ArchivedItem, BuiltInScenario, Summary} from "#api" */
/** @import {Child, Tag} from "./ui/patch.js" */
/** @typedef {Omit<ArchivedItem, "saved">} Item */

const SHOWN = 3;

const { state, subscribe, update } = createStore({
  /** @type {Answers["GET /api/battles"]} */
  battles: [],
  /** @type {Summary[]} */
  drafts: [],
  /** @type {ArchivedItem[]} */
  archive: [],
  /** @type {BuiltInScenario[]} */
  scenarios: [],
  /** @type {Item | null} */
  justArchived: null,
});

/** @param {string} list */
const load = async (list) => update({ [list]: await get(`/api/${list}`) });
const loadLists = latest(() => Promise.all(["battles", "drafts", "archive"].map(load)));

/**
 * Move something into or out of the archive. The lists are fetched again even if that is refused,
 * since another tab, or a request whose answer was lost, may have moved it already.
 * @param {() => Promise<Item | null>} move Gives what it has archived.
 */
const moving = (move) =>
  once(async () => {
    try {
      update({ justArchived: await move() });
    } catch (error) {
      if (!refusedWith(error, 404)) throw error;
      update({ justArchived: null });
    } finally {
      await loadLists();
    }
  });

/** @param {Item} item */
const restore = ({ list, name }) =>
  moving(() => post(`/api/archive/${list}/${encodeURIComponent(name)}`).then(() => null));

/** @type {(item: Item, note: Child, ...buttons: Child[]) => Tag} */
function savedRow({ list, name, title }, note, ...buttons) {
  const archive = moving(async () => ({
    list,
    title,
    name: (await send("DELETE", `/api/${list}/${encodeURIComponent(name)}`)).name,
  }));
  return h(
    ".card.saved.row",
    { key: name },
    h(".grow", h("b", title), note),
    h(".row.line", button(".quiet", "Archive", archive), buttons),
  );
}

/** @param {Answers["GET /api/battles"][number]} battle */
function battleRow(battle) {
  if ("fault" in battle)
    return savedRow({ ...battle, list: "battles" }, h("p.fault", battle.fault));
  const href = `/api/battle-files/${battle.name}`;
  return savedRow(
    { ...battle, list: "battles" },
    h("p.dim.small", describeBattle(battle)),
    h(
      "a.button.quiet",
      { href, download: true, title: "It holds every side's secrets" },
      "Download",
    ),
    h("a.button.primary", { href: battle.link }, "Resume"),
  );
}

/** @param {Summary} draft */
const draftRow = (draft) =>
  savedRow(
    { ...draft, list: "drafts" },
    h("p.dim.small", draft.rules && `${draft.rules.toUpperCase()} · `, describeDraft(draft)),
    h("a.button", { href: editorLink(draft.name) }, "Edit"),
  );

/** @type {(id: string, heading: string, rows: Tag[]) => Child} */
const savedList = (id, heading, rows) =>
  rows.length > 0 &&
  h(
    "section.stack",
    { id },
    h("h3", heading),
    rows.slice(0, SHOWN),
    rows.length > SHOWN &&
      h("details", h("summary", `${rows.length - SHOWN} older`), h(".stack", rows.slice(SHOWN))),
  );

/** @param {ArchivedItem} item */
const archivedRow = (item) =>
  h(
    ".card.archived.row",
    { key: `${item.list} ${item.name}` },
    h(
      ".grow",
      h("b", item.title),
      h("p.dim.small", `${item.list === "battles" ? "Battle" : "Draft"} · ${dated(item.saved)}`),
    ),
    button("", "Restore", restore(item), { "aria-label": `Restore ${item.title}` }),
  );

function archiveFold() {
  const { archive, justArchived: item } = state;
  return h(
    "section.stack",
    { id: "archive" },
    h(
      ".row",
      { role: "status" },
      item && [h("p", `${item.title} is in the archive.`), button(".small", "Undo", restore(item))],
    ),
    h(
      "details",
      h("summary", `Archive (${archive.length})`),
      h(".stack", archive.map(archivedRow)),
    ),
  );
}

/** @param {BuiltInScenario} scenario */
function scenarioCard({ name, first, companion, title, briefing, sides }) {
  const fleets = sides
    .filter((side) => side.ships)
    .map(({ icon, name, ships }) =>
      h("span", pictured("span.glyph", icon), ` ${name} `, h("span.dim", `×${ships}`)),
    );
  return h(
    "button.scenario",
    { "data-scenario": name, onclick: once(() => offerBattle({ built_in: name })) },
    h("img", { src: `/api/scenarios/${name}/map.svg`, alt: "" }),
    h(
      "span.stack",
      h(
        "span.row.line",
        h("b.grow", title),
        first && h("span.tag.good", "start here"),
        companion && h("span.tag", "companion"),
      ),
      h("span.briefing.dim.small", briefing),
      h("span.row.sides.small", fleets),
    ),
  );
}

/** @param {string} game */
const shelfOf = (game) =>
  h(
    "section.stack",
    h("h3", game),
    h(".cards", state.scenarios.filter((each) => each.game === game).map(scenarioCard)),
  );

/** @param {string} toml One that has faults, or needs its house-rules file, goes to the editor. */
async function openScenario(toml) {
  try {
    await offerBattle({ toml });
  } catch (error) {
    if (!refusedWith(error, 422)) throw error;
    location.assign(address(editorLink((await post("/api/drafts", { toml })).name)));
  }
}

/** @param {File} file */
async function openBattle(file) {
  const { link } = await post(
    `/api/battle-files?${new URLSearchParams({ file: file.name })}`,
    file,
  );
  location.assign(address(link));
}

/** @param {File} file */
async function restoreBackup(file) {
  const { added, present } = await post("/api/backup", file);
  toast(`Battles and drafts restored: ${added}. Already here: ${present}.`);
  await loadLists();
}

subscribe(({ battles, drafts, archive, scenarios }) => {
  patch(
    find("#ways"),
    button("", "Companion play", once(offerCompanion), {
      title: "Your own map for the ships; the table flies the missiles",
    }),
    h("a.button", { href: "/editor" }, "Build your own"),
    chooseFile(".quiet", "Open a scenario file", openScenario),
    pickFile(".quiet", "Open a battle file", openBattle),
  );
  patch(
    find("#yours"),
    savedList("saved", "Saved battles", battles.map(battleRow)),
    savedList("drafts", "Your drafts", drafts.map(draftRow)),
    archive.length > 0 && archiveFold(),
  );
  patch(find("#library"), [...new Set(scenarios.map((each) => each.game))].map(shelfOf));
  patch(
    find("#backup"),
    [battles, drafts, archive].some((list) => list.length) &&
      h("a.button", { href: "/api/backup", download: true }, "Back up everything"),
    pickFile(".quiet", "Restore a backup", restoreBackup),
  );
});

update();
load("scenarios");
bringIn().finally(loadLists);
