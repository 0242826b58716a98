// Choosing among scenarios and saved battles: one to work on, or one to take ships from.
import { get, post, send } from "../api.js";
import { toggled } from "../store.js";
import { bigChoice, tick } from "../ui/parts.js";
import { button, h, inline, row, spread, stack, tight } from "../ui/tags.js";
import { chooseFile, fileButton } from "../upload.js";
import { dated, describeDraft } from "../words.js";
import { draftUrl } from "./draft-store.js";
import { open, state } from "./store.js";

export const fetchChoices = () =>
  Promise.all([get("/api/drafts"), get("/api/editor/games"), get("/api/scenarios")]);

/** @type {(found: Awaited<ReturnType<fetchChoices>>, done: () => void) => Child} */
export function choices([drafts, games, library], done) {
  /** @param {object} contents */
  const start = (contents) => open(() => send("POST", "/api/drafts", contents)).then(done);
  /** @type {(title: string, tag: string | null, words: string, onclick: Handler) => Tag} */
  const choice = (title, tag, words, onclick) =>
    bigChoice(h("span.row.line", h("b.grow", title), tag && h("span.tag", tag)), words, onclick);
  const others = drafts.filter(({ name }) => name !== state.file.name);
  const saved = others.map((draft) => {
    const resume = () => open(() => send("GET", draftUrl(draft.name))).then(done);
    return choice(draft.title, draft.rules, describeDraft(draft), resume);
  });
  const empty = games.map(({ name, title }) =>
    choice(title, name, "An empty table", () => start({ draft: { rules: name } })),
  );
  const builtIn = library.map(({ name, title, rules, sides }) => {
    const fleets = sides.filter((side) => side.ships).map((side) => `${side.name} ×${side.ships}`);
    return choice(title, rules, fleets.join(" · "), () => start({ built_in: name }));
  });
  /** @type {(title: string, picks: Tag[]) => Child} */
  const group = (title, picks) =>
    picks.length > 0 && h("section.stack", h("h3", title), h(".picks", picks));
  return [
    group("Your drafts", saved),
    group("Start empty", empty),
    group("Start from a built-in scenario", builtIn),
    row(chooseFile("", "Open a scenario file", (toml) => start({ toml }))),
  ];
}

/** @typedef {{title: string, load: () => Promise<Api.Draft>}} Source */

/** What has been chosen so far. */
export const NO_FLEET = {
  groups: /** @type {[heading: string, Source[]][]} */ ([]),
  source: /** @type {Source | null} */ (null),
  draft: /** @type {Api.Draft | undefined} */ (undefined),
  ships: /** @type {string[]} */ ([]),
  refit: false,
};

/** @param {object} source */
const read = (source) => post("/api/editor/open", source);

async function fetchSources() {
  const [battles, [drafts, , library]] = await Promise.all([get("/api/battles"), fetchChoices()]);
  /** @param {{rules: string | null}} each */
  const ofThisGame = ({ rules }) => rules === state.draft.rules;
  const sound = battles.filter((battle) => "rules" in battle);
  const others = drafts.filter(({ name }) => name !== state.file.name);
  return Object.entries({
    "Saved battles": sound.filter(ofThisGame).map(({ name, title, turn, saved }) => ({
      title: `${title}, after turn ${turn} · ${dated(saved)}`,
      load: () => read({ battle: name }),
    })),
    "Your drafts": others.filter(ofThisGame).map(({ name, title, saved }) => ({
      title: `${title} · ${dated(saved)}`,
      load: async () => read({ toml: (await get(draftUrl(name))).toml }),
    })),
    "Built-in scenarios": library
      .filter(ofThisGame)
      .map(({ name, title }) => ({ title, load: () => read({ built_in: name }) })),
  }).filter(([, listed]) => listed.length);
}

/** @type {(fleet: typeof NO_FLEET, update: Update<typeof NO_FLEET>, take: (wanted: object) => unknown) => Tag} */
export function otherFleets(fleet, update, take) {
  const sources = [null, ...fleet.groups.flatMap(([, listed]) => listed)];
  /** @param {Source | null} source */
  async function choose(source) {
    update({ source, draft: undefined, ships: [] });
    const draft = await source?.load();
    if (source === fleet.source) update({ draft });
  }
  // The sources are listed only once the fold is opened.
  const ontoggle = async () => fleet.groups.length || update({ groups: await fetchSources() });
  /** @type {Handler} */
  const onchange = ({ target }) => choose(sources[target.selectedIndex]);
  const selectedIndex = Math.max(sources.indexOf(fleet.source), 0);
  const groups = fleet.groups.map(([label, listed]) => {
    const options = listed.map(({ title }) => h("option", title));
    return h("optgroup", { label }, options);
  });
  const attributes = { "aria-label": "Battle or scenario", selectedIndex, onchange };
  const ways = inline(
    h("select.grow", attributes, h("option", "Choose…"), groups),
    fileButton("", "From a file", (toml) => choose({ title: "", load: () => read({ toml }) })),
  );
  const { draft, ships, refit } = fleet;
  const roster = draft?.ships?.map(({ name, side, damage }) => {
    const label = [name, h("span.dim.small", side, Boolean(damage) && ` · damage ${damage}`)];
    return tick(label, ships.includes(name), (on) => update({ ships: toggled(ships, name, on) }));
  });
  const mend = tick("Repair and rearm them", refit, (refit) => update({ refit }));
  const takeShips = () => take({ source: draft, ships, refit });
  const go = button(".primary", "Take these ships", takeShips, { disabled: !ships.length });
  const summary = h("summary", "From a saved battle or another scenario");
  return h(
    "details",
    { ontoggle },
    summary,
    stack(ways, draft && [tight(roster), spread(mend, go)]),
  );
}
