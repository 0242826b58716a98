// A real server for each test, in a Python process that site.py describes.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { createInterface } from "node:readline";
import { after, test as plainTest } from "node:test";
import { Browser } from "./browser.js";

const python = spawn(
  process.env.BIRDSAWAY_PYTHON ?? ".venv-dev/bin/python",
  ["-m", "tests.scripts.rig.site"],
  { cwd: new URL("../../..", import.meta.url), stdio: ["pipe", "pipe", "inherit"] },
);
const replies = createInterface(python.stdout)[Symbol.asyncIterator]();
after(() => python.stdin.end());

async function call(...request) {
  python.stdin.write(`${JSON.stringify(request)}\n`);
  const { answer, error } = JSON.parse((await replies.next()).value);
  if (error) throw new Error(error);
  return answer;
}

class Named {}

/** Mark the last argument of a battle's method as Python's keyword arguments. */
export const named = (values) => Object.assign(new Named(), values);

/** Stand for a Python `Battle`. Open pages are told of each change that is made through it. */
function battleIn(file) {
  const method =
    (name) =>
    (...given) => {
      const keywords = given.at(-1) instanceof Named ? given.pop() : {};
      return call("battle", file, name, given, keywords);
    };
  const orders = async (side) => (await method("status")(side)).orders[side].orders;
  // With a `then`, it would be taken for a promise.
  const get = (own, name) => (name === "then" ? undefined : (own[name] ?? method(name)));
  return new Proxy({ orders }, { get });
}

class Site {
  browsers = [];
  stop = () => call("stop");
  start = () => call("start");
  /** Every header and body that has gone to the browser of that name. */
  sent = (who) => call("sent", who);
  /** A built-in scenario's file. */
  text = (name) => call("text", name);
  gameTitle = (rules) => call("game_title", rules);
  /** Where a place that players would name is on the map. */
  place = (rules, name) => call("place", rules, name);
  /** The same, with each side's designs named so that a leak would show. */
  marked = (name, turns) => call("marked", name, turns);
  parse = (text) => call("parse", text);
  scenario = async (name) => this.parse(await this.text(name));

  constructor({ url, key, folder }) {
    Object.assign(this, { url, key, folder });
  }

  /**
   * Start a battle with its written orders. `source` is a scenario's text, or the name of one that
   * is built in or is in scenarios.py. `settings` are those of `Battle.create`.
   */
  async begin(source, { changes = {}, ...settings } = {}) {
    const link = await call("lay", source, changes, settings);
    return { link, battle: battleIn(`${settings.name ?? "test"}.battle`) };
  }

  /** Start a battle with no written orders. */
  lay(source) {
    return this.begin(source, { changes: { orders: [] } });
  }

  /** The battle that a page has started. */
  onlyBattle() {
    const files = readdirSync(this.folder).filter((name) => name.endsWith(".battle"));
    assert.equal(files.length, 1);
    return battleIn(files[0]);
  }

  /** The scenario that a page has saved. */
  onlyDraft() {
    const files = readdirSync(`${this.folder}/drafts`).filter((name) => name.endsWith(".toml"));
    assert.equal(files.length, 1);
    return this.parse(readFileSync(`${this.folder}/drafts/${files[0]}`, "utf8"));
  }

  browser(options) {
    this.browsers.push(new Browser(this.url, options));
    return this.browsers.at(-1);
  }

  /** Open a page in a browser of its own. */
  open(link, options) {
    return this.browser(options).open(link);
  }

  openAll(...links) {
    return Promise.all(links.map((link) => this.open(link)));
  }

  /** Open a page in a browser that has followed the host's link. */
  async asHost(path = "/", options = {}) {
    const browser = this.browser(options);
    await browser.fetch(`/?key=${this.key}`);
    return browser.open(path);
  }
}

/** Declare a test that is given a site. An error in a page's script fails it. */
export function test(name, body) {
  plainTest(name, async () => {
    const site = new Site(await call("open"));
    const errors = () => site.browsers.flatMap((browser) => browser.errors);
    try {
      await body(site);
    } finally {
      await Promise.all(site.browsers.map((browser) => browser.close()));
      await call("close");
      for (const error of errors()) console.error(error);
    }
    assert.deepEqual(errors(), []);
  });
}
