// What the side's orders should come to: the battle flown many times from what the side knows.
import { effect, same } from "../store.js";
import { coded } from "../ui/parts.js";
import { h } from "../ui/patch.js";
import { submitLong } from "./calls.js";
import { orderOf, ordersOf } from "./drafts.js";
import { fold, glyph } from "./parts.js";
import { laterOrders } from "./salvo-plans.js";
import {
  chosenShip,
  previewOf,
  REFEREE,
  shipBeingOrdered,
  state,
  takesOrders,
  update,
  viewer,
} from "./store.js";

/** @import {ForecastPreview} from "#api" */
/** @import {Tag} from "../ui/patch.js" */

const NO_CHANCE = "–";

let asked = { written: "", view: {}, recoveries: 0 };

/** @param {string} side */
const question = (side) =>
  JSON.stringify({ side, orders: ordersOf(side), later: laterOrders(side) });

/** Away from the orders, a forecast is wanted only for its warning of missiles. */
function forecastSide() {
  const side = takesOrders() ? chosenShip()?.side : undefined;
  const isUnderFire = state.view.missiles.some((each) => each.side !== side && !each.fate);
  return shipBeingOrdered() || isUnderFire ? side : undefined;
}

function currentForecast() {
  const { view, forecast } = state;
  return forecast?.view === view && forecast.side === forecastSide() ? forecast : null;
}

async function loadForecast() {
  const [side, ship, { view, recoveries }] = [forecastSide(), shipBeingOrdered(), state];
  const preview = previewOf(ship);
  // The order's path on the map comes first.
  if (!side || (ship && (preview?.view !== view || !same(preview.order, orderOf(ship))))) return;
  const written = question(side);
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
  const side = forecastSide();
  return [state.previews, state.view, side && question(side)];
}

export const forecastEffect = effect(inputs, loadForecast);

/**
 * The last figures stay, greyed, until the next come, so that the panel does not jump.
 * @param {ReturnType<typeof currentForecast> | undefined} forecast
 */
const liveFigures = (forecast) => ({
  "aria-live": "polite",
  "aria-busy": Boolean(forecast && forecast.written !== question(forecast.side)),
});

/** Warn of the contacts that can strike each ship, whichever pane is open. */
export function incoming() {
  const forecast = currentForecast();
  const lines = forecast?.incoming ?? [];
  return h(
    ".stack.tight",
    { id: "incoming", ...liveFigures(forecast) },
    lines.map(({ ship, aimed, words }) =>
      h("p.small", { key: ship, class: aimed ? "aimed" : "dim" }, words),
    ),
  );
}

export function outlook() {
  const forecast = shipBeingOrdered() && currentForecast();
  return h(
    ".stack.tight",
    { id: "outlook", ...liveFigures(forecast) },
    forecast && [
      forecast.left_out.map((line) => h("p.small.warn", coded(line))),
      likelyChances(forecast),
      details(forecast),
    ],
  );
}

/** @param {string[]} lines */
const paragraphs = (lines) => lines.map((line) => h("p.small.dim", line));

/** @type {(final: boolean) => (chance: string) => Tag} */
const figure = (final) => (chance) => h("td.number", final ? chance : `about ${chance}`);

/** @param {{name: string, side: string}} ship */
const shipCell = ({ name, side }) => h("th", { scope: "row" }, glyph(side), ` ${name}`);

/** @param {ForecastPreview} forecast A ship that keeps no damage has no chance to show. */
function likelyChances({ likely, incoming, final }) {
  // A warning gives its ship's chance already, and a short screen has room for only one row.
  const warned = new Set(incoming.map(({ ship }) => ship));
  const rows = [
    ...likely.filter(({ name }) => !warned.has(name)),
    ...likely.filter(({ name, doubt }) => warned.has(name) && doubt),
  ]
    .filter(({ chance }) => chance !== NO_CHANCE)
    .map((ship) => [
      h("tr", { class: ship.friend && "friend" }, shipCell(ship), figure(final)(ship.chance)),
      ship.doubt && h("tr", h("th.doubt.small", { colspan: 2 }, ship.doubt)),
    ]);
  const heads = h("tr", h("th", "Ship"), h("th.number", "Likely to be disabled"));
  return rows.length > 0 && h("table.likely", heads, rows);
}

/** @param {ForecastPreview} forecast */
function ownFire({ ships, final }) {
  const heads = ["If all coast", "If it runs"].map((head) => h("th.number", head));
  const rows = ships
    .filter(({ coasting }) => coasting !== NO_CHANCE)
    .map((ship) => h("tr", shipCell(ship), [ship.coasting, ship.evading].map(figure(final))));
  return rows.length > 0 && h("table", h("tr", h("th", "By your fire alone"), heads), rows);
}

/** @param {ForecastPreview} forecast */
function details(forecast) {
  const { likely, losses, summary } = forecast;
  const lines = [
    ...(losses.length ? [`If all coast, your missiles on average: ${losses.join("; ")}.`] : []),
    ...likely.map(({ name, words }) => `${name}: ${words}.`),
    ...approaches(forecast),
  ];
  const body = [ownFire(forecast), paragraphs([...lines, `${summary}.`])];
  return lines.length > 0 && fold("Forecast details", body, { key: "details" });
}

/** @param {ForecastPreview} forecast */
function approaches({ contacts }) {
  const side = shipBeingOrdered()?.side;
  // The figures are a side's, but the referee's map has other names for its contacts.
  const unnamed = [...state.view.missiles.filter(({ fate }) => !fate), ...state.view.ships];
  return contacts.map(({ name, xy, vxy, words }) => {
    if (viewer() !== REFEREE) return `${name} ${words}.`;
    const index = unnamed.findIndex(
      (each) => each.side !== side && same([each.xy, each.vxy], [xy, vxy]),
    );
    return `${index < 0 ? name : unnamed.splice(index, 1)[0].name} ${words}.`;
  });
}
