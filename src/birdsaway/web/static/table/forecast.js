// What the side's orders should come to: the battle flown many times from what the side knows.
import { effect, same } from "../store.js";
import { h } from "../ui/patch.js";
import { submitLong } from "./calls.js";
import { orderOf, ordersOf } from "./drafts.js";
import { fold, glyph } from "./parts.js";
import { previewOf, REFEREE, shipBeingOrdered, state, update, viewer } from "./store.js";

/** @import {ForecastPreview} from "#api" */

let asked = { written: "", view: {}, recoveries: 0 };

/** @param {string} side */
const question = (side) => JSON.stringify({ side, orders: ordersOf(side) });

async function loadForecast() {
  const [ship, { view, recoveries }] = [shipBeingOrdered(), state];
  const preview = previewOf(ship);
  // The order's path on the map comes first.
  if (!ship || preview?.view !== view || !same(preview.order, orderOf(ship))) return;
  const [{ side }, written] = [ship, question(ship.side)];
  if (asked.written === written && asked.view === view && asked.recoveries === recoveries) return;
  const mine = { written, view, recoveries };
  asked = mine;
  try {
    for (const rough of [true, false]) {
      const body = { ...JSON.parse(written), rough };
      const answer = await submitLong("/forecast", body, () => mine === asked);
      if (!answer || mine !== asked) return;
      update({ forecast: { ...answer, view, side, written } });
      if (answer.final) return;
    }
  } catch (error) {
    if (mine === asked) throw error;
  }
}

function inputs() {
  const side = shipBeingOrdered()?.side;
  return [state.previews, side && question(side)];
}

export const forecastEffect = effect(inputs, loadForecast);

/** The last figures stay, greyed, until the next come, so that the panel does not jump. */
export function outlook() {
  const { view, forecast } = state;
  const fits = forecast?.view === view && forecast.side === shipBeingOrdered()?.side;
  return h(
    ".stack.tight",
    {
      id: "outlook",
      "aria-live": "polite",
      "aria-busy": fits && forecast.written !== question(forecast.side),
    },
    fits && [chances(forecast), working(forecast), approaches(forecast)],
  );
}

/** @param {string[]} lines */
const paragraphs = (lines) => lines.map((line) => h("p.small.dim", line));

/** @param {ForecastPreview} forecast A ship that keeps no damage has no chance to show. */
function chances({ ships, final }) {
  const figure = (chance = "") => h("td.number", final ? chance : `about ${chance}`);
  const heads = ["If all coast", "If it runs"].map((head) => h("th.number", head));
  const rows = ships
    .filter(({ name }) => state.view.ships.some((ship) => ship.name === name && ship.hull))
    .map(({ name, side, friend, coasting, evading }) =>
      h(
        "tr",
        { class: friend && "friend" },
        h("th", { scope: "row" }, glyph(side), ` ${name}`, friend && " (friend)"),
        [coasting, evading].map(figure),
      ),
    );
  return rows.length > 0 && h("table", h("tr", h("th", "Chance to disable"), heads), rows);
}

/** @param {ForecastPreview} forecast */
const working = ({ ships, losses, summary }) =>
  losses.length > 0 &&
  fold(
    `Missiles, on average: ${losses.join("; ")}`,
    paragraphs([...ships.map(({ name, words }) => `${name}: ${words}.`), `${summary}.`]),
  );

/** @param {ForecastPreview} forecast */
function approaches({ contacts }) {
  const side = shipBeingOrdered()?.side;
  // The figures are a side's, but the referee's map has other names for its contacts.
  const unnamed = [...state.view.missiles.filter(({ fate }) => !fate), ...state.view.ships];
  const lines = contacts.map(({ name, xy, vxy, words }) => {
    if (viewer() !== REFEREE) return `${name} ${words}.`;
    const index = unnamed.findIndex(
      (each) => each.side !== side && same([each.xy, each.vxy], [xy, vxy]),
    );
    return `${index < 0 ? name : unnamed.splice(index, 1)[0].name} ${words}.`;
  });
  if (lines.length < 2) return paragraphs(lines);
  return fold(`Nearest approach of ${lines.length} contacts`, paragraphs(lines));
}
