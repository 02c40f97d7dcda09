// Where the time of a retrain and of a drag goes.

import { dragSlider } from "./drag.js";
import { mean, printTable, sum, time } from "./figures.js";
import { open, openForRetraining, request } from "./tab.js";
import { PAUSE_MS, RETRAIN, RETRAINS } from "./versus.js";

/** @typedef {import("./tab.js").Bench} Bench */
/** @typedef {{ name: string, pid: number, tid: number, tts?: number, args: { name?: string } }} TraceEvent `tts` is the thread's own clock. */

/** What the marks of `request` and `markMessages` stand for. */
const STAGES = {
  posted: "The first task is posted",
  answered: "The last answer arrives",
  updated: "The tables and canvases are updated",
  framed: "The next frame starts",
  painted: "It is laid out and painted",
};

/** Runs in the page. */
function markMessages() {
  const post = Worker.prototype.postMessage;
  const markAnswer = (/** @type {Event} */ event) => performance.mark("answered", { startTime: event.timeStamp });
  Worker.prototype.postMessage = function (message) {
    if (!performance.getEntriesByName("posted").length) performance.mark("posted");
    this.addEventListener("message", markAnswer);
    post.call(this, message);
  };
}

/**
 * Runs in the page.
 * @returns {Record<string, number>} the seconds from the request to the last mark of each name
 */
function takeMarks() {
  const [[asked], marks] = [performance.getEntriesByName("asked"), performance.getEntriesByType("mark")];
  performance.clearMarks();
  return Object.fromEntries(marks.map((mark) => [mark.name, (mark.startTime - asked.startTime) / 1000]));
}

/** @param {Bench} bench */
async function retrainStages(bench) {
  const page = await openForRetraining(bench, RETRAIN);
  await page.evaluate(markMessages);
  /** @type {Record<string, number>[]} */
  const clicks = [];
  while (clicks.length < RETRAINS) {
    await request(page, "New sample");
    clicks.push(await page.evaluate(takeMarks));
    await page.waitForTimeout(PAUSE_MS);
  }
  await page.close();
  const rows = Object.entries(STAGES).map(([mark, stage]) => [stage, time(mean(clicks.map((click) => click[mark])))]);
  printTable(["In a retrain", "After the click"], rows);
}

/** @param {Bench} bench */
async function dragThreads(bench) {
  const page = await open(bench, bench.link, undefined, "no-preference");
  await bench.browser.startTracing(page, { categories: ["toplevel"] });
  const { frames } = await dragSlider(page, "Rotation angle");
  /** @type {TraceEvent[]} */
  const events = JSON.parse(String(await bench.browser.stopTracing())).traceEvents;
  await page.close();

  /** @type {Map<string, number>} */
  const seconds = new Map();
  for (const { pid, tid, args } of events.filter((event) => event.name === "thread_name")) {
    const clock = events.flatMap((event) => (event.pid === pid && event.tid === tid && event.tts) || []).sort((a, b) => a - b);
    if (args.name && clock.length) seconds.set(args.name, (seconds.get(args.name) ?? 0) + (clock[clock.length - 1] - clock[0]) / 1e6);
  }
  const busiest = [...seconds].filter(([, used]) => used > 0.05).sort((a, b) => b[1] - a[1]);
  printTable([`Threads in a traced drag at ${Math.round(frames)} redraws a second`, "Processor time"], [
    ...busiest.map(([name, used]) => [name, time(used)]),
    ["All", time(sum([...seconds.values()]))],
  ]);
}

/** @param {Bench} bench */
export async function profile(bench) {
  await retrainStages(bench);
  await dragThreads(bench);
}
