// Steps that many tests of the pages take.
import { exactly } from "./part.js";

export const GAMES = ["tne", "yags"];
export const SCENARIOS = { tne: "convoy", yags: "duel" };

/** Launch in three clicks. */
export async function launch(page, ship, missile, target) {
  await page.pointAtCounter(ship);
  await page.at(".magazine").button(missile).click();
  await page.pointAtCounter(target);
  await page.at(".launch .forecast").first.contains("Attacks in turn");
}

export async function sendOrders(page, turn) {
  await page.press(`Send orders for turn ${turn}`);
  await page.text("Orders are in.").isShown();
}

export async function runTurn(page, turn) {
  await page.press(`Run turn ${turn}`);
  await page.showsTurn(turn);
}

export const chooseShip = (page, name) => page.at(".fleet").button(name).click();
export const view = (page) => page.field(exactly("View"));

/** Start a built-in scenario from the home page, in the way that a button names. */
export async function fromHome(site, scenario, way) {
  const page = await site.asHost();
  await page.at(`[data-scenario=${scenario}]`).click();
  await page.button(way).click();
  return page;
}

/** Play a battle up to its first question. */
export async function upToQuestion(battle) {
  for (let turn = 1; turn <= 4; turn++) {
    const { question } = await battle.run_turn();
    if (question) return question;
  }
  throw new Error("Nobody was asked anything.");
}

/** Open a game's built-in scenario in the editor or the workshop. */
export async function openDraft(site, path, rules, options) {
  const before = await site.scenario(SCENARIOS[rules]);
  const page = await site.asHost(path, options);
  await page.button(before.title).click();
  await page.heading(before.title).isShown();
  return { page, before };
}

export async function emptyTable(page, rules) {
  await page.at(".pick", new RegExp(`${rules}.*An empty table`)).click();
}

export async function downloadedText(page) {
  return (await page.download(() => page.at("#actions").button("Download").click())).text;
}

export const downloaded = async (site, page) => site.parse(await downloadedText(page));

export async function giveName(page, name) {
  await page.dialog().field("Name").fill(name);
  await page.key("Enter");
}

export const upload = (page, label, content) =>
  page.at(`input[aria-label="${label}"]`).upload(content);
