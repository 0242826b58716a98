// Following a battle at the table: its dice, its choices, its end and its menu.
import assert from "node:assert/strict";
import { exactly } from "../rig/part.js";
import { test } from "../rig/site.js";
import { fromHome, launch, runTurn, upToQuestion } from "../rig/steps.js";
import { becomes } from "../rig/waiting.js";

const designsFired = (report, side) => [
  ...new Set(report.missiles.filter((each) => each.side === side).map(({ sheet }) => sheet.design)),
];

for (const [name, side, shot, enemy] of [
  ["dampers", "Blue", ["Lancer", "Lantern", "Bastion"], "Red"],
  ["convoy", "Raiders", ["Night Tariff", "Stalker", "Amber Moon"], "Convoy"],
])
  test(`the computer shoots back in ${name}`, async (site) => {
    const page = await fromHome(site, name, `Play ${side}`);
    await page.showsTurn(0);
    await launch(page, ...shot);
    for (const turn of [1, 2, 3]) await runTurn(page, turn);
    const report = await site.onlyBattle().report("referee");
    assert.deepEqual(designsFired(report, side), [shot[1]]);
    assert.notDeepEqual(designsFired(report, enemy), []);
  });

test("real dice are typed on the roller's screen", async (site) => {
  const { link } = await site.begin("range", { real_dice: ["Red"] });
  const [referee, blue, red] = await site.openAll(link.referee, link.Blue, link.Red);
  await referee.press("Run turn 1");
  await blue.text("is under way").isShown();
  const faces = red.field("What you rolled");
  await faces.fill("21");
  await red.key("Enter");
  await red.at(".roll .fault").isShown();
  await faces.fill("7");
  await red.key("Enter");
  await faces.hasValue("");
  await red.press("Roll the rest of the turn");
  await blue.openTab("Log");
  await blue.at(".log").contains("d20 (7)");
  await blue.button("Rule Y16").first.click();
  await blue.dialog().contains("our own ruling");
});

test("last turn's counters are not listed while dice are rolled", async (site) => {
  const { link, battle } = await site.begin("tape-measure", { real_dice: ["Blue"] });
  for (let turn = 1; turn <= 3; turn++) await battle.run_turn();
  const page = await site.open(link.referee);
  await page.at(".counters").isShown();
  await page.press("Run turn 4");
  await page.field("What you rolled").isShown();
  await page.at(".counters").hasCount(0);
});

test("a side asks for its guns, and points at the missile to take", async (site) => {
  const { link, battle } = await site.begin("two at a laser");
  const page = await site.open(link.Blue, { phone: true });
  const choices = Object.fromEntries((await battle.status("Blue")).choices);
  await page.press("Menu");
  await page.field(choices.defence).tick();
  await page.key("Escape");
  const [gun, ...others] = (await battle.run_turn()).question.items;
  assert.deepEqual(others, []);
  const chosen = page.button("Remove Contact");
  for (const _ of gun.default.fire_at) await chosen.first.click();
  await chosen.hasCount(0);
  await page.pointAtCounter(gun.targets[0]);
  await chosen.hasCount(2);
  await page.at("#next .go").click();
  await page.tab("Orders").isShown();
  await page.showsTurn(1);
  assert.ok((await battle.view("Blue")).events.some(({ facts }) => facts.from_xy));
});

test("the map goes to where a lost missile can move", async (site) => {
  const settings = { seed: 2, ask: { Pirates: ["steer"] } };
  const { link, battle } = await site.begin("barb at Marigold", settings);
  for (const at of ["1011", "2120"]) {
    await battle.edit({ ship: "Marigold", set: { at } });
    await battle.run_turn();
  }
  const [item, ...others] = (await battle.run_turn()).question.items;
  assert.deepEqual(others, []);
  const page = await site.open(link.referee);
  await becomes(() => page.isOnMap(item.coast_xy), true);
  const traders = await site.open(link.Traders);
  await traders.at("#next").contains("Turn 3 is under way.");
});

test("the defender's map closes in on a missile whose thrust it does not know", async (site) => {
  const settings = { seed: 2, ask: { Blue: ["steer"] } };
  const { link, battle } = await site.begin("outrun and watched", settings);
  assert.equal((await upToQuestion(battle)).items[0].most_burn, 50);
  const page = await site.open(link.Blue);
  // Thirty pixels or more to a hex.
  await page.at("svg.map:not(.moving)").hasAttribute("data-scale", /^[3-9]\d\./);
});

