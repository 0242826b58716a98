// The after-action sheet.

import { dialog } from "../ui/dialogs.js";
import { button, pictured } from "../ui/parts.js";
import { h } from "../ui/patch.js";
import { read } from "./calls.js";
import { glyph, printLinks } from "./parts.js";
import { shownSeat, state } from "./store.js";

/** @import {Listing, SideSheet, WordedAfterAction} from "#api" */

/** @param {string} tag @param {string[]} cells */
const row = (tag, cells) =>
  h(
    "tr",
    cells.map((cell) => h(tag, cell)),
  );

/** @param {Listing} listing */
const table = ({ title, columns, rows }) =>
  h(
    ".rule-table.small",
    h(
      "table",
      h("caption", title),
      row("th", columns),
      rows.map((cells) => row("td", cells)),
    ),
  );

/** @param {SideSheet} sheet */
const sideSheet = ({ side, totals, tables }) =>
  h(
    "section.card.stack.account",
    h("h2", glyph(side), " ", side),
    h("p", totals),
    tables.map(table),
  );

/** @param {WordedAfterAction} found */
const accounts = ({ sheets, plot }) => [
  plot && pictured(".card.chance-plot", plot),
  sheets.map(sideSheet),
  h(".row", printLinks("after-action", "Print on ")),
];

async function showAfterAction() {
  const { turn } = state.status;
  // The referee's sheet fights the battle again from every turn, which takes a while.
  const box = dialog(
    turn ? `After action: turn ${turn}` : "After action",
    ({ found }) => (found ? accounts(found) : h("p.dim", "Adding it up…")),
    { found: /** @type {WordedAfterAction | undefined} */ (undefined) },
  );
  try {
    box.update({ found: await read("/after-action", { as: shownSeat() }) });
  } catch (error) {
    box.close();
    throw error;
  }
}

export const afterActionButton = (spec = "") => button(spec, "After action", showAfterAction);
