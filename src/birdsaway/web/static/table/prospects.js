// Who wins from here: the rest of the battle fought many times from its true state.
import { awaitingDialog } from "../ui/dialogs.js";
import { h } from "../ui/patch.js";
import { submitLong } from "./calls.js";
import { glyph } from "./parts.js";

/** @import {Simulation} from "#api" */
/** @import {Child} from "../ui/patch.js" */

/** @type {(side: string | null, label: string, chance: number) => Child} */
const row = (side, label, chance) =>
  h(
    "tr",
    h("th", { scope: "row" }, side && glyph(side), ` ${label}`),
    h("td.number", `${Math.round(100 * chance)}%`),
  );

/** @type {(heads: [string, string], rows: Child) => Child} */
const table = ([left, right], rows) =>
  h("table", h("tr", h("th", left), h("th.number", right)), rows);

/** @param {Simulation} found */
function figures({ wins, draws, ships, trials, precision, captains }) {
  const played = Object.keys(captains).join(" and ");
  const sure = `${trials.toLocaleString("en")} battles from here, ±${Math.ceil(100 * precision)} points.`;
  return [
    table(
      ["Result", "Chance"],
      [
        Object.entries(wins).map(([side, { chance }]) => row(side, `Won by ${side}`, chance)),
        row(null, "A draw", draws.chance),
      ],
    ),
    table(
      ["Ship", "Ends up disabled"],
      Object.entries(ships)
        .filter(([, { hull }]) => hull)
        .map(([name, { side, disabled }]) => row(side, name, disabled)),
    ),
    h(
      "p.small.dim",
      sure,
      played && ` After any orders already sent, the computer plays ${played}.`,
    ),
  ];
}

export function showProspects() {
  const answer = submitLong("/simulate", {}, () => true);
  return awaitingDialog("Who wins from here?", "Fighting it out…", answer, figures);
}
