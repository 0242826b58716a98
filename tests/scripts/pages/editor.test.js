// Writing a scenario in the editor.
import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { exactly } from "../rig/part.js";
import { test } from "../rig/site.js";
import {
  downloaded,
  downloadedText,
  emptyTable,
  GAMES,
  giveName,
  openDraft,
  upload,
} from "../rig/steps.js";
import { becomes } from "../rig/waiting.js";

const list = (page, label) => page.field(label).where("list", (node) => node.options);

for (const rules of GAMES) {
  test(`from an empty table to a battle in ${rules}`, async (site) => {
    const page = await site.asHost("/editor");
    await emptyTable(page, rules);
    for (const [button, sample] of [
      ["Add the first ship", "Frigate"],
      ["Add an opposing side", "Courier"],
    ]) {
      await page.press(button);
      await page.at(`[data-sample="${sample}"]`).click();
      await page.heading(sample).isShown();
    }
    await page.press("Rename Courier");
    await giveName(page, "<b>Курьер</b>");
    await page.at("svg.map").contains("<b>Курьер</b>");
    await page.openTab("Battle");
    await page.set("Title", "First blood");
    await page.at(".captains").field(exactly("Red")).choose("The computer: easy");
    await page.press("Add: Victory conditions");
    await list(page, "If these are disabled").choose("<b>Курьер</b>");
    await page.field("Briefing").fill("Stop the mail.");
    await page.reload();

    const made = await downloaded(site, page);
    assert.deepEqual(
      [made.title, made.briefing, made.rules],
      ["First blood", "Stop the mail.", rules],
    );
    assert.deepEqual(made.captains, { Red: "reckless" });
    assert.deepEqual(made.victory, [{ side: "Blue", disable: ["<b>Курьер</b>"] }]);
    const designs = Object.keys(made.missiles).sort();
    assert.notDeepEqual(designs, []);
    assert.deepEqual(Object.keys(made.ships[0].magazine).sort(), designs);
    await page.press("Play");
    await page.button("Referee").click();
    await becomes(() => page.url.includes("/table/"), true);
    await page.heading("First blood").isShown();
  });

  test(`designs, magazines and orders are written in ${rules}`, async (site) => {
    const { page, before } = await openDraft(site, "/editor", rules);
    const [first, second] = Object.keys(before.missiles);
    await page.openTab("Missiles");
    await page.press(`Rename ${first}`);
    await giveName(page, second.toUpperCase());
    await page.dialog().contains("Another missile design is called");
    await giveName(page, "__proto__");
    await page.press("Copy __proto__");
    await page.heading("__proto__ 2").isShown();
    await page.field("Tech level").choose("11");
    await page.openTab("Ships");
    await page.group("Magazine").field("__proto__ 2").fill("1");
    await page.openTab("Orders");
    await page.field("Add an order").choose(before.ships[0].name);
    await page.set("Turn", "11");
    await page.press("Add: Launch missiles");
    await page.field(exactly("Missile")).choose("__proto__ 2");
    await list(page, "Target").first.choose(before.ships[1].name);
    await page.openTab("Missiles");
    await page.press(second);
    await page.press(`Remove ${second}`);
    await page.button(exactly(second)).hasCount(0);

    const made = await downloaded(site, page);
    assert.deepEqual(made.missiles["__proto__ 2"], { ...before.missiles[first], tl: 11 });
    const magazine = new Map(Object.entries(made.ships[0].magazine));
    assert.equal(magazine.get("__proto__"), before.ships[0].magazine[first]);
    assert.equal(made.orders.at(-1).launch[0].missile, "__proto__ 2");
    assert.ok(!JSON.stringify(made.orders).includes(second));
  });
}

