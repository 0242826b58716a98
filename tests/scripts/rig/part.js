// A part of a page, found by what a person sees. Each step first waits until the page has its
// answers, and then until the part is as the step needs it.
import assert from "node:assert/strict";
import { setImmediate } from "node:timers/promises";
import { eventually } from "./waiting.js";

const FOCUSABLE = "a[href], button, input, select, textarea, summary, [tabindex]";

const tidy = (text) => text.replace(/\s+/g, " ").trim();
const textOf = (node) => tidy(node.textContent);
const nameOf = (node) => node.getAttribute("aria-label") ?? textOf(node);

/** Say whether a text matches a pattern, or holds some words. */
const holds = (text, wanted) =>
  wanted instanceof RegExp ? wanted.test(text) : text.includes(wanted);
const equals = (text, wanted) => (wanted instanceof RegExp ? wanted.test(text) : text === wanted);

/** Make a pattern for the whole of a name, where plain words would match a part. */
export const exactly = (words) => new RegExp(`^${words.replace(/[^\w ]/g, "\\$&")}$`);

export class Part {
  #find;

  /** `find` returns the elements as they are now, and `about` describes them. */
  constructor(page, about, find) {
    this.page = page ?? this;
    this.about = about;
    this.#find = find;
  }

  at(selector, words = "") {
    const inside = () => this.all.flatMap((node) => [...node.querySelectorAll(selector)]);
    const part = new Part(this.page, `${this.about} ${selector}`, () => [...new Set(inside())]);
    return words ? part.where(words, (node) => holds(textOf(node), words)) : part;
  }

  where(about, test) {
    return new Part(this.page, `${this.about} “${about}”`, () => this.all.filter(test));
  }

  nth(index) {
    const pick = () => [this.all.at(index) ?? []].flat();
    return new Part(this.page, `${this.about} [${index}]`, pick);
  }

  get first() {
    return this.nth(0);
  }

  get last() {
    return this.nth(-1);
  }

