// A rule's number, which opens its text and standing.
import { get } from "./api.js";
import { dialog } from "./ui/dialogs.js";
import { tableRows } from "./ui/parts.js";
import { button, h, note } from "./ui/tags.js";

/**
 * The rule set in use, what this battle changes in it, and the rules that therefore read otherwise.
 * @type {Pick<Api.About, "rules" | "house_rules" | "changed_rules">}
 */
export const book = { rules: "", house_rules: [], changed_rules: [] };

/** @param {Api.Rule} rule */
const reworded = (rule) => book.changed_rules.find((each) => each.number === rule.number);

async function bookInForce() {
  const standard = await get(`/api/rules/${book.rules}`);
  return { ...standard, rules: standard.rules.map((rule) => reworded(rule) ?? rule) };
}

/** @param {Api.Listing} listing */
export function captionedTable({ title, columns, rows }) {
  const lines = [tableRows("th", [columns]), tableRows("td", rows)];
  return h(".rule-table", { tabindex: 0 }, h("table.small", h("caption", title), lines));
}

/** @param {string | null} [number] */
export const ruleButton = (number) =>
  number && button(".rule", number, () => showRule(number), { "aria-label": `Rule ${number}` });

/** @param {string} number */
async function showRule(number) {
  const { rules, standings } = await bookInForce();
  const [{ title, parts, tables }] = rules.filter((each) => each.number === number);
  const changes = book.house_rules.flatMap(({ rule, words }) =>
    rule === number ? h("p.small", words) : [],
  );
  const used = [...new Set(parts.map(([standing]) => `${standing}: ${standings[standing]}`))];
  dialog(`${number} ${title}`, () => [
    parts.map(([kind, text]) => h("p", h("span.tag", { title: standings[kind] }, kind), " ", text)),
    tables.map(captionedTable),
    changes.length > 0 && h(".card.stack", h("h3.warn", "Changed by house rules"), changes),
    note(used.join(" · ")),
  ]);
}

export async function showBook() {
  const { rules, credit } = await bookInForce();
  const lines = rules.map((rule) => {
    const tag = reworded(rule) && h("span.tag.warn", "house rule");
    return h("p.small", ruleButton(rule.number), " ", h("b", rule.title), `. ${rule.gist} `, tag);
  });
  dialog("Rules", () => [lines, note(credit)]);
}
