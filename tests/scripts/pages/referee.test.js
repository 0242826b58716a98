// The referee's own battles at the table: hidden ships, new sides, briefs, edits and endings.
import assert from "node:assert/strict";
import { exactly } from "../rig/part.js";
import { named, test } from "../rig/site.js";
import { chooseShip, runTurn, view } from "../rig/steps.js";
import { becomes, eventually } from "../rig/waiting.js";

async function editCounter(page, name) {
  await page.openTab("Referee");
  await page.field("Counter to change").choose(name);
}

test("a hidden ship becomes a bogey to search for, and is then revealed", async (site) => {
  const { link, battle } = await site.lay("ambush");
  const referee = await site.open(link.referee);
  const traders = await site.open(link.Traders, { who: "us", phone: true });
  await referee.openTab("Referee");
  await referee.text("Unseen by Traders.").isShown();
  await traders.at(".readiness > span").hasCount(1);

  await battle.edit({ ship: "Lamprey", set: { bogey_to: ["Traders"] } });
  await referee.text("A bogey to Traders.").isShown();
  await traders.at(".piece.bogey").isShown();
  await traders.at(".magazine button").first.click();
  await traders.pointAtCounter("Bogey 1");
  const [bogey] = (await battle.view("Traders")).bogeys;
  await traders.at('[data-focus="launch.0.toward"]').hasValue(bogey.at);
  assert.doesNotMatch(await site.sent("us"), /Lamprey|Pirates/);

  await referee.press("Reveal Lamprey");
  await traders.at(".piece.ship", "Lamprey").isShown();
  await traders.at(".readiness > span", "Pirates").at("svg").isShown();
  await referee.text("Hidden ships").isHidden();
});

test("someone who plays alone is not shown the side in hiding", async (site) => {
  const { link, battle } = await site.lay("ambush");
  await battle.set_captain("Pirates", "computer");
  const page = await site.open(`${link.referee}?as=Traders`);
  await page.at(".magazine").isShown();
  await page.lacks(/Lamprey|Pirates/);
});

test("the seats of a borrowed view name no unseen side", async (site) => {
  const { link } = await site.lay("ambush");
  const page = await site.open(`${link.referee}?as=Traders#Seats`);
  await page.field("Who commands Traders").isShown();
  await page.at(".panel").lacks("Pirates");
  await view(page).choose("Referee");
  await page.field("Who commands Pirates").isShown();
});

test("the referee brings in a side, briefs its captain and ends the battle", async (site) => {
  const { link, battle } = await site.lay("duel");
  const page = await site.open(link.referee);
  await page.openTab("Referee");
  await page.press("+ Add a ship");
  const typed = { Name: "Latecomer", Side: "Green", Place: "5, 40", Size: "20", Soak: "30" };
  for (const [label, text] of Object.entries(typed))
    await page.field(exactly(label)).first.fill(text);
  await page.press("Add");
  await page.openTab("Seats");
  await page.field("Who commands Green").choose("The computer: easy");
  await page.at(".readiness").contains("Green computer");

  await page.openTab("Orders");
  await chooseShip(page, "Latecomer");
  await page.press("Brief it…");
  await page.at("#pane form .is-form").button().first.click();
  await page.field("Hold fire").tick();
  await page.press("Apply");
  await becomes(async () => (await battle.view()).ships[2].sheet.brief?.hold_fire, true);

  await page.press("Run turn 1");
  await page.press("End the battle");
  await page.at(".result").isShown();
  await page.press("After action");
  await page.dialog().contains("Green");
  await page.key("Escape");
  await page.press("Undo the ending");
  await page.button("Run turn 2").isShown();
});

test("a ship that the referee has briefed attacks as it was told", async (site) => {
  const { link, battle } = await site.lay("convoy");
  const page = await site.open(link.referee);
  await editCounter(page, "Night Tariff");
  await page.at("form").fold("More").click();
  await page.press("Add: Brief for the computer");
  await page.field(exactly("Attack")).choose("Warden");
  await page.press("Apply");
  await page.at(".toast").hasText("The table is changed.");
  await battle.run_turn(named({ captains: { Raiders: "computer" } }));
  const told = (await battle.report("referee")).turns[0].events.map(({ text }) => text);
  assert.ok(told.includes("Night Tariff attacks Warden, as briefed."));
});

