// Generated CSV files, for how time and memory grow with their size.

import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { megabytes, printTable, time } from "./figures.js";
import { memory, open, settled } from "./tab.js";

/** @typedef {import("./tab.js").Bench} Bench */
/** @typedef {[rows: number, features: number, labels: number]} Size */

/**
 * Uniform features, and labels that each follow three of them.
 * @param {Size} size
 * @returns {string}
 */
function table([rows, features, labels]) {
  let state = 1;
  const uniform = () => (state = (state * 48271) % 2147483647) / 2147483647;
  /** @type {(prefix: string, length: number) => string[]} */
  const names = (prefix, length) => Array.from({ length }, (_, index) => prefix + index);
  const row = () => {
    const x = Array.from({ length: features }, uniform);
    const y = Array.from({ length: labels }, (_, label) => Number(x[label] + x[label + 1] + x[label + 10] + uniform() > 2.5));
    return [...x.map((value) => value.toFixed(6)), ...y].join();
  };
  return [[...names("x", features), ...names("label", labels)].join(), ...Array.from({ length: rows }, row)].join("\n");
}

/**
 * Opens a file with one worker, and waits for all that the link asks.
 * @param {Bench} bench
 * @param {string} link
 * @param {Size} size
 */
async function analyse(bench, link, size) {
  const [folder, text] = [mkdtempSync(`${tmpdir()}/bench-`), table(size)];
  writeFileSync(`${folder}/table.csv`, text);
  const page = await open(bench, link, 1);
  const start = performance.now();
  const elapsed = () => time((performance.now() - start) / 1000);
  await page.getByLabel("Data files").setInputFiles(`${folder}/table.csv`);
  await page.getByRole("table", { name: "Summary" }).waitFor();
  const read = elapsed();
  await settled(page);
  rmSync(folder, { recursive: true });
  return { page, bytes: text.length, read, done: elapsed() };
}

/**
 * Each method is added to those before it, as it shares their models.
 * @param {Bench} bench
 */
export async function growth(bench) {
  const methods = ["br", "sbr", "cc", "lp"];
  const link = (/** @type {number} */ count) => `#/data?validation=holdout&methods=${methods.slice(0, count)}`;
  const rows = [];
  for (const size of /** @type {Size[]} */ ([[1500, 50, 4], [15000, 50, 4], [1500, 500, 4], [1500, 50, 40]])) {
    const { page } = await analyse(bench, link(0), size);
    const cells = [];
    for (const [index, method] of methods.entries()) {
      // A method that is refused at once never makes the page busy, so its row is awaited.
      const start = performance.now();
      await page.goto(bench.url + link(index + 1));
      await page.waitForFunction((id) => document.querySelector(`main[aria-busy="false"] tr[data-method="${id}"]`), method);
      cells.push(time((performance.now() - start) / 1000));
    }
    const refused = await page.locator('table[aria-label="Results"] .reason').allTextContents();
    rows.push([...size, ...cells, refused.join(" ")]);
    await page.close();
  }
  printTable(["Rows", "Features", "Labels", ...methods, "Refusals"], rows);
}

/**
 * The size of scene, and ten times its rows.
 * @param {Bench} bench
 */
export async function files(bench) {
  const rows = [];
  for (const count of [2407, 24070]) {
    // The same work at both sizes; the defaults would switch from folds to hold-out.
    const { page, bytes, read, done } = await analyse(bench, "#/data?validation=holdout&ridge=10", [count, 294, 6]);
    rows.push([count, `${(bytes / 1e6).toFixed(0)} MB`, read, done, megabytes(await memory(page))]);
    await page.close();
  }
  printTable(["Rows", "File", "Summary after", "All after", "Memory"], rows);
}
