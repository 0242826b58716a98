// A stand-in for the server's drafts, behind a network that the test controls.
import { setImmediate } from "node:timers/promises";
import {
  createDraftStore,
  draftUrl,
  saveHeldEdits,
} from "../../src/birdsaway/web/static/editor/draft-store.js";
import { Refused } from "../../src/birdsaway/web/static/requests.js";

export const FIRST = { rules: "tne", title: "First", ships: [{ name: "A" }] };
const LISTS = { allies: [], neutral: [], victory: [], landmarks: [], orders: [] };
const whole = (draft) => ({ ...draft, ...LISTS, captains: {}, house_rules: {}, missiles: {} });

function parsed(text) {
  try {
    return JSON.parse(text);
  } catch {
    return null;
  }
}

/** A file's text is its draft as JSON, and is its own version. */
export class Table {
  files = new Map([["first", JSON.stringify(whole(FIRST))]]);
  /** Requests that are on their way, and pauses before another attempt. */
  requests = [];
  retries = [];
  warnings = [];
  tabs = [];
  /** What every save is refused with, if anything. */
  refusal = null;
  #lastEdits = new Map();
  #held = "null";

  restart() {
    this.#lastEdits.clear();
  }

  file(name) {
    const toml = this.files.get(name);
    return { name, version: toml, toml, draft: parsed(toml), faults: [] };
  }

  /** The rules of `DraftFolder.save`. */
  #save(name, { toml, draft, version, tab, edit }) {
    if (this.refusal) throw new Refused(422, [{ message: this.refusal, path: [] }]);
    const [text, now] = [draft ? JSON.stringify(draft) : toml, this.files.get(name)];
    const last = this.#lastEdits.get(name);
    const ours = last?.text === now && last.tab === tab;
    if (ours && last.edit > edit) return { ...this.file(name), toml: text, version: text };
    const holding = [...this.files].find(([, each]) => each === text)?.[0];
    const kept =
      ours || [version, text].includes(now) ? name : (holding ?? `copy ${this.files.size}`);
    this.files.set(kept, text);
    this.#lastEdits.set(kept, { tab, edit, text });
    return this.file(kept);
  }

  #answer(method, url, body) {
    if (method === "POST") return body;
    const name = decodeURIComponent(url.split("/").at(-1));
    return method === "GET" ? this.file(name) : this.#save(name, body);
  }

  #surroundings(page) {
    return {
      send: (method, url, body) =>
        new Promise((resolve, reject) => {
          const sent = JSON.stringify(body ?? null);
          const act = () => this.#answer(method, url, JSON.parse(sent));
          const fail = () => reject(new Refused(0, [{ message: "No answer.", path: [] }]));
          const answer = () => Promise.resolve().then(act).then(resolve, reject);
          this.requests.push({ page, act, fail, answer });
        }),
      shelf: {
        read: () => JSON.parse(this.#held),
        write: (held) => {
          this.#held = JSON.stringify(held);
          return true;
        },
      },
      warn: (message) => this.warnings.push(message),
      onSaved: (name) => {
        for (const tab of this.tabs)
          if (tab.page !== page && tab.state.file.name === name) tab.catchUp();
      },
      wait: () => new Promise((resume) => this.retries.push({ page, resume })),
    };
  }

  /** Load the editor, as a browser does while the server answers. */
  async open(name = "first") {
    const page = {};
    const around = this.#surroundings(page);
    const tab = { ...createDraftStore(around, {}), page, send: around.send };
    saveHeldEdits(around).then(() => tab.open(() => around.send("GET", draftUrl(name))));
    await this.settle((each) => each.page === page);
    this.tabs.push(tab);
    return tab;
  }

  /** What the tab has sent may still arrive, but is never answered. */
  close(tab, arrives = false) {
    const ofOthers = (each) => each.page !== tab.page;
    if (arrives) for (const request of this.requests) if (!ofOthers(request)) request.act();
    this.requests = this.requests.filter(ofOthers);
    this.retries = this.retries.filter(ofOthers);
    this.tabs = this.tabs.filter(ofOthers);
  }

  /** Answer every request, until there are no more. */
  async settle(chosen = () => true) {
    for (;;) {
      await setImmediate();
      const waiting = [...this.requests, ...this.retries].find(chosen);
      if (!waiting) return;
      this.requests = this.requests.filter((each) => each !== waiting);
      this.retries = this.retries.filter((each) => each !== waiting);
      (waiting.answer ?? waiting.resume)();
    }
  }

  /** Fail every request that is on its way. */
  async drop() {
    await setImmediate();
    for (const request of this.requests.splice(0)) request.fail();
    await setImmediate();
  }
}
