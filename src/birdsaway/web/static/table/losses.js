// Saying what a change takes out of a ship's order. It needs no browser.
import { same } from "../store.js";
import { salvoWords } from "../words.js";

/** @type {(fields: Field[], before: Values, after: Values) => string[]} List salvoes and the like. */
export function entriesLost(fields, before, after) {
  const listed = fields.filter(({ kind }) => kind === "list" || kind === "form");
  return listed.flatMap(({ key, label }) => {
    const [had, has] = [before, after].map((order) => [order[key] ?? []].flat());
    const lost = had.filter((entry) => !takeOut(has, entry));
    if (key === "launch") return lost.map(salvoWords);
    return lost.map(({ missile }) => `“${label}”${missile ? ` for ${missile}` : ""}`);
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
