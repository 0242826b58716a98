// Writing orders at the table: nothing is sent that was not meant, and no work goes unannounced.
import assert from "node:assert/strict";
import { exactly } from "../rig/part.js";
import { test } from "../rig/site.js";
import { chooseShip, launch, runTurn, sendOrders, view } from "../rig/steps.js";
import { becomes } from "../rig/waiting.js";

const SALVOES = [
  { missile: "Sunrise", target: "Iron Margin" },
  { missile: "Needle", target: "Iron Margin", count: 2 },
];

const launches = (battle) => async () =>
  (await battle.orders("Blue")).flatMap((order) => order.launch ?? []);

test("a move is pointed, and a draft survives a reload and a restart", async (site) => {
  const { link, battle } = await site.lay("convoy");
  const page = await site.open(link.Raiders);
  await launch(page, "Night Tariff", "Stalker", "Amber Moon");
  await page.text("Memory slots: 1 of 10").isShown();
  await page.field("Extended profile").tick();
  await page.text("Memory slots: 2 of 10").isShown();
  await page.pointAt(await site.place("tne", "0608"));
  await page.text("Thrust: 2 of 3").isShown();

  await page.reload();
  await page.field("Extended profile").isChecked();
  await site.stop();
  await page.text("Reconnecting").isShown();
  await site.start();
  await page.text("Reconnecting").isHidden();
  await sendOrders(page, 1);
  const salvo = { missile: "Stalker", target: "Amber Moon", extended: true };
  assert.deepEqual(await battle.orders("Raiders"), [
    { turn: 1, ship: "Night Tariff", burn: { 12: 2 }, launch: [salvo] },
  ]);
});

test("a lost missile is told to coast by typing a burn of nothing", async (site) => {
  const { link, battle } = await site.begin("outrun");
  await battle.run_turn();
  const page = await site.open(link.Red);
  await page.fold("More orders").click();
  const steer = page.at(".field", "Steer a missile");
  await steer.button("Add").click();
  await steer.group("Burn").field("12").fill("0");
  await sendOrders(page, 2);
  assert.deepEqual((await battle.orders("Red"))[0].steer, [{ missile: "Dart 1", burn: {} }]);
});

test("a fault is shown beside its field, and holds up the turn", async (site) => {
  const { link, battle } = await site.lay("duel");
  const page = await site.open(link.referee);
  const burn = page.at(".field", "Burn (g)");
  await burn.field("across").fill("9");
  await burn.field("down").focus();
  await burn.at(".fault").contains("That is 9 g, and Resolute has 3 g.");
  await burn.field("down").isFocused();
  await page.press("Run turn 1");
  await page.at(".toast").contains("Resolute: That is 9 g");
  assert.equal((await battle.status()).turn, 0);
  await burn.field("across").fill("2");
  await runTurn(page, 1);
  assert.deepEqual((await battle.view()).ships[0].at, [6, 1]);
});

test("pointing and clicking never ask for more thrust than there is", async (site) => {
  const { link, battle } = await site.lay("duel");
  await battle.edit({ ship: "Iron Margin", set: { thrust: 0 } });
  const page = await site.open(link.referee);
  await launch(page, "Resolute", "Sunrise", "Iron Margin");
  await page.text("Guidance and timing").click();
  await page.press("Point on the map: First burn (g)");
  await page.pointAtCounter("Iron Margin");
  await page.at('[data-focus="launch.0.burn.0"]').hasValue(/./);
  await page.at(".launch .forecast").first.isShown();
  await page.at(".fault").hasCount(0);

  await view(page).choose("Red");
  await page.text("Thrust: 0 of 0").isShown();
  await page.text("outlined in green").isHidden();
  await view(page).choose("Blue");
  await page.text("outlined in green").isShown();
  await page.pointAtCounter("Iron Margin");
  await page.at("#inspected").contains("Iron Margin");
  await page.key("Escape");
  await page.at("#inspected").hasText("");
  await page.pointAtCounter("Iron Margin");
  await page.at("#inspected").contains("Iron Margin");
  page.requests.length = 0;
  const [x, y] = (await battle.view()).ships[1].xy;
  await page.pointAt([x - 20, y - 20]);
  await page.at("#inspected").hasText("");
  await runTurn(page, 1);
  assert.ok(!page.requests.some((address) => address.endsWith("/steer")));
});

