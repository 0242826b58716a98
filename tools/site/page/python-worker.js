/// <reference lib="webworker" />
// Runs the Python application for every tab of the static site, and keeps its files in IndexedDB.

const worker = /** @type {SharedWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const SCOPE = new URL(".", import.meta.url);
const PYTHON = `birdsaway-python ${SCOPE}`;
// It also names the database, so changing it would lose every saved battle.
const FOLDER = `/birdsaway${SCOPE.pathname.replaceAll("/", "-")}data`;
// Only odds need these.
const LATER = ["icepool", "numpy"];
const UNKEPT = "This browser will keep no data for this page. Allow it to, and reload.";

/** @type {MessagePort[]} */
const tabs = [];
/** @type {{done?: number, unsaved?: boolean, error?: string}} */
let progress = { done: 0 };

function report(news) {
  progress = news;
  for (const tab of tabs) tab.postMessage(progress);
}

worker.onconnect = ({ ports }) => {
  const [tab] = ports;
  tabs.push(tab);
  tab.postMessage(progress);
};

/** An import cannot wait for a promise. */
function fetchNow(path) {
  const request = new XMLHttpRequest();
  request.open("GET", path, false);
  request.responseType = "arraybuffer";
  request.send();
  return request.response;
}

async function gunzipped(path) {
  const { body } = await fetch(path);
  return new Response(body?.pipeThrough(new DecompressionStream("gzip"))).blob();
}

/** @param {Uint8Array} joined A line of JSON with each file's path and size, and then the files. */
function writeFiles(FS, folder, joined) {
  let at = joined.indexOf("\n".charCodeAt(0)) + 1;
  for (const [name, size] of JSON.parse(new TextDecoder().decode(joined.subarray(0, at)))) {
    const path = `${folder}/${name}`;
    FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    FS.writeFile(path, joined.subarray(at, at + size));
    at += size;
  }
}

async function serve() {
  const [stdlib, libraries] = ["stdlib.pack", "libraries.pack"].map(gunzipped);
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
  writeFiles(FS, packages, new Uint8Array(await (await libraries).arrayBuffer()));
  report({ done: 0.5 });
  const fetchPackage = (name) =>
    pyodide.unpackArchive(fetchNow(`${name}.zip`), "zip", { extractDir: packages });
  const { open_site } = pyodide.pyimport("birdsaway.web.in_browser.start");
  const site = await open_site(FOLDER, SCOPE.href, LATER, fetchPackage);

  async function save() {
    report({ done: 1, unsaved: Boolean(await sync(false)) });
  }

  let saving = Promise.resolve();
  async function answer({ method, url, headers, body }) {
    const made = await site.answer(method, url, pyodide.toPy(headers), pyodide.toPy(body));
    const [status, answerHeaders, content] = made.toJs();
    made.destroy();
    // One save at a time, and no change is confirmed until it is safe or the tabs know otherwise.
    if (method !== "GET") {
      saving = saving.then(save);
      await saving;
    }
    return { status, headers: answerHeaders, body: content.length ? content : null };
  }

  const requests = new BroadcastChannel(PYTHON);
  requests.onmessage = async ({ data }) => {
    const answered = await answer(data).catch((error) => {
      console.error(error);
      return { status: 500, body: String(error) };
    });
    requests.postMessage({ id: data.id, ...answered });
  };
  saving = save();
}

// Held for life: two copies of the files would overwrite each other.
navigator.locks
  .request(PYTHON, () => serve().then(() => new Promise(() => {})))
  .catch((error) => report({ error: error.message }));
