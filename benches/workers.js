// One experiment on one worker and on two, in turns.

import { longTasks, median, printTable, time, times } from "./figures.js";
import { open, request, takeLongTasks } from "./tab.js";

const EXPERIMENT = "#/experiments/similar-structure";
const TURNS = 3;

/** @param {import("./tab.js").Bench} bench */
export async function workers(bench) {
  const runs = [];
  for (let turn = 0; turn < 2 * TURNS; turn += 1) {
    const count = 1 + (turn % 2);
    const page = await open(bench, `${EXPERIMENT}?repetitions=1`, count);
    await takeLongTasks(page);
    runs.push({ count, seconds: await request(page, EXPERIMENT), long: await takeLongTasks(page) });
    await page.close();
  }
  const groups = [runs.filter((run) => run.count === 1), runs.filter((run) => run.count === 2)];
  const medians = groups.map((group) => median(group.map((run) => run.seconds)));
  printTable(
    ["Workers", "Median time", "Faster by", "Tasks over 50 ms"],
    groups.map((group, index) => [index + 1, time(medians[index]), times(medians[0] / medians[index]), longTasks(group.flatMap((run) => run.long))]),
  );
}