for (const [rules, entry, key, standing] of [
  ["tne", "light", "tl", "our own ruling"],
  ["yags", "nuclear", "good", "rules say it"],
])
  test(`house rules are changed, added and restored in ${rules}`, async (site) => {
    const { page } = await openDraft(site, "/editor", rules);
    await page.openTab("House rules");
    await page.at("[data-table=warheads]").click();
    await page.at(".house").contains(standing);
    const box = page.at(".figure").field(exactly(key)).first;
    const figure = page.at(".figure").where(key, (node) => node.contains(box.all[0])).first;
    await box.enter("-7");
    await figure.contains("Must be at least");
    await box.fill("7");
    await page.press("+ Add an entry");
    await giveName(page, "ours");
    await page.at(".table-row", "added").contains("ours");
    await figure.hasAttribute("class", /changed/);
    const changed = (await downloaded(site, page)).house_rules.warheads;
    assert.deepEqual(changed[entry], { [key]: 7 });
    assert.deepEqual(Object.keys(changed).sort(), [entry, "ours"]);
    await page.press(`Restore warheads ${entry} ${key}`);
    await page.press("Remove ours");
    await page.at("#heading").lacks("house rule");
    await upload(page, "Open a house-rules file", `[warheads.${entry}]\n${key} = 6`);
    await box.hasValue("6");
  });

test("the rules state the figures in force in the editor", async (site) => {
  const { page } = await openDraft(site, "/editor", "tne", { phone: true });
  await page.openTab("House rules");
  await upload(page, "Open a house-rules file", "launchers.rate = 3\nairframes.cruise.fuel = 77");
  await page.at("#heading").contains("2 house rules");
  await page.press("TNE");
  await page.dialog("Rules").contains("fires 3 missiles a turn");
  await page.dialog("Rules").button("Rule T6").click();
  await page
    .dialog("T6")
    .at("tr", /cruise/i)
    .contains("77");
});

test("a house-rules file says which rules it replaces, even if a design needed one", async (site) => {
  const { page } = await openDraft(site, "/editor", "tne");
  await page.openTab("House rules");
  await page.at("[data-table=warheads]").click();
  await page.press("+ Add an entry");
  await giveName(page, "ours");
  await page.openTab("Missiles");
  await page.field(exactly("Warhead")).choose("ours");
  await page.openTab("House rules");
  await upload(page, "Open a house-rules file", "launchers.rate = 3");
  await page.at("#notices").contains("the house rule warheads · ours · damage");
  await page.at("#actions").contains("to mend");
  await page.press("Take it back");
  assert.deepEqual(Object.keys((await downloaded(site, page)).house_rules), ["warheads"]);
});

test("a briefing is one step, and a side that goes is announced", async (site) => {
  const page = await site.asHost("/editor");
  await page.button("First shot").click();
  await list(page, "Side").choose("Red");
  await page.at("#notices").contains("Blue's victory condition to disable Hulk");
  await page.openTab("Battle");
  await page.field("Briefing").focus();
  for (const letter of "Go now.") await page.type(letter);
  await page.press("Undo");
  await page.press("Undo");
  await page.button("Undo").isEnabled(false);
  assert.equal(await downloadedText(page), await site.text("first-shot"));
});

test("whatever is removed is named, and can be taken back", async (site) => {
  const { page, before } = await openDraft(site, "/editor", "tne");
  await page.button("Remove: Lasers").first.click();
  await page.at("#notices").contains("Lasers: rating 1/");
  await page.press("Take it back");
  await page.openTab("Orders");
  await page.button("Remove this order").first.doubleClick();
  await page.at("#notices").contains("Night Tariff's order for turn 1 is gone");
  assert.deepEqual((await downloaded(site, page)).orders, before.orders.slice(1));
  await page.press("Take it back");
  assert.deepEqual(await downloaded(site, page), before);
});

