// Figures as words, bars and tables; and a design's, as the server works them out.
import { ask } from "../editor/store.js";
import { tableRows } from "../ui/parts.js";
import { h } from "../ui/tags.js";

/** @typedef {{label: string, chance: number, interval?: number[], words?: string | null}} BarRow */

/** @param {number} chance Never rounded to 0% or 100% unless it is so. */
export function percent(chance) {
  if (chance > 0 && chance < 0.0005) return "<0.1%";
  if (chance >= 0.9995 && chance < 1) return ">99.9%";
  return `${(chance * 100).toFixed(chance === 0 || chance === 1 ? 0 : 1)}%`;
}

/** @param {number} number */
export const figure = (number) =>
  number > 0 && number < 0.005
    ? "<0.01"
    : number.toLocaleString("en", { maximumFractionDigits: number < 10 ? 2 : 1 });

/** @param {number[]} interval */
export const span = ([low, high], words = percent) => `${words(low)} to ${words(high)}`;

/** @type {(spec: string, from: number, to: number) => Tag} */
const stretch = (spec, from, to) =>
  h(spec, { style: `left: ${from * 100}%; width: ${(to - from) * 100}%` });

/** @type {(title: string, rows: BarRow[], look?: {most?: number, tone?: string}) => Tag} `most` fills the width. */
export function bars(title, rows, look = {}) {
  const { most = Math.max(...rows.map((row) => row.chance)) || 1, tone } = look;
  const lines = rows.map(({ label, chance, interval, words }) => {
    const [low, high] = interval ?? [];
    const whisker = interval && stretch("span.whisker", low / most, Math.min(high / most, 1));
    const track = h("span.track", stretch("span.filled", 0, chance / most), whisker);
    const figures = [h("span.bar-value", percent(chance)), h("span.bar-words.dim", words)];
    return h(".bar-row", { role: "listitem" }, h("span.bar-label", label), track, figures);
  });
  return h("figure.stack", h("h3", title), h(".bars", { class: tone, role: "list" }, lines));
}

/** @param {object} design */
export const workOut = (design) => ask("/api/workshop/design", { design });

/** @type {(heads: string[], rows: string[][], totals?: string[][]) => Tag} */
export function grid(heads, rows, totals = []) {
  const body = [h("tbody", tableRows("td", rows)), h("tfoot", tableRows("td", totals))];
  return h(".scroll", h("table.parts-table", h("thead", tableRows("th", [heads])), body));
}

/** @param {Api.DesignSheet} sheet */
export const partsTable = ({ columns, parts, totals }) =>
  parts.length > 0 && grid(columns, parts, totals);
