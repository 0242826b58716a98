// The orders written at one seat, from the first keystroke until the server has them.
// It needs no browser.
import { ChangeQueue } from "../queue.js";
import { refusedWith } from "../requests.js";
import { same } from "../store.js";

/** @import {Shelf} from "../queue.js" */
/**
 * One ship's whole order for one turn. A draft that is `live` goes by itself; others wait for Send.
 * @typedef {{turn: number, side: string, order: Order, live?: boolean}} Draft
 * @typedef {Draft & {id: string}} KeptDraft
 *
 * @typedef {object} Surroundings
 * @property {() => Battle} battle What was last read from the server.
 * @property {() => Promise<void>} refresh Reads it again.
 * @property {(body: object) => Promise<Api.Status>} amend Sends `PATCH /orders`.
 * @property {Shelf<Draft>} drafts
 * @property {Shelf<Draft>} receipts What the server made of each order that was sent.
 * @property {() => void} onUpdate
 * @property {() => Promise<void>} [wait]
 */

/** @type {(orders: Values[] | undefined, ship: string) => Order} */
export const orderIn = (orders, ship) =>
  /** @type {Order | undefined} */ (orders?.find((order) => order.ship === ship)) ?? { ship };

/** @type {(status: Api.Status, draft: Draft) => Order} What the server holds for its ship. */
const heldIn = ({ orders }, { side, order }) => orderIn(orders[side]?.orders, order.ship);

/** @type {(one: Draft, other: Draft) => boolean} */
export const replaces = (one, other) =>
  one.turn === other.turn && one.order.ship === other.order.ship;

/** @param {Order} order */
export const isBlank = (order) => Object.keys(order).every((key) => ["ship", "turn"].includes(key));

/** @param {unknown} value Write it so that the order of its keys does not matter. */
const sorted = (value) =>
  JSON.stringify(value, (_, each) =>
    each?.constructor === Object ? Object.fromEntries(Object.entries(each).sort()) : each,
  );

/** @type {(one: Order, other: Order) => boolean} */
const saysTheSame = (one, other) => sorted({ ...one, turn: 0 }) === sorted({ ...other, turn: 0 });

/** @type {(battle: Battle, draft: Draft) => Battle} */
function withDraft(battle, { turn, side, order }) {
  const { status } = battle;
  if (turn !== status.turn + 1 || !status.orders[side]) return battle;
  const others = status.orders[side].orders.filter(({ ship }) => ship !== order.ship);
  const held = { ...status.orders[side], orders: [...others, order] };
  return { ...battle, status: { ...status, orders: { ...status.orders, [side]: held } } };
}

export class OrderBook {
  /** @type {Map<string, string>} Why the server would not take a draft, by the draft's id. */
  refusals = new Map();
  /** @type {WeakMap<Draft[], () => void>} What else Undo must do, by a step's changes. */
  #reverts = new WeakMap();
  #world;

