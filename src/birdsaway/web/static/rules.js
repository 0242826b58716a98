// A rule's number, which opens its text and standing.
import { get } from "./api.js";
import { dialog, el } from "./dom.js";

/**
 * The rule set in use, and what this battle changes in it.
 * @type {{rules: string, houseRules: {rule: string, words: string}[]}}
 */
export const book = { rules: "", houseRules: [] };

export function ruleButton(number) {
  return (
    number &&
    el("button.rule", { "aria-label": `Rule ${number}`, onclick: () => showRule(number) }, number)
  );
}

export async function showRule(number) {
  const { rules, standings } = await get(`/api/rules/${book.rules}`);
  const rule = rules.find((each) => each.number === number);
  const changed = book.houseRules.filter((change) => change.rule === number);
  const part = ([standing, text]) =>
    el("p", el("span.tag", { title: standings[standing] }, standing), " ", text);
  const used = [...new Set(rule.parts.map(([standing]) => standing))];
  dialog(
    `${rule.number} ${rule.title}`,
    rule.parts.map(part),
    changed.length > 0 &&
      el(
        ".card.stack",
        el("h3.warn", "Changed by house rules"),
        changed.map((each) => el("p.small", each.words)),
      ),
    el("p.dim.small", used.map((standing) => `${standing}: ${standings[standing]}`).join(" · ")),
  );
}

export async function showBook() {
  const { rules, credit } = await get(`/api/rules/${book.rules}`);
  const changed = new Set(book.houseRules.map((change) => change.rule));
  const line = (rule) =>
    el(
      "p.small",
      ruleButton(rule.number),
      " ",
      el("b", rule.title),
      ". ",
      rule.gist,
      " ",
      changed.has(rule.number) && el("span.tag.warn", "house rule"),
    );
  dialog("Rules", rules.map(line), el("p.dim.small", credit));
}
