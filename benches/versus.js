// br, sbr, cc and lp with a tuned ridge: in a tab with one worker, natively, and in scikit-learn.

import { mean, megabytes, printTable, sum, time, times } from "./figures.js";
import { runPeer } from "./peer.js";
import { watchTasks } from "./native.js";
import { DATA, SETS, availableSets } from "./sets.js";
import { losses, memory, open, openForRetraining, request } from "./tab.js";

/** @typedef {import("./tab.js").Bench} Bench */
/** @typedef {import("./tab.js").Losses} Losses */
/** @typedef {{ seconds: number, wasm: number, native: number, losses: Losses, memory: string }} Ours */
/** @typedef {{ seconds: number, solvers: Record<string, string>, losses: Losses }} Theirs */

const METHODS = ["br", "sbr", "cc", "lp"];
export const RETRAIN = `#/playground?train=500&ridge=cv&methods=${METHODS}&method=lp`;
/** The peer is given fewer, because it takes seconds for each. */
export const [RETRAINS, REPETITIONS, PEER_DRAWS] = [100, 100, 10];
/** So that a request does not compete with the painting of the one before. */
export const PAUSE_MS = 100;

/**
 * @param {import("./tab.js").Page} page
 * @param {string[]} requests
 * @param {number} count the pieces of work in them
 * @param {string[]} [files]
 * @returns {Promise<Ours>} the times of one piece, and the mean losses
 */
async function measure(page, requests, count, files = []) {
  const replay = await watchTasks(page, DATA, files);
  const runs = [];
  for (const target of requests) {
    runs.push({ seconds: await request(page, target), losses: await losses(page) });
    await page.waitForTimeout(PAUSE_MS);
  }
  const [used, { wasm, native }] = [await memory(page), await replay()];
  await page.close();
  const found = runs.map((run) => run.losses);
  return {
    seconds: sum(runs.map((run) => run.seconds)) / count,
    wasm: wasm / count,
    native: native / count,
    losses: Object.fromEntries(METHODS.map((id) => [id, [0, 1].map((loss) => mean(found.map((of) => of[id][loss])))])),
    memory: megabytes(used),
  };
}

/** @param {Bench} bench */
async function retrain(bench) {
  return measure(await openForRetraining(bench, RETRAIN), Array(RETRAINS).fill("New sample"), RETRAINS);
}

/** @param {Bench} bench */
async function similarStructure(bench) {
  const link = (/** @type {number} */ count) => `#/experiments/similar-structure?labels=10&repetitions=${count}`;
  return measure(await open(bench, link(1), 1), [link(REPETITIONS)], REPETITIONS);
}

/**
 * Neither side's time includes reading the files.
 * @param {Bench} bench
 * @param {string} set
 */
async function benchmark(bench, set) {
  const files = ["-train.arff", "-test.arff", ".xml"].map((ending) => `${set}/${set}${ending}`);
  return measure(await open(bench, `#/data?set=${set}&methods=`, 1), [`#/data?set=${set}`], 1, files);
}

/**
 * @param {string} work
 * @returns {Theirs}
 */
const peer = (work) => JSON.parse(runPeer("main.py", [work, SETS.includes(work) ? DATA : PEER_DRAWS]));

/**
 * @param {Bench} bench
 * @returns {Promise<import("./targets.js").Reached>}
 */
export async function versus(bench) {
  const sets = availableSets();
  const rows = [
    { work: "retrain", ours: await retrain(bench), theirs: peer("retrain") },
    { work: "similar-structure", ours: await similarStructure(bench), theirs: peer("similar-structure") },
  ];
  for (const work of sets) rows.push({ work, ours: await benchmark(bench, work), theirs: peer(work) });

  /** @type {(ours: number, theirs: number) => string[]} */
  const race = (ours, theirs) => [time(theirs), time(ours), times(theirs / ours)];
  const ofSets = rows.filter(({ work }) => sets.includes(work));
  const total = (/** @type {"ours" | "theirs"} */ side) => sum(ofSets.map((row) => row[side].seconds));
  printTable(["Work", "scikit-learn", "This page", "Faster by", "Its solver for labels, pairs"], [
    ...rows.map(({ work, ours, theirs }) => [work, ...race(ours.seconds, theirs.seconds), Object.values(theirs.solvers).join(", ")]),
    ...(sets.length ? [["these sets in total", ...race(total("ours"), total("theirs")), ""]] : []),
  ]);
  const pair = (/** @type {number[]} */ found) => found.map((loss) => loss.toFixed(4)).join(", ");
  printTable(
    ["Hamming, subset 0/1", "Side", ...METHODS],
    rows.flatMap(({ work, ours, theirs }) => [
      [work, "this page", ...METHODS.map((id) => pair(ours.losses[id]))],
      ["", "scikit-learn", ...METHODS.map((id) => pair(theirs.losses[id]))],
    ]),
  );
  printTable(
    ["Work", "In the worker", "Natively", "Slower by", "Memory"],
    rows.map(({ work, ours }) => [work, time(ours.wasm), time(ours.native), times(ours.wasm / ours.native), ours.memory]),
  );
  return {
    ...Object.fromEntries(rows.map(({ work, ours, theirs }) => [work, theirs.seconds / ours.seconds])),
    ...(sets.length === SETS.length && { total: total("theirs") / total("ours") }),
  };
}
