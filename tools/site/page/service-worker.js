/// <reference lib="webworker" />
// Answers every request of the static site: from the files that it keeps, or else from Python.
// A new release takes over once the last tab of the old one has closed, so the two never mix.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
worker.importScripts("release.js");

/**
 * A file that is `later` is not needed to start.
 * @typedef {{path: string, bytes: number, integrity: string, later: boolean}} SiteFile
 * @type {{name: string, files: SiteFile[]}}
 */
const release = Reflect.get(worker, "release");
const SCOPE = worker.registration.scope;
// Several sites may share an origin, and with it their caches, channels and locks.
const CACHES = `birdsaway ${SCOPE} `;
const PYTHON = `birdsaway-python ${SCOPE}`;

/** @param {SiteFile} file */
async function kept({ path, integrity }) {
  const cache = await caches.open(CACHES + release.name);
  if (!(await cache.match(path)))
    await cache.add(new Request(path, { integrity, cache: "no-cache" }));
  return (await cache.match(path)) ?? Response.error();
}

async function install() {
  // Nobody waits for a later release, so that one is fetched whole.
  const files = release.files.filter(({ later }) => !later || worker.registration.active);
  const total = files.reduce((sum, { bytes }) => sum + bytes, 0);
  let done = 0;
  const keep = async (/** @type {SiteFile} */ file) => {
    await kept(file);
    done += file.bytes;
    for (const page of await worker.clients.matchAll({ includeUncontrolled: true }))
      page.postMessage(done / total);
  };
  await Promise.all(files.map(keep));
}

async function activate() {
  for (const name of await caches.keys())
    if (name.startsWith(CACHES) && name !== CACHES + release.name) await caches.delete(name);
  await worker.clients.claim();
}

const python = new BroadcastChannel(PYTHON);
/** @type {Map<string, (answer: Response) => void>} */
const awaited = new Map();
python.onmessage = ({ data: { id, body, status, headers } }) => {
  awaited.get(id)?.(new Response(body, { status, headers }));
  awaited.delete(id);
};

/** @param {Request} request */
async function askPython(request) {
  const { method, url, headers } = request;
  const [id, body] = [crypto.randomUUID(), await request.arrayBuffer()];
  python.postMessage({ id, method, url, headers: [...headers], body });
  return new Promise((resolve) => awaited.set(id, resolve));
}

const pythonIsRunning = async () =>
  (await navigator.locks.query()).held?.some(({ name }) => name === PYTHON);

/** @param {Request} request */
async function answer(request) {
  const { origin, pathname, search } = new URL(request.url);
  const asked = (origin + pathname).slice(SCOPE.length);
  const isTab = request.destination === "document";
  const file = release.files.find(({ path }) => path === (isTab ? asked || "index.html" : asked));
  if (file) return kept(file);
  if (!isTab) return askPython(request);
  // A page with scripts goes in the frame, which keeps Python alive. One to print needs the window.
  const page = (await pythonIsRunning()) && (await askPython(request));
  if (page && !page.headers.get("Content-Security-Policy")?.includes("script-src")) return page;
  return Response.redirect(`${SCOPE}#/${asked}${search}`);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("message", (event) =>
  event.waitUntil(Promise.all(release.files.map(kept))),
);
worker.addEventListener("fetch", (event) => {
  const { url, mode, method } = event.request;
  // Another site's form is the only thing that would post a whole page.
  if (url.startsWith(SCOPE) && (mode !== "navigate" || method === "GET"))
    event.respondWith(answer(event.request));
});
