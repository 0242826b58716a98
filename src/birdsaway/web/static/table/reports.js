// Boxes that report on the battle: after action, who wins from here, and a copy for the chat.
import { captionedTable } from "../rules.js";
import { awaitingDialog, download, toast } from "../ui/dialogs.js";
import { pictured } from "../ui/parts.js";
import { button, h, note, row, tight } from "../ui/tags.js";
import { REFEREE, seatName } from "../words.js";
import { map } from "./battle-map.js";
import { copyFrom, figureTable, glyph, printLinks, rowHead } from "./parts.js";
import { read, submitLong } from "./seat.js";
import { eyes, shownSeat, state } from "./store.js";

// Sharp on a phone's screen.
const ZOOM = 2;

export const afterActionButton = (spec = "") => button(spec, "After action", showAfterAction);

function showAfterAction() {
  const { turn } = state.status;
  const title = turn ? `After action: turn ${turn}` : "After action";
  const answer = read("/after-action", { as: shownSeat() });
  return awaitingDialog(title, "Adding it up…", answer, ({ sheets, plot }) => [
    plot && pictured(".card.chance-plot", plot),
    sheets.map(({ side, totals, tables }) => {
      const heading = [h("h2", glyph(side), " ", side), h("p", totals)];
      return h("section.card.stack.account", heading, tables.map(captionedTable));
    }),
    row(printLinks("after-action", "Print on ")),
  ]);
}

/** @type {(side: string | null, label: string, chance: number) => Tag} */
const chanceRow = (side, label, chance) =>
  h("tr", rowHead(side, label), h("td.number", `${Math.round(100 * chance)}%`));

/** Fight the rest of the battle many times from its true state. */
export function showProspects() {
  const answer = submitLong("/simulate", {}, () => true);
  return awaitingDialog("Who wins from here?", "Fighting it out…", answer, (found) => {
    const { wins, draws, trials, precision } = found;
    const won = Object.keys(wins).map((it) => chanceRow(it, `Won by ${it}`, wins[it].chance));
    const ships = Object.entries(found.ships).filter(([, { hull }]) => hull);
    const disabled = ships.map(([name, ship]) => chanceRow(ship.side, name, ship.disabled));
    const played = Object.keys(found.captains).join(" and ");
    const idle = Object.keys(wins).filter((side) => !(side in found.captains));
    const written = idle.filter((side) => !state.view.neutral.includes(side)).join(" and ");
    const sure = `${trials.toLocaleString("en")} battles from here, ±${Math.ceil(100 * precision)} points.`;
    return [
      figureTable("table", ["Result", "Chance"], [...won, chanceRow(null, "A draw", draws.chance)]),
      figureTable("table", ["Ship", "Ends up disabled"], disabled),
      note(sure, played && ` After any orders already sent, the computer plays ${played}.`),
      written && note(`${written} will follow the scenario's written orders, and otherwise coast.`),
    ];
  });
}

/** @param {object} query Draw the map without the orders that are being written on it. */
async function mapPicture(query) {
  const wanted = map.wanted();
  const { svg } = await read("/map", { ...wanted, ...query });
  const drawing = new Image();
  drawing.src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
  await drawing.decode();
  const canvas = new OffscreenCanvas(wanted.width * ZOOM, wanted.height * ZOOM);
  canvas.getContext("2d")?.drawImage(drawing, 0, 0, canvas.width, canvas.height);
  return canvas.convertToBlob({ type: "image/png" });
}

export function showChat() {
  const [{ turn }, seat] = [state.view, shownSeat()];
  const query = { as: eyes(), turn };
  const copyMap = () =>
    navigator.clipboard.write([new ClipboardItem({ "image/png": mapPicture(query) })]).then(
      () => toast("Copied."),
      () => toast("The browser would not copy the map. Save it instead.", true),
    );
  const saveMap = async () => download(`turn-${turn}.png`, await mapPicture(query));
  return awaitingDialog("For the chat", "Writing it up…", read("/chat", query), ({ messages }) => [
    seat === REFEREE
      ? h("p.warn", "This is the referee's view, with every secret. For players, change View.")
      : h("p.dim", `This holds all that ${seatName(seat)} can see.`),
    row(isSecureContext && button("", "Copy map", copyMap), button("", "Save map as PNG", saveMap)),
    messages.map((text, index) => {
      const label = messages.length > 1 ? `message ${index + 1} of ${messages.length}` : "message";
      const attributes = { readonly: true, rows: 8, "aria-label": `Chat ${label}` };
      const copy = button("", `Copy ${label}`, copyFrom("textarea"));
      return tight(h("textarea.small", attributes, text), row(copy));
    }),
  ]);
}
