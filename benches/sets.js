// The paper's benchmark sets, and what is measured on them without a peer.

import { existsSync } from "node:fs";
import { megabytes, printTable, time } from "./figures.js";
import { memory, open, request } from "./tab.js";

/** @typedef {import("./tab.js").Bench} Bench */

export const DATA = process.env.DATA ?? "../shared/data";
export const SETS = ["emotions", "scene", "yeast", "medical"];
/** The app starts no more workers on a larger machine. */
const MOST_CORES = 8;

export function availableSets(sets = SETS) {
  const missing = sets.filter((set) => !existsSync(`${DATA}/${set}`));
  missing.forEach((set) => console.log(`SKIPPED: ${DATA}/${set} is missing`));
  return sets.filter((set) => !missing.includes(set));
}

/**
 * The other rows of Tables 3 and 4.
 * @param {Bench} bench
 */
export async function rules(bench) {
  const rows = [];
  for (const set of availableSets()) {
    const page = await open(bench, `#/data?set=${set}&base=rules&methods=`, 1);
    rows.push([set, time(await request(page, `#/data?set=${set}&base=rules`))]);
    await page.close();
  }
  printTable(["On rules", "Time"], rows);
}

/**
 * All that a set's button runs. Each worker holds its own copy of the data.
 * @param {Bench} bench
 */
export async function peaks(bench) {
  const rows = [];
  for (const set of availableSets()) {
    const page = await open(bench, `#/data?set=${set}&on_rules=yes`, MOST_CORES);
    rows.push([set, megabytes(await memory(page))]);
    await page.close();
  }
  printTable(["Set", `Memory with ${MOST_CORES} cores`], rows);
}
