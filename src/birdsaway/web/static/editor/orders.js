// The pane of the scenario's own orders, which ships follow unless someone commands them.
import { Refused } from "../api.js";
import { el, fill } from "../dom.js";
import { buildForm } from "../form.js";
import { map } from "./map.js";
import { flag, glyph } from "./parts.js";
import { ask, edited, look, refresh, state } from "./store.js";

function gist({ turn, ship, launch = [], ...rest }) {
  const salvo = ({ missile, count = 1, target }) =>
    `${count} × ${missile}${target ? ` at ${target}` : ""}`;
  return (
    [...Object.keys(rest).map((key) => key.replaceAll("_", " ")), ...launch.map(salvo)].join(
      " · ",
    ) || "nothing yet"
  );
}

async function fillForm(slot, order, index, onChange) {
  try {
    const fields = await ask("/api/editor/order-fields", { ship: order.ship });
    const origin = (field) =>
      field.kind === "offset"
        ? state.review.ships[state.draft.ships.findIndex(({ name }) => name === order.ship)].xy
        : undefined;
    fill(
      slot,
      buildForm(fields, order, { onChange, point: map.pointer(origin), path: ["orders", index] }),
    );
    await refresh();
  } catch (error) {
    if (!(error instanceof Refused)) throw error;
    fill(slot, el("p.warn.small", "Mend the ships, designs and house rules first."));
  }
}

function card(order, index) {
  const opened = index === state.view.order;
  const words = el("span.stack.tight.grow");
  const side = state.draft.ships.find(({ name }) => name === order.ship)?.side;
  const describe = () =>
    fill(
      words,
      el(
        "span",
        el("span.mono.dim", `Turn ${order.turn ?? "?"} `),
        glyph(side),
        " ",
        el("b", order.ship),
      ),
      el("span.dim.small", gist(order)),
    );
  const remove = () => {
    state.draft.orders.splice(index, 1);
    state.view.order = null;
    edited({ anew: true });
  };
  const slot = el("div");
  describe();
  if (opened) fillForm(slot, order, index, () => describe() && edited());
  return el(
    ".card.stack.order",
    { "data-path": JSON.stringify(["orders", index]) },
    el(
      ".row.line",
      el(
        "button.quiet.grow.opener",
        {
          "aria-expanded": opened,
          "data-focus": `order-${index}`,
          onclick: () => look({ order: opened ? null : index }),
        },
        words,
        flag("orders", index),
      ),
      el(
        "button.quiet.small",
        { "aria-label": `Remove this order for ${order.ship}`, onclick: remove },
        "✕",
      ),
    ),
    el(".faults", { role: "alert" }),
    opened && slot,
  );
}

export function ordersPane() {
  const { orders, ships } = state.draft;
  function add({ target }) {
    const ship = ships[target.selectedIndex - 1].name;
    const turn =
      Math.max(
        0,
        ...orders
          .filter((order) => order.ship === ship)
          .map((order) => (typeof order.turn === "number" ? order.turn : 0)),
      ) + 1;
    state.view.order = orders.push({ turn, ship }) - 1;
    edited({ anew: true });
  }
  const inTurn = [...orders.entries()].sort(([, a], [, b]) => a.turn - b.turn);
  const node = el(
    ".stack",
    el(
      "p.dim.small",
      "Orders written ahead. Simulations follow them, for each side with no computer captain; in play they are optional.",
    ),
    inTurn.map(([index, order]) => card(order, index)),
    ships.length > 0 &&
      el(
        "select",
        { "aria-label": "Add an order", onchange: add },
        el("option", "Add an order for…"),
        ships.map(({ name }) => el("option", name)),
      ),
    el(".faults", { role: "alert" }),
  );
  return { node, shows: () => true };
}
