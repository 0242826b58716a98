// Choosing the scenario to work on, and the bar that names it.
import { get, once, post } from "../api.js";
import { dialog, el, fill } from "../dom.js";
import { ruleButton, showBook } from "../rules.js";
import { fileButton, useFile } from "../upload.js";
import { open, shelf, store, titleOf } from "./store.js";

function take(draft, worked) {
  document.querySelectorAll("dialog").forEach((box) => box.close());
  return open(draft, worked);
}

async function openFile(toml, name) {
  try {
    await take(await post("/api/editor/open", { toml }));
  } catch (error) {
    if (!error.faults?.some(({ place }) => place === "house_rules")) throw error;
    const withRules = (rules) => openBoth(toml, name, rules);
    dialog(name, el("p", "Its house rules are in a file of their own."), el(".row", fileButton("button.primary", "Choose the house-rules file", withRules)));
  }
}

/** Of a scenario and its house-rules file, the one that has the faults is offered for mending. */
async function openBoth(toml, name, house_rules) {
  const use = async (toml) => take(await post("/api/editor/open", { toml, house_rules }));
  try {
    await use(toml);
  } catch (error) {
    if (!error.faults?.every(({ path }) => path.length && path[0] !== "house_rules")) throw error;
    await useFile(name, toml, use);
  }
}

async function choices() {
  const [games, library] = await Promise.all([get("/api/editor/games"), get("/api/scenarios")]);
  const choice = (title, tag, words, onclick) =>
    el("button.pick", { onclick: once(onclick) }, el("span.row.line", el("b.grow", title), tag && el("span.tag", tag)), el("span.dim.small", words));
  const ships = (count) => `${count} ${count === 1 ? "ship" : "ships"}`;
  const empty = ({ name, title }) => choice(title, name, "An empty table", () => take({ rules: name }));
  const builtIn = ({ name, title, rules, sides }) =>
    choice(title, rules, sides.map((side) => `${side.name} ×${side.ships}`).join(" · "), async () => take(await post("/api/editor/open", { built_in: name })));
  const earlier = ({ draft, left }) =>
    choice(titleOf(draft), draft.rules, `${ships(draft.ships.length)} · ${new Date(left).toLocaleString([], { dateStyle: "medium", timeStyle: "short" })}`, () => take(draft, true));
  const group = (title, buttons) => buttons.length > 0 && el("section.stack", el("h3", title), el(".picks", buttons));
  return [
    group("Your earlier drafts", shelf().map(earlier)),
    group("Start empty", games.map(empty)),
    group("Start from a built-in scenario", library.map(builtIn)),
    el(".row", fileButton("button", "Open a scenario file", openFile)),
  ];
}

const listChanges = () => dialog("House rules", store.review.house_rules.map(({ rule, words }) => el("p.small", ruleButton(rule), " ", words)));

/** Returns a function that shows `page` under the scenario's name; or, with none yet, the ways to get one. */
export function makeFrame(page, title, words, ...tools) {
  const [welcome, heading] = ["#welcome", "#heading"].map((id) => document.querySelector(id));
  const name = el(".row.line.grow");
  const offer = once(async () => dialog("Open a scenario", await choices()));
  fill(heading, name, tools, el("button.quiet.small", { onclick: offer }, "Open…"));
  return () => {
    page.hidden = heading.hidden = !store.review;
    welcome.hidden = Boolean(store.review);
    if (!store.review) {
      choices().then((parts) => fill(welcome, el(".stack.tight", el("h1", title), el("p.dim", words)), parts));
      return false;
    }
    welcome.replaceChildren();
    const changes = store.review.house_rules.length;
    fill(
      name,
      el("h1", titleOf(store.draft)),
      el("button.rule", { title: `The rules of ${store.review.game}`, onclick: showBook }, store.draft.rules.toUpperCase()),
      changes > 0 && el("button.rule.changes", { onclick: listChanges }, `${changes} house ${changes === 1 ? "rule" : "rules"}`),
    );
    return true;
  };
}

/** Returns a function that marks the `current` tab, and gives each its `badge(name)`. */
export function makeTabs(names, choose) {
  const tabs = names.map((name) => ({ name, badge: el("span.badge") }));
  const buttons = tabs.map(({ name, badge }) => el("button", { role: "tab", "data-tab": name, onclick: () => choose(name) }, name, badge));
  fill(document.querySelector("#tabs"), buttons);
  return (current, badge) =>
    tabs.forEach((tab, index) => {
      buttons[index].ariaSelected = tab.name === current;
      fill(tab.badge, badge(tab.name));
    });
}
