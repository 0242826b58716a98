// A missile design's figures and parts, as the server works them out.
import { ask } from "../editor/store.js";
import { h } from "../ui/patch.js";

/** @import {DesignSheet} from "#api" */
/** @import {Tag} from "../ui/patch.js" */

/** @type {(design: object) => Promise<DesignSheet>} */
export const workOut = (design) => ask("/api/workshop/design", { design });

/** @type {(tag: string, rows: string[][]) => Tag[]} */
const lines = (tag, rows) =>
  rows.map((cells) =>
    h(
      "tr",
      cells.map((cell) => h(tag, cell)),
    ),
  );

/** @type {(heads: string[], rows: string[][], totals?: string[][]) => Tag} */
export const grid = (heads, rows, totals = []) =>
  h(
    ".scroll",
    h(
      "table.parts-table",
      h("thead", lines("th", [heads])),
      h("tbody", lines("td", rows)),
      h("tfoot", lines("td", totals)),
    ),
  );

/** @param {DesignSheet} sheet */
export const partsTable = ({ columns, parts, totals }) =>
  parts.length > 0 && grid(columns, parts, totals);
