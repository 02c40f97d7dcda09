// A visitor who does anything at all, in an order that a seed decides.

import { expect } from "@playwright/test";
import { ALL_LINKS, known } from "./known-links.js";

const PAGES = ["playground", "playground", "playground?method=net-sigmoid", "playground?show=story", "losses", "losses?show=game,table", "methods", "experiments/joint-mode", "experiments/stacking-angle", "experiments/xor", "data?set=example", "text?methods=br,pcc", "decisions?set=banking", "text?set=sample", "lessons", "lessons/the-loss-picks", "glossary", "write", "exercises/risk", "exercises/class", "nowhere"];
// “nan” parses as NaN does, and as a label's name it does not look like a fault.
const VALUES = ["", "0", "1", "2", "3", "5", "-1", "0.5", "25", "1e9", "nan", "1/3", "1/0", "1/m", "cv", "auto", "yes", "no", "br", "pcc,lp", "crf", "net-sets", "svm", "forest", "knn", "xor", "f1", "rank", "example", "01:1,10:2", "x~a1_0_0", "angle:3", "maps,table,results", "settings", "0,0", "0,5", "a,b,A", "game", "<b>", "é😀", "%", " "];
const SIZES = [[1366, 768], [360, 740], [800, 600], [1920, 1080], [200, 200]];
const KEYS = ["Tab", "Enter", "Space", "Escape", "PageDown", "PageUp", "ArrowLeft", "ArrowRight", "ArrowUp", "Home", "End"];
const FILES = ["x,a,b\n1,0,1\n2,1,1\n3,1,0\n4,0,0\n5,?,?\n", "a,b\n1,0\n", `a,b,p_a,p_b\n${"1,0,0.4,-2\n0,1,0.1,3\n".repeat(4)}`, "0,1 1:2\n1 2:1\n0 1:1\n", "__label__a my red fox\n__label__b __label__a my old hen\n".repeat(6), "@relation r\n@data\n", "# A lesson\n\nIts claim.\n\n## A step\n\n<b>Text</b>\n", ""];
const PAGES_FOR_FILES = ["data", "text?set=own", "decisions", "lessons"];

const SHARED_KEYS = [...known("framing"), "step", "guess"];

/** Runs in the page: works one of its controls, and says which. */
function workControl([kind, which, how, text]) {
  const selector = ["button:not(.term), summary, [type=checkbox]", "[type=range], select:not(.language)", "a[href^='#'], .term, input.weight, input.text, [type=number], #message, textarea"][kind];
  const all = [...(document.querySelector("dialog") ?? document).querySelectorAll(selector)].filter((control) => control.checkVisibility() && !control.disabled);
  const control = all[Math.floor(which * all.length)];
  if (!control) return "nothing";
  control.focus();
  if (control.matches("select, textarea, input:not([type=checkbox])")) {
    if (control.matches("select")) control.selectedIndex = Math.floor(how * control.length);
    else control.value = control.type === "range" ? Number(control.min) + how * how * 1.2 * (control.max - control.min) : text;
    for (const type of ["input", "change"]) control.dispatchEvent(new Event(type, { bubbles: true }));
  } else {
    control.click();
  }
  return `${control.ariaLabel ?? (control.id || control.textContent.slice(0, 40))} ${control.value ?? ""}`;
}

/** Returns a function that takes one action and describes it. */
export function randomVisitor(page, seed) {
  let state = seed;
  const random = () => (state = (state * 48271) % 2147483647) / 2147483647;
  const pick = (list) => list[Math.floor(random() * list.length)];
  const goTo = (link) => page.evaluate((link) => (location.hash = link), link);
  const control = (kind) => () => page.evaluate(workControl, [kind, random(), random(), pick(VALUES)]);

  async function editLink() {
    const link = new URL(page.url()).hash || "#/playground";
    const ownKeys = known(link.split(/[/?]/)[1]);
    const key = pick([...(ownKeys.length > 0 ? ownKeys : known("playground")), ...SHARED_KEYS]);
    return goTo(`${link}${link.includes("?") ? "&" : "?"}${key}=${pick(VALUES)}`);
  }
  /** Two in a row, so that the first is what the second is opened from. */
  async function followLinks() {
    const links = [pick(ALL_LINKS), pick(ALL_LINKS)];
    for (const link of links) {
      await goTo(link);
      await page.waitForTimeout(random() * 150);
    }
    return links.join(" then ");
  }
  async function drag() {
    const boxes = await page.evaluate(() => [...document.querySelectorAll("canvas")].map((canvas) => canvas.getBoundingClientRect().toJSON()));
    const box = pick(boxes.filter(({ top, bottom }) => top >= 0 && bottom <= page.viewportSize().height));
    if (!box) return "no chart";
    const somewhere = () => page.mouse.move(box.x + random() * box.width, box.y + random() * box.height);
    for (const step of [somewhere, () => page.mouse.down(), somewhere, () => page.mouse.up()]) await step();
    return "drag";
  }
  async function resize() {
    const [width, height] = pick(SIZES);
    // Full screen may still be on its way, and such a window cannot be resized.
    await expect(async () => {
      await page.evaluate(() => document.fullscreenElement && document.exitFullscreen());
      await page.setViewportSize({ width, height });
    }).toPass({ timeout: 10000 });
    return `${width} × ${height}`;
  }
  async function press() {
    const key = pick(KEYS);
    // A link to a benchmark's origin would leave the site, and another language would reload it unawaited.
    await page.evaluate(() => document.activeElement.matches("a[target], .language") && document.activeElement.blur());
    await page.keyboard.press(key);
    return key;
  }
  const travel = () => page.evaluate((isBack) => (isBack ? navigation.canGoBack && history.back() : history.forward()) || "history", random() < 0.7);
  const stop = () => page.evaluate(() => document.querySelector(".progress button")?.click() ?? "stop or resume");
  const dropFile = () =>
    page.evaluate((text) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([text], "own.txt"));
      if (document.querySelector("[type=file]")) document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
      return `drop ${JSON.stringify(text)}`;
    }, pick(FILES));
  async function bringFile() {
    await goTo(`#/${pick(PAGES_FOR_FILES)}`);
    await page.locator("[type=file], [role=alert]").first().waitFor({ state: "attached" });
    return dropFile();
  }
  async function killWorker() {
    // It may have been replaced already.
    await pick(page.workers())?.evaluate(() => setTimeout(() => self.close())).catch(() => {});
    return "kill a worker";
  }
  async function reload() {
    if (!(await page.evaluate(() => navigator.onLine))) return "no reload without a network";
    await page.reload();
    await page.waitForFunction(() => document.querySelector(".stage") && !document.querySelector("#first-results"));
    return "reload";
  }
  async function switchNetwork() {
    const isOnline = await page.evaluate(() => navigator.onLine);
    await page.context().setOffline(isOnline);
    return isOnline ? "go offline" : "go online";
  }

  const weighted = [[10, control(0)], [10, control(1)], [3, control(2)], [5, editLink], [3, followLinks], [3, press], [2, drag], [2, travel], [2, stop], [1, resize], [1, dropFile], [1, bringFile], [1, killWorker], [1, switchNetwork], [1, reload], [2, () => goTo(`#/${pick(PAGES)}`)]];
  const actions = weighted.flatMap(([weight, action]) => Array(weight).fill(action));
  return () => pick(actions)();
}
