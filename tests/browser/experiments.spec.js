import { expect, runExample, test } from "./lab.js";

const STUDIES = "marginal-independence same-structure similar-structure coupled-noise joint-mode rakel ecc xor stacking-angle rakel-interpolation".split(" ");
/** Takes minutes on any machine. */
const LONG = "#/experiments/marginal-independence?repetitions=1000";

const progress = (page) => page.getByRole("progressbar").evaluate((bar) => bar.value);
const verdicts = (page) => page.locator("[data-verdict]").evaluateAll((claims) => claims.map((claim) => claim.dataset.verdict));

const downloaded = (lab) => lab.download("Download CSV");

for (const id of STUDIES) {
  test(`${id} runs from its link`, async ({ lab, page }) => {
    await lab.open("repetitions=3", `experiments/${id}`);
    const cells = await lab.table("Results").locator("td:has(data)").allTextContents();
    expect(cells.length).toBeGreaterThanOrEqual(12);
    for (const cell of cells) expect(cell).toMatch(/^[01]\.\d{4}( ± 0\.\d{4})?$/);
    await expect(lab.row("bayes-subset").first()).toBeVisible();
    expect(await verdicts(page)).not.toContain("untested");
    expect(new Set(await lab.pictures()).size).toBe(id === "stacking-angle" ? 3 : 4);
    await expect(page.getByRole("status")).toContainText("repetitions 3 in place of 100");
  });
}

test("results are the same with one worker, with three, and natively", async ({ lab, page }) => {
  const query = "labels=3,6&repetitions=12&models=4&methods=br,ecc,lp&seed=7";
  const expected = runExample("experiment", `#/experiments/joint-mode?${query}`);
  expect(expected.split("\n")[1]).toMatch(/^joint-mode,3,,br,,0\.\d+,0\.\d+,0\.\d+,0\.\d+,12,,50,1\/m,12,4,logistic,cv,.*,7,"#/);
  for (const workers of [1, 3]) {
    await page.addInitScript((value) => Object.defineProperty(navigator, "hardwareConcurrency", { value, configurable: true }), workers);
    await lab.open(query, "experiments/joint-mode");
    expect(page.workers()).toHaveLength(workers);
    expect(await downloaded(lab)).toBe(expected);
  }
});

test("curves come at once, with progress and time left, and Stop keeps them", async ({ lab, page }) => {
  await page.goto(lab.url + LONG);
  await expect(lab.row("lp")).toHaveCount(8);
  await expect(page.locator("main")).toHaveAttribute("aria-busy", "true");
  const early = await progress(page);
  await expect.poll(() => progress(page)).toBeGreaterThan(early);
  await expect(page.getByText(/\d+ (s|min|h) left/)).toBeVisible();

  await lab.click("Stop");
  await expect(lab.row("lp")).toHaveCount(8);
  const kept = await downloaded(lab);
  await page.waitForTimeout(1000);
  expect(await downloaded(lab)).toBe(kept);
  await expect(page.getByText("from the repetitions so far")).toBeVisible();
  expect(new Set(await verdicts(page))).toEqual(new Set(["untested"]));

  await lab.button("Resume").click();
  await expect.poll(() => downloaded(lab)).not.toBe(kept);
});

test("each study leads on from the one before", async ({ lab, page }) => {
  await lab.open("", "experiments/rakel-interpolation");
  await expect(lab.select("Experiment").getByRole("option")).toHaveCount(STUDIES.length);
  for (const [index, id] of STUDIES.entries()) {
    await lab.select("Experiment").selectOption({ index });
    await expect(page).toHaveURL(new RegExp(`experiments/${id}$`));
  }
  await lab.settled();
  await expect(lab.row("rakel")).toHaveCount(4);
});

test("leaving the page ends its workers", async ({ lab, page }) => {
  await page.goto(lab.url + LONG);
  await expect(lab.row("br").first()).toBeVisible();
  await page.getByRole("link", { name: "Methods" }).click();
  await expect.poll(() => page.workers().length).toBe(0);
});

test("a verdict comes from the run, and a departure from the protocol is told", async ({ lab, page }) => {
  await lab.openAll("", "experiments/stacking-angle");
  await expect(page.getByRole("status")).toHaveCount(0);
  expect((await verdicts(page))[0]).toBe("does-not-hold");
  await lab.slide("Repetitions", 0);
  expect(await verdicts(page)).toEqual(["too-close", "too-close", "too-close"]);
  await expect(page.getByRole("status")).toContainText("departs from the talk's protocol");

  await page.getByRole("checkbox", { name: "Stacking" }).click();
  await lab.click("3");
  expect(await lab.query()).toBe("labels=2,3&methods=br&repetitions=1");
  expect(await verdicts(page)).toEqual(["untested", "untested", "untested"]);
  await lab.button("Restore").click();
  await expect.poll(lab.query).toBe("");
});

test("absurd sizes are refused with the limit", async ({ lab, page }) => {
  await lab.open("repetitions=1e9&train=5000", "experiments/xor");
  await expect(page.getByRole("status").first()).toContainText("from 1 to 1000");
  await expect(page.getByRole("alert")).toContainText("the limit is 100,000,000");
  await lab.open("labels=4&repetitions=2", "experiments/rakel");
  await expect(lab.row("rakel").last()).toContainText("k is 6, but must be from 1 to 4");
});

test("the page fits a phone", async ({ lab, page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  for (const id of ["xor", "stacking-angle", "rakel"]) {
    await lab.open("repetitions=2", `experiments/${id}`);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  }
});

test("a verdict never stands beside other settings or another study, and a finished study outlasts the page", async ({ lab, page }) => {
  await lab.openAll("labels=3&repetitions=4&models=2", "experiments/joint-mode");
  const [question, results] = [await page.locator(".opening h2").textContent(), await lab.table("Results").textContent()];
  await page.evaluate(() => (Worker.prototype.postMessage = () => {}));
  expect(await verdicts(page)).toContain("too-close");
  await lab.button("New samples").click();
  await expect(page.locator("[data-verdict] .stamp")).toHaveText((await verdicts(page)).map(() => "Waiting"));
  await expect(lab.table("Results")).toHaveText(results);
  await lab.select("Experiment").selectOption("XOR");
  await expect(page.locator(".opening h2")).not.toHaveText(question);
  await expect(page.locator("main")).not.toContainText(results);

  await page.getByRole("link", { name: "Methods", exact: true }).click();
  await page.evaluate(() => history.go(-3));
  await expect(lab.table("Results")).toHaveText(results);
});

test("a double click on Stop stops", async ({ lab, page }) => {
  await page.goto(lab.url + LONG);
  await lab.button("Stop").dblclick({ delay: 60 });
  await lab.settled();
  await expect(lab.button("Resume")).toBeVisible();
});
