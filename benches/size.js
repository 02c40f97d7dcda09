// What a first visit downloads before its first results are drawn.

import { readFileSync } from "node:fs";
import { brotliCompressSync, gzipSync } from "node:zlib";
import { printTable, sum } from "./figures.js";
import { open } from "./tab.js";

/** @param {import("./tab.js").Bench} bench */
export async function size(bench) {
  const page = await open(bench, "");
  const urls = await page.evaluate(() => performance.getEntriesByType("resource").map((entry) => entry.name));
  await page.close();
  const fetched = urls.filter((url) => url.startsWith(bench.url)).map((url) => url.slice(bench.url.length).split("?")[0]);
  const files = [...new Set(["index.html", ...fetched])];
  const columns = [gzipSync, brotliCompressSync].map((compress) => files.map((file) => compress(readFileSync(`dist/${file}`)).length / 1000));
  printTable(["First view", "kB gzipped", "kB with Brotli"], [
    ...files.map((file, row) => [file, ...columns.map((column) => column[row].toFixed(0))]),
    ["Total", ...columns.map((column) => sum(column).toFixed(0))],
  ]);
}