  get shown() {
    return this.where("shown", (node) => this.#isShown(node));
  }

  get all() {
    return this.#find(this.page);
  }

  named(selector, name = "") {
    return this.at(selector).where(name, (node) => holds(nameOf(node), name)).shown;
  }

  button = (name) => this.named("button:not([role])", name);
  link = (name) => this.named("a[href]", name);
  heading = (name) => this.named("h1, h2, h3, h4", name);
  dialog = (name) => this.named("dialog", name);
  group = (name) => this.named("[role=group]", name);
  tab = (name) => this.named("[role=tab]", name);

  fold = (name) => this.named("summary", exactly(name));

  /** Find the smallest elements that hold some words. */
  text(words) {
    const has = (node) => textOf(node).includes(words);
    const smallest = (node) => {
      const inner = [...node.children].filter(has);
      return inner.length ? inner.flatMap(smallest) : [node];
    };
    const find = () => this.all.flatMap((node) => [...node.children].filter(has).flatMap(smallest));
    return new Part(this.page, `${this.about} “${words}”`, find);
  }

  /** Find controls by their label. */
  field(label) {
    const byName = this.at("[aria-label]").where(label, (node) => holds(nameOf(node), label));
    const ownWords = (node) =>
      tidy([...node.childNodes].map((part) => (part.options ? "" : part.textContent)).join(""));
    const labels = this.at("label").where(label, (node) => holds(ownWords(node), label));
    const find = () => [...new Set([...byName.all, ...labels.all.map((node) => node.control)])];
    return new Part(this.page, `${this.about} field “${label}”`, () => find().filter(Boolean));
  }

  /** Return the one element, or what `read` makes of it. */
  read(read = (node) => node) {
    return this.#wait((found) => {
      assert.equal(found.length, 1, `${this.about}: ${found.length} found`);
      return read(found[0]);
    });
  }

  words = () => this.read(textOf);
  value = () => this.read((node) => node.value);

  isShown = () => this.#check("is not shown", (node) => this.#isShown(node));
  isHidden = () => this.shown.hasCount(0);
  isChecked = (wanted = true) => this.#has((node) => node.checked, wanted);
  isEnabled = (wanted = true) => this.#has((node) => !isDisabled(node), wanted);
  isFocused = () => this.#check("has no focus", (node) => node === this.page.focused);
  hasValue = (wanted) => this.#has((node) => node.value, wanted);
  hasText = (wanted) => this.#has(textOf, wanted);
  hasAttribute = (name, wanted) => this.#has((node) => node.getAttribute(name), wanted);
  contains = (words) => this.#check(`lacks ${words}`, (node) => holds(textOf(node), words));
  lacks = (words) => this.#check(`holds ${words}`, (node) => !holds(textOf(node), words));

  hasCount(count) {
    return this.#wait(({ length }) =>
      assert.equal(length, count, `${this.about}: ${length} found`),
    );
  }

  hasTexts(wanted) {
    return this.#wait((found) => {
      const texts = found.map(textOf);
      const fit = texts.length === wanted.length && texts.every((t, n) => equals(t, wanted[n]));
      assert.ok(fit, `${this.about} reads ${JSON.stringify(texts)}`);
    });
  }

  press = (name) => this.button(exactly(name)).click();

  async click() {
    await this.page.clickOn(await this.#usable());
  }

  /** The second click lands on whatever has taken the place of the first one's target. */
  async doubleClick() {
    await this.click();
    const [node] = this.all;
    if (node) await this.page.clickOn(node, 2);
  }

  async tick(on = true) {
    if ((await this.#usable()).checked !== on) await this.click();
    await this.isChecked(on);
  }

  /** Replace what a box holds, and stay in it. */
  async fill(text) {
    await this.focus();
    await this.page.type(text, "");
  }

  /** Fill a box, and leave it. */
  async enter(text) {
    await this.fill(text);
    this.page.moveFocus(null);
    await setImmediate();
  }

  async focus() {
    const node = await this.#usable();
    assert.ok(node.matches(FOCUSABLE), `${this.about} cannot have the focus`);
    this.page.moveFocus(node);
  }

  /** Choose from a list, by the words or the place. */
  async choose(option) {
    const [node, index] = await eventually(async () => {
      const list = await this.#usable();
      const options = [...list.options].map(textOf);
      const place =
        typeof option === "number" ? option : options.findIndex((each) => equals(each, option));
      assert.ok(options[place] !== undefined, `${this.about} offers only ${options}`);
      return [list, place];
    });
    node.selectedIndex = index;
    for (const type of ["input", "change"]) this.page.fire(node, type);
    await setImmediate();
  }

  /** Give a file to a file box. */
  async upload(content) {
    const node = await this.read();
    const files = [new File([content], "mine.toml")];
    Object.defineProperty(node, "files", { value: files, configurable: true });
    this.page.fire(node, "change");
  }

  #wait(check) {
    return eventually(() => {
      assert.ok(this.page.isQuiet, `${this.about}: the page is still waiting for an answer`);
      return check(this.all);
    });
  }

  async #check(complaint, test) {
    await this.read((node) => {
      if (!test(node)) assert.fail(`${this.about} ${complaint}: ${textOf(node).slice(0, 600)}`);
    });
  }

  async #has(read, wanted) {
    await this.read((node) => {
      const found = read(node);
      assert.ok(equals(found, wanted), `${this.about} has ${found}, not ${wanted}`);
    });
  }

  #usable() {
    return this.read((node) => {
      const covering = this.page.topDialog;
      assert.ok(this.#isShown(node), `${this.about} is not shown`);
      assert.ok(!isDisabled(node) && !node.closest("[inert]"), `${this.about} is disabled`);
      assert.ok(!covering || covering.contains(node), `${this.about} is behind a dialog`);
      return node;
    });
  }

  #isShown(node) {
    for (let at = node; at; at = at.parentElement) {
      const isFolded = at.parentElement?.localName === "details" && !at.parentElement.open;
      if (isFolded && at.localName !== "summary") return false;
      if (at.localName === "dialog" && !at.open) return false;
    }
    return !node.closest(this.page.visit.hiding);
  }
}

const isDisabled = (node) => node.matches("[disabled], [aria-disabled=true]");

export const focusableAround = (node) => node.closest(FOCUSABLE);
