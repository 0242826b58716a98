// One load of a page: its real scripts, on happy-dom's document. Nothing is laid out or painted.
import { resolveObjectURL } from "node:buffer";
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { buildSync } from "esbuild";
import { Window } from "happy-dom";
import { stir } from "./waiting.js";

const WEB = new URL("../../../src/birdsaway/web/", import.meta.url);
const MAP_SIZE = { clientWidth: 600, clientHeight: 480 };
// Node has these too, but a page must get its own.
const OWN = ["Event", "CustomEvent", "EventTarget", "navigator"];
// These are never done, or give way to whatever comes next.
const BACKGROUND = /\/(live|forecast)$/;

const fileAt = (link) => fileURLToPath(new URL(`.${link.split("?")[0]}`, WEB));

const scripts = new Map();

/** Make a page's modules one function of the globals that they name, to be called for each load. */
function script(link, globals) {
  if (!scripts.has(link)) {
    const [{ text }] = buildSync({
      entryPoints: [fileAt(link)],
      bundle: true,
      format: "esm",
      write: false,
      define: { "import.meta.url": "moduleUrl" },
    }).outputFiles;
    const declared = new Set(text.match(/(?<=^(?:var|(?:async )?function) )\w+/gm));
    const used = [...new Set(text.match(/\w+/g))];
    const names = used.filter((name) => name in globals && !declared.has(name));
    const source = `"use strict"; return async ({${names}}) => {${text}}`;
    scripts.set(link, new Function(`${source}\n//# sourceURL=${link}`)());
  }
  return scripts.get(link);
}

const visits = new Set();

/** Give a rejection to the pages, as a browser does. They show a refusal, and nothing else. */
function onRejection(reason) {
  const events = [...visits].map((visit) => visit.dispatch("unhandledrejection", { reason }));
  if (events.some((event) => event.defaultPrevented)) return stir();
  const [visit] = visits;
  if (!visit) throw reason;
  return visit.browser.errors.push(reason);
}

export class Visit {
  /** How many answers the page is waiting for. */
  asking = 0;
  #timers = new Set();
  #ended = false;

  constructor(page, url, html) {
    const { width, height } = page.browser;
    const settings = {
      disableCSSFileLoading: true,
      disableJavaScriptFileLoading: true,
      handleDisabledFileLoadingAsSuccess: true,
      errorCapture: "disabled",
      device: { prefersReducedMotion: "reduce" },
    };
    this.page = page;
    this.browser = page.browser;
    this.window = new Window({ url, width, height, settings });
    this.document = this.window.document;
    this.document.write(html);
    this.hiding = this.#hidingRules();
    this.#fillGaps();
    // Node's test runner would take every refusal for a failure.
    process.removeAllListeners("unhandledRejection").on("unhandledRejection", onRejection);
    visits.add(this);
  }

  run() {
    const link = this.document.querySelector("script[type=module]")?.getAttribute("src");
    const globals = this.#globals();
    if (link) script(link.split("?")[0], globals)(globals).finally(stir);
  }

  dispatch(type, details) {
    const event = Object.assign(new this.window.Event(type, { cancelable: true }), details);
    this.window.dispatchEvent(event);
    return event;
  }

  /** Dispatch an event that comes from another tab. */
  tell(type, details) {
    this.#later(() => this.dispatch(type, details));
  }