test("a turn asked for just after a change on the same screen waits for it", async (site) => {
  const { link, battle } = await site.lay("duel");
  const page = await site.open(`${link.referee}#Seats`);
  const tick = await page.field("Rolls the secret dice by hand").read();
  for (const control of [tick, await page.at("#next .go").read()]) control.click();
  await page.showsTurn(1);
  assert.ok((await battle.status()).referee_real_dice);
});

test("someone who plays alone is offered to play it out by what they can see", async (site) => {
  const { link, battle } = await site.lay("first-shot");
  await battle.set_captain("Red", "computer");
  for (const { name, sheet } of (await battle.view("Blue")).ships) {
    const empty = Object.keys(sheet.magazine ?? {}).map((design) => [design, 0]);
    if (empty.length)
      await battle.edit({ ship: name, set: { magazine: Object.fromEntries(empty) } });
  }
  assert.ok((await battle.run_turn()).decided);
  const page = await site.open(`${link.referee}?as=Blue`);
  await page.button("Run turn 2").isShown();
  await page.button("End the battle").hasCount(0);

  await battle.edit({ remove_ship: "Hulk" });
  await battle.edit({ ship: "Drone", set: { damage: 18 } });
  await page.text("Every enemy in sight is out of the fight.").isShown();
  await page.at(".readiness").lacks("not ready");
  await page.press("Play it out");
  await page.at(".result").isShown();
  await page.press("Menu");
  await page.link("JSON").last.hasAttribute("href", /as=Blue$/);
});

test("a side takes back No more orders, and the referee is asked before an early end", async (site) => {
  const { link, battle } = await site.begin("convoy");
  await battle.run_turn();
  const [raiders, referee] = [await site.open(link.Raiders), await site.open(link.referee)];
  const readiness = referee.at(".readiness");
  await raiders.press("No more orders");
  await readiness.contains("Raiders no more orders");
  await raiders.press("Take back");
  await readiness.lacks("no more orders");

  // An order that is written afterwards can still be sent.
  await raiders.press("No more orders");
  await readiness.contains("Raiders no more orders");
  await raiders.press("More: Evade");
  await raiders.press("Send orders for turn 2");
  await readiness.contains("Raiders ready");
  const evasions = (await battle.orders("Raiders")).map(({ evade }) => evade);
  assert.deepEqual(evasions, [2]);

  await referee.openTab("Referee");
  await referee.press("End the battle");
  await referee.dialog().contains("still in flight");
  await referee.press("Play it out");
  await raiders.at(".result").isShown();
  assert.ok((await battle.status()).turn > 1);
});

test("a melee is drawn again for the ship that is chosen", async (site) => {
  const { link, battle } = await site.begin("fleet-action");
  await battle.run_turn();
  await battle.run_turn();
  const page = await site.open(link.Crown);
  const chip = page.at(".fleet button[aria-pressed=false]").first;
  const focused = new RegExp(`/map.*focus=${await chip.at(".name").words()}`);
  await page.at("svg.crowded").isShown();
  const drawn = await page.answerTo(focused, () => chip.click());
  const unfocused = page.requests.find((each) => focused.test(each)).replace("focus=", "x=");
  assert.notDeepEqual(drawn, await (await page.browser.fetch(unfocused)).json());
});

test("an emptied velocity is zero", async (site) => {
  const { link, battle } = await site.lay("duel");
  const across = async () => (await battle.view()).ships[0].velocity[0];
  assert.notEqual(await across(), 0);
  const page = await site.open(link.referee);
  await editCounter(page, "Resolute");
  await page.press("Apply");
  await page.at(".toast").contains("nothing was changed");
  await page.group("Velocity").field("across").fill("");
  await page.press("Apply");
  await page.at(".toast").hasText("The table is changed.");
  assert.equal(await across(), 0);
});

test("the referee breaks and mends a system", async (site) => {
  const { link } = await site.begin("duel", { changes: { system_damage: true } });
  const page = await site.open(link.referee);
  for (const [action, count] of Object.entries({ Break: 1, Mend: 0 })) {
    await editCounter(page, "Resolute");
    await page.field(exactly(action)).choose("drive");
    await page.press("Apply");
    await page.openTab("Orders");
    await page.at("#pane").text("Damaged: drive.").hasCount(count);
  }
});

test("the referee hands a prize over in the edit form", async (site) => {
  const { link, battle } = await site.lay("convoy");
  const page = await site.open(link.referee);
  await editCounter(page, "Warden");
  await page.at("#pane summary", "More").last.click();
  await page.field(exactly("Side")).choose("Raiders");
  await page.press("Apply");
  const warden = async () => (await battle.view()).ships.find(({ name }) => name === "Warden");
  await becomes(async () => (await warden()).side, "Raiders");
});

