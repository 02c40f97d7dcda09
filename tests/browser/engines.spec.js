// One tab of each engine goes through every page, and must show what Chromium shows.

import { readFileSync } from "node:fs";
import { pets } from "./data-page.js";
import { ENGINES, withEngine } from "./engines.js";
import { expect, test } from "./lab.js";

const STOPS = [
  { link: "playground?angle=35", slide: 80, save: ["Share", "Download", "Results as CSV"] },
  { link: "playground?method=net-sigmoid&methods=crf&view=label&train=100" },
  { link: "playground?show=story" },
  { link: "losses" },
  { link: "methods" },
  { link: "experiments/joint-mode?labels=3,4&repetitions=2", save: ["Download CSV"] },
  { link: "data?methods=br,lp&ridge=1", file: pets(), save: ["Download predictions"] },
  { link: "text?methods=br" },
  { link: "decisions?set=banking" },
  { link: "lessons" },
  { link: "lessons/the-loss-picks?step=3&guess=1" },
  { link: "glossary" },
  { link: "write" },
  { link: "exercises/risk?student=A" },
  { link: "exercises/class" },
];

/** Runs in the page. It does what the stop says, and reports what is then to be seen. */
async function visit({ link, slide, file, save }) {
  const all = (selector) => [...document.querySelectorAll(selector)];
  const pause = () => new Promise((resolve) => setTimeout(() => requestAnimationFrame(resolve), 50));
  const settle = async () => {
    for (let calm = 0; calm < 3; calm = all("main[aria-busy=false]").length && !all("[aria-busy=true], .still").length ? calm + 1 : 0) await pause();
  };
  if (!window.faults) {
    window.faults = [];
    console.error = (...words) => window.faults.push(words.join(" "));
    for (const kind of ["error", "unhandledrejection"]) addEventListener(kind, (event) => window.faults.push(String(event.message ?? event.reason)));
    // A browser's own dialog for saving would stop the run.
    HTMLAnchorElement.prototype.click = function () {
      window.saved = fetch(this.href).then((response) => response.text());
    };
  }
  window.saved = null;
  location.hash = `#/${link}`;
  await settle();
  if (slide) {
    const slider = Object.assign(document.querySelector("[type=range]"), { value: slide });
    for (const kind of ["input", "change"]) slider.dispatchEvent(new Event(kind, { bubbles: true }));
  }
  if (file) {
    const transfer = new DataTransfer();
    transfer.items.add(new File([file], "pets.csv"));
    Object.assign(document.querySelector("[type=file]"), { files: transfer.files }).dispatchEvent(new Event("change", { bubbles: true }));
    while (!all("[data-method]").length) await pause();
  }
  await settle();
  all(".fold[aria-expanded=false]").forEach((fold) => fold.click());
  await settle();
  const isBlank = (canvas) => canvas.clientWidth > 0 && !canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data.some(Boolean);
  const seen = {
    text: document.querySelector(".stage").textContent,
    pictures: all("canvas").map((canvas) => (isBlank(canvas) ? "blank" : canvas.getAttribute("aria-label"))),
    alerts: all("[role=alert]").map((alert) => alert.textContent),
    overflow: document.documentElement.scrollWidth - document.documentElement.clientWidth,
  };
  for (const name of save ?? []) {
    const button = () => all("button").find((button) => (button.getAttribute("aria-label") ?? button.textContent) === name);
    while (!button()) await pause();
    button().click();
  }
  while (save && !window.saved) await pause();
  all("dialog").forEach((dialog) => dialog.close());
  return { ...seen, saved: await window.saved, faults: window.faults.splice(0) };
}

test("Firefox and WebKit show and save on every page what Chromium does", async ({ lab, page }) => {
  test.slow();
  const missing = Object.keys(ENGINES).filter((name) => !ENGINES[name].programs.every(Boolean));
  if (process.env.CI) expect(missing, "browsers that are not installed").toEqual([]);
  missing.forEach((name) => console.log(`SKIPPED: ${name} or its driver is missing`));

  await lab.open();
  const expected = [];
  for (const stop of STOPS) {
    expected.push(await page.evaluate(visit, stop));
    expect(expected.at(-1), stop.link).toMatchObject({ alerts: [], faults: [], overflow: 0, saved: stop.save ? expect.stringMatching(/,.*\n.*\d/) : null });
    expect(expected.at(-1).pictures).not.toContain("blank");
  }
  await page.goto("about:blank");

  for (const [name, engine] of Object.entries(ENGINES).filter(([name]) => !missing.includes(name))) {
    await withEngine(engine, async (driver) => {
      await driver.manage().setTimeouts({ script: 60_000 });
      await driver.manage().window().setRect({ width: 1366, height: 850 });
      await driver.get(lab.url);
      for (const [index, stop] of STOPS.entries()) {
        expect.soft(await driver.executeScript(visit, stop), `${name} at ${stop.link}`).toEqual(expected[index]);
      }
    });
  }
});

test("a browser that is too old for the styles is told so, and still gets its figures", async ({ lab, page }) => {
  await page.addInitScript(() => (CSS.supports = (condition) => !condition.includes(":has(")));
  await lab.open("angle=10");
  await expect(page.getByRole("alert")).toContainText(/too old.*Chrome or Edge 111, Firefox 121 or Safari 16.4/);
  expect((await lab.results())["bayes-hamming"]).toEqual([0.3, 0.9]);
});

test("charts take up a typeface that comes late, in a browser that does not announce it", async ({ lab, page }) => {
  await lab.open("angle=10");
  await page.evaluate(() => document.fonts.ready);
  await lab.settled();
  const [expected, held] = [await lab.pictures(), []];
  await page.addInitScript(() => (document.fonts.addEventListener = () => {}));
  // The page holds its typeface, but a browser may decode that late. A file of its own can be held back.
  const body = readFileSync("dist/index.html", "utf8").replace(/data:font[^)"]*/, "late.woff2");
  await page.route(lab.url, (route) => route.fulfill({ body, contentType: "text/html" }));
  await page.route("**/late.woff2", (route) => held.push(route));
  await page.goto("about:blank");
  await page.goto(`${lab.url}#/playground?angle=10`, { waitUntil: "commit" });
  await lab.settled();
  expect(await lab.pictures()).not.toEqual(expected);
  await Promise.all(held.map((route) => route.fulfill({ path: "static/fonts/inter-latin.woff2" })));
  await expect.poll(async () => (await lab.pictures()).every((picture, index) => picture === expected[index])).toBe(true);
});
