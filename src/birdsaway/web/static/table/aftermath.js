// What follows a battle: the after-action sheet, and the next battle.
import { address, PAGE } from "../address.js";
import { once, post } from "../api.js";
import { dialog, download, el, toast } from "../dom.js";
import { button, glyph, viewAddress } from "./parts.js";
import { read, refusedWith } from "./requests.js";
import { shownSeat } from "./store.js";

/** @typedef {{title: string, columns: string[], rows: string[][]}} Listing */

/** @param {string} tag @param {string[]} cells */
const row = (tag, cells) =>
  el(
    "tr",
    cells.map((cell) => el(tag, cell)),
  );

/** @param {Listing} listing */
const table = ({ title, columns, rows }) =>
  el(
    ".rule-table.small",
    el(
      "table",
      el("caption", title),
      row("th", columns),
      rows.map((cells) => row("td", cells)),
    ),
  );

/** @param {{side: string, totals: string, tables: Listing[]}} sheet */
const sideSheet = ({ side, totals, tables }) =>
  el("section.card.stack", el("h2", glyph(side), " ", side), el("p", totals), tables.map(table));

async function showAfterAction() {
  const { turn, sheets } = await read("/after-action", { as: shownSeat() });
  const href = viewAddress(`${PAGE}/after-action`);
  dialog(
    turn ? `After action: turn ${turn}` : "After action",
    sheets.map(sideSheet),
    el(".row", el("a.button", { href, target: "_blank" }, "Print")),
  ).classList.add("wide");
}

/** Only the host has the editor. A referee on another machine gets the scenario as a file. */
async function carryOn() {
  const { toml } = await read("/next");
  try {
    const { name } = await post("/api/drafts", { toml });
    location.assign(address(`/editor?${new URLSearchParams({ draft: name })}`));
  } catch (error) {
    if (!refusedWith(error, 403)) throw error;
    download("next.toml", toml);
    toast("Saved as next.toml. Open it from the home page, on the machine that runs the table.");
  }
}

export const afterActionButton = (spec = "") => button(spec, "After action", once(showAfterAction));

export const nextBattleButton = (spec = "") =>
  button(spec, "Next battle from this one", once(carryOn));
