// The pane of the scenario's own orders, which ships follow unless someone commands them.
import { follow } from "../answers.js";
import { faultList } from "../ui/form.js";
import { button, OPENS_FIRST, select } from "../ui/parts.js";
import { h } from "../ui/patch.js";
import { map, placeOf } from "./map.js";
import { draftForm, faultsUnder, flag, glyph, named, ownFaults, replaced } from "./parts.js";
import { ask, edit, inForms, look, state, store } from "./store.js";

/** @import {Tag} from "../ui/patch.js" */
/** @import {Field, Values} from "../ui/widgets.js" */

const openShip = () => state.draft.orders[state.view.order ?? -1]?.ship;

const fields = follow(store, {
  subject: () => inForms() && state.view.tab === "Orders" && openShip(),
  inputs: () => [
    state.draft.ships,
    state.draft.missiles,
    state.draft.landmarks,
    state.draft.house_rules,
  ],
  ask: /** @returns {Promise<Field[]>} */ () =>
    ask("/api/editor/order-fields", { ship: openShip() }),
});

/** @param {Values} order */
function gist({ turn, ship, launch = [], ...rest }) {
  /** @param {Values} launched */
  const salvo = ({ missile, count = 1, target }) =>
    `${count} × ${missile}${target ? ` at ${target}` : ""}`;
  const others = Object.keys(rest).map((key) => key.replaceAll("_", " "));
  return [...others, ...[launch].flat().map(salvo)].join(" · ") || "nothing yet";
}

/** @param {Values} order */
function remove(order) {
  const words = `${order.ship}'s order for turn ${order.turn ?? "?"} is gone: ${gist(order)}.`;
  look({ order: null });
  const orders = state.draft.orders.filter((each) => each !== order);
  edit({ ...state.draft, orders }, { notice: { words } });
}

/** @param {string} ship */
function add(ship) {
  const { orders } = state.draft;
  const turns = orders.filter((order) => order.ship === ship).map(({ turn }) => Number(turn) || 0);
  edit({ ...state.draft, orders: [...orders, { turn: Math.max(0, ...turns) + 1, ship }] });
  look({ order: orders.length });
}

/** @type {(order: Values, index: number) => Tag | false} */
function orderForm(order, index) {
  if (!fields.value)
    return (
      fields.faults.length > 0 &&
      h("p.warn.small", "Mend the ships, designs and house rules first.")
    );
  return draftForm(fields.value, order, {
    path: ["orders", index],
    keys: (changed) => ({ orders: replaced(state.draft.orders, order, changed) }),
    point: map.pointer((field) => (field.kind === "offset" ? placeOf(order.ship) : undefined)),
  });
}

/** @type {(entry: [number, Values]) => Tag} */
function card([index, order]) {
  const opened = index === state.view.order;
  const side = state.draft.ships.find(({ name }) => name === order.ship)?.side;
  const when = h("span.mono.dim", `Turn ${order.turn ?? "?"} `);
  const words = h(
    "span.stack.tight.grow",
    h("span", when, glyph(side), " ", h("b", order.ship)),
    h("span.dim.small", gist(order)),
  );
  return h(
    ".card.stack.order",
    // The turn of the one that is open may be changed under the hand.
    { key: opened ? order.ship : `${order.ship} ${order.turn}` },
    h(
      ".row.line",
      button(
        ".quiet.grow.opener",
        [words, flag("orders", index)],
        () => look({ order: opened ? null : index }),
        { "aria-expanded": opened, "data-focus": `order-${index}` },
      ),
      button(".quiet.small", "✕", () => remove(order), {
        "aria-label": `Remove this order for ${order.ship}`,
      }),
    ),
    !(opened && fields.value) && faultList(faultsUnder("orders", index)),
    opened && orderForm(order, index),
  );
}

export function ordersPane() {
  const { orders, ships } = state.draft;
  const choices = named(ships.map(({ name }) => name));
  return h(
    ".stack",
    h(
      "p.dim.small",
      "Orders written ahead. Simulations follow them, for each side with no computer captain; in play they are optional.",
    ),
    [...orders.entries()].sort(([, a], [, b]) => a.turn - b.turn).map(card),
    ships.length > 0 &&
      select([["", "Add an order for…"], ...choices], "", add, {
        "aria-label": "Add an order",
        ...OPENS_FIRST,
      }),
    ownFaults("orders"),
  );
}
