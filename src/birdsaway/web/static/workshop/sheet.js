// A missile design's figures and parts, as the server works them out.
import { ask } from "../editor/store.js";
import { h, tableRows } from "../ui/tags.js";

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
