// Suggest: the smallest salvo for a wanted chance, put into the ship's order.
import { once } from "../api.js";
import { el, toast } from "../dom.js";
import { ordersOf } from "./drafts.js";
import { submitLong } from "./requests.js";
import { enemiesOf, state, update } from "./store.js";

/** @import {Order} from "./types.js" */

const CHANCES = [0.5, 0.8, 0.95];

/** @param {{side: string, order: Order, save: (order: Order) => void}} editor */
export function suggester({ side, order, save }) {
  const targets = enemiesOf(side, order.ship).flatMap((ship) => (ship.disabled ? [] : ship.name));
  if (!targets.length) return null;
  const liked = [order.launch?.at(-1)?.target, state.wish.target];
  const first = liked.find((name) => name && targets.includes(name));
  const choice = (label, options) =>
    el("select", { "aria-label": label, "data-focus": label }, options);
  const target = choice(
    "Target to suggest a salvo for",
    targets.map((name) => el("option", { selected: name === first }, name)),
  );
  const chance = choice(
    "Wanted chance",
    CHANCES.map((value) =>
      el("option", { value, selected: value === state.wish.chance }, `${value * 100}%`),
    ),
  );
  const answer = el("p.small.warn", { role: "status", hidden: true });

  const onclick = once(async () => {
    const wish = { target: targets[target.selectedIndex], chance: Number(chance.value) };
    const written = JSON.stringify(order);
    update({ wish });
    Object.assign(answer, { hidden: false, textContent: "Trying salvos…" });
    const body = { side, ship: order.ship, orders: ordersOf(side), ...wish };
    const found = await submitLong("/suggest", body, () => node.isConnected).finally(() => {
      answer.hidden = true;
    });
    // What was written meanwhile is not written over.
    if (!found || !node.isConnected || written !== JSON.stringify(order)) return;
    toast(found.words);
    const dropped = Object.fromEntries(found.replaces.map((key) => [key, undefined]));
    save({ ...order, ...dropped, ...found.changes });
  });
  const node = el(
    ".stack.tight",
    el(
      ".row.line.small.suggest",
      el("button.small", { "data-focus": "suggest", onclick }, "Suggest"),
      chance,
      el("span.dim", "to disable"),
      target,
    ),
    answer,
  );
  return node;
}
