// What the side's orders should come to: the battle flown many times from what the side knows.
import { same } from "../store.js";
import { coded, wrapEach } from "../ui/parts.js";
import { h, tight, warning } from "../ui/tags.js";
import { orderOf, ordersOf } from "./drafts.js";
import { figureTable, rowHead, smallFold } from "./parts.js";
import { plansUnderWay } from "./salvo-plans.js";
import { submitLong } from "./seat.js";
import { chosenShip, flying, previewOf, shipBeingOrdered } from "./ships.js";
import { seesAll, state, takesOrders, update, watch } from "./store.js";

const NO_CHANCE = "–";
const NONE = "0%";

let asked = { written: "", view: {}, recoveries: 0 };

/** @param {string} side */
function question(side) {
  const later = plansUnderWay(side).flatMap((plan) => plan.later);
  return JSON.stringify({ side, orders: ordersOf(side), later });
}

/** Away from the orders, a forecast is wanted only for its warning of missiles. */
function forecastSide() {
  const side = takesOrders() ? chosenShip()?.side : undefined;
  const isUnderFire = flying().some((each) => each.side !== side);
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

watch(() => {
  const side = forecastSide();
  return [state.previews, state.view, side && question(side)];
}, loadForecast);

/** @type {(id: string, forecast: typeof state.forecast, body: Child) => Tag} */
function liveFigures(id, forecast, body) {
  // The last figures stay, greyed, until the next come, so that the panel does not jump.
  const isOld = Boolean(forecast && forecast.written !== question(forecast.side));
  return tight({ id, "aria-live": "polite", "aria-busy": isOld }, body);
}

/** Warn of the contacts that can strike each ship, whichever pane is open. */
export function incoming() {
  const forecast = currentForecast();
  const lines = forecast?.incoming.map(({ ship, aimed, words }) =>
    h("p.small", { key: ship, class: aimed ? "aimed" : "dim" }, words),
  );
  return liveFigures("incoming", forecast, lines);
}

export function outlook() {
  const forecast = shipBeingOrdered() ? currentForecast() : null;
  const leftOut = forecast?.left_out.map((line) => warning(coded(line)));
  const body = forecast && [leftOut, likelyChances(forecast), details(forecast)];
  return liveFigures("outlook", forecast, body);
}

/** @type {(ship: {name: string, side: string}, final: boolean, ...chances: string[]) => Child} */
const cells = ({ name, side }, final, ...chances) => [
  rowHead(side, name),
  chances.map((chance) => h("td.number", final ? chance : `about ${chance}`)),
];

/** @param {Api.ForecastPreview} forecast A ship that keeps no damage has no chance to show. */
function likelyChances({ likely, incoming, final }) {
  // A warning gives its ship's chance already, and a short screen has room for only one row.
  const warned = new Set(incoming.map(({ ship }) => ship));
  // Unseen missiles are not counted, so to show a friend as safe would be false comfort.
  const ships = likely
    .filter(({ chance, friend }) => chance !== NO_CHANCE && !(friend && chance === NONE))
    .map((ship) => (ship.chance === NONE ? { ...ship, doubt: ship.doubt || ship.words } : ship))
    .sort((a, b) => Number(a.chance === NONE) - Number(b.chance === NONE));
  const doubted = ships.filter(({ name, doubt }) => warned.has(name) && doubt);
  const rows = [...ships.filter(({ name }) => !warned.has(name)), ...doubted].map((ship) => [
    h("tr", { class: ship.friend && "friend" }, cells(ship, final, ship.chance)),
    ship.doubt && h("tr", h("th.doubt.small", { colspan: 2 }, ship.doubt)),
  ]);
  return rows.length > 0 && figureTable("table.likely", ["Ship", "Likely to be disabled"], rows);
}

/** @param {Api.ForecastPreview} forecast */
function details({ ships, final, likely, losses, contacts, summary }) {
  // The figures are a side's, but the referee's map has other names for its contacts.
  const side = shipBeingOrdered()?.side;
  const pieces = seesAll() ? [...flying(), ...state.view.ships] : [];
  const unnamed = pieces.filter((each) => each.side !== side);
  const approaches = contacts.map(({ name, xy, vxy, words }) => {
    const index = unnamed.findIndex((each) => same([each.xy, each.vxy], [xy, vxy]));
    return `${index < 0 ? name : unnamed.splice(index, 1)[0].name} ${words}.`;
  });
  const lines = [
    ...(losses.length ? [`If all coast, your missiles on average: ${losses.join("; ")}.`] : []),
    ...likely.map(({ name, words }) => `${name}: ${words}.`),
    ...approaches,
  ];
  const rows = ships
    .filter(({ coasting }) => coasting !== NO_CHANCE)
    .map((ship) => h("tr", cells(ship, final, ship.coasting, ship.evading)));
  const heads = ["By your fire alone", "If all coast", "If it runs"];
  const ownFire = rows.length > 0 && figureTable("table", heads, rows);
  const body = [ownFire, wrapEach("p.small.dim", [...lines, `${summary}.`])];
  return lines.length > 0 && smallFold("Forecast details", body, { key: "details" });
}