  end() {
    if (!visits.delete(this)) return;
    this.dispatch("pagehide");
    this.#ended = true;
    for (const timer of this.#timers) clearTimeout(timer);
    this.window.happyDOM.close();
  }

  #later = (job, delay = 0, ...given) => {
    if (this.#ended) return 0;
    const timer = setTimeout(() => {
      this.#timers.delete(timer);
      job(...given);
      stir();
    }, delay);
    this.#timers.add(timer);
    return timer;
  };

  #fetch = async (link, request = {}) => {
    const { pathname, href } = new URL(link, this.window.location.href);
    const pass = async () => {
      const response = await this.browser.fetch(href, request);
      return new Response(await response.arrayBuffer(), response);
    };
    const route = this.page.routeFor(href);
    const awaited = Number(!route && !BACKGROUND.test(pathname));
    this.page.requests.push(href);
    this.asking += awaited;
    try {
      return await (route ? route(pass) : pass());
    } finally {
      // A page that has gone hears no more.
      if (this.#ended) await new Promise(() => {});
      // By then the page has read the answer, and asked for whatever follows from it.
      this.#later(() => {
        this.asking -= awaited;
      });
    }
  };

  #globals() {
    const { window, browser, page } = this;
    const names = Object.keys(window).filter((name) => /^[A-Z]/.test(name));
    const classes = names.filter((name) => !(name in globalThis)).concat(OWN);
    const later = this.#later;
    const go = (link) => void later(() => page.goto(new URL(link, window.location.href).href));
    window.open = (link, target) => target === "_self" && go(link);
    Object.assign(window.location, { assign: go, replace: go });
    return {
      ...Object.fromEntries(classes.map((name) => [name, window[name]])),
      window,
      document: window.document,
      location: window.location,
      history: window.history,
      CSS: window.CSS,
      isSecureContext: true,
      moduleUrl: `${browser.origin}/static/address.js`,
      addEventListener: window.addEventListener.bind(window),
      matchMedia: window.matchMedia.bind(window),
      localStorage: browser.storageOf(page),
      fetch: this.#fetch,
      setTimeout: later,
      console: { ...console, error: (...words) => browser.errors.push(words.join(" ")) },
      BroadcastChannel: class {
        constructor(name) {
          this.name = name;
          this.hear = (data) => later(() => this.onmessage?.({ data }));
          browser.channels.add(this);
        }
        postMessage(data) {
          for (const other of browser.channels)
            if (other !== this && other.name === this.name) other.hear(structuredClone(data));
        }
      },
    };
  }

  /** List the selectors by which the page's own styles hide things, on a screen of this size. */
  #hidingRules() {
    const links = [...this.document.querySelectorAll("link[rel=stylesheet]")];
    const key = `${this.browser.width} ${links.map((link) => link.getAttribute("href"))}`;
    const hiding = (rule) => {
      if (rule.media)
        return this.window.matchMedia(rule.media.mediaText).matches
          ? [...rule.cssRules].flatMap(hiding)
          : [];
      const hides = rule.style?.display === "none" || rule.style?.visibility === "hidden";
      return hides ? [rule.selectorText] : [];
    };
    const inFile = (link) => {
      const sheet = new this.window.CSSStyleSheet();
      sheet.replaceSync(readFileSync(fileAt(link.getAttribute("href")), "utf8"));
      return [...sheet.cssRules].flatMap(hiding);
    };
    if (!Visit.#hiding.has(key)) Visit.#hiding.set(key, links.flatMap(inFile).join(", "));
    return Visit.#hiding.get(key);
  }

  static #hiding = new Map();

  /** Do the few things that the pages rely on, and that happy-dom leaves out. */
  #fillGaps() {
    const { document, page } = this;
    const create = document.createElement.bind(document);
    const later = this.#later;
    const own = {
      a: {
        click() {
          page.downloads.push({ name: this.download, blob: resolveObjectURL(this.href) });
        },
      },
      dialog: {
        showModal() {
          this.opener = document.activeElement;
          this.open = true;
          (this.querySelector("[autofocus]") ?? this.querySelector("button")).focus();
        },
        close() {
          if (!this.open) return;
          this.open = false;
          this.opener.focus();
          later(() => this.dispatchEvent(new document.defaultView.Event("close")));
        },
      },
    };
    document.createElement = (name) => Object.assign(create(name), own[name]);
    for (const [name, size] of Object.entries(MAP_SIZE))
      Object.defineProperty(this.window.HTMLElement.prototype, name, { get: () => size });
    // Its own looks the list up by a selector, and fails on an id that is not one word.
    Object.defineProperty(this.window.HTMLInputElement.prototype, "list", { get: () => null });
  }
}
