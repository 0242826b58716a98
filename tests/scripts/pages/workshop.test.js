// Comparing designs, and asking for simulations and plans, in the workshop.
import assert from "node:assert/strict";
import { exactly } from "../rig/part.js";
import { test } from "../rig/site.js";
import { GAMES, giveName, openDraft, upload } from "../rig/steps.js";
import { becomes } from "../rig/waiting.js";

const showsCaptains = (page, wanted) =>
  becomes(() => page.at(".captains select").all.map((list) => list.value), wanted);

for (const [rules, row, usual, changed] of [
  ["tne", "Attack", /^10\b/, /^7\b/],
  ["yags", "Thrust", /^30 g\b/, /^18 g\b/],
])
  test(`designs are compared, and one is adopted, in ${rules}`, async (site) => {
    const { page, before } = await openDraft(site, "/workshop", rules);
    const [first] = Object.keys(before.missiles);
    await page.press(`Copy ${first}`);
    const variant = page.at(".design", `${first} variant`);
    await variant.field(exactly("Warhead")).choose(0);
    await variant.field("Tech level").choose("10");
    await page.reload();
    const cells = page.at(".compared tr", new RegExp(`^${row}`)).first;
    await cells.at("td").first.hasText(usual);
    await cells.at("td.differs").last.hasText(changed);
    await variant.button("Add to the scenario").click();
    await giveName(page, "<i>Budget</i>");
    await page.heading("<i>Budget</i>").isShown();
    await page.link(exactly("Edit")).click();
    await page.openTab("Missiles");
    await page.press("<i>Budget</i>");
    await page.field("Tech level").hasValue("10");
  });

test("a design takes a sensor twice, and the captains are chosen for each draft", async (site) => {
  const page = await site.asHost("/workshop");
  const text = await site.text("convoy");
  await upload(page, "Open a scenario file", text.slice(0, text.indexOf("[[orders]]")));
  const design = page.at(".design").first;
  await design
    .at("select")
    .where("Sensors", (list) => list.id.endsWith("sensors"))
    .choose("passive");
  await design.at("td", /passive sensor/i).hasCount(2);
  await page.openTab("Simulate");
  await page.press("Give every side to the computer");
  await showsCaptains(page, ["The computer: normal", "The computer: normal"]);
  await page.openTab("Plan");
  await page.button("Find a salvo").isShown();
  await showsCaptains(page, ["The computer: normal", "The computer: normal"]);
  await page.press("Open…");
  await page.button("First shot").click();
  await page.heading("First shot").isShown();
  await showsCaptains(page, ["(its written orders)", "(nobody: it has no orders)"]);
});

test("a captain who stands in for the players does not take their seat", async (site) => {
  const { page } = await openDraft(site, "/workshop", "yags");
  await page.openTab("Simulate");
  await page.set("Battles", "5");
  await page.field(exactly("Blue")).choose("The computer: normal");
  await page.press("Simulate");
  await page.at(".commanded").contains("Blue had a Normal captain");
  await page.link(exactly("Edit")).click();
  await page.openTab("Battle");
  await showsCaptains(page, ["(its players, or its orders)", "(its players, or its orders)"]);
});

test("the adviser names a difficulty", async (site) => {
  const { page } = await openDraft(site, "/workshop", "tne");
  await page.openTab("Programming");
  for (const [label, text] of Object.entries({ "Tech level": "12", Robotics: "3", Education: "8" }))
    await page.set(label, text);
  await page.at(".answer").contains("14.26");
  await page.at(".verdict").contains("Average");
});

test("a tab that is chosen early opens when the forms come", async (site) => {
  const { page } = await openDraft(site, "/workshop", "tne");
  await page.read();
  const forms = page.hold(/\/questions$/);
  await page.reload();
  await forms.made();
  await page.openTab("Odds");
  await forms.release();
  await page.field(exactly("How many")).isShown();
});

test("a range is refused in the form's words, and a lost job is reported", async (site) => {
  const { page } = await openDraft(site, "/workshop", "tne");
  await page.openTab("Simulate");
  await page.field("Vary a figure of").choose("Warden");
  await page.set("Step", "0");
  await page.press("Simulate");
  await page.at(".varying .fault").hasText("A range runs upwards, in steps of more than 0.");
  await page.field("Vary a figure of").choose(0);
  page.route(/\/simulate$/, () => Response.json({ job: "lost" }));
  await page.press("Simulate");
  await page.at(".asking .fault").contains("The last run was interrupted");
});

for (const rules of GAMES) {
  test(`a simulation outlives a reload, and can be cancelled, in ${rules}`, async (site) => {
    const { page, before } = await openDraft(site, "/workshop", rules);
    await page.openTab("Simulate");
    await page.set("Battles", "1000000");
    await page.press("Simulate");
    await page.at("progress, [role=progressbar]").isShown();
    await page.reload();
    await page.text("of 1,000,000 battles").isShown();
    await page.press("Cancel");
    await page.at(".answer").contains("Stopped early");
    await page.at("figure", "Who wins").at("li, [role=listitem]").hasCount(3);

    const target = before.ships[1];
    await page.field("Vary a figure of").choose(target.name);
    await page.field(exactly("Figure")).choose(`armour (now ${target.armour})`);
    await page.press("Simulate");
    await page.at(".field.faulty").contains("5,000,000 battles in all");
    await page.set("Battles", "5");
    await page.set("Step", "1000");
    await page.set("Step", "");
    await page.press("Simulate");
    await page.at(".sweep svg").isShown();
    const { text } = await page.download(() => page.press("Download CSV"));
    assert.equal(text.trimEnd().split("\n").length, 6);
  });

  test(`a plan goes into the scenario in ${rules}`, async (site) => {
    const { page } = await openDraft(site, "/workshop", rules);
    await page.openTab("Plan");
    await page.field("With a chance of").choose("50%");
    await page.fold("More").click();
    await page.set("Battles", "100");
    await page.set("Seed", "1");
    await page.press("Find a salvo");
    await page.at(".answer").contains("is within reach");
    await page.at(".plan.best").button().click();
    await page.at(".commanded").contains("side followed its written orders");
    await page.at("#notices").contains("now has these orders");
    await page.at("#notices").contains("launch of");
    await page.at(".answer").contains("The scenario has changed since");
    await page.press("Take it back");
    await page.at(".plan.best").button().isShown();
  });
}
