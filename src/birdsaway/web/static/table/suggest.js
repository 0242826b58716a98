// Suggest: the smallest salvo for a wanted chance, put into the ship's order.
import { button, select } from "../ui/parts.js";
import { h } from "../ui/patch.js";
import { submitLong } from "./calls.js";
import { orderBook, orderOf, ordersOf, saveOrder } from "./drafts.js";
import { entriesLost, removalWords } from "./losses.js";
import { callOff, laterOrders, planOf, replacePlans } from "./salvo-plans.js";
import { enemiesOf, isFor, isOut, nextTurn, shipBeingOrdered, state, update } from "./store.js";

/** @import {Child} from "../ui/patch.js" */
/** @import {Field} from "../ui/widgets.js" */
/** @import {Order, Ship} from "./types.js" */

/** @type {[number, string][]} */
const CHANCES = [0.5, 0.8, 0.95].map((chance) => [chance, `${chance * 100}%`]);

/** What Suggest says stands until the next thing is written. */
const lastStep = () => orderBook.queue.undos[0];

/** @type {import("../ui/patch.js").Handler} The forecast is about to grow over the pane's foot. */
const onmount = ({ target }) => target.scrollIntoView({ block: "center" });

/** @type {(ship: Ship, fields: Field[]) => Child} */
export function suggester(ship, fields) {
  const { wish, suggested } = state;
  const targets = enemiesOf(ship.side, ship.name).flatMap((each) =>
    isOut(each) || !each.hull ? [] : each.name,
  );
  targets.push(...state.view.bogeys.map(({ name }) => name));
  if (!targets.length) return null;
  const liked = [wish.target, orderOf(ship).launch?.at(-1)?.target];
  const target = liked.find((name) => targets.includes(name)) ?? targets[0];
  const stands = isFor(suggested, ship) && suggested?.step === lastStep();
  // The first suggestion is for the likeliest wish, and only then is there more to choose.
  const wishes = h(
    ".row.line.grow",
    select(CHANCES, wish.chance, (chance) => update({ wish: { target, chance } }), {
      "aria-label": "Wanted chance",
    }),
    "on",
    select(
      targets.map((name) => [name, name]),
      target,
      (target) => update({ wish: { ...wish, target } }),
      { "aria-label": "Target to suggest a salvo for" },
    ),
  );
  return h(
    ".stack.tight",
    h(
      ".row.line.small.suggest",
      button(".small", "Suggest a salvo", () => suggest(ship, fields, { ...wish, target })),
      wish.target && wishes,
    ),
    stands &&
      h("p.small.warn", { role: "status", key: suggested?.words, onmount }, suggested?.words),
    stillToLaunch(ship),
  );
}

/** @param {Ship} ship */
function stillToLaunch(ship) {
  const parts = laterOrders(ship.side).filter((order) => order.ship === ship.name);
  const count = parts
    .flatMap(({ launch = [] }) => launch)
    .reduce((n, line) => n + (line.count ?? 1), 0);
  return (
    count > 0 &&
    h(
      ".row.line",
      h("p.small.grow", `${count} more will be filled in, up to turn ${parts.at(-1)?.turn}.`),
      button(".quiet.small", "Call them off", () => callOff(ship.name)),
    )
  );
}

/** @type {(ship: Ship, fields: Field[], wish: typeof state.wish) => Promise<void>} */
async function suggest(ship, fields, wish) {
  const asked = { ship: ship.name, side: ship.side, turn: nextTurn() };
  const step = lastStep();
  const say = (words = "") => update({ suggested: { ...asked, words, step: lastStep() } });
  const isWanted = () => isFor(asked, shipBeingOrdered());
  update({ wish });
  say("Trying salvos…");
  const body = { side: ship.side, ship: ship.name, orders: ordersOf(ship.side), ...wish };
  const found = await submitLong("/suggest", body, isWanted).finally(() =>
    update({ suggested: null }),
  );
  if (!found || !isWanted()) return;
  if (step !== lastStep()) return say("The orders changed meanwhile. Press Suggest again.");
  const order = orderOf(ship);
  const kept = Object.entries(order).filter(([key]) => !found.replaces.includes(key));
  const changed = { ...Object.fromEntries(kept), ...found.changes };
  saveOrder(ship, changed, removalWords(ship.name, entriesLost(fields, order, changed)));
  replacePlans([ship.name], planOf(ship, changed, /** @type {Order[]} */ (found.later)));
  say(`${found.words}.`);
}
