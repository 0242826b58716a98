// The host's front page.
import { address } from "./address.js";
import { get, once, post, Refused, send } from "./api.js";
import { downloadLink, uploadButton } from "./battle-files.js";
import { offerCompanion } from "./companion.js";
import { el, fill, find, picture, toast } from "./dom.js";
import { bringIn } from "./editor/saving.js";
import { offerBattle } from "./start.js";
import { createStore } from "./store.js";
import { chooseFile } from "./upload.js";

/** @typedef {{name: string, title: string, saved: number}} Saved */
/** @typedef {Saved & {turn: number, turns: number, open_ended: boolean, link: string, fault?: string}} Battle */
/** @typedef {Saved & {rules: string | null, to_mend: number}} Draft */
/** @typedef {{name: string, icon: string, ships: number}} Side */
/** @typedef {{name: string, first: boolean, companion: boolean, title: string, briefing: string, game: string, sides: Side[]}} Scenario */

const SHOWN = 3;

const store = createStore({
  /** @type {Battle[]} */
  battles: [],
  /** @type {Draft[]} */
  drafts: [],
  /** @type {Scenario[]} */
  scenarios: [],
});

/** @param {"battles" | "drafts" | "scenarios"} list */
const load = async (list) => store.update({ [list]: await get(`/api/${list}`) });

const draftLink = (name) => `/editor?${new URLSearchParams({ draft: name })}`;

/** @param {Scenario} scenario */
function scenarioCard({ name, first, companion, title, briefing, sides }) {
  /** @param {Side} side */
  const fleet = (side) =>
    el(
      "span",
      el("span.glyph", picture(side.icon)),
      ` ${side.name} `,
      el("span.dim", `×${side.ships}`),
    );
  return el(
    "button.scenario",
    { "data-scenario": name, onclick: once(() => offerBattle({ built_in: name })) },
    el("img", { src: `/api/scenarios/${name}/map.svg`, alt: "" }),
    el(
      "span.stack",
      el(
        "span.row.line",
        el("b.grow", title),
        first && el("span.tag.good", "start here"),
        companion && el("span.tag", "companion"),
      ),
      el("span.briefing.dim.small", briefing),
      el("span.row.sides.small", sides.filter((side) => side.ships).map(fleet)),
    ),
  );
}

/**
 * @param {"battles" | "drafts"} list
 * @param {Saved} saved
 */
function savedRow(list, { name, title }, note, ...buttons) {
  const archive = once(async () => {
    await send("DELETE", `/api/${list}/${encodeURIComponent(name)}`);
    toast(`${title} is off the list. Its file is kept.`);
    await load(list);
  });
  return el(
    ".card.saved.row",
    el(".grow", el("b", title), note),
    el(".row.line", el("button.quiet", { onclick: archive }, "Archive"), buttons),
  );
}

/** @param {Saved} entry */
function dated({ saved }, ...words) {
  const when = new Date(saved * 1000).toLocaleString([], {
    dateStyle: "medium",
    timeStyle: "short",
  });
  return el("p.dim.small", [...words, when].filter(Boolean).join(" · "));
}

/** @param {Battle} battle */
function battleRow(battle) {
  if (battle.fault) return savedRow("battles", battle, el("p.fault", battle.fault));
  const { turn, turns, open_ended } = battle;
  const played = open_ended || turn > turns ? turn : `${turn} of ${turns}`;
  const note = dated(battle, `${played} ${played === 1 ? "turn" : "turns"} played`);
  const resume = el("a.button.primary", { href: battle.link }, "Resume");
  return savedRow("battles", battle, note, downloadLink(battle.name), resume);
}

/** @param {Draft} draft */
function draftRow(draft) {
  const { name, rules, to_mend } = draft;
  const note = dated(draft, rules?.toUpperCase(), to_mend > 0 && `${to_mend} to mend`);
  return savedRow("drafts", draft, note, el("a.button", { href: draftLink(name) }, "Edit"));
}

function drawList(selector, heading, rows) {
  const older =
    rows.length > SHOWN &&
    el("details", el("summary", `${rows.length - SHOWN} older`), el(".stack", rows.slice(SHOWN)));
  fill(find(selector), el("h3", heading), rows.slice(0, SHOWN), older).hidden = !rows.length;
}

/** @param {Scenario[]} scenarios */
function drawLibrary(scenarios) {
  const section = (game) =>
    el(
      "section.stack",
      el("h3", game),
      el(".cards", scenarios.filter((each) => each.game === game).map(scenarioCard)),
    );
  fill(find("#library"), [...new Set(scenarios.map((each) => each.game))].map(section));
}

/** A file that has faults, or needs its house-rules file, is kept as a draft for the editor to mend. */
async function openFile(toml) {
  try {
    await offerBattle({ toml });
  } catch (error) {
    if (!(error instanceof Refused && error.status === 422)) throw error;
    location.assign(address(draftLink((await post("/api/drafts", { toml })).name)));
  }
}

store.subscribe(({ battles, drafts, scenarios }) => {
  drawList("#saved", "Saved battles", battles.map(battleRow));
  drawList("#drafts", "Your drafts", drafts.map(draftRow));
  // The library never changes, and its pictures would be fetched again.
  if (!find("#library").hasChildNodes()) drawLibrary(scenarios);
});

find("#ways").append(
  ...chooseFile("button.quiet", "Open a scenario file", openFile),
  ...uploadButton(),
);
Object.assign(find("#companion"), { onclick: once(offerCompanion), disabled: false });
load("scenarios");
load("battles");
bringIn().finally(() => load("drafts"));
