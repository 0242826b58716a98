// What the side's orders should come to: the battle flown many times from what the side knows.
import { el, fill } from "../dom.js";
import { ordersOf } from "./drafts.js";
import { glyph } from "./parts.js";
import { submitLong } from "./requests.js";
import { state, update, whenChanged } from "./store.js";

/** @import {Forecast} from "./types.js" */

const FEW = 4;

export const forecastCard = el(".card.stack.tight.outlook", {
  hidden: true,
  "aria-live": "polite",
});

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

/**
 * The last figures stay, greyed, until the next come, so that the form does not jump.
 * @param {string} side
 * @param {boolean} drawn Whether the order's path is on the map. That comes first.
 */
export function drawForecast(side, drawn) {
  const { view, forecast, recoveries } = state;
  const written = JSON.stringify({ side, orders: ordersOf(side) });
  if (drawn) want(written, view, recoveries);
  const shown = forecast?.view === view && forecast.side === side ? forecast : null;
  forecastCard.ariaBusy = `${shown?.written !== written}`;
  draw(shown);
}

const draw = whenChanged((/** @type {Forecast | null} */ forecast) => {
  fill(forecastCard, forecast && [chances(forecast), approaches(forecast)]);
  forecastCard.hidden = !forecastCard.hasChildNodes();
});

/** @param {Forecast} forecast */
function chances({ ships, losses, summary, final }) {
  if (!ships.length && !losses.length) return null;
  const figure = (chance = "") => el("td.number", final ? chance : `about ${chance}`);
  const heads = ["If all coast", "If it runs"].map((head) => el("th.number", head));
  const rows = ships.map(({ name, side, friend, coasting, evading }) =>
    el(
      friend ? "tr.friend" : "tr",
      el("th", { scope: "row" }, glyph(side), ` ${name}`, friend && " (friend)"),
      [coasting, evading].map(figure),
    ),
  );
  return [
    rows.length > 0 && el("table", el("tr", el("th", "Chance to disable"), heads), rows),
    losses.length > 0 && el("p.small", `Missiles: ${losses.join("; ")}.`),
    el(
      "details.small",
      el("summary", "More on this forecast"),
      el(
        ".stack.tight.dim",
        ships.map(({ name, words }) => el("p", `${name}: ${words}.`)),
        el("p", summary),
      ),
    ),
  ];
}

/** @param {Forecast} forecast */
function approaches({ contacts }) {
  const lines = contacts.map(({ name, words }) => el("p.small", el("b", name), ` ${words}.`));
  if (lines.length <= FEW) return lines;
  const title = el("summary", `Nearest approach of ${lines.length} contacts`);
  return el("details.small", title, el(".stack.tight", lines));
}
