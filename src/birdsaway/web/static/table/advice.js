// Advise me: the Hard captain's orders for a ship or a fleet, filled in so that they can be undone.
import { button } from "../ui/parts.js";
import { h } from "../ui/patch.js";
import { submitLong } from "./calls.js";
import { orderBook, ordersOf } from "./drafts.js";
import { replacePlans } from "./salvo-plans.js";
import { isFor, isOut, nextTurn, ownShips, shipBeingOrdered, state, update } from "./store.js";

/** @import {Order, Ship} from "./types.js" */

/** What the advice says stands until the next thing is written. */
const lastStep = () => orderBook.queue.undos[0];

/** @param {Ship} ship */
export function adviser(ship) {
  if (!state.status.advice || isOut(ship)) return null;
  const fleet = ownShips().filter((each) => each.side === ship.side && !isOut(each));
  return h(
    ".row",
    button(".small", "Advise me", () => advise(ship, ship.name)),
    fleet.length > 1 && button(".small", "Advise the whole fleet", () => advise(ship)),
  );
}

/** Say why, at the foot of the panel, where filling in the form cannot push it out of sight. */
export function adviceReasons() {
  const { advised } = state;
  const stands = isFor(advised, shipBeingOrdered()) && advised?.step === lastStep();
  return h("p.small.warn", { id: "reasons", role: "status" }, stands && advised?.lines.join(" "));
}

/** @type {(shown: Ship, ship?: string) => Promise<void>} With no `ship`, it is for all of them. */
async function advise(shown, ship) {
  const [{ side }, turn, step] = [shown, nextTurn(), lastStep()];
  const asked = { ship: shown.name, side, turn };
  /** @param {string[]} lines */
  const say = (...lines) => update({ advised: { ...asked, lines, step: lastStep() } });
  const isWanted = () => isFor(asked, shipBeingOrdered());
  say("Thinking…");
  const found = await submitLong(
    "/advise",
    { side, ship, orders: ordersOf(side) },
    isWanted,
  ).finally(() => update({ advised: null }));
  if (!found || !isWanted()) return;
  if (step !== lastStep()) return say("The orders changed meanwhile. Ask again.");
  const orders = /** @type {Order[]} */ (found.orders);
  const names = Object.keys(found.reasons);
  const drafts = names.map((name) => ({
    turn,
    side,
    order: orders.find((order) => order.ship === name) ?? { ship: name },
  }));
  orderBook.writeAll(drafts, `Filled in the advice for ${ship ?? "the whole fleet"}.`);
  replacePlans(names, []);
  say(...Object.values(found.reasons), ...found.changes);
}
