// Small things that a whole evening at the table depends on.
import assert from "node:assert/strict";
import { test } from "../rig/site.js";
import { fromHome, launch, runTurn, sendOrders } from "../rig/steps.js";

const helpLeadsTo = (page, name) => page.at(".help").hasAttribute("href", `/manual/${name}`);

test("a lone ship with no profiles searches toward a bogey in two clicks", async (site) => {
  const { link, battle } = await site.lay("trader-1");
  await battle.edit({ ship: "Jackdaw", set: { bogey_to: ["Free traders"] } });
  const page = await site.open(link["Free traders"]);
  await page.at(".magazine").button("Bailiff").click();
  await page.press("Search toward Bogey 1");
  await sendOrders(page, 1);
  const [order] = await battle.orders("Free traders");
  assert.equal(order.launch[0].any, true);
});

test("a salvo that cannot disable its target shows the damage that it does", async (site) => {
  const page = await site.open((await site.lay("drive-hit")).link.referee);
  await launch(page, "Linnet", "Thorn", "Gannet");
  await page.at("table.likely").contains(/0%mean damage [1-9]/);
});

test("the referee hears the news in any pane, and Help follows the pane", async (site) => {
  const page = await site.open((await site.begin("duel")).link.referee);
  await page.openTab("Seats");
  await helpLeadsTo(page, "refereeing.md");
  await runTurn(page, 1);
  await page.text("Missiles of Blue").isShown();
  await page.openTab("Orders");
  await helpLeadsTo(page, "table.md");
});

test("Help leads to the guide when playing beside a map", async (site) => {
  const page = await site.open((await site.lay("own-map")).link.referee);
  await helpLeadsTo(page, "guides/your-own-map.md");
});

test("the map is said to be old during a roll, and the focus stays in the panel", async (site) => {
  const { link } = await site.begin("sitting duck", { real_dice: ["referee"] });
  const page = await site.open(link.referee);
  await page.press("Run turn 1");
  await page.text("The map is as it was before turn 1.").isShown();
  const faces = page.field("What you rolled");
  await faces.isFocused();
  // The attack misses, so no other roll follows.
  await faces.fill("20");
  await page.key("Enter");
  await page.button("Run turn 2").isFocused();
});

test("Next battle opens at once, and can be closed before its answer comes", async (site) => {
  const { link, battle } = await site.lay("first-shot");
  await battle.play_out();
  const page = await site.open(link.referee);
  const answer = page.hold(/\/next\?/);
  await page.press("Next battle from this one");
  await page.dialog("Next battle").press("Close");
  await answer.release();
  await page.dialog().hasCount(0);
});

test("beside a map, no hit is folded away", async (site) => {
  const { link, battle } = await site.lay("tape-measure");
  const [ship, target] = (await battle.view()).ships;
  const [missile] = Object.keys(ship.sheet.magazine);
  await battle.edit({ ship: ship.name, set: { magazine: { [missile]: 8 } } });
  const launch = [{ missile, target: target.name, count: 8 }];
  await battle.give_orders(ship.side, [{ ship: ship.name, launch }]);
  const hits = async () => (await battle.view()).events.filter(({ kind }) => kind === "damage");
  while (!(await hits()).length) await battle.run_turn();
  assert.ok((await hits()).length > 4);
  const page = await site.open(link.referee);
  await page.at("#news > p", "Damage to").hasCount((await hits()).length);
});

test("someone who played alone is not asked to reveal what they are shown", async (site) => {
  const page = await fromHome(site, "first-shot", "Play Blue");
  await runTurn(page, 1);
  await page.press("No more orders");
  await page.button("Play on").isShown();
  await page.button("Reveal all…").hasCount(0);
});

test("a referee with a form open is told who follows a script, the news, and what Undo takes", async (site) => {
  const { link, battle } = await site.begin("duel");
  const page = await site.open(link.referee);
  await page.openTab("Referee");
  await page.press("Who wins from here?");
  await page.dialog().contains("will follow the scenario's written orders");
  await page.press("Close");
  await page.press("+ Add a ship");
  await runTurn(page, 1);
  await page.text("Missiles of Blue").isShown();
  await battle.play_out();
  await page.press("Undo the turns played out");
  await page.button("Undo turn 1").isShown();
});
