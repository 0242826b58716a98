import assert from "node:assert/strict";
import { test } from "node:test";
import { entriesLost } from "../../src/birdsaway/web/static/table/losses.js";
import { ILLEGAL, Network, Server, SHIPS, seeded, Tab } from "./table-model.js";

function sit(seat = "Blue") {
  const [server, network] = [new Server(seat), new Network()];
  const tab = new Tab(server, network);
  const settle = async (work) => (await Promise.all([work, network.drain()]))[0];
  return { server, network, tab, settle };
}

const burnOf = (orders, ship) => orders.find((order) => order.ship === ship)?.burn;

test("a player's orders wait for Send, and after it go by themselves", async () => {
  const { server, tab, settle } = sit();
  await settle(tab.write("Resolute", 1));
  assert.deepEqual([tab.shows("Resolute"), server.orders], [1, []]);
  await settle(tab.book.send("Blue", true));
  await settle(tab.write("Consort", 2));
  assert.deepEqual(
    server.orders.map(({ burn }) => burn),
    [1, 2],
  );
  assert.deepEqual([server.ready, tab.book.unsent("Blue")], [true, []]);
});

test("two players of one side keep each other's orders", async () => {
  const { server, network, tab, settle } = sit();
  const partner = new Tab(server, network);
  tab.write("Resolute", 1);
  partner.write("Consort", 2);
  for (const each of [partner, tab]) await settle(each.book.send("Blue", true));
  assert.deepEqual(
    server.orders.map(({ ship }) => ship),
    ["Consort", "Resolute"],
  );
});

test("a player is told of orders that missed the turn, but not of those that ran it", async () => {
  const { server, tab, settle } = sit();
  server.runsWhenReady = true;
  tab.write("Resolute", 1);
  await settle(tab.book.send("Blue", true));
  assert.deepEqual([server.turn, tab.shows("Resolute"), tab.warnings()], [1, undefined, []]);
  tab.write("Resolute", 2);
  server.runTurn();
  await settle(tab.book.send("Blue", true));
  assert.deepEqual(tab.warnings(), [
    "Turn 2 ran without the orders that you had not sent for Resolute",
  ]);
  assert.deepEqual([server.turn, server.orders], [2, []]);
});

test("orders that ran the turn are not missed when the answer is lost", async () => {
  const { server, network, tab, settle } = sit();
  server.runsWhenReady = true;
  tab.write("Resolute", 1);
  network.losesAnswer = () => true;
  await assert.rejects(settle(tab.book.send("Blue", true)), { status: 0 });
  network.losesAnswer = () => false;
  await settle(tab.refresh());
  assert.deepEqual([server.turn, tab.warnings()], [1, []]);
});

test("a player is told when a partner replaces an order, and when the turn runs on it", async () => {
  const { server, tab, settle } = sit();
  tab.write("Resolute", 1);
  await settle(tab.book.send("Blue", true));
  server.hold({ ship: "Resolute", burn: 2 });
  await settle(tab.refresh());
  assert.equal(tab.shows("Resolute"), 2);
  assert.deepEqual(tab.warnings(), [
    "Someone else has changed the orders that you sent for Resolute",
  ]);
  server.runTurn();
  await settle(tab.refresh());
  assert.deepEqual(tab.warnings(), [
    "Turn 1 ran with someone else's orders in place of yours for Resolute",
  ]);
  tab.book.discard(tab.book.mishaps().map(({ draft }) => draft));
  assert.deepEqual(tab.warnings(), []);
});

test("a refused order stays on show with its reason, and holds up no other", async () => {
  const { server, tab, settle } = sit("referee");
  tab.write("Resolute", ILLEGAL);
  await settle(tab.write("Consort", 2));
  assert.deepEqual([tab.shows("Resolute"), burnOf(server.orders, "Consort")], [ILLEGAL, 2]);
  const refused = await settle(tab.book.send("Blue"));
  assert.deepEqual(
    [refused.order.ship, tab.book.refusals.get(refused.id)],
    ["Resolute", "Too fast"],
  );
});

