// A rule's number, which opens its text and standing.
import { get } from "./api.js";
import { dialog, el } from "./dom.js";

/** @typedef {{title: string, columns: string[], rows: string[][]}} RuleTable */
/** @typedef {{number: string, title: string, gist: string, parts: [string, string][], tables: RuleTable[]}} Rule */

/**
 * The rule set in use, what this battle changes in it, and the rules that therefore read otherwise.
 * @type {{rules: string, houseRules: {rule: string, words: string}[], changed: Rule[]}}
 */
export const book = { rules: "", houseRules: [], changed: [] };

/** @param {Rule} rule */
const reworded = (rule) => book.changed.find((each) => each.number === rule.number);

/** @returns {Promise<{rules: Rule[], standings: Record<string, string>, credit: string}>} */
async function bookInForce() {
  const standard = await get(`/api/rules/${book.rules}`);
  return { ...standard, rules: standard.rules.map((rule) => reworded(rule) ?? rule) };
}

/** @param {RuleTable} table */
function ruleTable({ title, columns, rows }) {
  const row = (tag, cells) =>
    el(
      "tr",
      cells.map((cell) => el(tag, cell)),
    );
  const lines = [row("th", columns), ...rows.map((cells) => row("td", cells))];
  return el(".rule-table", { tabindex: 0 }, el("table.small", el("caption", title), lines));
}

export function ruleButton(number) {
  return (
    number &&
    el("button.rule", { "aria-label": `Rule ${number}`, onclick: () => showRule(number) }, number)
  );
}

export async function showRule(number) {
  const { rules, standings } = await bookInForce();
  const [rule] = rules.filter((each) => each.number === number);
  const changed = book.houseRules.filter((change) => change.rule === number);
  const part = ([standing, text]) =>
    el("p", el("span.tag", { title: standings[standing] }, standing), " ", text);
  const used = [...new Set(rule.parts.map(([standing]) => standing))];
  dialog(
    `${rule.number} ${rule.title}`,
    rule.parts.map(part),
    rule.tables.map(ruleTable),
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
  const { rules, credit } = await bookInForce();
  const line = (rule) =>
    el(
      "p.small",
      ruleButton(rule.number),
      " ",
      el("b", rule.title),
      ". ",
      rule.gist,
      " ",
      reworded(rule) && el("span.tag.warn", "house rule"),
    );
  dialog("Rules", rules.map(line), el("p.dim.small", credit));
}