  /** @param {Surroundings} world */
  constructor(world) {
    this.#world = world;
    /** @type {ChangeQueue<Battle, Draft>} */
    this.queue = new ChangeQueue({
      saved: world.battle(),
      apply: withDraft,
      invert: ({ status }, draft) => ({ ...draft, order: heldIn(status, draft) }),
      replaces,
      // One at a time, so that an order which is refused holds up no other.
      pick: (waiting) => waiting.filter((draft) => this.#isDue(draft)).slice(0, 1),
      send: async (drafts) =>
        (await this.#deliver(drafts[0].side, drafts)) ? world.battle() : null,
      shelf: world.drafts,
      onUpdate: world.onUpdate,
      wait: world.wait,
    });
  }

  get #turn() {
    return this.#world.battle().status.turn + 1;
  }

  /** Take in the battle as it was last read, and what other tabs have written. */
  receive() {
    const battle = this.#world.battle();
    if (battle.view !== this.queue.saved.view) this.refusals.clear();
    const recent = this.#receipts().filter(({ turn }) => turn >= battle.status.turn);
    if (recent.length < this.#receipts().length) this.#keepReceipts(recent);
    this.queue.receive(battle);
    return this.queue.flush();
  }

  /** @param {{side: string, name: string}} ship Its order as this seat shows it, sent or not. */
  orderOf({ side, name }) {
    return orderIn(this.queue.shown.status.orders[side]?.orders, name);
  }

  /** @param {string} side */
  unsent(side) {
    return this.queue.waiting.filter((draft) => draft.side === side && this.#fits(draft));
  }

  /** @type {(draft: Draft, lost?: string) => void} `lost` says what the new order takes away. */
  write(draft, lost) {
    this.writeAll([draft], lost);
  }

  /** @type {(drafts: Draft[], words?: string) => void} Write several as one step to undo. */
  writeAll(drafts, words) {
    const all = drafts.map((draft) => ({ ...draft, live: this.#isLive(draft.side) }));
    this.queue.add(all, { words });
  }

  /** @param {() => void} revert Have it called if the step just written is undone. */
  onUndo(revert) {
    this.#reverts.set(this.queue.undos[0].changes, revert);
  }

  /** Take back the last step. Its side may have become ready since, or ceased to be. */
  undo() {
    const changes = this.queue.undos[0]?.changes ?? [];
    for (const draft of changes) draft.live = this.#isLive(draft.side);
    this.queue.undo();
    this.#reverts.get(changes)?.();
  }

  /**
   * Send a side's drafts together, and with them whether it is `ready`. They never land in a
   * later turn. Resolves to the draft that was refused, if one was.
   * @type {(side: string, ready?: boolean) => Promise<KeptDraft | undefined>}
   */
  async send(side, ready) {
    const turn = this.#turn;
    await this.queue.flush();
    while (turn === this.#turn) {
      this.queue.receive();
      const drafts = ready === false ? [] : this.unsent(side);
      if (!drafts.length && ready === undefined) break;
      for (const { id } of drafts) this.refusals.delete(id);
      if (await this.#deliver(side, drafts, ready)) {
        this.queue.drop(drafts, this.#world.battle());
        break;
      }
      const refused = drafts.find(({ id }) => this.refusals.has(id));
      if (refused) return refused;
    }
    return undefined;
  }

  /** @param {KeptDraft[]} drafts Forget these, whether they were sent or not. */
  discard(drafts) {
    this.#keepReceipts(this.#receipts().filter(({ id }) => !drafts.some((each) => each.id === id)));
    this.queue.drop(drafts);
  }

  /** @param {string} side Every draft that it has for the coming turn, sent or not. */
  draftsOf(side) {
    const all = [...this.queue.waiting, ...this.#receipts()];
    return all.filter((draft) => draft.side === side && draft.turn === this.#turn);
  }

  /** List the drafts that will not be followed, each with the words that say why. */
  mishaps() {
    const { waiting } = this.queue;
    const sent = this.#receipts().filter((each) => !waiting.some((draft) => replaces(draft, each)));
    return [
      ...waiting.map((draft) => ({ draft, cause: this.#whyUnsent(draft) })),
      ...sent.map((draft) => ({ draft, cause: this.#whyReplaced(draft) })),
    ].filter(({ cause }) => cause);
  }

  /** @param {Draft} draft */
  #whyUnsent(draft) {
    const { turn, order } = draft;
    if (turn > this.#turn) return `Kept until turn ${turn}: the orders that you had not sent for`;
    if (turn === this.#turn) return this.#fits(draft) ? "" : "No longer yours to order:";
    const ran = this.#followed(draft);
    if (ran && saysTheSame(ran, order)) return "";
    return `Turn ${turn} ran without the orders that you had not sent for`;
  }

  /** @param {Draft} receipt */
  #whyReplaced(receipt) {
    const { turn, order } = receipt;
    const ran = this.#followed(receipt);
    if (ran && !same(ran, order))
      return `Turn ${turn} ran with someone else's orders in place of yours for`;
    const held = heldIn(this.#world.battle().status, receipt);
    const replaced = this.#fits(receipt) && !same(held, order);
    return replaced ? "Someone else has changed the orders that you sent for" : "";
  }

  /** @param {Draft} draft The order that its ship followed, if it is for the turn just played. */
  #followed({ turn, side, order }) {
    const { status, last_orders } = this.#world.battle();
    return turn === status.turn ? orderIn(last_orders[side], order.ship) : null;
  }

  /** @param {Draft} draft Whether it is for the coming turn, and for a ship that its side has. */
  #fits({ turn, side, order }) {
    const { status, view } = this.#world.battle();
    const isThere = view.ships.some(
      (ship) => ship.name === order.ship && ship.side === side && !ship.off_table,
    );
    // The view may be of an earlier turn.
    return turn === this.#turn && side in status.orders && (isThere || view.turn < status.turn);
  }

  /** @param {KeptDraft} draft */
  #isDue(draft) {
    const { locked } = this.#world.battle().status;
    return Boolean(draft.live) && !locked && this.#fits(draft) && !this.refusals.has(draft.id);
  }

  /** @param {string} side Once a side is ready its changes count at once. The referee's always do. */
  #isLive(side) {
    const { seat, sides, orders } = this.#world.battle().status;
    const isReady = sides.some(({ name, ready }) => name === side && ready);
    return seat === "referee" || (isReady && orders[side].source === "given");
  }

  /**
   * Send drafts once, and read the battle again. Resolves to whether the server took them.
   * @type {(side: string, drafts: KeptDraft[], ready?: boolean) => Promise<boolean>}
   */
  async #deliver(side, drafts, ready) {
    const { amend, battle, refresh } = this.#world;
    const orders = drafts.map(({ order }) => order);
    try {
      const status = await amend({ side, orders, ready, guard: battle().guards[side] });
      const others = this.#receipts().filter((each) => !drafts.some((it) => replaces(it, each)));
      // If sending them has run the turn, nobody can replace them now.
      const open = drafts.filter(({ turn }) => turn > status.turn);
      const receipts = open.map((draft) => ({ ...draft, order: heldIn(status, draft) }));
      this.#keepReceipts([...others, ...receipts]);
    } catch (error) {
      if (refusedWith(error, 409)) return refresh().then(() => false);
      const [fault] = refusedWith(error, 422) ? error.faults : [];
      const draft = fault && drafts[Number(fault.path[1] ?? 0)];
      if (!draft) throw error;
      this.refusals.set(draft.id, fault.message);
      this.#world.onUpdate();
      return false;
    }
    await refresh();
    return true;
  }

  #receipts() {
    return this.#world.receipts.read() ?? [];
  }

  /** @param {KeptDraft[]} receipts */
  #keepReceipts(receipts) {
    this.#world.receipts.write(receipts.length ? receipts : null);
  }
}
