// What the side's orders should come to: the battle flown many times from what the side knows.
import { el, fill, find } from "../dom.js";
import { ordersOf } from "./drafts.js";
import { glyph } from "./parts.js";
import { submitLong } from "./requests.js";
import { REFEREE, same, shipBeingOrdered, state, update, viewer, whenChanged } from "./store.js";

/** @import {Forecast} from "./types.js" */

const outlook = find("#outlook");
let asked = 0;

const want = whenChanged(async (/** @type {string} */ written) => {
  const [{ view }, mine] = [state, ++asked];
  const { side, orders } = JSON.parse(written);
  try {
    for (const rough of [true, false]) {
      const answer = await submitLong("/forecast", { side, orders, rough }, () => mine === asked);
      if (!answer || mine !== asked) return;
      update({ forecast: { ...answer, view, side, written } });
      if (answer.final) return;
    }
  } catch (error) {
    if (mine === asked) throw error;
  }
});

/** @param {string} side */
const question = (side) => JSON.stringify({ side, orders: ordersOf(side) });

/** @param {string} side Call it once the order's path is on the map, which comes first. */
export const wantForecast = (side) => want(question(side), state.view, state.recoveries);

/** The last figures stay, greyed, until the next come, so that the panel does not jump. */
export function drawForecast() {
  const { view, forecast } = state;
  const fits = forecast?.view === view && forecast.side === shipBeingOrdered()?.side;
  outlook.ariaBusy = `${fits && forecast.written !== question(forecast.side)}`;
  draw(fits ? forecast : null);
}

const draw = whenChanged((/** @type {Forecast | null} */ forecast) =>
  fill(outlook, forecast && [chances(forecast), working(forecast), approaches(forecast)]),
);

/** @type {(title: string, lines: string[]) => HTMLElement} */
const fold = (title, lines) =>
  el(
    "details.small",
    el("summary", title),
    el(
      ".stack.tight.dim",
      lines.map((line) => el("p", line)),
    ),
  );

/** @param {Forecast} forecast A ship that keeps no damage has no chance to show. */
function chances({ ships, final }) {
  const figure = (chance = "") => el("td.number", final ? chance : `about ${chance}`);
  const heads = ["If all coast", "If it runs"].map((head) => el("th.number", head));
  const rows = ships
    .filter(({ name }) => state.view.ships.some((ship) => ship.name === name && ship.hull))
    .map(({ name, side, friend, coasting, evading }) =>
      el(
        friend ? "tr.friend" : "tr",
        el("th", { scope: "row" }, glyph(side), ` ${name}`, friend && " (friend)"),
        [coasting, evading].map(figure),
      ),
    );
  return rows.length > 0 && el("table", el("tr", el("th", "Chance to disable"), heads), rows);
}

/** @param {Forecast} forecast */
const working = ({ ships, losses, summary }) =>
  losses.length > 0 &&
  fold(`Missiles, on average: ${losses.join("; ")}`, [
    ...ships.map(({ name, words }) => `${name}: ${words}.`),
    `${summary}.`,
  ]);

/** @param {Forecast} forecast */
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
  if (lines.length < 2) return lines.map((line) => el("p.small.dim", line));
  return fold(`Nearest approach of ${lines.length} contacts`, lines);
}
