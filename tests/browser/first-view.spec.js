import { readFileSync } from "node:fs";
import { kilobytes, watchDownloads } from "../../scripts/lib/download.js";
import { expect, runExample, test } from "./lab.js";

const [STILL_BUDGET, LIVE_BUDGET] = [80, 500];

/** Keeps all WebAssembly from arriving, until the function that it returns is called. */
async function holdWasm(page) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route(/\.wasm/, (route) => released.then(() => route.continue()));
  return release;
}

const arrive = (lab, link = "") => lab.page.goto(lab.url + link, { waitUntil: "domcontentloaded" });

test(`without WebAssembly the default view shows its pictures and true results, from ${STILL_BUDGET} kB`, async ({ lab, page }) => {
  const files = watchDownloads(page, lab.url);
  await holdWasm(page);
  await arrive(lab);
  for (const name of [/^Label sets that LP/, /^Label sets that BR/, /^Hamming against/]) {
    await expect(page.getByRole("img", { name })).toBeInViewport({ ratio: 1 });
  }
  expect(await page.locator(".still #dots-0 circle").count()).toBeGreaterThanOrEqual(400);
  await expect(page.locator('.still use[href="#dots-0"]')).toHaveCount(1);
  const native = runExample("results", "#/playground").trim().split("\n").slice(1).map((line) => line.split(","));
  expect(await lab.results()).toEqual({
    ...Object.fromEntries(native.map(([method, ...losses]) => [method, losses.map((loss) => Number(Number(loss).toFixed(3)))])),
    "bayes-hamming": [0.3, 0.9],
    "bayes-subset": [0.433, 0.7],
  });
  await expect(page.locator("main")).toHaveAttribute("aria-busy", "true");
  await page.evaluate(() => document.fonts.ready);
  expect(kilobytes([...files].filter((file) => !file.endsWith(".wasm")))).toBeLessThanOrEqual(STILL_BUDGET);
});

test(`the playground retrains after ${LIVE_BUDGET} kB, and loads no part of another page`, async ({ lab, page }) => {
  const files = watchDownloads(page, lab.url);
  await lab.open();
  const before = await lab.results();
  await lab.slide("Rotation angle", 100);
  await lab.choose("Method", "ecc");
  expect(await lab.results()).not.toEqual(before);
  expect([...files]).toContain("worker_bg.wasm");
  expect(kilobytes(files)).toBeLessThanOrEqual(LIVE_BUDGET);

  const parts = [...readFileSync("dist/index.html", "utf8").matchAll(/<meta name="\w+" content="([^"]*\.wasm)"/g)].flatMap(([, names]) => names.split(" "));
  expect(parts.length).toBeGreaterThan(5);
  expect(parts.filter((file) => files.has(file))).toEqual([]);
});

for (const [width, height, colorScheme] of [[1366, 768, "light"], [360, 740, "dark"]]) {
  test(`the app takes the first view over without a jump, at ${width} px`, async ({ lab, page }) => {
    await page.setViewportSize({ width, height });
    await page.emulateMedia({ colorScheme });
    const release = await holdWasm(page);
    await arrive(lab);
    await page.evaluate(() => document.fonts.ready);
    const layout = () =>
      page.locator("header, .card, .verdict, .map-square, .plot, tr, input").evaluateAll((parts) =>
        parts.filter((part) => part.checkVisibility()).map((part) => `${Object.values(part.getBoundingClientRect().toJSON()).map(Math.round)} ${part.querySelector("canvas") ? "" : part.innerText}`),
      );
    const still = await layout();
    const framesWithoutPictures = await page.evaluateHandle(() => {
      const frames = [];
      const look = () => {
        const pictures = [...document.querySelectorAll(".map-square, .plot")].filter((room) => room.querySelector(".still") || room.querySelector("canvas")?.width > 0);
        if (pictures.length !== 3 || !document.querySelector("[data-method=br] data")) frames.push(pictures.length);
        requestAnimationFrame(look);
      };
      look();
      return frames;
    });
    release();
    await lab.settled();
    await expect(page.locator(".still")).toHaveCount(0);
    expect(await layout()).toEqual(still);
    expect(await framesWithoutPictures.jsonValue()).toEqual([]);
  });
}