test("a missile sent toward a planet seeks the classes on file", async (site) => {
  const { link, battle } = await site.lay("ambush");
  const page = await site.open(link.Traders);
  await page.press("Vigil");
  const terrier = page.at(".magazine").button("Terrier");
  await terrier.click();
  await page.pointAt((await battle.view()).landmarks[0].xy);
  await page.at(".launch .forecast").contains("Reaches no known ship");
  await terrier.click();
  await page.press("Search toward Tamber");
  await page.field(exactly("How many")).hasValue("2");
  await sendOrders(page, 1);
  const [order, ...others] = await battle.orders("Traders");
  const salvoes = order.launch.map(({ count, seek, toward }) => [count, seek, toward]);
  assert.deepEqual([salvoes, others], [[[2, ["Corsair"], "2010"]], []]);
});

test("a controlled missile is sent straight at a bogey, and another searches", async (site) => {
  const { link, battle } = await site.begin("hidden prey");
  await battle.edit({ ship: "Prey", set: { bogey_to: "Red" } });
  const page = await site.open(link.Red);
  await page.at(".magazine").button("Dart").click();
  await page.at(".targets .target").hasTexts(["Search toward Bogey 1"]);
  await page.at(".magazine").button("Lance").click();
  await page.press("Bogey 1");
  await sendOrders(page, 1);
  const [order] = await battle.orders("Red");
  assert.deepEqual(order.launch, [{ missile: "Lance", target: "Bogey 1" }]);
});

test("a companion's turn is typed with an inch mark, and launched with two keys", async (site) => {
  const { link, battle } = await site.lay("tape-measure");
  const page = await site.open(link.referee);
  const missile = page.at(".magazine button");
  await missile.focus();
  await page.key("Enter");
  await page.at(".tile.target").isFocused();
  await page.key("Escape");
  await missile.isFocused();
  await page.key("Enter");
  await page.key("Enter");
  await page.at(".launch").hasCount(1);
  await page.field("Resolute: Bearing").enter("3");
  await page.field("Resolute: Inches").enter('4½"');
  await becomes(async () => (await battle.orders("Blue")).map(({ speed }) => speed), [4.5]);
});

test("a double click removes one salvo, and Undo brings it back after an outage", async (site) => {
  const { link, battle } = await site.lay("duel");
  await battle.amend_orders("Blue", [{ ship: "Resolute", launch: SALVOES }]);
  const page = await site.open(link.referee);
  await page.at(".launch .forecast").first.isShown();
  await site.stop();
  await page.button(exactly("Remove")).first.doubleClick();
  await page.at(".launch").hasCount(1);
  await page.at("#removal").contains("Resolute's orders: 1 × Sunrise at Iron Margin");
  await page.at("#warnings").hasText("Not sent yet: the orders for Resolute.");
  await site.start();
  await becomes(launches(battle), SALVOES.slice(1));
  await page.press("Undo");
  await becomes(launches(battle), SALVOES);
  await page.at("#warnings").hasText("");

  await page.press("Clear this ship's orders");
  await becomes(launches(battle), []);
  await page.press("Undo");
  await becomes(launches(battle), SALVOES);

  await battle.set_captain("Blue", "computer");
  await battle.amend_orders("Blue", [{ ship: "Resolute", launch: SALVOES, burn: [1, 0] }]);
  await chooseShip(page, "Resolute");
  // A page that has not yet seen these orders may not withdraw them.
  await page.at('[data-focus="burn.0"]').hasValue("1");
  await page.press("Leave this turn to the computer");
  await page.at("#removal").contains("Removed the orders for Resolute.");
  assert.deepEqual(await launches(battle)(), []);
  await page.press("Undo");
  await becomes(launches(battle), SALVOES);
});