test("a solo player is told of a slow turn, and gets every sheet at the end", async (site) => {
  const { link, battle } = await site.lay("range");
  await battle.set_captain("Red", "veteran");
  const page = await site.open(`${link.referee}?as=Blue`);
  const turn = page.hold(/\/turn$/);
  await page.press("Run turn 1");
  await page.at("#working").hasText("The computer is thinking…");
  await turn.release();
  await page.showsTurn(1);
  await page.at("#working").isHidden();
  await page.press("After action");
  await page.at("dialog section h2").hasTexts(["Blue", "Red"]);
});

test("a tick that is refused goes back, and a proxy's refusal is named", async (site) => {
  const { link, battle } = await site.lay("duel");
  const page = await site.open(link.Blue);
  page.route(/\/ask$/, () => new Response("<h1>Too large</h1>", { status: 413 }));
  await page.press("Menu");
  const tick = page.field(Object.fromEntries((await battle.status("Blue")).choices).defence);
  await tick.click();
  await page.at(".toast").contains(/proxy.*too large/);
  await tick.isChecked(false);
});

test("the menu is not offered until the battle has come", async (site) => {
  const page = await site.open((await site.begin("duel")).link.Blue);
  await page.showsTurn(0);
  const battle = page.hold(/drawn=-1/);
  await page.reload();
  await battle.made();
  await page.button("Menu").isEnabled(false);
  await battle.release();
  await page.press("Menu");
  await page.dialog().contains("Read the rules");
});

test("the rules state the figures in force at a table", async (site) => {
  const { link } = await site.begin(`${await site.text("duel")}\n[house_rules]\necm.turns = 9`);
  const page = await site.open(link.Blue);
  await page.press("House rules");
  await page.press("Read the rules");
  await page.dialog("Rules").button("Rule Y14").click();
  await page.dialog("Y14").contains("for 9 turns");
});

test("a file is played to its end and beyond", async (site) => {
  const page = await site.asHost();
  const text = (await site.text("range")).replace(/turns = \d+/, "turns = 1");
  await page.at('input[aria-label="Open a scenario file"]').upload(text);
  await page.button("Play Blue").click();

  const burn = page.at(".field", "Burn (g)");
  await burn.field("across").fill("-1");
  await page.key("Control+Enter");
  await page.at("#pane").contains("The battle is over.");
  const replay = await page.download(() => page.link("Save the replay").click());
  assert.equal(replay.name, "firing-range-referee-turn-1.html");
  assert.ok(replay.text.includes("Tender burns [−1, 0]"));

  await page.press("Play on");
  await burn.isShown();
  await page.openTab("Referee");
  await page.press("Undo turn 1");
  await page.press("Run turn 1");
  await page.button("Play on").isShown();
});

test("the end of one battle offers the next", async (site) => {
  const page = await site.asHost();
  await page.text("Long Odds 1: the ambush").click();
  await page.button("Play Free traders").click();
  await page.button("Run turn 1").isShown();
  await page.press("Run turn 1");
  await page.button("Run turn 2").isShown();
  await page.press("No more orders");
  await page.press("On to the next battle");
  const [going, staying] = ["Goes on", "Left behind"].map((name) => page.named("section", name));
  await going.contains("Long Odds · Free traders");
  await staying.contains("Jackdaw · No ship of Wreckers goes on");
  await page.field("Jackdaw").tick();
  await going.contains("Jackdaw");
  await page.field("Jackdaw").tick(false);
  await going.lacks("Jackdaw");
  await page.press("Play it");
  await page.button("Play Free traders").click();
  await page.button("Run turn 1").isShown();
  await becomes(() => page.title.includes("Long Odds 2"), true);
  await page.at("svg.map").contains("Due Notice");
});

test("the end takes no stray Enter, and playing on reaches every screen", async (site) => {
  const { link } = await site.begin("duel", { changes: { turns: 1 } });
  const [referee, blue] = await site.openAll(link.referee, link.Blue);
  await referee.group(exactly("Burn (g)")).field("across").fill("1");
  await referee.key("Control+Enter");
  await referee.at("#next :focus .result").isShown();
  const verdict = await referee.at(".result").words();
  for (const key of ["Enter", "Enter", "Control+Enter"]) await referee.key(key);
  await blue.press("Play on");
  await referee.press("Run turn 2");
  await blue.at(".later").contains("After playing on to turn 2");
  await blue.at(".result").hasText(verdict);
});
