// Chooses the visitor's language before anything is painted, downloads its words, and lends the app the browser's rules for it.

/**
 * @typedef {object} Release What the build writes into the page. A development build has its words in the app.
 * @property {string} folder
 * @property {string[]} parts those that have a file of words
 * @property {Record<string, { direction: string, boot: Record<string, string> }>} languages by code, with English first
 */

(function () {
  const KEY = "multi-label-lab.language-1";
  const root = document.documentElement;
  /** @type {Release | null} */
  const release = JSON.parse(document.getElementById("languages")?.textContent ?? "null");
  /** @type {Record<number, string>} */
  const texts = {};
  /** @type {Record<string, Promise<void>>} */
  const loads = {};
  /** @type {string[]} */
  let codes = [];
  /** @type {Intl.PluralRules} */
  let plurals;
  /** @type {Intl.NumberFormat} */
  let counts;

  const inLink = () => new URLSearchParams(location.hash.split("?")[1]).getAll("lang").pop();
  /** Our English is British, which has no comma before "and". */
  const locale = () => (root.lang === "en" ? "en-GB" : root.lang);

  /** @param {string | null | undefined} tag such as es-MX */
  function offered(tag) {
    const wanted = (tag ?? "").trim().toLowerCase();
    return [wanted, wanted.split("-")[0]].map((own) => codes.find((code) => code.toLowerCase() === own)).find(Boolean);
  }

  /**
   * A sandbox, or the browser's settings, may forbid storage.
   * @param {() => string | null | void} use
   */
  function withStorage(use) {
    try {
      return use() ?? undefined;
    } catch {
      return undefined;
    }
  }

  /**
   * The link's language holds for the tab, and the menu's for the device.
   * @param {string} all the codes that there are, with spaces between
   * @returns {number} the place of the chosen one
   */
  function choose(all) {
    if (!codes.length) {
      codes = all.split(" ");
      const stored = withStorage(() => sessionStorage.getItem(KEY) ?? localStorage.getItem(KEY));
      root.lang = [inLink(), stored, ...navigator.languages].map(offered).find(Boolean) ?? "en";
      root.dir = release?.languages[root.lang].direction ?? "ltr";
      if (offered(inLink())) withStorage(() => sessionStorage.setItem(KEY, root.lang));
      plurals = new Intl.PluralRules(locale());
      counts = new Intl.NumberFormat(`${locale()}-u-nu-latn`);
    }
    return codes.indexOf(root.lang);
  }

  /**
   * @param {string} part
   * @param {boolean} isAfresh
   */
  async function fetchWords(part, isAfresh) {
    const response = await labDownload(`${release?.folder}/${root.lang}/${part}.json`, isAfresh);
    if (!response.ok) throw new Error(`${part}.json: HTTP ${response.status}`);
    // A number in the list says how many messages are skipped.
    let next = 0;
    for (const item of await response.json()) {
      if (typeof item === "number") next += item;
      else texts[next++] = item;
    }
  }

  /** @param {string} part */
  async function load(part) {
    if (!release?.parts.includes(part)) return;
    loads[part] ??= fetchWords(part, false).catch(() => fetchWords(part, true));
    await loads[part].catch((cause) => {
      delete loads[part];
      throw cause;
    });
  }

  if (release) choose(Object.keys(release.languages).join(" "));

  // The words of a page do not change while it lives. Its settings are in its link, and its files are kept.
  window.addEventListener("hashchange", () => {
    if ((offered(inLink()) ?? root.lang) !== root.lang) location.reload();
  });

  Object.assign(window, {
    labLanguage: {
      choose,
      load,
      /** A page's file has the core's words too, which saves a request. */
      loadFirst: (/** @type {string} */ page) => load(release?.parts.includes(page) ? page : "core"),
      /** Empty if it cannot be had, since the app is on its way in any case. */
      async firstView() {
        const response = release && (await labDownload(`${release.folder}/${root.lang}/first-view.html`, false).catch(() => null));
        return response?.ok ? response.text().catch(() => "") : "";
      },
      remember: (/** @type {string} */ code) => withStorage(() => localStorage.setItem(KEY, code)),
      say: (/** @type {string} */ id) => release?.languages[root.lang].boot[id] ?? id.replace(/_/g, " "),
      text: (/** @type {number} */ number) => texts[number],
      plural: (/** @type {number} */ count) => plurals.select(count),
      count: (/** @type {number} */ count) => counts.format(count),
      list: (/** @type {string} */ items, /** @type {boolean} */ isChoice) =>
        new Intl.ListFormat(locale(), { type: isChoice ? "disjunction" : "conjunction" }).format(items.split("\0")),
    },
  });
})();
