// Orders not yet sent, ship by ship. The browser keeps them, so a reload loses nothing.
import { latest } from "../api.js";
import { API, act, commanded, table } from "./state.js";

let sending = 0;
const key = (side) => `${API}/${side}`;

function read(side) {
  const kept = JSON.parse(localStorage.getItem(key(side)));
  return new Map(kept?.turn === table.status.turn ? kept.orders : []);
}

function write(side, drafts) {
  if (drafts.size)
    localStorage.setItem(
      key(side),
      JSON.stringify({ turn: table.status.turn, orders: [...drafts] }),
    );
  else localStorage.removeItem(key(side));
}

const standing = (side) =>
  new Map(table.status.orders[side].orders.map((order) => [order.ship, order]));

export const hasDrafts = (side) => read(side).size > 0;
export const isBlank = (order) =>
  Object.keys(order).every((name) => name === "ship" || name === "turn");

/** A ship's order as it stands: the draft if there is one, else what the server holds. */
export function orderOf(side, ship) {
  return structuredClone(read(side).get(ship) ?? standing(side).get(ship) ?? { ship });
}

export function keep(side, order) {
  write(side, read(side).set(order.ship, order));
}

/** Hand in a side's orders. A refusal's faults each gain the `ship` that they are about. */
export async function handIn(side) {
  const { turn } = table.status;
  try {
    await put(side);
  } catch (error) {
    // Someone else at this side has just sent orders: ours go on top of theirs.
    if (error.status !== 409 || table.status.turn !== turn || table.status.locked) throw error;
    await put(side);
  }
}

async function put(side) {
  const drafts = read(side);
  const { turn } = table.status;
  const there = (order) =>
    table.past !== null || table.view.ships.some((ship) => ship.name === order.ship);
  const orders = [...new Map([...standing(side), ...drafts]).values()].filter(
    (order) => !isBlank(order) && there(order),
  );
  sending++;
  try {
    await act("orders", { side, orders, guard: table.guards[side] }, "PUT");
  } catch (error) {
    for (const fault of error.faults ?? []) fault.ship = orders[fault.path[1]]?.ship;
    throw error;
  } finally {
    sending--;
  }
  if (turn !== table.status.turn) return localStorage.removeItem(key(side));
  const unsent = [...read(side)].filter(
    ([ship, order]) => JSON.stringify(order) !== JSON.stringify(drafts.get(ship)),
  );
  write(side, new Map(unsent));
}

/** Forget drafts that were left behind by the turn just played, and say whether there were any. */
export function dropLateDrafts() {
  if (sending) return false;
  const late = commanded().filter(
    (side) => JSON.parse(localStorage.getItem(key(side)))?.turn === table.status.turn - 1,
  );
  late.forEach((side) => localStorage.removeItem(key(side)));
  return late.length > 0;
}

/** Hand in every draft on this screen. */
export const handInAll = latest(async () => {
  for (const side of commanded().filter(hasDrafts)) await handIn(side);
});

/** No longer ready. The orders come back as drafts, unless they are to be dropped. */
export async function takeBack(side, drop = false) {
  write(side, new Map(drop ? [] : [...standing(side), ...read(side)]));
  await act("orders/withdraw", { side, guard: table.guards[side] });
}
