// Runs before the page is painted. It looks after the first view until the app takes over, and says what went
// wrong when the app itself cannot. It is written for browsers too old for the app.

(function () {
  // A module with one function that uses SIMD: (func (result v128) (i8x16.splat (i32.const 0))).
  const SIMD_PROBE = [
    0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123, 3, 2, 1, 0, 10, 8, 1, 6, 0, 65, 0, 253, 15, 11,
  ];
  const say = (/** @type {string[]} */ ...ids) => ids.map(labLanguage.say).join(" ");
  const marks = document.documentElement.classList;
  let hasStarted = false;

  /** @param {() => void} act */
  function whenParsed(act) {
    if (document.readyState === "loading") document.addEventListener("readystatechange", act, { once: true });
    else act();
  }

  const isDefaultLink = () => /^#?\/?(playground\/?)?\??(lang=[\w-]*)?$/.test(location.hash);

  /** @param {string} markup */
  function show(markup) {
    const app = document.getElementById("app");
    if (app && !hasStarted ) app.innerHTML = markup;
  }

  /** The first view in the page is that of the default link, in English. Another language has its own in a file. */
  function withdrawFirstViewIfElsewhere() {
    if (hasStarted || (isDefaultLink() && document.documentElement.lang === "en")) return;
    marks.add("elsewhere");
    const own = isDefaultLink() ? labLanguage.firstView() : Promise.resolve("");
    whenParsed(async () => {
      show('<main class="loading" aria-busy="true"><p></p></main>');
      document.querySelector("main.loading p:empty")?.append(say("loading"));
      marks.remove("elsewhere");
      const markup = await own;
      if (markup && isDefaultLink()) show(markup);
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
    if (key === "lang") location.reload();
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
      report(say("could_not_load"));
    } else if (cause instanceof WebAssembly.RuntimeError) {
      report(say("has_crashed"));
    }
  }

  withdrawFirstViewIfElsewhere();
  window.addEventListener("hashchange", withdrawFirstViewIfElsewhere);
  window.addEventListener("change", keepEarlyChange);

  if (typeof WebAssembly !== "object" || !WebAssembly.validate(new Uint8Array(SIMD_PROBE))) {
    report(say("no_simd", "needs_browser"));
    return;
  }

  // The newest things that the styles use. The figures are right without them, so the app still starts.
  if (!CSS.supports("selector(:has(a))") || !CSS.supports("color", "color-mix(in srgb, red, blue)")) {
    banner("old-browser", say("old_browser", "needs_browser"));
  }

  if (window.origin === "null" && window.parent !== window) {
    report(`${say("no_same_origin", "works_in_own_tab")} ${location.href}`);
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
