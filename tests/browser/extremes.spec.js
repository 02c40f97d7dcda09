import { expect, test } from "./lab.js";

async function expectNumbersOrReasons(lab) {
  expect(await lab.page.locator("main").innerText()).not.toMatch(/NaN|\binf\b|undefined|Computing|Training…|crashed/);
  const cells = await lab.table("Results").locator("td").allTextContents();
  expect(cells.length).toBeGreaterThanOrEqual(5);
  for (const cell of cells) expect(cell).toMatch(/^(\d+\.\d{3}( ≈)? \+\d+\.\d{3}|–|Cannot run: .{20,})$/);
  // Each of the three pictures is drawn, or says why not.
  const refusals = await lab.page.locator(".missing", { hasText: "Cannot run" }).count();
  expect((await lab.pictures()).length + refusals).toBe(3);
}

test("both ends of every slider", async ({ lab, page }) => {
  await lab.open();
  await lab.click("Settings");
  const sliders = await page.getByRole("slider").all();
  expect(sliders).toHaveLength(7);
  for (const slider of sliders) {
    for (const key of ["Home", "End"]) {
      await slider.press(key);
      await lab.settled();
      await expectNumbersOrReasons(lab);
    }
    await lab.click("The losses disagree");
  }
});

for (const query of [
  "angle=0&noise=0&labels=2&train=10&ridge=1e-8&coupling=1&probe=0,0&view=regret",
  "angle=180&noise=0.5&labels=25&train=10&ridge=cv&view=regret&method=pcc&versus=rakel&subsets=1",
  "angle=180&noise=0&labels=25&train=5000&ridge=1e-8&shape=xor&view=label&label=25&methods=sbr,cc",
  "noise=0.5&coupling=0&labels=12&train=30&ridge=1e8&target=hamming&domain=square&view=label&method=cc&versus=lp",
  "noise=0.5&labels=25&train=20&target=jaccard&also=rank&methods=pcc",
  "noise=0&labels=9&train=10&target=f1&method=pcc&methods=",
  "noise=1e-300&angle=1e-300&coupling=-1e-300&labels=25&train=50&probe=-1,1",
]) {
  test(`extremes together: ${query}`, async ({ lab }) => {
    await lab.open(query);
    await expectNumbersOrReasons(lab);
  });
}

test("a method that cannot handle a setting says why while the others run", async ({ lab, page }) => {
  await lab.open("labels=25&train=5000&noise=0.5&coupling=0&methods=lp,cc");
  await expectNumbersOrReasons(lab);
  for (const id of ["lp", "lp-softmax"]) await expect(lab.row(id)).toContainText(/would need [\d,]+ classes.*the limit is 1,000/);
  await expect(page.getByText("Label powerset (softmax) cannot run here")).toBeVisible();
  expect((await lab.results()).cc).toEqual([0.5, 1]);
});

test("approximations and uncovered labels are marked", async ({ lab }) => {
  await lab.open("labels=13&train=50&method=pcc&methods=rakel&target=hamming&subsets=4");
  await expect(lab.row("pcc")).toContainText("≈");
  await expect(lab.row("rakel")).toContainText("1 uncovered");
});