test("a side leaves, surrenders and is reinforced", async (site) => {
  const { link, battle } = await site.begin("coming and going");
  const [blue, red] = [await site.open(link.Blue), await site.open(link.Red, { who: "red" })];
  await blue.at(".piece.ship", "Late").contains("due in turn 2");
  await blue.field("Leave the battle").tick();
  await chooseShip(blue, "Guard");
  await blue.text("More orders").click();
  await blue.field("Surrender").tick();
  await blue.press("Send orders for turn 1");
  await becomes(async () => (await battle.orders("Blue")).length, 2);

  const referee = await site.open(link.referee);
  await referee.press("Run turn 1");
  await red.showsTurn(1);
  await red.at(".piece.ship", "Hare").contains("left");
  await red.at(".piece.ship", "Guard").contains("surrendered");
  assert.doesNotMatch(await site.sent("red"), /\bLate\b/);
  await blue.showsTurn(1);
  await chooseShip(blue, "Late");
  await blue.at(".magazine").isShown();

  await referee.press("Run turn 2");
  await red.at(".piece.ship", "Late").isShown();
});

test("a host who plays a side resumes in it, and can replace a link", async (site) => {
  const { link, battle } = await site.lay("duel");
  await battle.set_auto_turn(true);
  const blue = await site.open(link.Blue);
  await blue.showsTurn(0);
  const host = await blue.browser.open(link.referee);
  await view(host).hasValue("Blue");
  await host.press("Send orders for turn 1");
  await blue.text("Waiting for the others").isShown();
  const elsewhere = await site.open(link.referee);
  await view(elsewhere).hasValue("Shared screen");

  await elsewhere.openTab("Seats");
  for (const seat of ["Blue", "referee"]) {
    const card = elsewhere.at(`[data-seat=${seat}]`);
    await card.text("Link and QR code").click();
    await card.button("New link").click();
    await elsewhere.press("Make a new link");
    const shown = card.field(`Link for ${seat}`);
    await eventually(async () => assert.notEqual(await shown.value(), site.url + link[seat]));
  }
  await blue.text("This link no longer opens a seat").isShown();
  const { referee } = await battle.tokens();
  await elsewhere.answerTo(new RegExp(`/${referee}\\?`), () => elsewhere.reload());
});

test("a side alone is shown secret rolls only once the battle is over", async (site) => {
  const settings = { changes: { turns: 3 }, real_dice: ["referee"] };
  const { link, battle } = await site.begin("sitting duck", settings);
  await battle.set_captain("Blue", "computer");
  const page = await site.open(link.referee);
  await view(page).hasValue("Red");
  await page.press("Run turn 1");
  await page.text("out of this view's sight").isShown();
  await page.lacks((await battle.status()).roll.purpose);
  await page.press("Roll the rest of the turn");
  await page.openTab("Log");
  await page.at(".log").contains("the roll is secret");
  await battle.set_real_dice("referee", false);
  await battle.run_turn();
  await battle.run_turn();
  await page.text("Revealed").isShown();
  await page.at("[type=range]").fill("1");
  await page.showsTurn(1);
  await page.at(".log").contains(/attacks Prey: .*d20/);
  await page.press("Play on");
  await page.at(".log").contains("the roll is secret");
});

test("the next turn is not offered until it would be run", async (site) => {
  const page = await site.open((await site.begin("duel")).link.referee);
  const turn = page.hold(/\/turn$/);
  await page.press("Run turn 1");
  await turn.send();
  await page.showsTurn(1);
  await page.button("Run turn 2").isEnabled(false);
  await turn.release();
  await runTurn(page, 2);
});

test("a half-filled form is kept while the referee looks at another counter", async (site) => {
  const page = await site.open((await site.lay("duel")).link.referee);
  await page.openTab("Referee");
  await page.press("+ Add a ship");
  await page.set("Name", "Newcomer");
  await page.pointAtCounter("Resolute");
  await page.set("Boxes marked", "+3");
  await page.press("+ Add a ship");
  await page.field(exactly("Name")).hasValue("Newcomer");
  await page.pointAtCounter("Resolute");
  await page.field(exactly("Boxes marked")).hasValue("+3");
  await page.press("Apply");
  await page.heading("Resolute").isHidden();
  await page.pointAtCounter("Resolute");
  await page.field(exactly("Boxes marked")).hasValue("");
});
