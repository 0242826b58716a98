// The ways to choose the scenario to work on.
import { get, once, post } from "../api.js";
import { el } from "../dom.js";
import { chooseFile } from "../upload.js";
import { draftUrl } from "./saving.js";
import { open, state } from "./store.js";

/** @param {() => Promise<any>} fetchDraft */
async function take(fetchDraft) {
  await open(fetchDraft);
  for (const box of document.querySelectorAll("dialog")) box.close();
}

const create = (contents) => take(() => post("/api/drafts", contents));

/** @param {string} title @param {string | null} tag @param {string} words @param {() => unknown} choose */
const choice = (title, tag, words, choose) =>
  el(
    "button.pick",
    { onclick: once(choose) },
    el("span.row.line", el("b.grow", title), tag && el("span.tag", tag)),
    el("span.dim.small", words),
  );

function savedChoice({ name, title, rules, saved, to_mend }) {
  const when = new Date(saved * 1000).toLocaleString([], {
    dateStyle: "medium",
    timeStyle: "short",
  });
  const words = [`${name}.toml`, when, to_mend && `${to_mend} to mend`].filter(Boolean).join(" · ");
  return choice(title, rules, words, () => take(() => get(draftUrl(name))));
}

const emptyChoice = ({ name, title }) =>
  choice(title, name, "An empty table", () => create({ draft: { rules: name } }));

const builtInChoice = ({ name, title, rules, sides }) =>
  choice(
    title,
    rules,
    sides
      .filter((side) => side.ships)
      .map((side) => `${side.name} ×${side.ships}`)
      .join(" · "),
    () => create({ built_in: name }),
  );

export async function choices() {
  const [drafts, games, library] = await Promise.all(
    ["/api/drafts", "/api/editor/games", "/api/scenarios"].map((url) => get(url)),
  );
  const group = (title, buttons) =>
    buttons.length > 0 && el("section.stack", el("h3", title), el(".picks", buttons));
  return [
    group("Your drafts", drafts.filter(({ name }) => name !== state.name).map(savedChoice)),
    group("Start empty", games.map(emptyChoice)),
    group("Start from a built-in scenario", library.map(builtInChoice)),
    el(
      ".row",
      chooseFile("button", "Open a scenario file", (toml) => create({ toml })),
    ),
  ];
}