for (const link of ["#/playground?angle=30", "#/losses", "#/lessons/xor", "#/nowhere"]) {
  test(`${link} never shows the default view's figures`, async ({ lab, page }) => {
    await holdWasm(page);
    await page.addInitScript(() => {
      const look = () => {
        window.hasSeenFigures ||= Boolean(document.querySelector("table, .still")?.checkVisibility({ visibilityProperty: true }));
        requestAnimationFrame(look);
      };
      look();
    });
    await arrive(lab, link);
    await expect(page.getByText("Loading Multi-Label Lab")).toBeVisible();
    expect(await page.evaluate(() => window.hasSeenFigures)).toBe(false);
  });
}

test("a link that is followed, or a slider that is moved, before the app is live is not lost", async ({ lab, page }) => {
  await lab.open("angle=120");
  const wanted = await lab.results();
  await page.goto("about:blank");
  let release = await holdWasm(page);
  await arrive(lab);
  await lab.slider("Rotation angle").fill("120");
  await expect(page.locator("main")).toHaveClass(/outdated/);
  release();
  await lab.settled();
  expect(await lab.results()).toEqual(wanted);

  await page.goto("about:blank");
  release = await holdWasm(page);
  await arrive(lab);
  await lab.goTo("Learn");
  await expect(lab.table("Results")).toHaveCount(0);
  release();
  await expect(page.getByText("Where should you start?")).toBeVisible();
});

test("a link that is followed while the app first draws itself is not lost", async ({ lab, page }) => {
  await page.addInitScript(() => {
    const { createElement } = Document.prototype;
    Document.prototype.createElement = function (name) {
      if (name === "footer" && !location.hash) location.hash = "#/losses";
      return createElement.call(this, name);
    };
  });
  await lab.open();
  await expect(page).toHaveURL(/#\/losses/);
  await expect(lab.table("Minimisers")).toBeVisible();
});

test.describe("a part that does not arrive", () => {
  test.use({ expectsErrors: true });

  for (const [part, link, table] of [["losses_page", "#/losses", "Minimisers"], ["whole_library", "#/playground?method=crf", "Results"]]) {
    test(`${part} says so, and can be tried again`, async ({ lab, page }) => {
      await lab.open();
      const [file] = (await page.locator(`meta[name=${part}]`).getAttribute("content")).split(" ");
      await page.route(`**/${file}`, (route) => route.fulfill({ status: 404 }), { times: 2 });
      await lab.follow(link);
      await expect(page.getByRole("alert")).toContainText("HTTP 404");
      await lab.click("Try again");
      await expect(page.getByRole("alert")).toHaveCount(0);
      await expect(lab.table(table).locator("tbody tr").first()).toContainText(/0\.\d{3}/);
    });
  }

  test("its message stays when the part of the page before arrives after all", async ({ lab, page }) => {
    await lab.open();
    const filesOf = async (part) => (await page.locator(`meta[name=${part}]`).getAttribute("content")).split(" ");
    const ownFile = (own, others) => `**/${own.find((file) => !others.includes(file))}`;
    const [losses, data] = [await filesOf("losses_page"), await filesOf("data_page")];
    const [late, lost] = [ownFile(losses, data), ownFile(data, losses)];
    const held = new Promise((resolve) => page.route(late, resolve));
    await page.route(lost, (route) => route.fulfill({ status: 404 }), { times: 2 });
    await lab.follow("#/losses");
    await lab.follow("#/data");
    await expect(page.getByRole("alert")).toContainText("HTTP 404");
    await Promise.all([page.waitForEvent("requestfinished"), (await held).continue()]);
    // Nothing on the page tells when an unwanted part has been linked.
    await page.waitForTimeout(1000);
    expect(await page.locator("main").textContent()).toContain("HTTP 404");
  });
});