test("edits made while the table is stopped can be downloaded, and reach the file", async (site) => {
  const { page, before } = await openDraft(site, "/editor", "tne");
  await page.at("svg.map").isShown();
  await site.stop();
  await page.set("Armour", "1");
  await page.at("#notices").contains("Not saved yet");
  await page.press("Undo");
  for (const [label, text] of Object.entries({ Tons: "222", "Thrust (G)": "3", Launchers: "7" }))
    await page.set(label, text);
  await list(page, "Side").choose("Convoy");
  await list(page, "Side").hasValue("Raiders");
  const copy = await page.download(() => page.press("Download a copy"));
  await site.start();
  await page.at("#notices").hasText("");
  assert.deepEqual(await site.parse(copy.text), await site.onlyDraft());
  await page.set("Fuel (G-turns)", "9");
  const wanted = { ...before.ships[0], tons: 222, thrust: 3, launchers: 7, fuel: 9 };
  await becomes(async () => (await site.onlyDraft()).ships[0], wanted);
});

test("the drafts that a browser holds are brought in", async (site) => {
  const page = await site.asHost("/docs");
  const shelf = [{ draft: { rules: "yags", title: "Earlier" }, left: 1 }];
  page.browser.storage.set("birdsaway-draft", JSON.stringify({ rules: "tne", title: "Now" }));
  page.browser.storage.set("birdsaway-shelf", JSON.stringify(shelf));
  await page.goto("/editor");
  await page.heading("Now").isShown();
  assert.deepEqual(readdirSync(`${site.folder}/drafts`).sort(), ["earlier.toml", "now.toml"]);
});

test("the editor and the workshop work with site storage blocked", async (site) => {
  const page = await site.asHost("/editor", { noStorage: true });
  await page.button("First shot").click();
  await page.set("Armour", "7");
  await page.link("Analyse").click();
  await page.openTab("Odds");
  await page.at(".headline").first.isShown();
  await page.link("Editor").click();
  await page.field(exactly("Armour")).hasValue("7");
});

test("a new empty table opens on Ships, whatever was open in another draft", async (site) => {
  const shows = (page, tab) => page.at("[role=tab][aria-selected=true]").contains(tab);
  const { page: first } = await openDraft(site, "/editor", "tne");
  await first.openTab("Orders");
  await first.reload();
  await shows(first, "Orders");
  const second = await first.browser.open(first.url);
  await second.press("Open…");
  await emptyTable(second, "yags");
  await shows(second, "Ships");
  await first.openTab("Battle");
  await first.openTab("Orders");
  await second.reload();
  await shows(second, "Ships");
});

test("ships are taken from a saved battle as they stand, and refitted", async (site) => {
  const { battle } = await site.lay("convoy");
  await battle.edit({ ship: "Warden", set: { damage: 90, fuel: 1, magazine: { Stalker: 0 } } });
  const { page } = await openDraft(site, "/editor", "tne");
  await page.button("Repair and rearm").hasCount(0);
  await page.press("Add a ship to Raiders");
  await page.text("From a saved battle").click();
  await page.field("Battle or scenario").choose(1);
  await page.field("Battle or scenario").hasValue(/after turn 0 · /);
  await page.dialog().field("Warden").tick();
  await page.press("Take these ships");
  await page.heading("Warden 2").isShown();
  const [warden, prize] = (await downloaded(site, page)).ships.slice(-2);
  assert.deepEqual([prize.side, prize.damage, prize.fuel], ["Raiders", 90, 1]);
  await page.press("Repair and rearm");
  await page.button("Repair and rearm").hasCount(0);
  const refitted = (await downloaded(site, page)).ships.at(-1);
  for (const key of ["damage", "fuel", "magazine"]) assert.deepEqual(refitted[key], warden[key]);
});

test("system damage is one tick", async (site) => {
  const { page } = await openDraft(site, "/editor", "yags");
  await page.openTab("Battle");
  await page.field("Hits break systems").tick();
  assert.ok((await downloaded(site, page)).system_damage);
});

