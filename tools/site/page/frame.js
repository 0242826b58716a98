// The static site's own page. It starts Python, and then shows the application in a frame.
// Python's worker lives only as long as some page, so this one stays while those in it come and go.
import { install, keepTheRest } from "./install.js";
import { askToPersist, backupReminder } from "./reminder.js";

const SITE = new URL(".", import.meta.url);
const MIRROR_MS = 200;
// The share of the progress bar that is for downloading.
const DOWNLOAD = 0.6;
const TOO_OLD =
  "This browser cannot run birdsaway. Use a recent Chrome, Edge, Firefox or Safari. " +
  "On Android, Chrome must be version 148 or later.";

/** @param {string} selector */
const part = (selector) => /** @type {HTMLElement} */ (document.querySelector(selector));
const frame = /** @type {HTMLIFrameElement} */ (part("iframe"));
const wantedPath = () => (location.hash.startsWith("#/") ? location.hash.slice(2) : "");

/**
 * @param {number} value
 * @param {string} words
 */
function showProgress(value, words) {
  part("progress").setAttribute("value", String(value));
  part("#step").textContent = words;
}

function checkBrowser() {
  if (!isSecureContext) throw new Error("This page works only at an https address.");
  const needs = [
    ...["serviceWorker", "locks"].map((name) => name in navigator),
    ...["SharedWorker", "WebAssembly", "DecompressionStream"].map((name) => name in window),
  ];
  if (needs.includes(false)) throw new Error(TOO_OLD);
}

/**
 * Start Python, or join it. Every tab shares one, so they all see the same battles.
 * @param {string} release
 * @param {() => void} onChange
 */
function startPython(release, onChange) {
  // Where a browser knows `extendedLifetime`, Python lives through a reload.
  const options = { type: /** @type {const} */ ("module"), name: release, extendedLifetime: true };
  const worker = new SharedWorker("python-worker.js", options);
  return new Promise((resolve, reject) => {
    worker.onerror = () => reject(new Error(TOO_OLD));
    worker.port.onmessage = ({ data: { done, compiled, unsaved, error } }) => {
      part("#unsaved").hidden = !unsaved;
      if (error) return reject(new Error(error));
      if (done < 1) return showProgress(DOWNLOAD + (1 - DOWNLOAD) * done, "Starting…");
      document.body.dataset.engines = compiled ? "compiled" : "interpreted";
      onChange();
      return resolve(worker);
    };
  });
}

/**
 * Rename what pages of earlier releases remembered under their own path, such as unsent orders.
 * @param {string} app
 */
function moveRemembered(app) {
  const [before, now] = [SITE, new URL(app)].map(({ pathname }) => `-${pathname}table/`);
  for (const [key, value] of Object.entries(localStorage)) {
    if (!(key.startsWith("birdsaway-") && key.includes(before))) continue;
    localStorage.setItem(key.replace(before, now), value);
    localStorage.removeItem(key);
  }
}

/** Let a visitor choose from the library while Python starts. */
function offerLibrary() {
  part("#preview").hidden = Boolean(wantedPath());
  part("#preview").onclick = ({ target }) => {
    const card = /** @type {Element} */ (target).closest("button");
    for (const each of document.querySelectorAll("#preview button"))
      each.setAttribute("aria-pressed", String(each === card));
  };
}

/** @param {Document} page Once it shows the scenario that the visitor chose, open that. */
function openChosen(page) {
  const chosen = part("#preview [aria-pressed=true]");
  const card = chosen && page.querySelector(`[data-scenario="${chosen.dataset.name}"]`);
  if (!card) return;
  chosen.removeAttribute("aria-pressed");
  /** @type {HTMLElement} */ (card).click();
}

/**
 * Download a file by a link in the application's page, which shows any refusal.
 * @param {string} href
 */
function saveFile(href) {
  const page = /** @type {Document} */ (frame.contentDocument);
  const link = Object.assign(page.createElement("a"), { href, download: "" });
  page.body.append(link);
  link.click();
  link.remove();
}

/**
 * Show the page named after the #, and keep that name current for a reload or a bookmark.
 * The frame is in the HTML, or Back and Forward would lose it at each reload.
 * @param {string} app
 */
function showApplication(app) {
  const go = () => frame.contentWindow?.location.replace(app + wantedPath());
  let mirrored = "";
  // A page may change its title or address with no event that is heard here.
  function mirror() {
    const page = frame.contentDocument;
    if (frame.hidden || !page?.URL.startsWith(app)) return;
    document.title = page.title;
    const hash = `#/${page.URL.slice(app.length)}`;
    if (hash !== mirrored) history.replaceState(null, "", hash);
    mirrored = hash;
    openChosen(page);
  }
  frame.onload = () => {
    const page = frame.contentDocument;
    if (!page?.URL.startsWith(app)) return undefined;
    // In a frame, only the first sheet of a printed aid would be printed.
    if (page.querySelector("style") && !page.scripts.length) return location.replace(page.URL);
    part("#starting").hidden = true;
    frame.hidden = false;
    mirror();
    return frame.focus();
  };
  setInterval(mirror, MIRROR_MS);
  addEventListener("hashchange", go);
  go();
}

try {
  showProgress(0, "Starting…");
  offerLibrary();
  checkBrowser();
  const release = await install((share) =>
    showProgress(DOWNLOAD * share, "Downloading, this once…"),
  );
  const app = SITE + release.app;
  askToPersist();
  moveRemembered(app);
  await startPython(release.name, backupReminder(app, saveFile));
  showApplication(app);
  keepTheRest();
} catch (error) {
  part("progress").hidden = true;
  part("#preview").hidden = true;
  part("#step").className = "fault";
  part("#step").textContent = error instanceof Error ? error.message : String(error);
}
