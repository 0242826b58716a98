// The ways to choose the scenario to work on.
import { get, post } from "../api.js";
import { describeDraft } from "../saved-words.js";
import { button, once } from "../ui/parts.js";
import { h } from "../ui/patch.js";
import { chooseFile } from "../upload.js";
import { draftUrl } from "./draft-store.js";
import { open, state } from "./store.js";

/** @import {BuiltInScenario, GameTitle, Summary} from "#api" */
/** @import {Tag} from "../ui/patch.js" */
/** @import {DraftFile} from "./draft-store.js" */
/** @typedef {[Summary[], GameTitle[], BuiltInScenario[]]} Choices */

/** @returns {Promise<Choices>} */
export const fetchChoices = () =>
  Promise.all([get("/api/drafts"), get("/api/editor/games"), get("/api/scenarios")]);

/** @type {(title: string, buttons: Tag[]) => Tag | false} */
const group = (title, buttons) =>
  buttons.length > 0 && h("section.stack", h("h3", title), h(".picks", buttons));

/** @param {BuiltInScenario} scenario */
const fleets = ({ sides }) =>
  sides
    .filter((side) => side.ships)
    .map((side) => `${side.name} ×${side.ships}`)
    .join(" · ");

/**
 * @param {Choices} found
 * @param {() => void} done Called once a draft is open.
 */
export function choices([drafts, games, library], done) {
  /** @param {object} contents */
  const create = (contents) => () => post("/api/drafts", contents);
  /** @type {(title: string, tag: string | null, words: string, fetchFile: () => Promise<DraftFile>) => Tag} */
  const choice = (title, tag, words, fetchFile) =>
    button(
      ".pick",
      [
        h("span.row.line", h("b.grow", title), tag && h("span.tag", tag)),
        h("span.dim.small", words),
      ],
      once(() => open(fetchFile).then(done)),
    );
  const saved = drafts
    .filter(({ name }) => name !== state.file.name)
    .map((each) =>
      choice(each.title, each.rules, describeDraft(each), () => get(draftUrl(each.name))),
    );
  const empty = games.map(({ name, title }) =>
    choice(title, name, "An empty table", create({ draft: { rules: name } })),
  );
  const builtIn = library.map((each) =>
    choice(each.title, each.rules, fleets(each), create({ built_in: each.name })),
  );
  return [
    group("Your drafts", saved),
    group("Start empty", empty),
    group("Start from a built-in scenario", builtIn),
    h(
      ".row",
      chooseFile("", "Open a scenario file", (toml) => open(create({ toml })).then(done)),
    ),
  ];
}
