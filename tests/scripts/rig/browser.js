// What the tabs of one browser share: cookies, storage and messages.
import { Page } from "./page.js";

export class Browser {
  pages = new Set();
  storage = new Map();
  channels = new Set();
  errors = [];
  #cookies = new Map();
  #asked = [];

  /** The site files what it sends under `who`. */
  constructor(origin, { who = "someone", phone = false, noStorage = false } = {}) {
    const [width, height] = phone ? [390, 780] : [1000, 600];
    Object.assign(this, { origin, who, width, height, noStorage });
  }

  /** Open a new tab. */
  async open(link) {
    const page = new Page(this);
    this.pages.add(page);
    await page.goto(link);
    return page;
  }

  async fetch(link, request = {}) {
    const cookie = [...this.#cookies.values()].join("; ");
    const headers = { ...request.headers, "User-Agent": this.who, cookie };
    const url = new URL(link, this.origin);
    const asked = fetch(url, { ...request, headers, redirect: "manual" });
    if (!url.searchParams.get("seen")) this.#asked.push(asked.catch(() => {}));
    const response = await asked;
    for (const line of response.headers.getSetCookie())
      this.#cookies.set(line.split("=")[0], line.split(";")[0]);
    const next = response.headers.get("Location");
    return next ? this.fetch(new URL(next, url)) : response;
  }

  /** Make the `localStorage` of one tab. */
  storageOf(page) {
    const allowed = () => {
      if (this.noStorage) throw new DOMException("Denied", "SecurityError");
      return this.storage;
    };
    const change = (key, value) => {
      if (allowed().get(key) === value) return;
      if (value === undefined) this.storage.delete(key);
      else this.storage.set(key, value);
      for (const other of this.pages) if (other !== page) other.visit.tell("storage", { key });
    };
    return {
      getItem: (key) => allowed().get(key) ?? null,
      setItem: (key, value) => change(key, String(value)),
      removeItem: (key) => change(key, undefined),
    };
  }

  /** Resolves once the server has answered all but the waits for news. */
  close() {
    for (const page of this.pages) page.close();
    return Promise.all(this.#asked);
  }
}
