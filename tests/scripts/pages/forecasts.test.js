// The forecast, Suggest and advice, in the order form.
import assert from "node:assert/strict";
import { exactly } from "../rig/part.js";
import { test } from "../rig/site.js";
import { launch, runTurn, view } from "../rig/steps.js";
import { becomes } from "../rig/waiting.js";

test("one key puts a suggested salvo in the order", async (site) => {
  const { link, battle } = await site.lay("first-shot");
  const page = await site.open(link.referee);
  await page.button("Suggest a salvo").focus();
  await page.field("Wanted chance").isHidden();
  await page.key("Enter");
  await page.at("[role=status]", "to disable").isShown();
  const target = await page.field("Target to suggest").value();
  await page.field(exactly("Target")).hasValue(target);
  const targets = async () => (await battle.orders("Blue")).map((order) => order.launch[0].target);
  await becomes(targets, [target]);
});

test("a contact's nearest approach is shown to its target", async (site) => {
  const page = await site.open((await site.lay("duel")).link.referee);
  await launch(page, "Resolute", "Sunrise", "Iron Margin");
  await runTurn(page, 1);
  await page.button("Iron Margin").first.click();
  await page.at("#outlook").contains(/Sunrise 1 .*Iron Margin in turn/);
  await view(page).choose("Red");
  await page.at("#outlook").contains(/Contact 1 .*Iron Margin in turn/);
});

test("a ship that is due is no part of the forecast of orders", async (site) => {
  const page = await site.open((await site.lay("trader-3")).link["Free traders"]);
  await page.pointAtCounter("Long Odds");
  await page.button("More: Evade").isShown();
  const forecast = await page.answerTo(/\/forecast$/, () => page.press("More: Evade"));
  assert.deepEqual(forecast.left_out, []);
});

test("a salvo of several turns is carried forward, through a reload and undoing", async (site) => {
  const { link, battle } = await site.begin("one launcher");
  const page = await site.open(link.referee);
  const pending = page.text("more will be filled in");
  const launches = async () =>
    (await battle.orders("Red")).map(({ turn, launch = [] }) => [turn, launch.length]);

  await page.press("Suggest a salvo");
  await pending.isShown();
  const whole = await pending.words();
  await becomes(launches, [[1, 1]]);
  await page.reload();
  await pending.hasText(whole);
  await page.press("Advise me");
  await page.at("#removal").contains("Filled in the advice");
  await pending.isHidden();
  await page.press("Undo");
  await pending.hasText(whole);
  await page.press("Suggest a salvo");
  const promise = page.at("[role=status]", "to disable");
  await promise.isShown();
  await page.press("Call them off");
  await page.at("#removal").contains("Called off the rest of Raider's salvo.");
  await pending.isHidden();
  await promise.isHidden();
  await page.press("Undo");
  await pending.hasText(whole);
  for (const time of ["first", "again"]) {
    await page.press("Run turn 1");
    if (time === "first") await page.at("#removal").contains("Added the next part of Raider's");
    await becomes(launches, [[2, 1]]);
    await battle.undo();
    await pending.hasText(whole);
  }
});

test("the referee sees who wins from here, and afterwards how the chances went", async (site) => {
  const { link, battle } = await site.begin("raid");
  const page = await site.open(link.referee);
  await page.openTab("Referee");
  await page.field("Players may ask for advice").click();
  await becomes(async () => (await battle.status()).advice, false);
  await page.press("Who wins from here?");
  await page.dialog().contains("Won by Red");
  await page.press("Close");
  await battle.play_out();
  await page.button("After action").first.click();
  await page.at(".chance-plot svg").contains("chance to win");
});

test("No more orders asks first while part of a salvo is still to be launched", async (site) => {
  const { link, battle } = await site.begin("one launcher");
  await battle.run_turn();
  const page = await site.open(link.Red);
  await page.press("Suggest a salvo");
  await page.text("more will be filled in").isShown();
  await page.press("No more orders");
  await page.dialog().contains("will not be launched");
  const hasStopped = async () =>
    (await battle.status()).sides.find(({ name }) => name === "Red").no_more_orders;
  assert.equal(await hasStopped(), false);
  await page.press("Launch no more");
  await becomes(hasStopped, true);
});

test("after Launch no more, the rest of the salvo stays in the magazine", async (site) => {
  const { link, battle } = await site.begin("one launcher");
  await battle.run_turn();
  const page = await site.open(`${link.referee}?as=Red`);
  await page.press("Suggest a salvo");
  await page.text("more will be filled in").isShown();
  await page.press("No more orders");
  await page.press("Launch no more");
  await page.text("You have no more orders.").isShown();
  await page.press("Run turn 2");
  await page.showsTurn(2);
  await page.button("Run turn 3").isShown();
  assert.deepEqual(await battle.orders("Red"), []);
});
