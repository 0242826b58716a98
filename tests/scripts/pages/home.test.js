// The front page, and the ways to start a battle from it.
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { exactly } from "../rig/part.js";
import { named, test } from "../rig/site.js";
import { chooseShip, view } from "../rig/steps.js";

const TITLE = "Frigate against cruiser";

const chooseFile = (page, content) => page.at('[type=file][accept*=".toml"]').last.upload(content);
const captains = async (battle) => (await battle.status()).sides.map(({ captain }) => captain);

test("a file from PowerShell opens like any other", async (site) => {
  const page = await site.asHost();
  await page.at(".scenario").first.isShown();
  const text = (await site.text("duel")).replace(TITLE, "Frégate").replaceAll("\n", "\r\n");
  await chooseFile(page, Buffer.from(`\ufeff${text}`, "utf16le"));
  await page.dialog("Frégate").isShown();
});

test("a scenario that names a house-rules file is kept, and asks for it", async (site) => {
  const page = await site.asHost();
  await page.at(".scenario").first.isShown();
  await chooseFile(page, `house_rules = "ours.toml"\n${await site.text("duel")}`);
  await page.button("Choose the house-rules file").isShown();
  await chooseFile(page, "[attack]\ntarget = 10\n");
  await page.button("1 house rule").isShown();

  await page.goto("/");
  const drafts = page.at("#drafts");
  await drafts.contains(TITLE);
  await drafts.link("Edit").hasAttribute("href", /draft=/);
  await drafts.press("Archive");
  await drafts.isHidden();
});

test("a damaged battle is marked, and the rest can be resumed", async (site) => {
  await site.begin("duel");
  writeFileSync(`${site.folder}/junk.battle`, "not a battle");
  const page = await site.asHost();
  const [saved, junk] = [page.at(".saved"), page.at(".saved", "junk.battle")];
  await junk.at(".fault").contains("not a battle file");
  await page.link("Resume").hasCount(1);
  await junk.press("Archive");
  await saved.hasTexts([new RegExp(TITLE)]);

  await page.button(exactly("Archive")).doubleClick();
  await saved.hasCount(0);
  await page.press("Undo");
  await saved.hasTexts([new RegExp(TITLE)]);
  await page.text("Archive (1)").click();
  await page.button("Restore junk").click();
  await junk.isShown();
  await page.at("#archive").hasCount(0);
});

test("battles of one title are told apart by how they are played and ended", async (site) => {
  const begin = (name) => site.begin("duel", { name, changes: { turns: 1 } });
  const [shared, over] = [(await begin("shared")).battle, (await begin("over")).battle];
  await shared.configure(named({ auto_turn: true, one_screen: true }));
  await over.run_turn();
  const rows = (await site.asHost()).at("#saved p");
  const result = (await over.result()).text.replace(/\.$/, "");
  await rows.first.contains(`Blue v Red · Draw. ${result} · `);
  await rows.nth(1).contains("Blue v Red on one screen · ");
});

test("a refusal shows above an open dialog, and outlasts it", async (site) => {
  const page = await site.asHost();
  const refusal = { faults: [{ message: "The disk is full.", path: [] }] };
  await page.at("[data-scenario=duel]").click();
  page.route(/\/api\/battles$/, () => Response.json(refusal, { status: 422 }));
  await page.dialog().button("Referee").click();
  await page.dialog().at("[role=status]").hasText("The disk is full.");
  await page.key("Escape");
  await page
    .at("#toasts")
    .where("in the body", (node) => node.matches("body > *"))
    .hasText("The disk is full.");
});

test("playing alone offers three levels", async (site) => {
  const page = await site.asHost();
  await page.at("[data-scenario=first-shot]").click();
  const levels = page.at("[role=radiogroup]");
  await levels.at("label").hasTexts(["Easy", "Normal", "Hard"]);
  await levels.field("Normal").isChecked();
  await levels.field("Hard").tick();
  await page.button("Play Blue").click();
  await page.showsTurn(0);
  assert.deepEqual(await captains(site.onlyBattle()), [null, "veteran"]);
  assert.deepEqual(await site.onlyBattle().orders("Blue"), []);
  await page.goto("/");
  await page.at("#saved p").contains("Blue against the computer");
});

test("a referee follows the written orders unless told not to", async (site) => {
  const page = await site.asHost();
  await page.at("[data-scenario=duel]").click();
  await page.field("follow the written orders").isChecked();
  await page.button("Referee").click();
  await page.showsTurn(0);
  assert.notDeepEqual(await site.onlyBattle().orders("Blue"), []);
});

test("a neutral is not offered to play, and the referee reads a brief", async (site) => {
  const page = await site.asHost();
  await page.at("[data-scenario=jump-point]").click();
  await page.at(".pick b", "Play").hasTexts(["Play Couriers", "Play Blockade"]);
  await page.field("Hard").tick();
  await page.button("Play Couriers").click();
  await page.showsTurn(0);
  const battle = site.onlyBattle();
  assert.deepEqual(await captains(battle), [null, "veteran", "computer"]);

  await battle.edit({ ship: "Gannet", set: { brief: { attack: "Petrel", hold_fire: true } } });
  await battle.edit({ add_ship: { name: "Tern", side: "Blockade", at: "0101", hidden: true } });
  await view(page).choose("Referee");
  await page.at(".fleet").button("Tern").isShown();
  await chooseShip(page, "Gannet");
  await page.text("Its brief: attack Petrel; hold fire.").isShown();
  await page.openTab("Referee");
  await page.text("Unseen by Couriers, Liner.").isShown();
});

for (const [rules, places, design, phone] of [
  ["tne", ["0911", "1911"], "Harrier", true],
  ["yags", ["0, 0", "40, -5.5"], "Dart", false],
])
  test(`companion play needs only names, sides, places and missiles in ${rules}`, async (site) => {
    const page = await site.asHost("/", { phone });
    await page.press("Companion play");
    await page.field("Game").choose(await site.gameTitle(rules));
    const entries = [0, 1].map((index) => page.at(".fleets .entry").nth(index));
    await entries[0].field(design).fill("4");
    for (const [index, entry] of entries.entries()) {
      await entry.field("Name").fill("Hawk");
      await entry.field(/^(Hex|Inches)/).fill(places[index]);
    }
    await page.field("Stop before the attacks").tick();
    await page.press("Start the battle");
    await entries[1].at(".fault").contains("Another ship is called Hawk");
    await entries[1].field("Name").fill("Dove");
    await page.press("Start the battle");
    await page.showsTurn(0);

    const status = await site.onlyBattle().status();
    assert.deepEqual(
      [status.rules, status.companion, status.stop_before_attacks],
      [rules, true, true],
    );
    const { ships } = await site.onlyBattle().position();
    assert.deepEqual(
      ships.map(({ name, side, sheet, hull }) => [name, side, sheet.magazine, hull]),
      [
        ["Hawk", "Blue", { [design]: 4 }, 0],
        ["Dove", "Red", {}, 0],
      ],
    );
    // It lasts until the referee ends it.
    await page.at("#timeline output").hasText("Turn 0");
    await page.goto("/");
    await page.at("#saved p").contains(/^0 turns played/);
  });
