// Saying what a change takes out of a ship's order. It needs no browser.

import { same } from "../store.js";
import { salvoWords } from "../words.js";

/**
 * List the salvoes and other entries that are in `before` and not in `after`.
 * @type {(fields: Field[], before: Values, after: Values) => string[]}
 */
export function entriesLost(fields, before, after) {
  return fields
    .filter(({ kind }) => kind === "list" || kind === "form")
    .flatMap(({ key, label }) => {
      const [had, has] = [before, after].map((order) => [order[key] ?? []].flat());
      /** @param {Values} entry */
      const words = (entry) =>
        key === "launch"
          ? salvoWords(entry)
          : `“${label}”${entry.missile ? ` for ${entry.missile}` : ""}`;
      return had.filter((entry) => !takeOut(has, entry)).map(words);
    });
}

/** @type {(entries: unknown[], entry: unknown) => boolean} Two alike entries count as two. */
function takeOut(entries, entry) {
  const index = entries.findIndex((each) => same(each, entry));
  return index >= 0 && entries.splice(index, 1).length > 0;
}

/** @type {(ship: string, lost: string[]) => string} */
export const removalWords = (ship, lost) =>
  lost.length ? `Removed from ${ship}'s orders: ${lost.join("; ")}.` : "";
