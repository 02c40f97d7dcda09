// The Decisions page on large files: time, memory, a drag, and the expected-F1 rule beside NumPy.

import { mkdtempSync, readFileSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { printTable, time, times } from "./figures.js";
import { runPeer } from "./peer.js";
import { memory, open, settled, takeLongTasks } from "./tab.js";

/** @typedef {import("./tab.js").Page} Page */

/**
 * Moves the threshold once a frame for three seconds.
 * @param {Page} page
 * @returns {Promise<number>} how many times a second the counts changed
 */
function drag(page) {
  return page.getByRole("slider", { name: "Threshold" }).evaluate(async (/** @type {HTMLInputElement} */ slider) => {
    slider.scrollIntoView();
    const [seen, start] = [/** @type {string[]} */ ([]), performance.now()];
    for (let frame = 0; performance.now() - start < 3000; frame++) {
      slider.value = String((5 + (frame % 90)) / 100);
      slider.dispatchEvent(new Event("input", { bubbles: true }));
      await new Promise(requestAnimationFrame);
      const counts = document.querySelector(".tallies")?.textContent ?? "";
      if (counts !== seen.at(-1)) seen.push(counts);
    }
    slider.dispatchEvent(new Event("change", { bubbles: true }));
    return seen.length / 3;
  });
}

/**
 * @param {Page} page
 * @param {string} button
 * @param {string} path
 */
async function save(page, button, path) {
  const [file] = await Promise.all([page.waitForEvent("download"), page.getByRole("button", { name: button }).click()]);
  await file.saveAs(path);
}

/**
 * The worker's time includes writing out its answer. NumPy gets the first rows only.
 * @param {Page} page
 * @param {string} folder
 * @param {number} rows
 * @param {number} raced
 */
async function race(page, folder, rows, raced) {
  await page.evaluate(() => {
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (task) {
      const start = performance.now();
      this.addEventListener("message", (event) => performance.measure("task", { start, end: event.timeStamp }), { once: true });
      post.call(this, task);
    };
  });
  let ours = Infinity;
  for (let round = 0; round < 3; round++) {
    await page.evaluate(() => performance.clearMeasures("task"));
    await save(page, "Download labels", `${folder}/labels.csv`);
    await settled(page);
    // Short tasks follow the one that decides the rows.
    const longest = await page.evaluate(() => Math.max(...performance.getEntriesByName("task").map((task) => task.duration)));
    ours = Math.min(ours, longest / 1000 / rows);
    // Another rule in between makes the page forget these labels.
    for (const rule of ["half", "expected-f1"]) {
      await page.getByRole("combobox", { name: "Rule to take home" }).selectOption(rule);
      await settled(page);
    }
  }
  const lines = readFileSync(`${folder}/labels.csv`, "utf8").split("\n").slice(1, raced + 1);
  const predicted = lines.flatMap((line) => line.split(",").slice(2)).filter((cell) => cell === "1").length;
  /** @type {number[][]} */
  const theirs = JSON.parse(runPeer("expected_f1.py", ["scores.npy", raced], folder));
  if (theirs.some(([, count]) => count !== predicted)) throw new Error(`NumPy predicts other labels: ${theirs} against ${predicted}`);
  const microseconds = (/** @type {number} */ seconds) => `${(1e6 * seconds).toFixed(1)} µs`;
  return [microseconds(ours), ...theirs.flatMap(([seconds]) => [microseconds(seconds), times(seconds / ours)])];
}

/** @param {import("./tab.js").Bench} bench */
export async function decisions(bench) {
  const [sizes, races] = [/** @type {string[][]} */ ([]), /** @type {string[][]} */ ([])];
  for (const [rows, labels, raced] of [[100000, 100, 1000], [10000, 1000, 5]]) {
    const folder = mkdtempSync(`${tmpdir()}/bench-`);
    runPeer("scores.py", [rows, labels], folder);
    for (const format of ["npy", "csv"]) {
      const [page, paths] = [await open(bench, "#/decisions?rule=expected-f1"), ["truths", "scores"].map((name) => `${folder}/${name}.${format}`)];
      const start = performance.now();
      await page.getByLabel("Scores", { exact: true }).setInputFiles(paths);
      await page.getByRole("table", { name: "Rules" }).waitFor();
      const first = (performance.now() - start) / 1000;
      await settled(page);
      const all = (performance.now() - start) / 1000;
      await takeLongTasks(page);
      const [rate, long] = [await drag(page), await takeLongTasks(page)];
      await settled(page);
      await save(page, "Download rule", `${folder}/rule.json`);
      await save(page, "Download Python", `${folder}/decide.py`);
      const [used, files] = [await memory(page), paths.reduce((sum, path) => sum + statSync(path).size, 0) / 1e6];
      const total = used.page + used.workers.reduce((sum, size) => sum + size);
      sizes.push([`${rows} × ${labels}`, `${format}, ${files.toFixed(0)} MB`, time(first), time(all), `${total.toFixed(0)} MB`, rate.toFixed(0), String(long.length)]);
      if (format === "npy") races.push([String(labels), ...(await race(page, folder, rows, raced))]);
      await page.close();
    }
    rmSync(folder, { recursive: true });
  }
  printTable(["Rows × labels", "Files", "First results", "All results", "Page and worker", "Updates a second in a drag", "Long tasks in it"], sizes);
  printTable(["Labels", "A worker, for a row", "NumPy, by recursion", "Faster by", "NumPy, as exported", "Faster by"], races);
}
