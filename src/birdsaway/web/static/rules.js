// A rule's number, which opens its text and standing.
import { get } from "./api.js";
import { dialog } from "./ui/dialogs.js";
import { h } from "./ui/patch.js";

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
  return {
    ...standard,
    rules: standard.rules.map((/** @type {Rule} */ rule) => reworded(rule) ?? rule),
  };
}

/** @param {RuleTable} table */
function ruleTable({ title, columns, rows }) {
  /** @type {(tag: string, cells: string[]) => import("./ui/patch.js").Tag} */
  const row = (tag, cells) =>
    h(
      "tr",
      cells.map((cell) => h(tag, cell)),
    );
  const lines = [row("th", columns), ...rows.map((cells) => row("td", cells))];
  return h(".rule-table", { tabindex: 0 }, h("table.small", h("caption", title), lines));
}

/** @param {string | null} [number] */
export function ruleButton(number) {
  return (
    number &&
    h("button.rule", { "aria-label": `Rule ${number}`, onclick: () => showRule(number) }, number)
  );
}

/** @param {string} number */
export async function showRule(number) {
  const { rules, standings } = await bookInForce();
  const [rule] = rules.filter((each) => each.number === number);
  const changed = book.houseRules.filter((change) => change.rule === number);
  /** @param {[string, string]} part */
  const part = ([standing, text]) =>
    h("p", h("span.tag", { title: standings[standing] }, standing), " ", text);
  const used = [...new Set(rule.parts.map(([standing]) => standing))];
  dialog(`${rule.number} ${rule.title}`, () => [
    rule.parts.map(part),
    rule.tables.map(ruleTable),
    changed.length > 0 &&
      h(
        ".card.stack",
        h("h3.warn", "Changed by house rules"),
        changed.map((each) => h("p.small", each.words)),
      ),
    h("p.dim.small", used.map((standing) => `${standing}: ${standings[standing]}`).join(" · ")),
  ]);
}

export async function showBook() {
  const { rules, credit } = await bookInForce();
  /** @param {Rule} rule */
  const line = (rule) =>
    h(
      "p.small",
      ruleButton(rule.number),
      " ",
      h("b", rule.title),
      ". ",
      rule.gist,
      " ",
      reworded(rule) && h("span.tag.warn", "house rule"),
    );
  dialog("Rules", () => [rules.map(line), h("p.dim.small", credit)]);
}
