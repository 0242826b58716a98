// Saying what an edit has taken away. It needs no browser.
import { spaced } from "../words.js";

/** @type {(table: Values, path?: string[]) => string[]} */
const figures = (table, path = []) =>
  Object.entries(table).flatMap(([key, value]) =>
    value?.constructor === Object
      ? figures(value, [...path, key])
      : `the house rule ${spaced([...path, key].join(" · "))} = ${value}`,
  );

/** @type {(before: Values, after: Values) => string[]} */
export function houseRulesLost(before, after) {
  const kept = new Set(figures(after));
  return figures(before).filter((figure) => !kept.has(figure));
}

/** @type {(fields: Field[], before: Values, after: Values) => string[]} Such as a laser. */
export const entriesLost = (fields, before, after) =>
  fields.flatMap(({ key, label, fields: inner }) => {
    if (!inner.length) return [];
    /** @type {Values[][]} */
    const [was, now] = [before, after].map((table) => [table[key] ?? []].flat());
    if (now.length >= was.length)
      return was.flatMap((entry, index) => entriesLost(inner, entry, now[index]));
    return was.filter((entry) => !now.includes(entry)).map((entry) => gist(label, inner, entry));
  });

/** @type {(label: string, fields: Field[], entry: Values) => string} */
function gist(label, fields, entry) {
  const parts = fields
    .filter(({ key, fields: inner }) => entry[key] != null && !inner.length)
    .map((field) => `${field.label.toLowerCase()} ${[entry[field.key]].flat().join(", ")}`);
  return parts.length ? `${label}: ${parts.join("; ")}` : label;
}
