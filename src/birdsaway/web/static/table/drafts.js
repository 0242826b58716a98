// Orders as written on this screen, ship by ship. The browser keeps them through a reload.
import { latest, Refused } from "../api.js";
import { migrate, recall, remember } from "../storage.js";
import { refusedWith, submit } from "./requests.js";
import {
  API,
  commands,
  findPiece,
  isReferee,
  nextTurn,
  same,
  sideStatus,
  state,
  takesOrders,
  update,
} from "./store.js";
import { act, refresh } from "./sync.js";

/** @import {Draft} from "./store.js" */
/** @import {Order} from "./types.js" */

const KEY = `drafts-${location.pathname}`;
/** @returns {Draft[]} Another tab at this seat may have changed them. */
const stored = () => recall(KEY) ?? [];

export const loadDrafts = () => update({ drafts: stored() });

/** Take in the first release's unsent orders. It kept each side's apart, with the turn played. */
export function migrateDrafts() {
  for (const { name: side } of state.status.sides)
    migrate(`${API}/${side}`, (/** @type {{turn: number, orders: [string, Order][]}} */ old) => {
      const drafts = old.orders.map(([, order]) => ({ turn: old.turn + 1, side, order }));
      const missing = drafts.filter((draft) => !stored().some((each) => replaces(each, draft)));
      return remember(KEY, [...stored(), ...missing]);
    });
}

/** @type {(one: Draft, other: Draft) => boolean} */
const replaces = (one, other) => one.turn === other.turn && one.order.ship === other.order.ship;

/** @param {Draft[]} drafts */
function store(drafts) {
  const kept = drafts.filter(
    (draft) => !draft.held || draft.turn >= nextTurn() || ranReplaced(draft),
  );
  remember(KEY, kept.length ? kept : null);
  loadDrafts();
}

/** Forget what was sent for turns that have been played. */
export const pruneDrafts = () => store(stored());

/** @param {Draft} draft */
export function saveDraft({ turn, side, order }) {
  const others = stored().filter((each) => !replaces({ turn, side, order }, each));
  // Once a side is ready its changes count at once. The referee's always do.
  const isIn = sideStatus(side)?.ready && state.status.orders[side].source === "given";
  store([...others, { turn, side, order, live: isReferee() || isIn }]);
  sendLiveDrafts();
}

/** @param {Draft[]} drafts */
export const discard = (drafts) =>
  store(stored().filter((each) => !drafts.some((draft) => same(draft, each))));

/** @type {(orders: Order[], ship: string) => Order} */
const orderIn = (orders, ship) => orders.find((order) => order.ship === ship) ?? { ship };

/** @type {(side: string, ship: string) => Order} */
const heldOrder = (side, ship) => orderIn(state.status.orders[side].orders, ship);

/** @param {Draft} draft Whether someone else has replaced it since it was sent. */
const isReplaced = ({ side, order, held }) =>
  held && !state.sending.includes(order.ship) && !same(held, heldOrder(side, order.ship));

/** @param {Draft} draft The same, in the turn just played: the change itself may have run it. */
const ranReplaced = ({ turn, side, order: { ship }, held }) =>
  turn === state.status.turn && !same(held, orderIn(state.last_orders[side] ?? [], ship));

/** @param {Draft} draft */
const hasShip = ({ side, order }) =>
  state.past !== null || findPiece({ kind: "ship", name: order.ship })?.side === side;

/** @param {string} side */
const draftsOf = (side) =>
  state.drafts.filter((draft) => draft.side === side && draft.turn === nextTurn());

/** @param {string} side */
export const unsent = (side) => draftsOf(side).filter((draft) => !draft.held && hasShip(draft));

/** @param {{side: string, name: string}} ship */
export function orderOf({ side, name }) {
  const draft = draftsOf(side).find(({ order }) => order.ship === name);
  return draft && !isReplaced(draft) ? draft.order : heldOrder(side, name);
}

/** @param {string} side Its orders as this screen shows them, sent or not. */
export const ordersOf = (side) =>
  state.view.ships.filter((ship) => ship.side === side).map(orderOf);

