// The host's front page.
import { goTo, withQuery } from "./address.js";
import { get, openInEditor, post, send } from "./api.js";
import { offerCompanion } from "./companion.js";
import { bringIn } from "./editor/saving.js";
import { ifRefused, latest } from "./requests.js";
import { offerBattle } from "./start.js";
import { createStore } from "./store.js";
import { toast } from "./ui/dialogs.js";
import { find, fold, pictured } from "./ui/parts.js";
import { patch } from "./ui/patch.js";
import { button, h, inline, note, row, smallButton, stack } from "./ui/tags.js";
import { chooseFile, pickFile } from "./upload.js";
import { dated, describeBattle, describeDraft } from "./words.js";

/** @typedef {Omit<Api.ArchivedItem, "saved">} Item */

const SHOWN = 3;

const { state, subscribe, update } = createStore({
  battles: /** @type {Answer<"GET /api/battles">} */ ([]),
  drafts: /** @type {Api.Summary[]} */ ([]),
  archive: /** @type {Api.ArchivedItem[]} */ ([]),
  scenarios: /** @type {Api.BuiltInScenario[]} */ ([]),
  justArchived: /** @type {Item | null} */ (null),
});

/** @param {string} list */
const load = async (list) => update({ [list]: await get(`/api/${list}`) });
const loadLists = latest(() => Promise.all(["battles", "drafts", "archive"].map(load)));

/**
 * Move something into or out of the archive. The lists are fetched again even if that is refused,
 * since another tab, or a request whose answer was lost, may have moved it already.
 * @param {() => Promise<Item | null>} move Gives what it has archived.
 */
const moving = (move) => () =>
  move()
    .catch(ifRefused(() => null, 404))
    .then((justArchived) => update({ justArchived }))
    .finally(loadLists);

/** @param {Item} item */
const restore = ({ list, name }) =>
  moving(() => post(`/api/archive/${list}/${encodeURIComponent(name)}`).then(() => null));

/** @type {(list: Item["list"], saved: Omit<Item, "list">, words: Child, ...buttons: Children) => Tag} */
function savedRow(list, { name, title }, words, ...buttons) {
  const url = `/api/${list}/${encodeURIComponent(name)}`;
  const archive = moving(async () => ({ list, title, name: (await send("DELETE", url)).name }));
  const actions = inline(button(".quiet", "Archive", archive), buttons);
  return h(".card.saved.row", { key: name }, h(".grow", h("b", title), words), actions);
}

/** @param {Api.SavedBattle | Api.UnreadableBattle} battle */
function battleRow(battle) {
  if ("fault" in battle) return savedRow("battles", battle, h("p.fault", battle.fault));
  const [href, title] = [`/api/battle-files/${battle.name}`, "It holds every side's secrets"];
  const save = h("a.button.quiet", { href, download: true, title }, "Download");
  const resume = h("a.button.primary", { href: battle.link }, "Resume");
  return savedRow("battles", battle, note(describeBattle(battle)), save, resume);
}

/** @param {Api.Summary} draft */
function draftRow(draft) {
  const words = note(draft.rules && `${draft.rules.toUpperCase()} · `, describeDraft(draft));
  const href = withQuery("/editor", { draft: draft.name });
  return savedRow("drafts", draft, words, h("a.button", { href }, "Edit"));
}

/** @type {(id: string, heading: string, rows: Tag[]) => Child} */
function savedList(id, heading, rows) {
  const [newer, older] = [rows.slice(0, SHOWN), rows.slice(SHOWN)];
  const rest = older.length > 0 && fold(`${older.length} older`, stack(older));
  return rows.length > 0 && h("section.stack", { id }, h("h3", heading), newer, rest);
}

function archiveFold() {
  const { archive, justArchived: last } = state;
  const rows = archive.map((item) => {
    const { list, name, title, saved } = item;
    const kind = list === "battles" ? "Battle" : "Draft";
    const words = h(".grow", h("b", title), note(`${kind} · ${dated(saved)}`));
    const back = button("", "Restore", restore(item), { "aria-label": `Restore ${title}` });
    return h(".card.archived.row", { key: `${list} ${name}` }, words, back);
  });
  const said = last && h("p", `${last.title} is in the archive.`);
  const status = row({ role: "status" }, said, last && smallButton("Undo", restore(last)));
  const all = fold(`Archive (${rows.length})`, stack(rows));
  return h("section.stack", { id: "archive" }, status, all);
}

/** @param {Api.BuiltInScenario} scenario */
function scenarioCard({ name, first, companion, title, briefing, sides }) {
  const fleets = sides.map(
    ({ icon, name, ships }) =>
      ships > 0 && h("span", pictured("span.glyph", icon), ` ${name} `, h("span.dim", `×${ships}`)),
  );
  const tags = [first && h("span.tag.good", "start here"), companion && h("span.tag", "companion")];
  const words = h(
    "span.stack",
    h("span.row.line", h("b.grow", title), tags),
    h("span.briefing.dim.small", briefing),
    h("span.row.sides.small", fleets),
  );
  const label = [h("img", { src: `/api/scenarios/${name}/map.svg`, alt: "" }), words];
  const offer = () => offerBattle({ built_in: name });
  return button(".scenario", label, offer, { "data-scenario": name });
}

/** @param {string} toml One that has faults, or needs its house-rules file, goes to the editor. */
const openScenario = (toml) =>
  offerBattle({ toml }).catch(ifRefused(() => openInEditor(toml), 422));

/** @param {File} file */
const openBattle = async (file) =>
  goTo((await post("/api/battle-files", file, { file: file.name })).link);

/** @param {File} file */
async function restoreBackup(file) {
  const { added, present } = await post("/api/backup", file);
  toast(`Battles and drafts restored: ${added}. Already here: ${present}.`);
  await loadLists();
}

subscribe(({ battles, drafts, archive, scenarios }) => {
  const title = "Your own map for the ships; the table flies the missiles";
  patch(
    find("#ways"),
    button("", "Companion play", offerCompanion, { title }),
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
  const shelves = [...new Set(scenarios.map(({ game }) => game))].map((game) => {
    const cards = scenarios.filter((each) => each.game === game).map(scenarioCard);
    return h("section.stack", h("h3", game), h(".cards", cards));
  });
  patch(find("#library"), shelves);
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
