// One tab, with its pointer, its keyboard and its network.
import assert from "node:assert/strict";
import { setImmediate } from "node:timers/promises";
import { exactly, focusableAround, Part } from "./part.js";
import { Visit } from "./visit.js";
import { eventually, stir } from "./waiting.js";

export class Page extends Part {
  /** The address of each request that a script has made. */
  requests = [];
  downloads = [];
  #routes = new Map();
  #loading = false;
  /** The box that has been typed in, and whose change is still to come. */
  #typedIn = null;

  constructor(browser) {
    super(null, "page", (page) => [page.visit.document.body]);
    this.browser = browser;
  }

  async goto(link) {
    this.#loading = true;
    this.visit?.end();
    const { href, hash } = new URL(link, this.browser.origin);
    const response = await this.browser.fetch(href);
    const html = await response.text();
    if (!this.browser.pages.has(this)) return;
    this.visit = new Visit(this, response.url + hash, html);
    this.visit.run();
    this.#loading = false;
    stir();
  }

  async reload() {
    await this.goto(await this.read(() => this.url));
  }

  close() {
    this.browser.pages.delete(this);
    this.visit.end();
  }

  get url() {
    return this.visit.window.location.href;
  }

  get title() {
    return this.visit.document.title;
  }

  get focused() {
    return this.visit.document.activeElement;
  }

  get topDialog() {
    return [...this.visit.document.querySelectorAll("dialog[open]")].at(-1);
  }

  get isQuiet() {
    return !this.#loading && this.visit.asking === 0;
  }

  /** Hand matching requests to `handler`, which may call its argument to pass one on. */
  route(pattern, handler) {
    this.#routes.set(pattern, handler);
    return () => this.#routes.delete(pattern);
  }

  routeFor(address) {
    return [...this.#routes].find(([pattern]) => pattern.test(address))?.[1];
  }

  /**
   * Hold back the next matching request. `made` waits for it, `send` lets the server have it, and
   * `release` lets the page have the answer too.
   */
  hold(pattern) {
    let request;
    const stop = this.route(pattern, (pass) => {
      stop();
      return new Promise((resolve) => {
        request = { pass, resolve };
      });
    });
    const made = () => eventually(() => assert.ok(request, `Nothing asked for ${pattern}`));
    async function send() {
      await made();
      request.answer ??= await request.pass();
    }
    async function release() {
      await send();
      request.resolve(request.answer);
      await setImmediate();
    }
    return { made, send, release };
  }

  /** Resolve to the answer to the first matching request that follows from `action`. */
  async answerTo(pattern, action) {
    let answer;
    const stop = this.route(pattern, async (pass) => {
      stop();
      const response = await pass();
      answer = { url: response.url, body: await response.clone().json() };
      return response;
    });
    await action();
    await eventually(() => assert.ok(answer, `Nothing asked for ${pattern}`));
    return answer.body;
  }

  /** Resolve to the name and the text of the file that `action` saves. */
  async download(action) {
    await action();
    await eventually(() => assert.ok(this.downloads.length, "Nothing was downloaded"));
    const { name, blob } = this.downloads.pop();
    return { name, text: await blob.text() };
  }

  /** Dispatch an event, and say whether the page left it to take its usual course. */
  fire(node, type, kind = "Event", details = {}) {
    const { window } = this.visit;
    const init = { bubbles: true, cancelable: true, ...details };
    return node.dispatchEvent(new window[kind](type, init));
  }

  moveFocus(node) {
    if (node === this.focused) return;
    this.#handIn();
    if (node) node.focus();
    else this.focused.blur();
  }

  #handIn() {
    const box = this.#typedIn;
    this.#typedIn = null;
    if (box?.isConnected) this.fire(box, "change");
  }

  async clickOn(node, detail = 1, [clientX, clientY] = [0, 0]) {
    const details = { detail, clientX, clientY, button: 0, pointerId: 1 };
    this.fire(node, "pointerdown", "PointerEvent", details);
    this.moveFocus(focusableAround(node));
    await setImmediate();
    this.fire(node, "pointerup", "PointerEvent", details);
    this.fire(node, "click", "PointerEvent", details);
    await setImmediate();
  }

  /** Add to what the focused box holds. */
  async type(text, before = this.focused.value) {
    this.#typedIn = this.focused;
    this.#typedIn.value = before + text;
    this.fire(this.#typedIn, "input");
    await setImmediate();
  }

  /** Press Enter, Control+Enter or Escape. */
  async key(name) {
    const node = await this.read(() => this.focused);
    const [key, ctrlKey] = [name.split("+").at(-1), name.startsWith("Control+")];
    // A browser hands in a box's text when a script takes the focus from it.
    const handIn = () => this.#handIn();
    node.addEventListener("blur", handIn);
    const isUsual = this.fire(node, "keydown", "KeyboardEvent", { key, ctrlKey });
    node.removeEventListener("blur", handIn);
    if (isUsual && key === "Escape") this.topDialog?.close();
    if (isUsual && name === "Enter") {
      this.#handIn();
      if (node.localName === "input") node.form?.requestSubmit();
      else this.fire(node, "click", "PointerEvent");
    }
    await setImmediate();
  }

  openTab = (name) => this.tab(name).click();
  set = (label, text) => this.field(exactly(label)).enter(text);
  showsTurn = (turn) => this.at("svg.map").hasAttribute("data-turn", String(turn));

  /** Where a point of the table is drawn. */
  onMap([x, y]) {
    return this.at("svg.map:not(.moving)").read(({ dataset: { left, top, scale } }) => [
      (x - left) * scale,
      (y - top) * scale,
    ]);
  }

  async isOnMap(xy) {
    const [x, y] = await this.onMap(xy);
    const { clientWidth, clientHeight } = await this.at(".map-surface").read();
    return x > 0 && x < clientWidth && y > 0 && y < clientHeight;
  }

  async pointAt(xy, [across, down] = [0, 0]) {
    const [x, y] = await this.onMap(xy);
    await this.clickOn(await this.at(".map-surface").read(), 1, [x + across, y + down]);
  }

  /** Click on a counter where it is drawn, which may be a stack that was moved aside. */
  async pointAtCounter(name) {
    const isIt = ({ dataset }) => JSON.parse(dataset.names).includes(name);
    const { x, y, nudge } = (await this.at(".piece").where(name, isIt).read()).dataset;
    await this.pointAt([x, y], nudge.split(" ").map(Number));
  }
}
