// How soon large files get their advice: bibtex on the Data page, and many scores on the Decisions page.

import { existsSync, mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { printTable, time, times } from "./figures.js";
import { runPeer } from "./peer.js";
import { DATA } from "./sets.js";
import { memory, open, settled } from "./tab.js";

/** @typedef {import("./tab.js").Bench} Bench */

/**
 * With one worker, so that the times are the processor's.
 * @param {Bench} bench
 * @param {string} link
 * @param {string} input
 * @param {string[]} paths
 * @param {RegExp[]} stages what the verdict says at each
 * @returns {Promise<number[]>} the seconds until each stage
 */
async function reach(bench, link, input, paths, stages) {
  const page = await open(bench, link, 1);
  const [start, seconds] = [performance.now(), /** @type {number[]} */ ([])];
  await page.getByLabel(input, { exact: true }).setInputFiles(paths);
  for (const { source } of stages) {
    await page.waitForFunction((source) => new RegExp(source).test(document.querySelector(".opening")?.textContent ?? ""), source, { polling: 50 });
    seconds.push((performance.now() - start) / 1000);
  }
  await page.close();
  return seconds;
}

/**
 * @param {Bench} bench
 * @returns {Promise<import("./targets.js").Reached>}
 */
async function onData(bench) {
  if (!existsSync(`${DATA}/bibtex`)) return {};
  const paths = readdirSync(`${DATA}/bibtex`).map((name) => `${DATA}/bibtex/${name}`);
  const [any, settledOn] = [/count|choice|best on|stands out/, /^(?!.*provisional).*(count|choice|best on|stands out)/];
  const [plain] = await reach(bench, "#/data?methods=br&ridge=1", "Data files", paths, [settledOn]);
  const [first, final] = await reach(bench, "#/data", "Data files", paths, [any, settledOn]);
  printTable(["`br` at ridge 1", "First advice at the defaults", "Final advice"], [[time(plain), time(first), time(final)]]);
  return { firstAdvice: first / plain, finalAdvice: final / plain };
}

/**
 * @param {Bench} bench
 * @returns {Promise<import("./targets.js").Reached>}
 */
async function onDecisions(bench) {
  const rows = [];
  let worst = 0;
  for (const kind of ["timid", "skewed"]) {
    const seconds = [];
    for (const count of [100_000, 200_000]) {
      const folder = mkdtempSync(`${tmpdir()}/bench-`);
      runPeer("scores.py", [count, 100, kind], folder);
      seconds.push(...(await reach(bench, "#/decisions", "Scores", ["truths", "scores"].map((name) => `${folder}/${name}.npy`), [/For micro-F1/])));
      rmSync(folder, { recursive: true });
    }
    rows.push([kind, ...seconds.map(time), times(seconds[1] / seconds[0])]);
    worst = Math.max(worst, seconds[1] / seconds[0]);
  }
  printTable(["Scores", "100,000 × 100", "200,000 × 100", "Ratio"], rows);
  return { scoresAdvice: worst };
}

/** @param {Bench} bench */
async function onPackedFiles(bench) {
  const rows = [];
  for (const name of ["long", "repeated", "many"]) {
    const page = await open(bench, "#/data", 1);
    const [input, start] = [page.getByLabel("Data files", { exact: true }), performance.now()];
    await input.setInputFiles(`crates/multilabel/tests/written/${name}.parquet`);
    await page.waitForFunction(() => document.querySelector("[role=alert]")?.textContent?.includes("100 MB"), null, { polling: 20 });
    const seconds = (performance.now() - start) / 1000;
    await settled(page);
    const used = await memory(page);
    rows.push([`${name}.parquet`, time(seconds), `${used.workers.reduce((sum, size) => sum + size, used.page).toFixed(0)} MB`]);
    await page.close();
  }
  printTable(["A small file that unpacks too far", "Refused after", "Page and worker"], rows);
}

/**
 * @param {Bench} bench
 * @returns {Promise<import("./targets.js").Reached>}
 */
export async function advice(bench) {
  await onPackedFiles(bench);
  return { ...(await onData(bench)), ...(await onDecisions(bench)) };
}
