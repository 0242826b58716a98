// Taking ships from a saved battle or another scenario.
import { get, post } from "../api.js";
import { dated } from "../saved-words.js";
import { button, checkbox, once } from "../ui/parts.js";
import { h } from "../ui/patch.js";
import { fileButton } from "../upload.js";
import { draftUrl } from "./draft-store.js";
import { state } from "./store.js";

/** @import {BuiltInScenario, SavedBattle, Summary} from "#api" */
/** @import {Child, Handler} from "../ui/patch.js" */
/** @import {Draft} from "./draft-store.js" */
/** @typedef {{title: string, load: () => Promise<Draft>}} Source */
/**
 * @typedef {object} Fleet What has been chosen so far.
 * @property {[string, Source[]][]} groups The sources, under their headings.
 * @property {Source | null} source
 * @property {Draft | null} draft
 * @property {string[]} ships
 * @property {boolean} refit
 * @typedef {(fleet: Fleet, update: (changes: Partial<Fleet>) => void, take: (wanted: object) => unknown) => Child} FleetView
 */

/** @type {Fleet} */
export const NO_FLEET = { groups: [], source: null, draft: null, ships: [], refit: false };

/** @param {object} source */
const open = (source) => post("/api/editor/open", source);

/** @returns {Promise<Fleet["groups"]>} */
async function fetchSources() {
  /** @type {[SavedBattle[], Summary[], BuiltInScenario[]]} */
  const [battles, drafts, library] = await Promise.all([
    get("/api/battles"),
    get("/api/drafts"),
    get("/api/scenarios"),
  ]);
  /** @param {{rules: string | null}} each */
  const ofThisGame = ({ rules }) => rules === state.draft.rules;
  return Object.entries({
    "Saved battles": battles.filter(ofThisGame).map(({ name, title, turn, saved }) => ({
      title: `${title}, after turn ${turn} · ${dated(saved)}`,
      load: () => open({ battle: name }),
    })),
    "Your drafts": drafts
      .filter((each) => ofThisGame(each) && each.name !== state.file.name)
      .map(({ name, title, saved }) => ({
        title: `${title} · ${dated(saved)}`,
        load: async () => open({ toml: (await get(draftUrl(name))).toml }),
      })),
    "Built-in scenarios": library
      .filter(ofThisGame)
      .map(({ name, title }) => ({ title, load: () => open({ built_in: name }) })),
  }).filter(([, listed]) => listed.length);
}

/** @type {FleetView} */
function roster({ draft, ships, refit }, update, take) {
  if (!draft) return null;
  const lines = draft.ships.map(({ name, side, damage }) =>
    h(
      "label.row.line",
      checkbox(ships.includes(name), (on) =>
        update({ ships: on ? [...ships, name] : ships.filter((each) => each !== name) }),
      ),
      name,
      h("span.dim.small", side, damage > 0 && ` · damage ${damage}`),
    ),
  );
  const takeShips = once(() => take({ source: draft, ships, refit }));
  return [
    h(".stack.tight", lines),
    h(
      ".row.spread",
      h(
        "label.row.line",
        checkbox(refit, (refit) => update({ refit })),
        "Repair and rearm them",
      ),
      button(".primary", "Take these ships", takeShips, { disabled: !ships.length }),
    ),
  ];
}

/** @type {FleetView} Draw a fold that lists the sources once it is opened. */
export function otherFleets(fleet, update, take) {
  const sources = [null, ...fleet.groups.flatMap(([, listed]) => listed)];
  /** @param {Source | null} source */
  async function choose(source) {
    update({ source, draft: null, ships: [] });
    const draft = await source?.load();
    if (source === fleet.source) update({ draft });
  }
  const ontoggle = async () => fleet.groups.length || update({ groups: await fetchSources() });
  /** @type {Handler} */
  const onchange = ({ target }) => choose(sources[target.selectedIndex]);
  const selectedIndex = Math.max(sources.indexOf(fleet.source), 0);
  const groups = fleet.groups.map(([label, listed]) =>
    h(
      "optgroup",
      { label },
      listed.map(({ title }) => h("option", title)),
    ),
  );
  return h(
    "details",
    { ontoggle },
    h("summary", "From a saved battle or another scenario"),
    h(
      ".stack",
      h(
        ".row.line",
        h(
          "select.grow",
          { "aria-label": "Battle or scenario", selectedIndex, onchange },
          h("option", "Choose…"),
          groups,
        ),
        fileButton("", "From a file", (toml) => choose({ title: "", load: () => open({ toml }) })),
      ),
      roster(fleet, update, take),
    ),
  );
}
