// Playing on one screen, in turns.
import assert from "node:assert/strict";
import { named, test } from "../rig/site.js";
import { fromHome, upToQuestion, view } from "../rig/steps.js";
import { becomes } from "../rig/waiting.js";

const IN_TURNS = "Take turns on this screen";

/** Take the screen, and wait until it is uncovered. */
async function passTo(page, side) {
  const cover = page.dialog(`Pass the screen to ${side}`);
  await cover.press(`Play ${side}`);
  await cover.hasCount(0);
}

test("a slow sheet never opens over the next player's turn", async (site) => {
  const page = await fromHome(site, "ambush", IN_TURNS);
  await passTo(page, "Traders");
  await page.tab("Orders").isFocused();
  const sheet = page.hold(/\/chat\?/);
  await page.openTab("Log");
  await page.press("Copy for chat");
  await page.dialog("For the chat").press("Close");
  await page.press("Send orders for turn 1");
  await sheet.release();
  await passTo(page, "Pirates");
  await page.dialog().hasCount(0);
});

test("the log's filter does not keep the last player's words", async (site) => {
  const { link, battle } = await site.begin("fleet-action");
  await battle.run_turn();
  const sides = (await battle.run_turn()).sides.map(({ name }) => name);
  const captains = Object.fromEntries(sides.map((side) => [side, null]));
  await battle.configure(named({ captains, auto_turn: true, one_screen: true }));
  const page = await site.open(link.referee);
  for (const side of sides) {
    await passTo(page, side);
    await page.openTab("Log");
    await page.field("Only lines with").hasValue("");
    await page.field("Only lines with").fill("Maul");
    if (side !== sides.at(-1)) await page.press("Send orders for turn 3");
  }
});

test("a half-made answer outlasts a reload, and dice go to their roller", async (site) => {
  const { link, battle } = await site.begin("four at a gun", { ask: { Blue: ["attack"] } });
  const question = await upToQuestion(battle);
  await battle.undo();
  await battle.configure(named({ real_dice: { Red: true }, auto_turn: true }));
  await battle.run_turn();
  const page = await site.open(`${link.referee}#Seats`);
  await page.openTab("Seats");
  await page.field("The players take turns on this screen").tick();
  await page.openTab("Choice");
  const attack = page.field("Attack now").first;
  await attack.tick(false);
  await page.reload();
  await passTo(page, "Blue");
  await attack.isChecked(false);
  await page.press("Confirm this answer");
  await passTo(page, "Red");
  await page.field("What you rolled").isFocused();
  await page.press("Roll the rest of the turn");
  await becomes(async () => (await battle.status()).locked, false);
  const flying = (await battle.view()).missiles.filter(({ fate }) => !fate).map(({ name }) => name);
  assert.deepEqual(flying, [question.items[0].name]);
});

test("one player cannot end the battle without the other", async (site) => {
  const page = await fromHome(site, "duel", IN_TURNS);
  for (const side of ["Blue", "Red"]) {
    await passTo(page, side);
    await page.press("Send orders for turn 1");
  }
  await page.showsTurn(1);
  await page.press("No more orders");
  await passTo(page, "Blue");
  assert.equal((await site.onlyBattle().status()).turn, 1);
  await page.button("End the battle").hasCount(0);
  await page.press("No more orders");
  await page.at(".result").isShown();
});

test("nothing goes round the cover, even in a browser that keeps nothing", async (site) => {
  const { link, battle } = await site.lay("ambush");
  await battle.configure(named({ auto_turn: true, one_screen: true }));
  const page = await site.open(link.referee, { noStorage: true });
  await passTo(page, "Traders");
  for (const [seat, title] of Object.entries({ Pirates: "Pirates", Referee: "the referee" })) {
    await view(page).choose(seat);
    await view(page).hasValue("Shared screen");
    await page.lacks("Lamprey");
    await page.dialog(`Pass the screen to ${title}`).press("Go back");
    await view(page).hasValue("Traders");
  }
  await view(page).choose("Shared screen");
  await page.press("Pass the screen to Traders");
  await passTo(page, "Traders");
  await page.press("Send orders for turn 1");
  await passTo(page, "Pirates");

  // One press too many does not give away the next turn.
  for (const [index, key] of ["Enter", "Control+Enter"].entries()) {
    await battle.give_orders("Traders", []);
    await page.button(`Send orders for turn ${index + 1}`).focus();
    await page.key(key);
    await page.showsTurn(index + 1);
    await page.at("#next .go").isEnabled();
    await page.key(key);
    await page.at("#next .go").isEnabled();
    assert.equal((await battle.status()).sides[1].ready, false);
  }
});
