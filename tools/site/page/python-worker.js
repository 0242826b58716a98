/// <reference lib="webworker" />
// Runs the Python application for every tab of the static site, and keeps its files in IndexedDB.
// The worker's name is its release's, so that a page never meets another release's Python.

const worker = /** @type {SharedWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const SCOPE = new URL(".", import.meta.url);
// The lock on the saved files, and the channel on which a new release asks for them.
const FILES = `birdsaway-python ${SCOPE}`;
// The channel for requests, and the lock that tells the service worker that they will be heard.
const REQUESTS = `${FILES} ${worker.name}`;
// It also names the database, so changing it would lose every saved battle.
const FOLDER = `/birdsaway${SCOPE.pathname.replaceAll("/", "-")}data`;
// Only odds need these.
const LATER = ["icepool", "numpy"];
const UNKEPT = "This browser will keep no data for this page. Allow it to, and reload.";

/**
 * `done` runs from 0 to 1 as Python starts. It is sent again after each change is saved.
 * @typedef {{done?: number, compiled?: boolean, unsaved?: boolean, error?: string}} Progress
 * @typedef {{method: string, url: string, headers: string[][], body: ArrayBuffer}} Asked
 */

/** @type {MessagePort[]} */
const tabs = [];
/** @type {Progress} */
let progress = { done: 0 };
let saving = Promise.resolve();

/** @param {Progress} news */
function report(news) {
  progress = news;
  for (const tab of tabs) tab.postMessage(progress);
}

worker.onconnect = (/** @type {MessageEvent} */ { ports }) => {
  const [tab] = ports;
  tabs.push(tab);
  tab.postMessage(progress);
  // A worker outlives a reload, and one that has failed must not.
  if (progress.error) worker.close();
};

/**
 * Return a file's bytes, or null if it cannot be had. An import cannot wait for a promise.
 * @param {string} path
 */
function fetchNow(path) {
  const request = new XMLHttpRequest();
  request.open("GET", path, false);
  request.responseType = "arraybuffer";
  request.send();
  return request.status === 200 ? request.response : null;
}

/** @param {string} path */
async function gunzipped(path) {
  const { ok, body } = await fetch(path);
  if (!ok) throw new Error(`The file ${path} could not be downloaded. Go online, and reload.`);
  return new Response(body?.pipeThrough(new DecompressionStream("gzip"))).blob();
}

/**
 * @param {any} FS
 * @param {string} folder
 * @param {Blob} pack A line of JSON with each file's path and size, and then the files.
 */
async function writeFiles(FS, folder, pack) {
  const joined = new Uint8Array(await pack.arrayBuffer());
  let at = joined.indexOf("\n".charCodeAt(0)) + 1;
  for (const [name, size] of JSON.parse(new TextDecoder().decode(joined.subarray(0, at)))) {
    const path = `${folder}/${name}`;
    FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    FS.writeFile(path, joined.subarray(at, at + size));
    at += size;
  }
}

/**
 * Start Python with the named packs of modules, and return the function that answers a request.
 * @param {string[]} packs
 * @param {string} app The address of the application.
 */
async function startPython(packs, app) {
  const [stdlib, ...modules] = ["stdlib.pack", ...packs].map(gunzipped);
  const { loadPyodide } = await import(`${SCOPE}pyodide/pyodide.mjs`);
  const pyodide = await loadPyodide({ stdLibURL: URL.createObjectURL(await stdlib) });
  report({ done: 0.3 });

  const { FS } = pyodide;
  /** @type {(load: boolean) => Promise<unknown>} Gives the error, if there is one. */
  const sync = (load) => new Promise((resolve) => FS.syncfs(load, resolve)).catch((error) => error);
  FS.mkdir(FOLDER);
  FS.mount(FS.filesystems.IDBFS, {}, FOLDER);
  if (await sync(true)) throw new Error(UNKEPT);

  const [packages] = pyodide.pyimport("site").getsitepackages();
  for (const pack of modules) await writeFiles(FS, packages, await pack);
  report({ done: 0.5 });
  function fetchPackage(/** @type {string} */ name) {
    const archive = fetchNow(`${name}.zip`);
    if (archive) pyodide.unpackArchive(archive, "zip", { extractDir: packages });
    return Boolean(archive);
  }
  const { open_site } = pyodide.pyimport("birdsaway.web.in_browser.start");
  const site = await open_site(FOLDER, app, LATER, fetchPackage);
  const compiled = pyodide.pyimport("birdsaway.api.version").compiled();

  const save = async () => report({ done: 1, compiled, unsaved: Boolean(await sync(false)) });
  saving = save();

  return async (/** @type {Asked} */ { method, url, headers, body }) => {
    const made = await site.answer(method, url, pyodide.toPy(headers), pyodide.toPy(body));
    const [status, answerHeaders, content] = made.toJs();
    made.destroy();
    // One save at a time, and no change is confirmed until it is safe or the tabs know otherwise.
    // Downloading a backup is a change too: the folder keeps its date.
    if (method !== "GET" || url === `${app}api/backup`) {
      saving = saving.then(save);
      await saving;
    }
    return { status, headers: answerHeaders, body: content.length ? content : null };
  };
}

/** Start with the compiled engines, or without them in a browser that cannot load them. */
async function startQuickest() {
  const release = await (await fetch("release.json")).json();
  const app = SCOPE + release.app;
  try {
    return await startPython(["libraries.pack", "engines.pack"], app);
  } catch (error) {
    console.warn("The compiled engines did not start.", error);
    return startPython(["libraries.pack", "interpreted.pack"], app);
  }
}

/** Answer requests until a new release asks for the files. One that comes early waits. */
async function serve() {
  const requests = new BroadcastChannel(REQUESTS);
  /** @type {Promise<(asked: Asked) => Promise<object>>} */
  const starting = new Promise((resolve, reject) =>
    navigator.locks.request(REQUESTS, () => {
      startQuickest().then(resolve, reject);
      return new Promise(() => {});
    }),
  );
  requests.onmessage = async ({ data }) => {
    const answered = await (await starting)(data).catch((error) => {
      console.error(error);
      return { status: 500, body: String(error) };
    });
    requests.postMessage({ id: data.id, ...answered });
  };
  successors.onmessage = () => saving.then(() => worker.close());
  await starting;
  await new Promise(() => {});
}

const successors = new BroadcastChannel(FILES);
successors.postMessage("A new release needs the files.");
// Held for life: two copies of the files would overwrite each other.
navigator.locks.request(FILES, serve).catch((error) => {
  report({ error: error.message });
  if (tabs.length) worker.close();
});
