// The static site's own page. It starts Python, and then shows the application in a frame.
// Python's worker lives only as long as some page, so this one stays while those in it come and go.

const ROOT = new URL(".", import.meta.url).href.slice(0, -1);
const WARNED = `birdsaway-warned-${ROOT}`;
const MIRROR_MS = 200;
// The share of the progress bar that is for downloading.
const DOWNLOAD = 0.6;

const part = (selector) => document.querySelector(selector);

function showProgress(value, words) {
  part("progress").value = value;
  part("#step").textContent = words;
}

/** The service worker keeps the site's files, and passes every other request to Python. */
async function install() {
  const { serviceWorker } = navigator;
  serviceWorker.onmessage = ({ data }) =>
    serviceWorker.controller || showProgress(DOWNLOAD * data, "Downloading, this once…");
  const registering = serviceWorker.register("service-worker.js", { updateViaCache: "none" });
  // Offline, there is no new release to be had.
  if (serviceWorker.controller) return void registering.catch(() => {});
  const { active, installing, waiting } = await registering.catch(() => {
    throw new Error("This browser will keep no data for this page. Allow it to, and reload.");
  });
  await new Promise((resolve, reject) => {
    serviceWorker.oncontrollerchange = resolve;
    // A forced reload goes round the worker, and so would the frame.
    if (active) location.reload();
    const worker = installing ?? waiting;
    worker?.addEventListener("statechange", () => {
      if (worker.state === "redundant")
        reject(new Error("The download failed, or there is no room for it. Reload to try again."));
    });
  });
}

/** Every tab shares one Python, so they all see the same battles. */
function startPython() {
  const worker = new SharedWorker("python-worker.js", { type: "module" });
  return new Promise((resolve, reject) => {
    worker.onerror = () => reject(new Error("This browser could not start birdsaway."));
    worker.port.onmessage = ({ data: { done, unsaved, error } }) => {
      part("#unsaved").hidden = !unsaved;
      if (error) reject(new Error(error));
      else if (done === 1) resolve(worker);
      else showProgress(DOWNLOAD + (1 - DOWNLOAD) * done, "Starting…");
    };
  });
}

async function warnIfUnkept() {
  if (localStorage.getItem(WARNED) || (await navigator.storage.persisted())) return;
  const warning = part("#unkept");
  warning.hidden = false;
  part("#unkept button").onclick = () => {
    warning.hidden = true;
    localStorage.setItem(WARNED, "yes");
  };
  // Some browsers ask their user, who may never answer.
  navigator.storage.persist().then((kept) => {
    warning.hidden ||= kept;
  });
}

/** The address after the # is the frame's, so that a reload or a bookmark comes back to it. */
function showApplication() {
  const wanted = () => ROOT + (location.hash.startsWith("#/") ? location.hash.slice(1) : "/");
  const frame = Object.assign(document.createElement("iframe"), {
    title: "birdsaway",
    src: wanted(),
  });
  let mirrored = "";
  // A page may change its title or address with no event that is heard here.
  function mirror() {
    const page = frame.contentDocument;
    if (!page?.URL.startsWith(ROOT)) return;
    document.title = page.title;
    if (page.URL !== mirrored) history.replaceState(null, "", `#${page.URL.slice(ROOT.length)}`);
    mirrored = page.URL;
  }
  frame.onload = () => {
    mirror();
    frame.focus();
  };
  setInterval(mirror, MIRROR_MS);
  addEventListener("hashchange", () => frame.contentWindow?.location.replace(wanted()));
  part("#starting").hidden = true;
  document.body.append(frame);
}

try {
  showProgress(0, "Starting…");
  if (!isSecureContext) throw new Error("This page works only at an https address.");
  if (!("serviceWorker" in navigator && "SharedWorker" in window))
    throw new Error("This browser cannot run birdsaway or keep its battles. Try a newer one.");
  await install();
  await Promise.all([warnIfUnkept(), startPython()]);
  showApplication();
  navigator.serviceWorker.controller?.postMessage("Keep the rest of the files.");
} catch (error) {
  part("progress").hidden = true;
  part("#step").className = "fault";
  part("#step").textContent = error instanceof Error ? error.message : error;
}
