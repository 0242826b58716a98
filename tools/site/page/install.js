// Installs the service worker, which keeps the site's files and passes other requests to Python.

const TABS = `birdsaway-tabs ${new URL(".", import.meta.url)}`;

/** @type {() => Promise<never>} */
const forever = () => new Promise(() => {});

/** @returns {Promise<never>} */
function reload() {
  location.reload();
  return forever();
}

const register = () =>
  navigator.serviceWorker.register("service-worker.js", { updateViaCache: "none" });

const takenOver = () =>
  new Promise((resolve) => navigator.serviceWorker.addEventListener("controllerchange", resolve));

/** @param {(share: number) => void} onProgress */
async function download(onProgress) {
  const failed = new Promise((resolve) => {
    navigator.serviceWorker.onmessage = ({ data: { done, failure } }) =>
      failure ? resolve(failure) : onProgress(done);
  });
  const controlled = takenOver();
  const { active, installing, waiting } = await register().catch((error) => {
    if (error instanceof TypeError) throw new Error("The download failed. Reload to try again.");
    throw new Error("This browser will keep no data for this page. Allow it to, and reload.");
  });
  // A forced reload goes round the worker, and so would the frame.
  if (active?.state === "activated" && !navigator.serviceWorker.controller) await reload();
  const worker = installing ?? waiting;
  // The worker's reason may come a moment after its end.
  const dropped = new Promise((resolve) =>
    worker?.addEventListener("statechange", () => {
      if (worker.state === "redundant") setTimeout(resolve, 1000, "It was stopped.");
    }),
  );
  const failure = await Promise.race([controlled.then(() => null), failed, dropped]);
  navigator.serviceWorker.onmessage = null;
  if (failure) throw new Error(`The download failed. ${failure} Reload to try again.`);
}

/** Change to a release that has been downloaded, unless another tab is using this one. */
async function upgrade() {
  const { waiting } = await navigator.serviceWorker.ready;
  if (!waiting) return;
  await navigator.locks.request(TABS, { ifAvailable: true }, (alone) => {
    if (!alone) return null;
    waiting.postMessage("take over");
    return forever();
  });
}

/**
 * Return the release that this tab runs, once its files are kept.
 * @param {(share: number) => void} onProgress Hears how the first visit's download is going.
 * @returns {Promise<{name: string, app: string}>}
 */
export async function install(onProgress) {
  // Offline, there is no new release to be had.
  if (navigator.serviceWorker.controller) register().catch(() => {});
  else await download(onProgress);
  takenOver().then(reload);
  await upgrade();
  await new Promise((held) =>
    navigator.locks.request(TABS, { mode: "shared" }, () => {
      held(null);
      return forever();
    }),
  );
  return (await fetch("release.json")).json();
}

/** Download the files that were not needed to start, now and whenever the network comes back. */
export function keepTheRest() {
  const ask = () => navigator.serviceWorker.controller?.postMessage("keep the rest");
  addEventListener("online", ask);
  ask();
}
