// The Orders pane: pick a ship, point where it goes, choose a missile and click a target.
import { latest } from "../requests.js";
import { same } from "../store.js";
import { toast } from "../ui/dialogs.js";
import { withValue } from "../ui/form.js";
import { button, h, row, smallButton, stack } from "../ui/tags.js";
import { map } from "./battle-map.js";
import { orderOf, saveOrder } from "./drafts.js";
import { inGrid, movesGrid } from "./moves.js";
import { isBlank } from "./order-book.js";
import { burnField, orderEditor } from "./order-editor.js";
import { glyph, shipCard } from "./parts.js";
import { read, submit } from "./seat.js";
import { chosenShip, isOut, ownShips, previewOf, shipBeingOrdered } from "./ships.js";
import { askedFor, isFor, isOver, nextTurn, state, update, watch } from "./store.js";
import { backToNow } from "./sync.js";

export function ordersPane() {
  const ship = shipBeingOrdered();
  return [!isOver() && fleet(), ship ? editorFor(ship) : stack(closedNote())];
}

function fleet() {
  const chosen = chosenShip();
  const ships = ownShips()
    .filter((ship) => !inGrid(ship))
    .sort((a, b) => Number(isOut(a)) - Number(isOut(b)));
  const chips = ships.map((ship) => {
    const mark = !isBlank(orderOf(ship)) && h("span.ordered", { title: "Has orders" }, "●");
    const label = [glyph(ship.side), h("span.name", ship.name), mark];
    const look = { key: ship.name, class: isOut(ship) && "dim", "aria-pressed": ship === chosen };
    return smallButton(label, () => update({ ship: ship.name }), look);
  });
  return h(
    ".stack.tight.fleet",
    { class: ships.length === 1 && ownShips().length === 1 && "lone" },
    h("h3", `Orders for turn ${nextTurn()}`),
    movesGrid(chosen),
    chips.length > 0 && row(chips),
  );
}

function closedNote() {
  const back = button("", "Back to now", backToNow);
  if (state.past !== null) return [h("p.dim", "You are looking at an earlier turn."), back];
  if (isOver()) return h("p.dim", "The battle is over. To give more orders, press Play on.");
  const { locked, turn } = state.status;
  const old = state.view.turn === turn && ` The map is as it was before turn ${turn + 1}.`;
  if (locked) return h("p.dim", "Orders are closed while the turn is played.", old);
  return h("p.dim", "You have no ships on the table.");
}

/** @param {Ship} ship Until its form comes the last one stays, greyed, unless that would mislead. */
function editorFor(ship) {
  const { form, behind } = state;
  const inert = !isFor(form, ship);
  const shown = ownShips().find(({ name, side }) => name === form?.ship && side === ship.side);
  if (!form || !shown || (inert && behind)) return stack(shipCard(ship));
  return stack({ key: `${form.turn} ${form.ship}`, inert }, orderEditor(shown, form));
}

const loadForm = latest(async () => {
  await map.still();
  const ship = shipBeingOrdered();
  if (!ship) return;
  const asked = askedFor(ship);
  update({ form: { ...(await read("/console", { side: ship.side, ship: ship.name })), ...asked } });
});

const loadPreview = latest(async () => {
  const ship = shipBeingOrdered();
  if (!ship || !isFor(state.form, ship)) return;
  const asked = { ...askedFor(ship), view: state.view, order: orderOf(ship) };
  const preview = await submit("/preview", { side: ship.side, order: asked.order });
  const others = state.previews.filter((it) => it.view === asked.view && it.ship !== ship.name);
  update({ previews: [...others, { ...preview, ...asked }] });
});

/** @param {Ship} [ship] */
function shapesOf(ship) {
  const preview = previewOf(ship);
  return preview ? [preview, ...preview.launches].flatMap((each) => each.shapes) : [];
}

/** Draw the chosen ship's order on the map, and faintly those of the rest of the fleet. */
function drawPlans() {
  const chosen = shipBeingOrdered();
  const others = ownShips()
    .filter((ship) => chosen && ship !== chosen && same(previewOf(ship)?.order, orderOf(ship)))
    .flatMap(shapesOf)
    .filter(({ kind, style }) => kind === "path" && style !== "course")
    .map((line) => ({ ...line, style: "planned" }));
  map.overlay("order", [...others, ...shapesOf(chosen)]);
}

const written = (ship = shipBeingOrdered()) => ship && JSON.stringify(orderOf(ship));

watch(() => [shipBeingOrdered(), state.recoveries], loadForm);
watch(() => [state.form, written()], loadPreview);
watch(() => [state.previews, shipBeingOrdered(), written()], drawPlans);

/** @param {Spot} spot A click on open table: burn so as to end the move there, if the ship can. */
export async function steerTo({ xy, piece }) {
  const [ship, { form }] = [shipBeingOrdered(), state];
  const field = ship && form && isFor(form, ship) && burnField(ship, form);
  if (!field) return;
  const { burn } = await submit("/steer", { side: ship.side, order: orderOf(ship), xy });
  if (!isFor(form, shipBeingOrdered())) return;
  if (burn !== null) saveOrder(ship, withValue(orderOf(ship), field, burn));
  else if (!piece) toast("That is out of reach. To head that way, use Point beside the burn.");
}