async function blankShip(site, rules, ...parts) {
  const page = await site.asHost("/editor");
  const unfold = () => {
    for (const fold of page.at("aside details").all) fold.open = true;
  };
  await emptyTable(page, rules);
  await page.openTab("Battle");
  await page.field("Hits break systems").tick();
  await page.openTab("Ships");
  await page.press("Add the first ship");
  await page.press("A blank ship, to fill in from a book");
  await page.heading("New ship").isShown();
  for (const part of parts) {
    unfold();
    await page.press(`Add: ${part}`);
    await page.button(`Remove: ${part}`).isShown();
  }
  unfold();
  return page;
}

test("a TNE ship is typed in from a book, with a slip on the way", async (site) => {
  const page = await blankShip(site, "tne", "Directors", "Sandcasters", "Hit table");
  const typed = { Channels: "3", Canisters: "18", "Pilot's asset": "13", "Engineer's asset": "11" };
  for (const [label, text] of Object.entries({ ...typed, Drive: "1-4", Crew: "4" }))
    await page.set(label, text);
  await page.at("[role=alert]").shown.contains("A roll of 4 already hits the drive");
  await page.set("Crew", "5");
  const [ship, ...others] = (await downloaded(site, page)).ships;
  assert.deepEqual([ship.directors[0].channels, ship.sandcasters[0].canisters], [3, 18]);
  assert.deepEqual([ship.pilot, ship.engineer, others], [13, 11, []]);
  assert.deepEqual(ship.hit_table, { drive: "1-4", crew: "5" });
});

test("a YAGS gun is typed in with a name and figures of its own", async (site) => {
  const page = await blankShip(site, "yags", "Guns");
  await page.set("Weapon", "Meson gun");
  const figures = ["Attack bonus", "Attack size", "Aims as size", "Range increment", "Short range"];
  for (const label of [...figures, "Damage lost"]) await page.set(label, "12");
  await page.at("[role=alert]").shown.contains("give its own damage");
  await page.field(exactly("Damage")).first.enter("90");
  const { guns } = (await downloaded(site, page)).ships[0];
  const made = guns.map(({ weapon, damage, short_range }) => [weapon, damage, short_range]);
  assert.deepEqual(made, [["Meson gun", 90, 12]]);
});

test("a book's missile is typed in, and the designer shows it as it now is", async (site) => {
  const page = await site.asHost("/editor");
  await emptyTable(page, "tne");
  await page.openTab("Missiles");
  await page.press("+ Design");
  await page.press("A blank missile, to fill in from a book");
  await list(page, "Sensors").choose(/^passive-long/);
  await page.set("Passive sensor range", "0.5");
  await page.at(".design-sheet").contains("(short 0.5)");
  for (const thrust of ["7", "8"]) {
    await page.set("Thrust (G)", thrust);
    await page.link("Workshop").click();
    await page.at(".compared").contains(`${thrust} G`);
    await page.set("Thrust (G)", "9");
    await page.press("Put New missile (your copy) away");
    await page.press("Take it back");
    await page.at(".compared").contains("9 G");
    await page.press("Put New missile (your copy) away");
    await page.press("+ Design");
    await page.at('[data-sample="New missile"]').click();
    await page.link("Editor").click();
    await page.tab("Missiles").isShown();
  }
  await page.openTab("Battle");
  await page.set("Title", "Le Café");
  await page.press("Text");
  const { name } = await page.download(() => page.at("#source").button("Download").click());
  assert.equal(name, "le-café.toml");
});

test("tabs follow each other, and an edit outlasts a stopped table", async (site) => {
  const { page } = await openDraft(site, "/editor", "yags");
  const { browser, url } = page;
  const other = await browser.open(url);
  await other.set("Armour", "7");
  await page.field(exactly("Armour")).hasValue("7");
  other.close();
  page.route(/\/api\//, () => Promise.reject(new TypeError("Failed to fetch")));
  await page.set("Armour", "8");
  await page.at("#notices").contains("Not saved yet");
  page.close();
  await (await browser.open(url)).field(exactly("Armour")).hasValue("8");
});
