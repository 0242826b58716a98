// The after-action sheet.

import { awaitingDialog } from "../ui/dialogs.js";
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

function showAfterAction() {
  const { turn } = state.status;
  const title = turn ? `After action: turn ${turn}` : "After action";
  const answer = read("/after-action", { as: shownSeat() });
  return awaitingDialog(title, "Adding it up…", answer, accounts);
}

export const afterActionButton = (spec = "") => button(spec, "After action", showAfterAction);
