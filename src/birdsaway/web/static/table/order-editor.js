// The form for one ship's order in one turn. Every change is saved as a draft.
import { without } from "../store.js";
import { faultList, form, under } from "../ui/form.js";
import { wrapEach } from "../ui/parts.js";
import { h, inline, note, quietButton, stack, tight, warning } from "../ui/tags.js";
import { spaced } from "../words.js";
import { map } from "./battle-map.js";
import { orderBook, orderOf, saveOrder } from "./drafts.js";
import { launchPart } from "./launches.js";
import { entriesLost, removalWords } from "./losses.js";
import { inGrid, isMoveFault, MOVE_KEYS } from "./moves.js";
import { isBlank } from "./order-book.js";
import { meter, shipCard } from "./parts.js";
import { captainCard } from "./referee.js";
import { submit } from "./seat.js";
import { previewOf } from "./ships.js";
import { sideStatus, state } from "./store.js";
import { adviser } from "./suggest.js";

const HOW_TO_MOVE =
  "Click in the area outlined in green to end the move there, or Point the burn at any spot, however far.";

/** @type {(ship: Ship, form: Api.OrderForm) => Field | undefined} A ship that cannot move has none. */
export function burnField(ship, { fields }) {
  const canMove = previewOf(ship)?.shapes.some(({ style }) => style === "reach") ?? true;
  return fields.find(({ key }) => canMove && key === "burn");
}

/** @type {(ship: Ship, orderForm: Api.OrderForm & {turn: number}) => Child} Each change is a draft. */
export function orderEditor(ship, orderForm) {
  const { fields, turn } = orderForm;
  const [order, preview] = [orderOf(ship), previewOf(ship)];
  const elsewhere = inGrid(ship) ? [...MOVE_KEYS, "launch"] : ["launch"];
  const rest = fields.filter(({ key }) => !elsewhere.includes(key));
  const launchField = fields.find(({ key }) => key === "launch");
  const faults = (preview?.faults ?? []).filter((fault) => !(inGrid(ship) && isMoveFault(fault)));
  const ofLaunch = launchField ? faults.filter(under(["launch"])) : [];
  const ofRest = faults.filter((fault) => !ofLaunch.includes(fault));
  const meters = (preview?.meters ?? []).filter(({ key }) => key !== "launch");
  const point = pointer(ship, orderForm);

  /** @param {Values} changed An entry that is only being altered is not lost. */
  function save(changed) {
    const count = (of = changed, key = "") => [of[key] ?? []].flat().length;
    const shortened = fields.filter(({ key }) => count(changed, key) < count(order, key));
    saveOrder(ship, changed, removalWords(ship.name, entriesLost(shortened, order, changed)), turn);
  }

  // Such as a launch from an emptied magazine, or the referee's move by hand.
  const fieldless = Object.keys(without(order, ["ship", "turn", ...fields.map(({ key }) => key)]));
  const extras = fieldless.map((key) => {
    const lost = removalWords(ship.name, [spaced(key)]);
    const remove = quietButton("Remove", () => saveOrder(ship, without(order, [key]), lost, turn));
    return inline({ key }, h("p.warn.small.grow", `Also ordered: ${spaced(key)}.`), remove);
  });
  const clear = () =>
    saveOrder(ship, {}, isBlank(order) ? "" : `Cleared ${ship.name}'s orders.`, turn);
  /** @type {(field: Field, path: Path) => Child} */
  const beneath = ({ key }, path) =>
    path.length === 1 && wrapEach("p.advice.forecast.small", preview?.advice[key] ?? []);
  const moving = h(
    ".stack.part",
    h("h3", "Move and fight"),
    burnField(ship, orderForm) && note(HOW_TO_MOVE),
    tight(meters.filter(({ most }) => most > 0 || !inGrid(ship)).map(meter)),
    form(rest, order, { onChange: save, point, beneath, faults: ofRest, more: "More orders" }),
  );
  return [
    shipCard(ship),
    sideStatus(ship.side)?.captain && captainCard(ship),
    scenarioWarning(ship),
    stack(
      extras,
      launchField && launchPart(ship, orderForm, launchField, { save, point, faults: ofLaunch }),
      rest.length > 0 ? moving : faultList(ofRest),
      fields.length > 0 && adviser(ship),
      fields.length > 0 || !isBlank(order)
        ? quietButton("Clear this ship's orders", clear)
        : h("p.dim", "There is nothing that this ship can do."),
    ),
  ];
}

/** @param {Ship} ship */
function scenarioWarning({ name, side }) {
  const { source, orders } = state.status.orders[side];
  const isDrafted = orderBook.unsent(side).some(({ order }) => order.ship === name);
  const isWritten = source === "scenario" && !isDrafted && orders.some(({ ship }) => ship === name);
  return isWritten && warning("The scenario wrote these orders. You may change them.");
}

/** @type {(ship: Ship, form: Api.OrderForm) => Point} A burn pointed too far is cut short. */
const pointer = (ship, orderForm) => async (field, owner, path) => {
  if (field.kind !== "offset") return map.point(field, owner);
  const origins = new Map(orderForm.origins);
  const part = path[0] === "launch" ? "launch" : "steer";
  const from = origins.get(part === "steer" ? owner.missile : ship.name) ?? origins.get(ship.name);
  const spot = await map.pickPoint(`${field.label}: click where to head for`, from);
  if (!spot) return undefined;
  const missile = path.length === 1 ? null : { part, entry: owner, key: field.key };
  const asked = { side: ship.side, order: orderOf(ship), xy: spot.xy, toward: true, missile };
  return (await submit("/steer", asked)).burn;
};
