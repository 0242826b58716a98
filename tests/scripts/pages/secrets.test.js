// A referee and two players fight each game to its end.
import assert from "node:assert/strict";
import { exactly } from "../rig/part.js";
import { test } from "../rig/site.js";
import { launch, sendOrders, upload } from "../rig/steps.js";

const TURNS = 5;
const secret = (side) => `Hush${side}`;

async function lookEverywhere(page) {
  for (const tab of ["Ships", "Log"]) await page.openTab(tab);
  await page.press("Turn before");
  await page.showsTurn(TURNS - 1);
  await page.press("Menu");
  for (const copy of ["Replay", "Forum post", "JSON", "A4"]) {
    const response = await page.browser.fetch(await page.link(exactly(copy)).read((a) => a.href));
    assert.ok(response.ok && (await response.text()), copy);
  }
  await page.key("Escape");
}

/** `ships` names the one that fires for each side. */
async function fightAndLookForLeaks(site, name, ships, design) {
  const [first, second] = Object.keys(ships);
  const referee = await site.asHost();
  await upload(referee, "Open a scenario file", await site.marked(name, TURNS));
  await referee.button("Referee").click();
  await referee.tab("Seats").hasAttribute("aria-selected", "true");
  const pages = {};
  for (const who of [first, second, "spectator"]) {
    const link = await referee.field(`Link for ${who}`).value();
    pages[who] = await site.open(link, { who, phone: who === second });
  }

  for (let turn = 1; turn <= TURNS; turn++) {
    for (const [side, enemy] of [
      [first, second],
      [second, first],
    ]) {
      await pages[side].showsTurn(turn - 1);
      if (turn <= 2) await launch(pages[side], ships[side], design, ships[enemy]);
      await sendOrders(pages[side], turn);
    }
    await referee.at(".readiness .good").hasCount(2);
    await referee.press(`Run turn ${turn}`);
  }
  for (const page of Object.values(pages)) {
    await page.at(".result").isShown();
    await lookEverywhere(page);
  }
  const { missiles } = await site.onlyBattle().report();
  assert.equal(missiles.length, 4);
  assert.ok(missiles.some(({ fate }) => fate));

  const tokens = Object.entries(await site.onlyBattle().tokens());
  for (const seat of Object.keys(pages)) {
    const received = await site.sent(seat);
    const otherSides = Object.keys(ships).filter((side) => side !== seat);
    const otherTokens = tokens.filter(([other]) => other !== seat).map(([, token]) => token);
    for (const word of [...otherSides.map(secret), ...otherTokens, site.key, site.folder])
      assert.ok(!received.toLowerCase().includes(word.toLowerCase()), `${seat} was sent ${word}`);
    assert.ok(received.includes('"stamp"'));
    assert.ok(seat === "spectator" || received.includes(secret(seat)));
  }

  await referee.press("Reveal all…");
  await referee.press("Reveal all");
  await pages[first].text("Revealed").isShown();
  assert.ok((await site.sent(first)).includes(secret(second)));
}

test("a whole TNE battle keeps every secret", (site) =>
  fightAndLookForLeaks(site, "convoy", { Raiders: "Night Tariff", Convoy: "Warden" }, "Stalker"));

test("a whole YAGS battle keeps every secret", (site) =>
  fightAndLookForLeaks(site, "duel", { Blue: "Resolute", Red: "Iron Margin" }, "Sunrise"));
