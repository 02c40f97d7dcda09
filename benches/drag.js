// Drags each leading slider across once in a fresh tab, and counts the screen frames in which the pictures move.

import { longTasks, median, megabytes, percent, printTable } from "./figures.js";
import { memory, open, settled, takeLongTasks } from "./tab.js";

/** @typedef {import("./tab.js").Bench} Bench */
/** @typedef {{ frames: number, results: number }} Rates Each is for a second. */

const [TURNS, LEAK_MOVES] = [5, 2000];
/** As a USB mouse reports. At 60 the moves would beat against the frames, and leave some without one. */
const MOVES_PER_SECOND = 125;

/**
 * Runs in the page, from now until the slider is at its upper end. A screen frame counts if both maps and the plot have been drawn
 * for it, with a new result or on the way to one.
 * @param {HTMLInputElement} slider
 * @returns {Promise<Rates>}
 */
function countUntilTheEnd(slider) {
  const [counts, drawn, start] = [{ frames: 0, results: 0 }, new Set(), performance.now()];
  const clear = CanvasRenderingContext2D.prototype.clearRect;
  CanvasRenderingContext2D.prototype.clearRect = function (...area) {
    drawn.add(this.canvas);
    clear.apply(this, area);
  };
  const onFrame = () => {
    counts.frames += Number(drawn.size === 3);
    drawn.clear();
    requestAnimationFrame(onFrame);
  };
  requestAnimationFrame(onFrame);

  // Each request starts with a task of the same kind, which a message's first two bytes tell.
  const post = Worker.prototype.postMessage;
  let opening = "";
  Worker.prototype.postMessage = function (message) {
    const kind = message instanceof Uint8Array ? String(message.slice(0, 2)) : "";
    opening ||= kind;
    counts.results += Number(kind !== "" && kind === opening);
    post.call(this, message);
  };
  return new Promise((resolve) =>
    slider.addEventListener("input", () => {
      const seconds = (performance.now() - start) / 1000;
      if (slider.value === slider.max) resolve({ frames: counts.frames / seconds, results: counts.results / seconds });
    }),
  );
}

/**
 * Crosses a slider from its lower end, a pixel at a time. No value comes twice, so no kept result can help.
 * @param {import("@playwright/test").Page} page
 * @param {string} name
 * @returns {Promise<Rates>}
 */
export async function dragSlider(page, name) {
  const slider = page.getByRole("slider", { name });
  const box = await slider.boundingBox();
  if (!box) throw new Error(`${name} is not on screen`);
  const y = box.y + box.height / 2;
  await page.mouse.move(box.x + 8, y);
  await page.mouse.down();

  // A real mouse does not wait for the page, so neither does this one. It speaks the browser's own
  // protocol, because Playwright's mouse would take much of the processor for itself.
  const browser = await page.context().newCDPSession(page);
  /** @type {Promise<unknown>[]} */
  const sent = [];
  const mouse = setInterval(() => {
    const x = box.x + Math.min(box.width, 9 + sent.length);
    sent.push(browser.send("Input.dispatchMouseEvent", { type: "mouseMoved", x, y, button: "left", buttons: 1 }));
  }, 1000 / MOVES_PER_SECOND);
  const rates = await slider.evaluate(countUntilTheEnd);
  clearInterval(mouse);
  await Promise.all(sent);
  return rates;
}

/**
 * Runs in the page.
 * @returns {Promise<number>} the frames that it gets in a second
 */
async function idleFrameRate() {
  const [frames, start] = [120, await new Promise(requestAnimationFrame)];
  for (let frame = 1; frame < frames; frame += 1) await new Promise(requestAnimationFrame);
  return (1000 * frames) / ((await new Promise(requestAnimationFrame)) - start);
}

/**
 * @param {Bench} bench
 * @returns {Promise<import("./targets.js").Reached>} for the slider that does worse
 */
export async function drag(bench) {
  const [rows, reached] = [/** @type {(string | number)[][]} */ ([]), { redraws: Infinity, longTasks: 0 }];
  for (const name of ["Rotation angle", "Noise coupling"]) {
    const [idle, rates, results, long] = /** @type {number[][]} */ ([[], [], [], []]);
    for (let turn = 0; turn < TURNS; turn += 1) {
      const page = await open(bench, bench.link, undefined, "no-preference");
      idle.push(await page.evaluate(idleFrameRate));
      await takeLongTasks(page);
      const crossing = await dragSlider(page, name);
      rates.push(Math.round(crossing.frames));
      results.push(Math.round(crossing.results));
      long.push(...(await takeLongTasks(page)));
      await page.close();
    }
    const share = median(rates) / Math.max(...idle);
    rows.push([name, Math.round(Math.max(...idle)), median(rates), percent(share), `${Math.min(...rates)} to ${Math.max(...rates)}`, median(results), longTasks(long)]);
    [reached.redraws, reached.longTasks] = [Math.min(reached.redraws, share), reached.longTasks + long.length];
  }
  printTable(["Slider", "Idle frames a second", "Median redraws a second", "Share", "Range", "New results a second", "Tasks over 50 ms"], rows);
  return reached;
}

/**
 * Runs in the page. Each move waits for its result.
 * @param {HTMLInputElement} slider
 * @param {number} moves
 */
async function step(slider, moves) {
  for (let move = 1; move <= moves; move += 1) {
    slider.valueAsNumber = move % Number(slider.max);
    slider.dispatchEvent(new Event("input", { bubbles: true }));
    do await new Promise(requestAnimationFrame);
    while (document.querySelector('main[aria-busy="true"]'));
  }
}

/**
 * The first moves visit every angle, so that what follows needs no more room.
 * @param {Bench} bench
 */
export async function leaks(bench) {
  const page = await open(bench, bench.link);
  const rows = [];
  for (const [stage, moves] of /** @type {const} */ ([["After 200 moves", 200], [`After ${LEAK_MOVES} more`, LEAK_MOVES]])) {
    await page.getByRole("slider", { name: "Rotation angle" }).evaluate(step, moves);
    await settled(page);
    const used = await memory(page);
    rows.push([stage, megabytes(used), used.nodes]);
  }
  await page.close();
  printTable(["Slider moves", "Memory", "DOM nodes"], rows);
}
