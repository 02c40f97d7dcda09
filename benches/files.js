// Opens a generated CSV of scene's size, and one of ten times its rows, and measures time and memory.

import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { chromium } from "@playwright/test";
import { launchOptions, serveSite } from "../scripts/lib/site.js";

const [ROWS, FEATURES, LABELS] = [2407, 294, 6];
/** The same work at both sizes; the defaults would switch from folds to hold-out. */
const LINK = "#/data?validation=holdout&ridge=10";

/**
 * Uniform features, and labels that each follow three of them.
 * @param {number} rows
 * @returns {string}
 */
function table(rows) {
  let state = 1;
  const uniform = () => (state = (state * 48271) % 2147483647) / 2147483647;
  /** @type {(prefix: string, length: number) => string[]} */
  const names = (prefix, length) => Array.from({ length }, (_, index) => prefix + index);
  const row = () => {
    const x = Array.from({ length: FEATURES }, uniform);
    const y = Array.from({ length: LABELS }, (_, label) => Number(x[label] + x[label + 1] + x[label + 10] + uniform() > 2.5));
    return [...x.map((value) => value.toFixed(6)), ...y].join();
  };
  return [[...names("x", FEATURES), ...names("label", LABELS)].join(), ...Array.from({ length: rows }, row)].join("\n");
}

const folder = mkdtempSync(`${tmpdir()}/bench-`);
const site = await serveSite();
const browser = await chromium.launch(launchOptions);
for (const rows of [ROWS, 10 * ROWS]) {
  const text = table(rows);
  writeFileSync(`${folder}/table.csv`, text);
  const page = await browser.newPage();
  await page.addInitScript(() => Object.defineProperty(navigator, "hardwareConcurrency", { value: 1 }));
  await page.goto(site.url + LINK);
  const start = performance.now();
  const seconds = () => ((performance.now() - start) / 1000).toFixed(1);
  await page.getByLabel("Data files").setInputFiles(`${folder}/table.csv`);
  await page.getByRole("table", { name: "Summary" }).waitFor({ timeout: 0 });
  const read = seconds();
  await page.locator('main[aria-busy="false"]').waitFor({ timeout: 0 });
  const done = seconds();
  // A WebAssembly memory never shrinks, so its size is its peak.
  const peaks = await Promise.all(page.workers().map((worker) => worker.evaluate("wasm_bindgen().then((wasm) => wasm.memory.buffer.byteLength)")));
  const megabytes = peaks.map((bytes) => (Number(bytes) / 1e6).toFixed(0)).join(" + ");
  console.log(`${rows} rows, ${(text.length / 1e6).toFixed(0)} MB: summary after ${read} s, all after ${done} s; workers peak at ${megabytes} MB`);
  await page.close();
}
await browser.close();
site.close();
rmSync(folder, { recursive: true });
