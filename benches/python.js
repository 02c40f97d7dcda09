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
