// The Orders pane: pick a ship, point where it goes, choose a missile and click a target.
import { latest } from "../api.js";
import { el, fill, toast } from "../dom.js";
import { map } from "./battle-map.js";
import { isBlank, orderOf } from "./drafts.js";
import { wantForecast } from "./forecast.js";
import { drawMoves, inGrid, movesGrid } from "./moves.js";
import { orderEditor } from "./order-editor.js";
import { button, glyph, shipCard } from "./parts.js";
import { read, submit } from "./requests.js";
import {
  about,
  chosenShip,
  isOver,
  nextTurn,
  ownShips,
  same,
  shipBeingOrdered,
  state,
  update,
  whenChanged,
} from "./store.js";
import { backToNow } from "./sync.js";

/** @import {ForShip, Preview, Ship} from "./types.js" */

const caption = el("h3");
const chips = el(".row");
const fleet = el(".stack.tight.fleet", caption, movesGrid, chips);
const holder = el(".stack");
const pane = el(".stack", fleet, holder);
/** @type {ReturnType<typeof orderEditor> | null} */
let editor = null;

/** @type {(answer: ForShip | null, ship?: Ship) => boolean} */
const isFor = (answer, ship) => answer?.view === state.view && answer.ship === ship?.name;
/** @param {Ship} [ship] */
const previewOf = (ship) => state.previews.find((preview) => isFor(preview, ship));

export function ordersPane() {
  const ship = shipBeingOrdered();
  drawFleet();
  if (ship) drawEditor(ship);
  else showNote(closedNote());
  return pane;
}

const chip = ({ name, side, disabled, chosen, ordered }) =>
  el(
    disabled ? "button.small.dim" : "button.small",
    { "aria-pressed": chosen, "data-focus": `ship-${name}`, onclick: () => update({ ship: name }) },
    glyph(side),
    el("span.name", name),
    ordered && el("span.ordered", { title: "Has orders" }, "●"),
  );

const drawChips = whenChanged((/** @type {string} */ written) =>
  fill(chips, JSON.parse(written).map(chip)),
);

function drawFleet() {
  const ships = ownShips()
    .filter((ship) => !inGrid(ship))
    .sort((a, b) => Number(a.disabled) - Number(b.disabled));
  const chosen = chosenShip();
  const listed = ships.map((ship) => {
    const { name, side, disabled } = ship;
    return { name, side, disabled, chosen: ship === chosen, ordered: !isBlank(orderOf(ship)) };
  });
  fleet.hidden = isOver();
  fleet.classList.toggle("lone", ships.length === 1 && ownShips().length === 1);
  drawMoves(chosen);
  caption.textContent = `Orders for turn ${nextTurn()}`;
  chips.hidden = !ships.length;
  drawChips(JSON.stringify(listed), about.icons);
}

function closedNote() {
  if (state.past !== null)
    return [
      el("p.dim", "You are looking at an earlier turn."),
      button("", "Back to now", backToNow),
    ];
  if (isOver()) return el("p.dim", "The battle is over. To give more orders, press Play on.");
  if (state.status.locked) return el("p.dim", "Orders are closed while the turn is played.");
  return el("p.dim", "You have no ships on the table.");
}

function showNote(...note) {
  editor = null;
  fill(holder, note).inert = false;
}

/** @param {Ship} ship The editor is built afresh only if it does not show the ship's order. */
function drawEditor(ship) {
  const { form, view, recoveries } = state;
  const order = orderOf(ship);
  if (!form || !isFor(form, ship)) {
    wantForm(ship, form, recoveries);
    // Until it comes the last one stays, greyed, unless that would mislead or tell a secret.
    if (state.behind || editor?.ship.side !== ship.side) showNote(shipCard(ship));
    else holder.inert = true;
    return;
  }
  holder.inert = false;
  if (editor?.form !== form || !same(editor.order, order)) {
    map.cancel();
    editor = orderEditor(ship, form, structuredClone(order));
    fill(holder, editor.nodes);
  }
  editor.showCaptain();
  wantPreview(ship, JSON.stringify(order), view, recoveries);
  const preview = previewOf(ship);
  if (!preview || !same(preview.order, order)) return;
  editor.showPreview(preview);
  wantForecast(ship.side);
}

const wantForm = whenChanged(
  latest(async (/** @type {Ship} */ { side, name }) => {
    const { view } = state;
    await map.still().catch(() => {});
    const form = await read("/console", { side, ship: name });
    update({ form: { ...form, view, ship: name } });
  }),
);

const wantPreview = whenChanged(
  latest(async (/** @type {Ship} */ { side, name }, /** @type {string} */ written) => {
    const [{ view }, order] = [state, JSON.parse(written)];
    const preview = { ...(await submit("/preview", { side, order })), view, ship: name, order };
    const others = state.previews.filter((each) => each.view === view && each.ship !== name);
    update({ previews: [...others, preview] });
  }),
);

/** @param {Preview} [preview] */
const shapesOf = (preview) =>
  preview ? [preview, ...preview.launches].flatMap((each) => each.shapes) : [];

/** The chosen ship's order on the map, and faintly those of the rest of the fleet. */
export function drawPlans() {
  const chosen = shipBeingOrdered();
  const others = ownShips()
    .filter((ship) => chosen && ship !== chosen && same(previewOf(ship)?.order, orderOf(ship)))
    .flatMap((ship) => shapesOf(previewOf(ship)))
    .filter(({ kind, style }) => kind === "path" && style !== "course")
    .map((line) => ({ ...line, style: "planned" }));
  map.overlay("order", [...others, ...shapesOf(previewOf(chosen))]);
}

/**
 * A click on open table: burn so as to end the move there, if the ship can.
 * @param {import("../map.js").Spot} spot
 */
export async function steerTo({ xy, piece }) {
  const steered = editor;
  if (!steered?.canMove() || !isFor(steered.form, shipBeingOrdered())) return;
  const { ship, order } = steered;
  const { burn } = await submit("/steer", { side: ship.side, order, xy });
  if (editor?.form !== steered.form) return;
  if (burn !== null) editor.setBurn(burn);
  else if (!piece) toast("That is out of reach. To head that way, use Point beside the burn.");
}
