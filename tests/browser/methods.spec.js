import { known } from "./known-links.js";
import { expect, test } from "./lab.js";
import { illegible, watchCanvases } from "./legibility.js";

const ALL = known("method");

test("the picker groups every method, and the plot starts with eight", async ({ lab, page }) => {
  await lab.open();
  const groups = await lab
    .select("Method")
    .locator("optgroup")
    .evaluateAll((all) => Object.fromEntries(all.map((group) => [group.label, [...group.children].map((option) => option.value)])));
  expect(Object.values(groups).flat().sort()).toEqual(ALL.toSorted());
  expect(Object.entries(groups)[0]).toEqual(["Start with these", ["br", "net-sigmoid", "cc", "pcc", "lp-softmax"]]);
  expect(groups["A margin, for the loss it is trained on"]).toEqual(["ssvm", "adaboost-lc", "m3l", "blend"]);
  expect(Object.keys(await lab.results())).toEqual([...ALL.slice(0, 8), "bayes-hamming", "bayes-subset"]);

  await lab.click("Settings");
  await page.getByRole("checkbox", { name: "Conditional random field" }).check();
  await lab.click("Close");
  expect((await lab.results()).crf).toHaveLength(2);
  expect(await lab.query()).toBe(`methods=${ALL.slice(0, 8)},crf`);
});

for (const base of ["logistic", "rules", "knn", "svm", "forest&trees=10"]) {
  test(`all methods run on ${base}, and the maps stay in view`, async ({ lab, page }) => {
    await lab.open(`methods=${ALL}&base=${base}&train=100&also=rank`);
    const results = await lab.results();
    for (const id of ALL) expect(results[id].filter(Number.isFinite), id).toHaveLength(3);
    for (const chart of await page.locator("canvas").all()) await expect(chart).toBeInViewport({ ratio: 1 });
  });
}

test("the copula and the random field fill the joint table", async ({ lab }) => {
  await lab.openAll("method=copula&versus=crf&methods=");
  for (const column of ["method", "versus"]) {
    const cells = await lab.table("Label sets at the probe").locator(`tbody [data-column="${column}"] .number`).allTextContents();
    expect(cells.reduce((sum, cell) => sum + parseFloat(cell), 0)).toBeCloseTo(1, 2);
  }
});

test("rules solve XOR, and bring their own setting", async ({ lab }) => {
  await lab.open("shape=xor&noise=0&labels=2&methods=");
  await lab.click("Settings");
  await expect(lab.select("Rules")).toHaveCount(0);
  await lab.choose("Base learner", "rules");
  expect((await lab.results()).br[0]).toBeLessThan(0.1);
  await expect(lab.select("Rules")).toHaveValue("cv");
  await expect(lab.select("Ridge")).toHaveCount(0);
});

test("a method's card opens from the keyboard", async ({ lab, page }) => {
  await lab.open("method=cs");
  await lab.row("cs").getByRole("button", { name: "Compressive sensing" }).focus();
  await expect(page.getByRole("tooltip")).toContainText(/Compressive sensing.*Dependence.*Marginal.*Aims at.*Cost.*Source.*Hsu/s);
  await expect(page.getByRole("tooltip")).toBeInViewport({ ratio: 1 });
});

test("quick methods and refusals do not wait for slow ones", async ({ lab, page }) => {
  await lab.open("method=cc&methods=");
  await lab.paste("method=cc&labels=14&train=1500&ridge=cv&methods=crf,ssvm,lp-softmax,cw,clr");
  for (const id of ["cw", "clr"]) await expect(lab.row(id)).toContainText(/0\.\d{3}/);
  await expect(lab.row("ssvm")).toContainText("Computing");

  await lab.paste("method=cc&labels=14&train=1500&ridge=cv&methods=crf,ssvm,lp-softmax,cw,clr,plst");
  await expect(lab.row("plst")).toContainText(/0\.\d{3}/);
  await expect(page.locator("main")).toHaveAttribute("aria-busy", "true");

  await lab.paste("method=cc&labels=15&methods=crf,ssvm,copula");
  for (const id of ["crf", "ssvm", "copula"]) await expect(lab.row(id)).toContainText("at most 14 labels, and there are 15");
});

