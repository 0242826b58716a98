// The ways to choose the scenario to work on.
import { get, send } from "../api.js";
import { bigChoice } from "../ui/parts.js";
import { h, row } from "../ui/tags.js";
import { chooseFile } from "../upload.js";
import { describeDraft } from "../words.js";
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
  return [
    group("Your drafts", saved),
    group("Start empty", empty),
    group("Start from a built-in scenario", builtIn),
    row(chooseFile("", "Open a scenario file", (toml) => start({ toml }))),
  ];
}

/** @type {(title: string, buttons: Tag[]) => Child} */
const group = (title, buttons) =>
  buttons.length > 0 && h("section.stack", h("h3", title), h(".picks", buttons));
