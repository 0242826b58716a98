// The pane of the scenario's own orders, which ships follow unless someone commands them.
import { faultList } from "../ui/form.js";
import { cross, named, OPENS_FIRST, select } from "../ui/parts.js";
import { button, h, inline, note, stack, warning } from "../ui/tags.js";
import { salvoWords, spaced } from "../words.js";
import { pointer } from "./map.js";
import { draftForm, faultsUnder, flag, glyph, ownFaults } from "./parts.js";
import { ask, edit, inForms, liveAnswer, look, state } from "./store.js";

const openShip = () => state.draft.orders[state.view.order ?? -1]?.ship;

const fields = liveAnswer({
  subject: () => inForms() && state.view.tab === "Orders" && openShip(),
  inputs: (it = state.draft) => [it.ships, it.missiles, it.landmarks, it.house_rules],
  ask: () => ask("/api/editor/order-fields", { ship: openShip() }),
});

/** @param {Values} order */
const gist = ({ turn, ship, launch = [], ...rest }) =>
  [...Object.keys(rest).map(spaced), ...[launch].flat().map(salvoWords)].join(" · ") ||
  "nothing yet";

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

/** @type {(entry: [number, Values]) => Tag} */
function orderCard([index, order]) {
  const opened = index === state.view.order;
  const side = state.draft.ships.find(({ name }) => name === order.ship)?.side;
  const when = h("span.mono.dim", `Turn ${order.turn ?? "?"} `);
  const title = h("span", when, glyph(side), " ", h("b", order.ship));
  const words = h("span.stack.tight.grow", title, h("span.dim.small", gist(order)));
  const toggle = () => look({ order: opened ? null : index });
  const attributes = { "aria-expanded": opened, "data-focus": `order-${index}` };
  const opener = button(".quiet.grow.opener", [words, flag("orders", index)], toggle, attributes);
  const drop = cross(`Remove this order for ${order.ship}`, () => remove(order));
  const shown = opened && fields.value;
  const isBlocked = opened && !shown && fields.faults.length > 0;
  return h(
    ".card.stack.order",
    // The turn of the one that is open may be changed under the hand.
    { key: opened ? order.ship : `${order.ship} ${order.turn}` },
    inline(opener, drop),
    !shown && faultList(faultsUnder("orders", index)),
    shown && draftForm(shown, ["orders", index], pointer(order.ship)),
    isBlocked && warning("Mend the ships, designs and house rules first."),
  );
}

export function ordersPane() {
  const { orders, ships } = state.draft;
  const choices = named(ships.map(({ name }) => name));
  const attributes = { "aria-label": "Add an order", ...OPENS_FIRST };
  return stack(
    note(
      "Orders written ahead. Simulations follow them, for each side with no computer captain; in play they are optional.",
    ),
    [...orders.entries()].sort(([, a], [, b]) => a.turn - b.turn).map(orderCard),
    ships.length > 0 && select([["", "Add an order for…"], ...choices], "", add, attributes),
    ownFaults("orders"),
  );
}