test("what a suggestion takes away is listed, and what it keeps is not", () => {
  const fields = [
    { key: "launch", kind: "list", label: "Launch" },
    { key: "program", kind: "list", label: "Program" },
  ];
  const salvo = { missile: "Dart", target: "Prey", count: 2 };
  const before = { launch: [salvo, salvo, { missile: "Barb" }], program: [{ missile: "Dart" }] };
  const lost = ["2 × Dart at Prey", "1 × Barb", "“Program” for Dart"];
  assert.deepEqual(entriesLost(fields, before, { launch: [salvo] }), lost);
});

/** Two tabs of one browser write at random, while the server stops and answers go astray. */
async function evening(seed) {
  const random = seeded(seed);
  const { server, network, tab } = sit(random.pick(["Blue", "referee"]));
  const tabs = [tab, new Tab(server, network, tab.shelves)];
  /** By "turn ship": every burn that was written or undone to, in order. */
  const written = new Map();
  const note = (turn, { ship, burn }) =>
    written.set(`${turn} ${ship}`, [...(written.get(`${turn} ${ship}`) ?? []), burn]);
  let burns = 0;
  function write(at, burn) {
    const ship = random.pick(SHIPS);
    at.write(ship, burn);
    note(at.battle.status.turn + 1, { ship, burn });
    assert.equal(at.shows(ship), burn);
  }
  const send = (at, ready) =>
    at.book.send("Blue", ready).catch((error) => assert.equal(error.status, 0));
  const steps = [
    (at) => write(at, ++burns),
    (at) => write(at, ++burns),
    (at) => write(at, undefined),
    (at) => {
      for (const { turn, order } of at.book.queue.undos[0]?.changes ?? []) note(turn, order);
      at.book.undo();
    },
    (at) => void [send(at, true), random.chance(0.5) && send(at, true)],
    (at) => void send(at, false),
    (at) => void at.refresh(),
    (at) => void at.book.receive(),
    (at) => {
      at.closed = true;
      tabs[tabs.indexOf(at)] = new Tab(server, network, at.shelves);
    },
    () => {
      network.isUp = random.chance(0.7);
    },
    () => random.chance(0.2) && server.runTurn(),
  ];
  network.losesAnswer = () => random.chance(0.15);
  for (let count = 0; count < 60; count++) {
    random.pick(steps)(random.pick(tabs));
    while (random.chance(0.65)) await network.step(random.pick(network.pending));
  }

  Object.assign(network, { isUp: true, losesAnswer: () => false });
  await network.drain();
  for (const job of [(at) => at.refresh(), (at) => send(at, true), (at) => at.refresh()])
    for (const at of tabs) await Promise.all([job(at), network.drain()]);

  for (const [key, history] of written) {
    const [turn, ship] = [Number(key.split(" ")[0]), key.split(" ")[1]];
    const taken = server.taken.filter((order) => order.turn === turn && order.ship === ship);
    // An older order never comes after a newer one. Sending the same one again changes nothing.
    let place = 0;
    for (const { burn } of taken) {
      place = history.indexOf(burn, place);
      assert.ok(place >= 0, `${key}: the server took ${burn} out of order`);
    }
    if (turn === server.turn + 1) assert.equal(burnOf(server.orders, ship), history.at(-1), key);
    else if (taken.at(-1)?.burn !== history.at(-1)) {
      const told = tabs[0]
        .warnings()
        .some((words) => new RegExp(`^Turn ${turn} ran without.* ${ship}`).test(words));
      assert.ok(told, `${key} was lost without a word`);
    }
  }
  for (const at of tabs) {
    assert.deepEqual(at.book.unsent("Blue"), []);
    for (const ship of SHIPS) assert.equal(at.shows(ship), burnOf(server.orders, ship));
  }
}

test("when all is quiet the screen equals the file, and nothing was lost or put out of order", async () => {
  const seeds = 300 * Math.max(1, Number(process.env.BIRDSAWAY_SWEEP ?? 1));
  for (let seed = 0; seed < seeds; seed++)
    await evening(seed).catch((error) => assert.fail(`Seed ${seed}: ${error.stack}`));
});
