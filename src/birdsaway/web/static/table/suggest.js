// Suggest: the smallest salvo for a wanted chance, put into the ship's order.
import { once } from "../api.js";
import { el } from "../dom.js";
import { ordersOf } from "./drafts.js";
import { submitLong } from "./requests.js";
import { enemiesOf, nextTurn, same, state, update } from "./store.js";

/** @import {Order} from "./types.js" */

const CHANCES = [0.5, 0.8, 0.95];

/** @param {{side: string, order: Order, save: (order: Order) => void}} editor */
export function suggester({ side, order, save }) {
  const targets = enemiesOf(side, order.ship).flatMap((ship) =>
    ship.disabled || !ship.hull ? [] : ship.name,
  );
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
  // The first suggestion is for the likeliest wish, and only then is there more to choose.
  const wishes = el(".row.line.grow", { hidden: !state.wish.target }, chance, "on", target);
  const { suggested } = state;
  const stands = suggested?.turn === nextTurn() && same(suggested.order, order);
  const answer = el("p.small.warn", { role: "status", hidden: !stands }, suggested?.words);

  const onclick = once(async () => {
    const wish = { target: targets[target.selectedIndex], chance: Number(chance.value) };
    const written = JSON.stringify(order);
    update({ wish });
    wishes.hidden = false;
    Object.assign(answer, { hidden: false, textContent: "Trying salvos…" });
    const body = { side, ship: order.ship, orders: ordersOf(side), ...wish };
    const found = await submitLong("/suggest", body, () => node.isConnected).finally(() => {
      answer.hidden = true;
    });
    // What was written meanwhile is not written over.
    if (!found || !node.isConnected || written !== JSON.stringify(order)) return;
    Object.assign(answer, { hidden: false, textContent: `${found.words}.` });
    const dropped = Object.fromEntries(found.replaces.map((key) => [key, undefined]));
    const changed = { ...order, ...dropped, ...found.changes };
    update({ suggested: { words: `${found.words}.`, order: changed, turn: nextTurn() } });
    save(changed);
  });
  const node = el(
    ".stack.tight",
    el(
      ".row.line.small.suggest",
      el("button.small", { "data-focus": "suggest", onclick }, "Suggest a salvo"),
      wishes,
    ),
    answer,
  );
  return node;
}
