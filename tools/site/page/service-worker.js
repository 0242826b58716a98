/// <reference lib="webworker" />
// Answers the static site's requests: from the files that it keeps, or else from Python.
// Any other page on the same domain is left to its own server.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
worker.importScripts("release.js");

/**
 * A file that is `later` is not needed to start. `app` is the folder of every path that is Python's.
 * @typedef {{path: string, type: string, bytes: number, integrity: string, later: boolean}} SiteFile
 * @type {{name: string, app: string, files: SiteFile[]}}
 */
const release = Reflect.get(worker, "release");
const SCOPE = worker.registration.scope;
// Several sites may share an origin, and with it their caches, channels and locks.
const CACHES = `birdsaway ${SCOPE} `;
const PYTHON = `birdsaway-python ${SCOPE} ${release.name}`;
// Earlier releases handed out seats' links that are not in the `app` folder.
const EARLIER_SEAT = /^table\/[0-9a-f]{10}\/[\w-]{24}(\/|$)/;
const RETRY_MS = [500, 2000];

/** @param {unknown} message */
async function tellPages(message) {
  for (const page of await worker.clients.matchAll({ includeUncontrolled: true }))
    if (page.url.split(/[?#]/)[0].replace(/index\.html$/, "") === SCOPE) page.postMessage(message);
}

/**
 * Fetch a file's bytes. Nothing else is taken from the host, which may redirect or give a wrong type.
 * @param {SiteFile} file
 * @returns {Promise<Blob>}
 */
async function download(file, waits = RETRY_MS) {
  try {
    return await (await fetch(file.path, { integrity: file.integrity, cache: "no-cache" })).blob();
  } catch {
    if (!waits.length)
      throw new Error(`The file ${file.path} is missing, or did not arrive whole.`);
    await new Promise((resolve) => setTimeout(resolve, waits[0]));
    return download(file, waits.slice(1));
  }
}

/** @param {SiteFile} file */
async function kept(file, waits = RETRY_MS) {
  const cache = await caches.open(CACHES + release.name);
  if (!(await cache.match(file.path))) {
    const headers = { "Content-Type": file.type };
    await cache.put(file.path, new Response(await download(file, waits), { headers }));
  }
  return (await cache.match(file.path)) ?? Response.error();
}

async function install() {
  // Nobody waits for a later release, so that one is fetched whole.
  const files = release.files.filter(({ later }) => !later || worker.registration.active);
  const total = files.reduce((sum, { bytes }) => sum + bytes, 0);
  let done = 0;
  const keep = async (/** @type {SiteFile} */ file) => {
    await kept(file);
    done += file.bytes;
    await tellPages({ done: done / total });
  };
  try {
    await Promise.all(files.map(keep));
  } catch (error) {
    const full = error instanceof DOMException;
    await tellPages({ failure: full ? "This browser has no room for it." : Object(error).message });
    throw error;
  }
}

async function activate() {
  for (const name of await caches.keys())
    if (name.startsWith(CACHES) && name !== CACHES + release.name) await caches.delete(name);
  await worker.clients.claim();
}

const python = new BroadcastChannel(PYTHON);
/** @type {Map<string, (answer: Response) => void>} */
const awaited = new Map();
python.onmessage = (/** @type {MessageEvent} */ { data: { id, body, status, headers } }) =>
  awaited.get(id)?.(new Response(body, { status, headers }));

/**
 * Return Python's answer, or null if Python is not listening or stops before it answers.
 * @param {Request} request
 * @returns {Promise<Response | null>}
 */
async function askPython(request) {
  const { method, url, headers } = request;
  const [id, body] = [crypto.randomUUID(), await request.arrayBuffer()];
  const answered = new AbortController();
  try {
    return await new Promise((resolve) => {
      awaited.set(id, resolve);
      python.postMessage({ id, method, url, headers: [...headers], body });
      // Python holds this lock for just as long as it listens.
      const free = navigator.locks.request(
        PYTHON,
        { mode: "shared", signal: answered.signal },
        () => null,
      );
      free.then(resolve, () => {});
    });
  } finally {
    awaited.delete(id);
    answered.abort();
  }
}

/** @param {string} path One of the application's, without its first slash. */
const inFrame = (path) => Response.redirect(`${SCOPE}#/${path}`);

/**
 * @param {Request} request
 * @param {string} path
 */
async function fromPython(request, path) {
  const answer = await askPython(request);
  if (request.destination !== "document") return answer ?? new Response(null, { status: 503 });
  // A page with scripts goes in the frame, which keeps Python alive. One to print needs the window.
  const policy = answer?.headers.get("Content-Security-Policy") ?? "";
  return answer && !policy.includes("script-src") ? answer : inFrame(path);
}

/**
 * Return the answer to a request, or null if the request is none of this site's.
 * @param {Request} request
 */
function answer(request) {
  const { origin, pathname, search } = new URL(request.url);
  const path = (origin + pathname).slice(SCOPE.length);
  const file = release.files.find((each) => each.path === (path || "index.html"));
  // Python cannot pause while it waits for a file, so a failed download is not tried again here.
  if (file) return kept(file, []).catch(() => new Response(null, { status: 503 }));
  if (path === "release.json") return Response.json(release);
  if (path.startsWith(release.app))
    return fromPython(request, path.slice(release.app.length) + search);
  if (request.destination === "document" && EARLIER_SEAT.test(path)) return inFrame(path + search);
  return null;
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("message", (event) => {
  if (event.data === "take over") event.waitUntil(worker.skipWaiting());
  if (event.data === "keep the rest")
    event.waitUntil(Promise.allSettled(release.files.map((file) => kept(file))));
});
worker.addEventListener("fetch", (event) => {
  const { url, mode, method } = event.request;
  // Another site's form is the only thing that would post a whole page.
  if (!url.startsWith(SCOPE) || (mode === "navigate" && method !== "GET")) return;
  const response = answer(event.request);
  if (response) event.respondWith(response);
});
