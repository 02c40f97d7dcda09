// The Decisions page on many answers for each item: how its time and memory grow with the items.

import { mkdtempSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { median, printTable, time, times } from "./figures.js";
import { memory, open, settled } from "./tab.js";

const [ANSWERS, TAGS, TURNS] = [16, 48, 3];

/**
 * Each item has three true tags. An answer misses each of them one time in five, and as often adds another.
 * @param {string} folder
 * @param {number} items
 * @returns {string[]} the paths of the true labels and of the answers
 */
function writeFiles(folder, items) {
  let state = 1;
  const below = (/** @type {number} */ bound) => (state = (state * 48271) % 2147483647) % bound;
  const tag = () => `topic ${below(TAGS)}`;
  const [truths, lines] = [["id,tags"], /** @type {string[]} */ ([])];
  for (let item = 0; item < items; item += 1) {
    const truth = [...new Set([tag(), tag(), tag()])];
    const answer = () => [...new Set([...truth.filter(() => below(5)), ...(below(5) ? [] : [tag()])])];
    truths.push(`item${item},"${truth.join(", ")}"`);
    lines.push(JSON.stringify({ id: `item${item}`, samples: Array.from({ length: ANSWERS }, answer) }));
  }
  return Object.entries({ "truth.csv": truths, "samples.jsonl": lines }).map(([name, text]) => {
    writeFileSync(`${folder}/${name}`, text.join("\n"));
    return `${folder}/${name}`;
  });
}

/**
 * @param {import("./tab.js").Bench} bench
 * @param {string[]} paths
 * @returns {Promise<{ seconds: number, megabytes: number }>}
 */
async function reachAdvice(bench, paths) {
  const page = await open(bench, "#/decisions");
  const start = performance.now();
  await page.getByLabel("Scores", { exact: true }).setInputFiles(paths);
  await page.locator('[data-rule="vote-by-tag"]').waitFor();
  await settled(page);
  const [seconds, used] = [(performance.now() - start) / 1000, await memory(page)];
  await page.close();
  return { seconds, megabytes: used.workers.reduce((sum, size) => sum + size, used.page) };
}

/**
 * @param {import("./tab.js").Bench} bench
 * @returns {Promise<import("./targets.js").Reached>}
 */
export async function answers(bench) {
  const found = [];
  for (const items of [10_000, 100_000]) {
    const folder = mkdtempSync(`${tmpdir()}/bench-`);
    const paths = writeFiles(folder, items);
    const turns = [];
    for (let turn = 0; turn < TURNS; turn += 1) turns.push(await reachAdvice(bench, paths));
    const [seconds, megabytes] = [median(turns.map((turn) => turn.seconds)), Math.max(...turns.map((turn) => turn.megabytes))];
    found.push({ items, file: statSync(paths[1]).size / 1e6, seconds, megabytes });
    rmSync(folder, { recursive: true });
  }
  const [few, many] = found;
  printTable(
    ["Items", "The file of answers", "Until advice", "Against the first", "Page and workers"],
    found.map(({ items, file, seconds, megabytes }) => [items, `${file.toFixed(0)} MB`, time(seconds), times(seconds / few.seconds), `${megabytes.toFixed(0)} MB`]),
  );
  return { answersTime: many.seconds / few.seconds, answersMemory: many.megabytes };
}
