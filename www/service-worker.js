// Keeps one release of the site for offline use. Every file's address names its release, so a page can
// never be handed another's.

/** @type {{ id: string, files: Record<string, string> }} Each file's address, and its SHA-256 in hex. */
const RELEASE = { id: "unreleased", files: {} };
/** On bad Wi-Fi, the stored page is better than a newer one that does not come. */
const PATIENCE_MS = 3000;
const LONGEST_DOWNLOAD_MS = 120_000;

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
// Several copies of the site may share an origin, and so its caches.
const FAMILY = `multi-label-lab ${scope} `;
const OWN = FAMILY + RELEASE.id;
/** Only the visitor's language is stored. Choosing another registers this script again, which adds that one. */
const LANGUAGE = new URL(worker.location.href).searchParams.get("lang") ?? "en";

/**
 * Fails if the file is not the one that was built, as in the middle of an upload.
 * @param {Cache} cache
 * @param {string} address
 * @param {string} hex
 */
async function storeFile(cache, address, hex) {
  // An earlier attempt may have got this far.
  if (await cache.match(address, { ignoreVary: true })) return;
  // A page holds this lock while it downloads something that its visitor is waiting for.
  await navigator.locks.request("multi-label-lab downloads", () => {});
  const integrity = `sha256-${btoa(hex.replace(/../g, (byte) => String.fromCharCode(parseInt(byte, 16))))}`;
  const attempt = (/** @type {RequestCache} */ mode) => fetch(address, { integrity, cache: mode, signal: AbortSignal.timeout(LONGEST_DOWNLOAD_MS) });
  await cache.put(address, await attempt("default").catch(() => attempt("reload")));
}

/**
 * Some hosts add to a page, so it is known by the release that it names.
 * @param {Cache} cache
 */
async function storePage(cache) {
  const page = await (await fetch("index.html", { cache: "no-cache" })).text();
  if (!page.includes(RELEASE.id)) throw new Error("index.html is from another release");
  await cache.put(scope, new Response(page, { headers: { "content-type": "text/html; charset=utf-8" } }));
}

async function install() {
  const cache = await caches.open(OWN);
  // One at a time, so that the visitor never waits behind more than one.
  for (const [address, hex] of Object.entries(RELEASE.files)) {
    if (!address.startsWith("words-") || address.split("/")[1] === LANGUAGE) await storeFile(cache, address, hex);
  }
  await storePage(cache);
  await worker.skipWaiting();
}

/** The last whole release before this one stays, for the tabs that still show it. */
async function activate() {
  let hasKeptOne = false;
  for (const name of (await caches.keys()).reverse()) {
    if (!name.startsWith(FAMILY) || name === OWN) continue;
    if (!hasKeptOne && (await caches.match(scope, { cacheName: name }))) hasKeptOne = true;
    else await caches.delete(name);
  }
  await worker.clients.claim();
}

/** @param {string} address */
async function newestPage(address) {
  const fresh = fetch(address, { cache: "no-cache", redirect: "manual" });
  const stored = await caches.match(scope, { cacheName: OWN });
  if (!stored) return fresh;
  const usable = fresh.then((response) => (response.status < 400 ? response : stored), () => stored);
  return Promise.race([usable, new Promise((resolve) => setTimeout(resolve, PATIENCE_MS, stored))]);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const path = request.url.split(/[?#]/)[0];
  if (request.method !== "GET" || !path.startsWith(scope)) return;
  if (path === scope || path === `${scope}index.html`) event.respondWith(newestPage(request.url));
  else event.respondWith(caches.match(request, { ignoreVary: true }).then((stored) => stored ?? fetch(request)));
});
