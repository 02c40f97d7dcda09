// Runs before the page is painted. It looks after the first view until the app takes over, and says what went
// wrong when the app itself cannot. It is written for browsers too old for the app.

(function () {
  // A module with one function that uses SIMD: (func (result v128) (i8x16.splat (i32.const 0))).
  const SIMD_PROBE = [
    0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123, 3, 2, 1, 0, 10, 8, 1, 6, 0, 65, 0, 253, 15, 11,
  ];
  const NEEDS = "It needs Chrome or Edge 111, Firefox 121 or Safari 16.4, or a later one.";
  const marks = document.documentElement.classList;
  let hasStarted = false;

  /** @param {() => void} act */
  function whenParsed(act) {
    if (document.readyState === "loading") document.addEventListener("readystatechange", act, { once: true });
    else act();
  }

  /** The first view's figures are those of the default link alone. */
  function withdrawFirstViewIfElsewhere() {
    if (hasStarted || /^#?\/?(playground\/?)?\??$/.test(location.hash)) return;
    marks.add("elsewhere");
    whenParsed(() => {
      const app = document.getElementById("app");
      if (app) app.innerHTML = '<main class="loading" aria-busy="true"><p>Loading Multi-Label Lab…</p></main>';
      marks.remove("elsewhere");
    });
  }

  /**
   * A control that is moved before the app is live goes into the link, where the app finds it.
   * @param {Event} event
   */
  function keepEarlyChange(event) {
    const control = /** @type {HTMLInputElement} */ (event.target);
    const key = control.id.split("setting-")[1];
    if (hasStarted || !key) return;
    const pairs = new URLSearchParams(location.hash.split("?")[1]);
    pairs.set(key, control.value);
    history.replaceState(null, "", `#/playground?${pairs}`);
    for (const main of document.querySelectorAll("main")) main.classList.add("outdated");
  }

  /**
   * Shows the first message with this id only; later ones follow from it.
   * @param {string} id
   * @param {string} message
   */
  function banner(id, message) {
    whenParsed(() => {
      if (document.getElementById(id)) return;
      const alert = document.createElement("p");
      alert.id = id;
      alert.className = "banner error";
      alert.setAttribute("role", "alert");
      alert.textContent = message;
      document.body.insertBefore(alert, document.body.firstChild);
    });
  }

  /** @param {string} message why the app does not run */
  function report(message) {
    banner("fatal", message);
    whenParsed(() => {
      const main = document.querySelector("main");
      if (main) main.setAttribute("aria-busy", "false");
    });
  }

  /** @param {unknown} cause */
  function reportFailure(cause) {
    if (!hasStarted) {
      report("Multi-Label Lab could not be loaded. Check the connection and reload the page.");
      // A script that was cut short would otherwise come from the browser's cache again.
      const script = document.querySelector("link[rel=modulepreload]");
      if (script instanceof HTMLLinkElement) fetch(script.href, { cache: "reload" }).then((fresh) => fresh.blob()).catch(() => {});
    } else if (cause instanceof WebAssembly.RuntimeError) {
      report("Multi-Label Lab has crashed. Reload the page: your settings are in its link.");
    }
  }

  withdrawFirstViewIfElsewhere();
  window.addEventListener("hashchange", withdrawFirstViewIfElsewhere);
  window.addEventListener("change", keepEarlyChange);

  if (typeof WebAssembly !== "object" || !WebAssembly.validate(new Uint8Array(SIMD_PROBE))) {
    report(`This browser has no WebAssembly SIMD, without which Multi-Label Lab cannot start. ${NEEDS}`);
    return;
  }

  // The newest things that the styles use. The figures are right without them, so the app still starts.
  if (!CSS.supports("selector(:has(a))") || !CSS.supports("color", "color-mix(in srgb, red, blue)")) {
    banner("old-browser", `This browser is too old for Multi-Label Lab's layout, so parts of a page may be misplaced or hard to read. ${NEEDS}`);
  }

  if (window.origin === "null" && window.parent !== window) {
    report(
      "This frame's sandbox lacks allow-same-origin, without which Multi-Label Lab cannot start. " +
        `It works in a tab of its own: ${location.href}`,
    );
    return;
  }

  // A script that fails to load fires an error that does not bubble, so it is captured.
  window.addEventListener(
    "error",
    (event) => {
      // The app's file did not come. The browser has logged why, and the banner says so.
      if (!hasStarted && event.error instanceof TypeError) event.preventDefault();
      if (event.target === window || event.target instanceof HTMLScriptElement) reportFailure(event.error);
    },
    true,
  );
  window.addEventListener("unhandledrejection", (event) => reportFailure(event.reason));

  window.addEventListener("TrunkApplicationStarted", () => (hasStarted = true));
})();
