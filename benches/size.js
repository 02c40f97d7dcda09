// What a first visit downloads until the playground is live, and what each other page then adds.

import { brotliCompressSync } from "node:zlib";
import { kilobytes, watchDownloads } from "../scripts/lib/download.js";
import { printTable } from "./figures.js";
import { settled } from "./tab.js";

const LATER = ["playground?method=crf", "losses", "methods", "experiments/joint-mode?repetitions=2", "text", "data?set=example", "decisions?set=banking", "lessons"];

/** @param {import("./tab.js").Bench} bench */
export async function size({ browser, url }) {
  const row = (/** @type {string} */ name, /** @type {string[]} */ files) => [name, kilobytes(files).toFixed(0), kilobytes(files, brotliCompressSync).toFixed(0)];
  const rows = [];
  for (const link of LATER) {
    const page = await browser.newPage({ serviceWorkers: "block" });
    const files = watchDownloads(page, url);
    await page.goto(url);
    await settled(page);
    const first = [...files];
    if (!rows.length) rows.push(...first.map((file) => row(file, [file])), row("Until the playground is live", first));
    await page.goto(`${url}#/${link}`);
    await page.waitForTimeout(500);
    await settled(page);
    rows.push(row(`Then ${link}`, [...files].slice(first.length)));
    await page.close();
  }
  printTable(["Download", "kB gzipped", "kB with Brotli"], rows);
}