test("Suggest straight after typing says what it replaced, and is undone", async (site) => {
  const { link, battle } = await site.lay("duel");
  const page = await site.open(link.referee);
  await launch(page, "Resolute", "Sprinter", "Iron Margin");
  await page.at('[data-focus="launch.0.count"]').fill("2");
  await page.press("Suggest a salvo");
  await page.at("#removal").contains("2 × Sprinter at Iron Margin");
  await page.text("to disable Iron Margin").isShown();
  await page.press("Undo");
  await becomes(launches(battle), [{ missile: "Sprinter", target: "Iron Margin", count: 2 }]);
});

test("a player is told when the turn ran on a partner's order for the same ship", async (site) => {
  const { link, battle } = await site.lay("duel");
  const before = await site.open(link.Blue);
  await launch(before, "Resolute", "Sunrise", "Iron Margin");
  await sendOrders(before, 1);
  const { url, browser } = before;
  before.close();
  await battle.amend_orders("Blue", [{ ship: "Resolute", burn: [1, 0] }]);
  await battle.run_turn();
  const page = await browser.open(url);
  const warning = "Turn 1 ran with someone else's orders in place of yours for Resolute.";
  await page.at("#warnings").contains(warning);
  await page.press("Dismiss");
  await page.at("#warnings").hasText("");
});

test("a page recovers from a zoom and a choice made while the server was stopped", async (site) => {
  const { link, battle } = await site.lay("convoy");
  const page = await site.open(link.referee);
  await page.at(".magazine").isShown();
  const scale = await page.at("svg.map").read((map) => map.dataset.scale);
  await site.stop();
  await page.press("Zoom in");
  await chooseShip(page, "Warden");
  await page.at(".magazine").hasCount(0);
  await site.start();
  await page.at(`svg.map:not(.moving):not([data-scale="${scale}"])`).hasCount(1);
  await page.press("More: Evade");
  await page.at(".fleet .ordered").hasCount(1);
  await runTurn(page, 1);
  await battle.undo();
  assert.deepEqual(await battle.orders("Convoy"), [{ turn: 1, ship: "Warden", evade: 2 }]);
});

test("the first release's unsent orders are taken in once, and replace no newer ones", async (site) => {
  const { link, battle } = await site.lay("duel");
  await battle.run_turn();
  const page = await site.open(link.Blue);
  await page.showsTurn(1);
  const { storage } = page.browser;
  async function leave(turn, burn) {
    const orders = [["Resolute", { ship: "Resolute", burn }]];
    storage.set(`/api${link.Blue}/Blue`, JSON.stringify({ turn, orders }));
    await page.reload();
  }
  await leave(1, [1, 0]);
  await page.field("across").first.hasValue("1");
  await leave(1, [0, 2]);
  await page.field("across").first.hasValue("1");
  assert.deepEqual(await battle.orders("Blue"), []);
  assert.ok(![...storage.keys()].some((key) => key.startsWith("/api/")));
  await sendOrders(page, 2);
  assert.deepEqual(await battle.orders("Blue"), [{ turn: 2, ship: "Resolute", burn: [1, 0] }]);

  await leave(0, [0, 1]);
  await page.text("Turn 1 ran without the orders that you had not sent").isShown();
});

test("the last release's drafts, sent orders and one-screen setting are taken in", async (site) => {
  const { link, battle } = await site.lay("convoy");
  await battle.set_auto_turn(true);
  const page = await site.open(link.Convoy);
  await page.showsTurn(0);
  const unsent = { turn: 1, side: "Convoy", order: { ship: "Warden", burn: { 12: 1 } } };
  const order = { ship: "Amber Moon", burn: { 6: 1 } };
  const sent = { turn: 1, side: "Convoy", order, held: { turn: 1, ...order } };
  page.browser.storage.set(`birdsaway-drafts-${link.Convoy}`, JSON.stringify([unsent, sent]));
  page.browser.storage.set(`birdsaway-one-screen-${link.Convoy.split("/")[2]}`, "true");
  await page.reload();
  await page.at("#warnings").contains("that you sent for Amber Moon");
  await sendOrders(page, 1);
  assert.deepEqual(await battle.orders("Convoy"), [{ turn: 1, ...unsent.order }]);
  await page.goto(link.referee);
  await page.dialog("Pass the screen to Raiders").isShown();
  assert.ok((await battle.status()).one_screen);
});