test("Table 1 is as in the paper, and a row opens its scene", async ({ lab, page }) => {
  await lab.openAll("", "methods");
  const row = (id) => lab.table("Methods").locator(`[data-method="${id}"]`);
  for (const [ids, cells] of [
    [["br"], ["no", "no", "Hamming loss and rank loss"]],
    [["sbr"], ["yes", "no", "Hamming loss and rank loss"]],
    [["cw", "rrr", "ficyreg"], ["yes", "no", "squared error"]],
    [["kde"], ["yes", "no", "a loss defined by its kernel"]],
    [["cs"], ["yes", "no", "squared error and Hamming loss"]],
    [["lp", "cc"], ["no", "yes", "subset 0/1 loss"]],
    [["pcc", "lp-softmax"], ["no", "yes", "any target loss"]],
    [["rakel", "ecc"], ["no", "yes", "no loss in particular"]],
  ]) {
    for (const id of ids) expect((await row(id).locator("td").allTextContents()).slice(0, 3)).toEqual(cells);
  }
  // Every scene's claim is tested natively.
  for (const id of ["br", "rakel", "net-sets", "blend"]) {
    const story = await row(id).locator(".example").evaluate((cell) => cell.lastChild.textContent);
    await row(id).getByRole("link").click();
    await expect(lab.select("Method")).toHaveValue(id);
    await expect(page.locator(".reasons")).toContainText(story);
    await lab.click("Settings");
    await expect(page.locator("#setting-margin")).toBeVisible({ visible: id === "blend" });
    await page.goBack();
  }
});

test("the map has every method in one family, and each opens its facts", async ({ lab, page }) => {
  await lab.openAll("", "methods");
  await expect(page.locator(".family summary")).toHaveCount(ALL.length);
  await expect(page.locator(".family .diagram")).toHaveCount(7);
  await page.locator("summary", { hasText: "M3L" }).click();
  await expect(page.locator("details[open]")).toContainText("Hariharan");
  await page.locator(".choice").getByRole("link", { name: "Sigmoid network" }).click();
  await expect(lab.button("Watch it train")).toBeVisible();
});

test("Back returns to the same place on the Methods page", async ({ lab, page }) => {
  await lab.openAll("", "methods");
  const link = lab.table("Methods").locator('[data-method="boostexter"]').getByRole("link");
  await link.scrollIntoViewIfNeeded();
  const place = await page.evaluate(() => scrollY);
  expect(place).toBeGreaterThan(300);
  await link.click();
  await expect(lab.select("Method")).toHaveValue("boostexter");
  await page.goBack();
  await expect.poll(() => page.evaluate(() => scrollY), { timeout: 5000 }).toBe(place);
});

test("its links keep the tags' names", async ({ lab, page }) => {
  await lab.openAll("names=cat,dog", "methods");
  const links = await page.locator("main a[href^='#/playground']").evaluateAll((all) => all.map((link) => link.hash));
  expect(links.length).toBeGreaterThan(ALL.length);
  expect(links.filter((link) => !link.includes("names=cat,dog"))).toEqual([]);
});

test("with all methods the plot names only the two on the maps, and no name meets another", async ({ lab, page }) => {
  await watchCanvases(page);
  await lab.openAll(`methods=${ALL}&train=100`);
  const painted = await page.locator(".plot canvas").evaluate(({ texts }) => texts.map(({ text }) => text));
  expect(painted.filter((text) => /^[A-Z]/.test(text) && !text.endsWith("wrong")).sort()).toEqual(["Binary relevance", "Label powerset"]);
  expect(await illegible(page)).toEqual([]);
});
