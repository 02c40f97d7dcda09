// One tab of the release build, and the means to time and weigh what it does.

/** @typedef {import("@playwright/test").Page} Page */
/** @typedef {{ browser: import("@playwright/test").Browser, url: string, link: string }} Bench `link` is where a drag starts. */
/** @typedef {Record<string, number[]>} Losses Hamming and subset 0/1 loss, by method. */

/**
 * Runs in the page before the app, which starts a worker for each core that it sees.
 * @param {number | undefined} cores
 */
function prepare(cores) {
  if (cores) Object.defineProperty(navigator, "hardwareConcurrency", { value: cores });
  const { instantiateStreaming } = WebAssembly;
  WebAssembly.instantiateStreaming = async (...given) => {
    const made = await instantiateStreaming(...given);
    Object.assign(window, { wasmMemory: made.instance.exports.memory });
    return made;
  };
  new PerformanceObserver((tasks) => tasks.getEntries().forEach(({ duration }) => performance.mark("long", { detail: duration }))).observe({ type: "longtask" });
}

/**
 * Opens a link and waits for its results. A time ends when the results are first drawn, so only a drag asks for motion.
 * @param {Bench} bench
 * @param {string} link
 * @param {number} [cores]
 * @param {"reduce" | "no-preference"} [reducedMotion]
 * @returns {Promise<Page>}
 */
export async function open({ browser, url }, link, cores, reducedMotion = "reduce") {
  const page = await browser.newPage({ viewport: { width: 1366, height: 768 }, reducedMotion });
  page.setDefaultTimeout(0);
  await page.addInitScript(prepare, cores);
  await page.goto(url + link);
  await settled(page);
  // Storing the offline copy happens once, and is no part of any work. The browser is still compiling too.
  await page.evaluate(() => navigator.serviceWorker.ready.then(() => {}));
  await page.waitForTimeout(1000);
  return page;
}

/**
 * Opens a link of the playground with its settings, where "New sample" is. It has one worker.
 * @param {Bench} bench
 * @param {string} link
 * @returns {Promise<Page>}
 */
export async function openForRetraining(bench, link) {
  const page = await open(bench, link, 1);
  await page.getByRole("button", { name: "Settings" }).click();
  await page.getByRole("button", { name: "New sample" }).waitFor();
  await settled(page);
  return page;
}

/** @param {Page} page */
export const settled = (page) => page.locator('main[aria-busy="false"]').waitFor();

/**
 * Follows a link, or presses the button with that text. It must need work. It leaves a performance mark at each stage.
 * @param {Page} page
 * @param {string} target
 * @returns {Promise<number>} the seconds until the frame with all its results has been painted
 */
export function request(page, target) {
  return page.evaluate(async (target) => {
    const button = [...document.querySelectorAll("button")].find((button) => button.textContent === target);
    const start = performance.mark("asked");
    await new Promise((resolve) => {
      const observer = new MutationObserver(() => document.querySelector('main[aria-busy="false"]') && resolve(observer.disconnect()));
      observer.observe(document.body, { attributeFilter: ["aria-busy"], subtree: true });
      if (button) button.click();
      else location.hash = target;
    });
    performance.mark("updated");
    await new Promise(requestAnimationFrame);
    performance.mark("framed");
    await new Promise((resolve) => setTimeout(resolve));
    return (performance.mark("painted").startTime - start.startTime) / 1000;
  }, target);
}

/**
 * @param {Page} page
 * @returns {Promise<Losses>}
 */
export function losses(page) {
  return page.evaluate(() => {
    const rows = [...document.querySelectorAll('table[aria-label="Results"] [data-method]')];
    const cells = (/** @type {Element} */ row) => [...row.querySelectorAll("td")].map((cell) => cell.textContent ?? "");
    const figures = (/** @type {Element} */ row) => cells(row).filter((text) => text.includes(".")).map(parseFloat);
    return Object.fromEntries(rows.map((row) => [row.getAttribute("data-method"), figures(row).slice(0, 2)]));
  });
}

/**
 * @param {Page} page
 * @returns {Promise<number[]>} the milliseconds of each main-thread task over 50 since the last call
 */
export function takeLongTasks(page) {
  return page.evaluate(() => {
    const marks = /** @type {PerformanceMark[]} */ (performance.getEntriesByName("long"));
    performance.clearMarks("long");
    return marks.map((mark) => mark.detail);
  });
}

/**
 * A WebAssembly memory never shrinks, so its size is its peak.
 * @param {Page} page
 * @returns {Promise<{ page: number, workers: number[], nodes: number }>} megabytes, and DOM nodes
 */
export async function memory(page) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("HeapProfiler.collectGarbage");
  const { usedSize } = await devtools.send("Runtime.getHeapUsage");
  const { nodes } = await devtools.send("Memory.getDOMCounters");
  const own = await page.evaluate("wasmMemory.buffer.byteLength");
  const workers = await Promise.all(page.workers().map((worker) => worker.evaluate("wasm_bindgen().then((wasm) => wasm.memory.buffer.byteLength)")));
  return { page: (usedSize + Number(own)) / 1e6, workers: workers.map((bytes) => Number(bytes) / 1e6), nodes };
}
