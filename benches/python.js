// The Python package beside scikit-learn, in one process and on one thread.

import { existsSync } from "node:fs";
import { printTable, time, times } from "./figures.js";
import { runPeer } from "./peer.js";
import { DATA } from "./sets.js";

/** @typedef {{ method: string, solver: string, seconds: number[], losses: number[][], megabytes: number }} Race Ours comes first. */

/** @returns {Promise<import("./targets.js").Reached>} */
export async function python() {
  const [rows, ratios] = [/** @type {string[][]} */ ([]), /** @type {number[]} */ ([])];
  for (const set of ["scene", "yeast", "bibtex"].filter((set) => existsSync(`${DATA}/${set}`))) {
    for (const { method, solver, seconds, losses, megabytes } of /** @type {Race[]} */ (JSON.parse(runPeer("estimator.py", [`${DATA}/${set}`])))) {
      ratios.push(seconds[1] / seconds[0]);
      const both = losses.map((pair) => pair.map((loss) => loss.toFixed(4)).join(" / "));
      rows.push([set, `\`${method}\``, time(seconds[0]), `${time(seconds[1])} (${solver})`, times(seconds[1] / seconds[0]), ...both, `${megabytes.toFixed(0)} MB`]);
    }
  }
  printTable(["Set", "Method", "Ours", "scikit-learn", "Faster by", "Our H / S", "Its H / S", "Our growth in memory"], rows);
  return ratios.length ? { python: Math.min(...ratios) } : {};
}

/** Each side's figures are seconds, Hamming loss and subset 0/1 loss. */
export async function networks() {
  const results = /** @type {{ set: string, ours: number[], theirs: number[] }[]} */ (JSON.parse(runPeer("networks.py", [DATA])));
  const shown = (/** @type {number[]} */ [seconds, ...losses]) => [time(seconds), losses.map((loss) => loss.toFixed(4)).join(" / ")];
  printTable(["Set", "Our time", "Our H / S", "Its time", "Its H / S"], results.map(({ set, ours, theirs }) => [set, ...shown(ours), ...shown(theirs)]));
}
