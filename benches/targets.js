// The figures that the project aims for, beside those of this run.

import { percent, printTable, times } from "./figures.js";

/** @typedef {Record<string, number>} Reached What some parts have measured, by the keys below. */

/** @type {(goal: number, shown: (figure: number) => string) => (figure: number) => [string, string, boolean]} */
const atLeast = (goal, shown) => (figure) => [shown(figure), shown(goal), figure >= goal];

/** @type {typeof atLeast} */
const atMost = (goal, shown) => (figure) => [shown(figure), shown(goal), figure <= goal];

/** @type {[string, string, (figure: number) => [string, string, boolean]][]} */
const TARGETS = [
  ["retrain", "A playground retrain, request to picture, against scikit-learn", atLeast(50, times)],
  ["similar-structure", "`similar-structure`", atLeast(173, times)],
  ["total", "Tables 3–4, logistic rows, in total", atLeast(25, times)],
  ["scene", "The same on scene", atLeast(5, times)],
  ["medical", "The same on medical", atLeast(5, times)],
  ["redraws", "Redraws in the first crossing of a slider, as a share of an idle page's frames", atLeast(0.75, percent)],
  ["longTasks", "Tasks over 50 ms during the drags", atMost(0, String)],
  ["firstAdvice", "bibtex's first advice, against `br` at a fixed ridge", atMost(2, times)],
  ["finalAdvice", "Its final advice", atMost(8, times)],
  ["scoresAdvice", "Advice on 200,000 × 100 scores, against 100,000 × 100", atMost(3, times)],
  ["python", "`br` and `cc` from Python, against scikit-learn's fastest solver, in the worst case", atLeast(3, times)],
  ["answersTime", "Advice on 100,000 items with 16 answers each, against 10,000", atMost(12, times)],
  ["answersMemory", "The memory for that", atMost(500, (figure) => `${figure.toFixed(0)} MB`)],
];

/** @param {Reached} reached */
export function printTargets(reached) {
  const rows = TARGETS.filter(([key]) => key in reached).map(([key, work, judge]) => {
    const [figure, goal, isMet] = judge(reached[key]);
    return [work, figure, goal, isMet ? "Yes" : "No"];
  });
  if (rows.length) printTable(["Work", "This run", "Target", "Met"], rows);
}
