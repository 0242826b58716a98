// A missile design's figures and parts, as the server works them out.
import { latest, Refused } from "../api.js";
import { el, facts, fill } from "../dom.js";
import { ask } from "../editor/store.js";

/** Resolves to `{answer}`, or to `{faults}` if the server refuses. */
export async function attempt(url, body) {
  try {
    return { answer: await ask(url, body), faults: [] };
  } catch (error) {
    if (!(error instanceof Refused)) throw error;
    return { faults: error.faults };
  }
}

export const workOut = (design) => attempt("/api/workshop/design", { design });

export function grid(heads, rows, totals = []) {
  const line = (cells) =>
    el(
      "tr",
      cells.map((cell) => el("td", cell)),
    );
  return el(
    ".scroll",
    el(
      "table.parts-table",
      el(
        "thead",
        el(
          "tr",
          heads.map((head) => el("th", head)),
        ),
      ),
      el("tbody", rows.map(line)),
      el("tfoot", totals.map(line)),
    ),
  );
}

export const partsTable = ({ columns, parts, totals }) =>
  parts.length > 0 && grid(columns, parts, totals);

/** The sheet of a design that is changed in place. An illegal design has none. */
export function liveSheet(design) {
  const node = el(".stack.design-sheet");
  const update = latest(async () => {
    const { answer } = await workOut(design);
    fill(node, answer && [partsTable(answer), facts(answer.lines)]);
  });
  update();
  return { node, update };
}
