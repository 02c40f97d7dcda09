// Asks the service worker for the offline copy until it is whole, and then says so.

window.addEventListener("TrunkApplicationStarted", () => {
  const LONGEST_PAUSE_MS = 60000;
  const release = document.querySelector("meta[name=release]")?.getAttribute("content");
  // A plain-http address has no service workers. The site then just needs the network.
  if (release === "unreleased" || !window.isSecureContext) return;

  /** @returns {Promise<boolean>} whether this release, or a later one, is stored and in use */
  async function store() {
    const registration = await navigator.serviceWorker.register(`service-worker.js?lang=${document.documentElement.lang}`);
    await registration.update().catch(() => {});
    const worker = registration.installing ?? registration.waiting;
    while (worker && worker.state !== "activated" && worker.state !== "redundant") {
      await new Promise((resolve) => worker.addEventListener("statechange", resolve, { once: true }));
    }
    const { scope } = registration;
    return worker?.state === "activated" || Boolean(await caches.match(scope, { cacheName: `multi-label-lab ${scope} ${release}` }));
  }

  /** @param {number} pause in milliseconds */
  async function keepTrying(pause) {
    await new Promise((resolve) => setTimeout(resolve, pause));
    // The page's first results come first, unless they are long work.
    if (document.querySelector("main[aria-busy=true]") && !document.querySelector(".progress")) keepTrying(pause);
    else if (await store().catch(() => false)) document.documentElement.classList.add("stored");
    else keepTrying(Math.min(2 * pause, LONGEST_PAUSE_MS));
  }

  keepTrying(1000);
});
