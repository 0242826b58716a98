// This page's order book, which the browser keeps through a reload and shares with its other tabs.
import { uniqueId } from "../requests.js";
import { migrate, recall, remember, shelf } from "../storage.js";
import { OrderBook, replaces } from "./order-book.js";
import { API, seatKey, submit } from "./seat.js";
import { nextTurn, state, update } from "./store.js";
import { act, refresh } from "./sync.js";

const DRAFTS = seatKey("drafts");
const RECEIPTS = seatKey("sent");

/** @type {OrderBook} */
export let orderBook;

/** Call once the battle has been read. */
export function openOrderBook() {
  upgradeStoredDrafts();
  orderBook = new OrderBook({
    battle: () => ({ ...state }),
    refresh,
    amend: (body) => submit("/orders", body, "PATCH"),
    drafts: shelf(DRAFTS),
    receipts: shelf(RECEIPTS),
    onUpdate: () => update(),
  });
}

/** Earlier releases gave drafts no ids, and kept sent ones among them; the first, each side's apart. */
function upgradeStoredDrafts() {
  /** @returns {(import("./order-book.js").Draft & {id?: string, held?: Order})[]} */
  const stored = () => recall(DRAFTS) ?? [];
  for (const { name: side } of state.status.sides)
    migrate(`${API}/${side}`, (/** @type {{turn: number, orders: [string, Order][]}} */ old) => {
      const drafts = old.orders.map(([, order]) => ({ turn: old.turn + 1, side, order }));
      const missing = drafts.filter((draft) => !stored().some((each) => replaces(each, draft)));
      return remember(DRAFTS, [...stored(), ...missing]);
    });
  if (stored().every(({ id }) => id)) return;
  const all = stored().map((draft) => ({ id: uniqueId(), ...draft }));
  const sent = all.flatMap(({ held, ...draft }) => (held ? { ...draft, order: held } : []));
  const unsent = all.filter(({ held }) => !held);
  remember(RECEIPTS, [...(recall(RECEIPTS) ?? []), ...sent]);
  remember(DRAFTS, unsent);
}

/** @type {OrderBook["orderOf"]} */
export const orderOf = (ship) => orderBook.orderOf(ship);

/** @param {string} side Its orders as this screen shows them, sent or not. */
export const ordersOf = (side) =>
  state.view.ships.filter((ship) => ship.side === side && !ship.off_table).map(orderOf);

/**
 * Write a ship's order. If that takes anything away, `lost` says what, and Undo is offered.
 * @type {(ship: {side: string, name: string}, order: object, lost?: string, turn?: number) => void}
 */
export function saveOrder({ side, name }, order, lost, turn = nextTurn()) {
  if (state.ship !== name) update({ ship: name });
  orderBook.write({ turn, side, order: { ...order, ship: name } }, lost);
}

/** @param {string} side Drop all its orders for the turn, sent or not. */
export async function withdraw(side) {
  await orderBook.queue.flush();
  const { orders } = orderBook.queue.shown.status.orders[side];
  const [drafts, turn] = [orderBook.draftsOf(side), nextTurn()];
  await act("/orders/withdraw", { side, guard: state.guards[side] });
  orderBook.discard(drafts);
  if (!orders.length) return;
  const words = `Removed the orders for ${orders.map(({ ship }) => ship).join(", ")}.`;
  const removed = orders.map((order) => ({ turn, side, order }));
  orderBook.queue.offerUndo(removed, words);
}
