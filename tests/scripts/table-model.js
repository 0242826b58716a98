// A small server for one side's orders, and the tabs that talk to it over a network that fails.
import { Refused } from "../../src/birdsaway/web/static/requests.js";
import { OrderBook } from "../../src/birdsaway/web/static/table/order-book.js";

export const SHIPS = ["Resolute", "Consort"];
export const ILLEGAL = -1;

export function seeded(seed) {
  let state = seed;
  const random = () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state / 2 ** 32;
  };
  random();
  return {
    chance: (odds) => random() < odds,
    pick: (all) => all[Math.floor(random() * all.length)],
  };
}

export function memoryShelf() {
  let text = "null";
  return {
    read: () => JSON.parse(text),
    write(value) {
      text = JSON.stringify(value);
      return true;
    },
  };
}

export class Server {
  turn = 0;
  orders = [];
  last = [];
  ready = false;
  guard = 0;
  runsWhenReady = false;
  /** Every order that it took, in order. */
  taken = [];

  constructor(seat) {
    this.seat = seat;
  }

  status() {
    return structuredClone({
      seat: this.seat,
      turn: this.turn,
      locked: false,
      sides: [{ name: "Blue", ready: this.ready }],
      orders: { Blue: { source: this.guard ? "given" : "scenario", orders: this.orders } },
    });
  }

  battle() {
    return {
      status: this.status(),
      guards: { Blue: `${this.guard}` },
      last_orders: { Blue: structuredClone(this.last) },
      view: { turn: this.turn, ships: SHIPS.map((name) => ({ name, side: "Blue" })) },
    };
  }

  amend({ orders, ready, guard }) {
    if (guard !== `${this.guard}`) throw new Refused(409, [{ message: "Stale", path: [] }]);
    const illegal = orders.findIndex(({ burn }) => burn === ILLEGAL);
    if (illegal >= 0) throw new Refused(422, [{ message: "Too fast", path: ["orders", illegal] }]);
    for (const order of orders) this.hold(order);
    this.guard++;
    this.ready = ready ?? this.ready;
    if (this.ready && this.runsWhenReady) this.runTurn();
    return this.status();
  }

  hold(order) {
    const held = { ...order, turn: this.turn + 1 };
    this.orders = [...this.orders.filter(({ ship }) => ship !== order.ship), held];
    this.taken.push(held);
    this.guard++;
  }

  runTurn() {
    Object.assign(this, { last: this.orders, orders: [], ready: false });
    this.turn++;
    this.guard++;
  }
}

/** Requests, answers and pauses all wait here until the test lets them through. */
export class Network {
  pending = [];
  isUp = true;
  losesAnswer = () => false;

  hop = () => new Promise((resolve) => this.pending.push(resolve));

  async call(work) {
    const unanswered = new Refused(0, [{ message: "Not answering", path: [] }]);
    await this.hop();
    if (!this.isUp) throw unanswered;
    const answer = work();
    await this.hop();
    if (this.losesAnswer()) throw unanswered;
    return answer;
  }

  async step(next = this.pending[0]) {
    this.pending = this.pending.filter((each) => each !== next);
    next?.();
    await new Promise(setImmediate);
  }

  async drain() {
    do await this.step();
    while (this.pending.length);
  }
}

export class Tab {
  closed = false;
  #reading = Promise.resolve();

  constructor(server, network, shelves = { drafts: memoryShelf(), receipts: memoryShelf() }) {
    this.shelves = shelves;
    this.battle = server.battle();
    // A closed tab's requests still reach the server, but nothing comes back to it.
    const never = new Promise(() => {});
    const call = (work) => network.call(work).finally(() => this.closed && never);
    this.read = async () => {
      for (let battle; !battle; ) {
        battle = await call(() => server.battle()).catch(() => null);
        this.battle = battle ?? this.battle;
      }
      this.book.receive();
    };
    this.book = new OrderBook({
      ...shelves,
      battle: () => this.battle,
      refresh: () => this.refresh(),
      amend: (body) => (this.closed ? never : call(() => server.amend(body))),
      onUpdate() {},
      wait: network.hop,
    });
  }

  refresh() {
    this.#reading = this.#reading.then(this.read);
    return this.#reading;
  }

  write(ship, burn) {
    this.book.write({ turn: this.battle.status.turn + 1, side: "Blue", order: { ship, burn } });
  }

  shows(ship) {
    return this.book.orderOf({ side: "Blue", name: ship }).burn;
  }

  warnings() {
    return this.book.mishaps().map(({ cause, draft }) => `${cause} ${draft.order.ship}`);
  }
}