/** @param {Order} order */
export const isBlank = (order) => Object.keys(order).every((key) => ["ship", "turn"].includes(key));

/** @param {Draft} draft Why it will not be followed next turn, if that is so. */
function mishap(draft) {
  const { turn, order, held } = draft;
  if (state.sending.includes(order.ship)) return null;
  if (held) {
    if (ranReplaced(draft))
      return `Turn ${turn} ran with someone else's orders in place of yours for`;
    const replaced = turn === nextTurn() && hasShip(draft) && isReplaced(draft);
    return replaced ? "Someone else has changed the orders that you sent for" : null;
  }
  if (turn < nextTurn()) return `Turn ${turn} ran without the orders that you had not sent for`;
  if (turn > nextTurn()) return `Kept until turn ${turn}: the orders that you had not sent for`;
  return hasShip(draft) ? null : "No longer yours to order:";
}

/** Drafts that will not be followed, in groups, each with the words that say so. */
export function mishaps() {
  const drafts = state.drafts.filter((draft) => commands(draft.side));
  return [...new Set(drafts.map(mishap))].filter(Boolean).map((cause) => {
    const group = drafts.filter((draft) => mishap(draft) === cause);
    return { drafts: group, words: `${cause} ${group.map(({ order }) => order.ship).join(", ")}.` };
  });
}

/** The server would not take this ship's orders. */
export class OrderRefused extends Refused {
  /** @type {Draft | undefined} */
  draft;
}

let queue = Promise.resolve();

/**
 * Send a side's drafts, after any that are on their way. They never land in a later turn.
 * @param {string} side
 * @param {{ready?: boolean, only?: (draft: Draft) => boolean}} [options]
 */
export function sendDrafts(side, { ready, only = () => true } = {}) {
  const turn = nextTurn();
  async function attempt() {
    const drafts = unsent(side).filter(only);
    if (turn !== nextTurn() || (!drafts.length && ready === undefined)) return;
    try {
      await deliver(side, drafts, ready);
    } catch (error) {
      if (refusedWith(error, 409)) return refresh().then(attempt);
      if (!refusedWith(error, 422)) throw error;
      const draft = drafts[Number(error.faults[0].path[1])];
      throw draft ? Object.assign(new OrderRefused(422, [error.faults[0]]), { draft }) : error;
    }
  }
  const sent = queue.then(attempt);
  queue = sent.catch(() => {});
  return sent;
}

/** @type {(side: string, drafts: Draft[], ready?: boolean) => Promise<void>} */
async function deliver(side, drafts, ready) {
  const orders = drafts.map(({ order }) => order);
  update({ sending: orders.map(({ ship }) => ship) });
  try {
    const body = { side, orders, ready, guard: state.guards[side] };
    /** @type {typeof state.status} */
    const status = await submit("/orders", body, "PATCH");
    /** @param {Draft} draft One that was changed meanwhile is still to be sent. */
    function marked(draft) {
      if (!drafts.some((each) => same(each, draft))) return [draft];
      // Sending it has run the turn.
      if (status.turn >= draft.turn) return [];
      return [{ ...draft, held: orderIn(status.orders[side].orders, draft.order.ship) }];
    }
    store(stored().flatMap(marked));
    await refresh();
  } finally {
    update({ sending: [] });
  }
}

export const sendLiveDrafts = latest(async () => {
  for (const draft of Object.keys(state.guards).flatMap(unsent)) {
    if (!takesOrders() || !draft.live) continue;
    // What is refused stays a draft, and is refused aloud at the main button.
    await sendDrafts(draft.side, { only: (each) => same(each, draft) }).catch((error) => {
      if (!(error instanceof Refused)) throw error;
    });
  }
});

/** @param {string} side Drop all its orders for the turn, sent or not. */
export async function withdraw(side) {
  await queue;
  discard(draftsOf(side));
  await act("/orders/withdraw", { side, guard: state.guards[side] });
}
