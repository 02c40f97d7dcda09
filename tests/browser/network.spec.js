import { expect, test } from "./lab.js";

test.use({ reducedMotion: "no-preference" });

const HEADS = "method=net-sets&versus=net-sigmoid&methods=net-softmax";
const player = (page) => page.getByRole("group", { name: "Training" });

test("playing passes through what each epoch's link gives, and ends on the finished result", async ({ lab, page }) => {
  await lab.open(`${HEADS}&epochs=5`);
  const finished = await lab.results();
  await expect(player(page)).toContainText("5 of 5");
  await expect(page.getByRole("img", { name: /layers of 2, 12, 12, 8/ })).toBeVisible();

  await lab.click("Rewind");
  const untrained = await lab.results();
  await lab.click("Step");
  await lab.click("Step");
  await expect.poll(() => lab.query()).toBe(`${HEADS}&epochs=5&epoch=2`);
  const paused = await lab.results();
  expect(untrained["net-sigmoid"][0]).toBeGreaterThan(finished["net-sigmoid"][0] + 0.05);
  await page.reload();
  await lab.settled();
  expect(await lab.results()).toEqual(paused);

  await lab.button("Play").click();
  await expect(lab.button("Watch it train")).toBeVisible();
  await lab.settled();
  expect(await lab.results()).toEqual(finished);
  await expect.poll(() => lab.query()).toBe(`${HEADS}&epochs=5`);
});

test("Pause holds the training, and a link to elsewhere ends it", async ({ lab, page }) => {
  await lab.open(HEADS);
  await lab.button("Watch it train").click();
  await expect(player(page)).toContainText(/ [1-9] of 50/);
  await lab.click("Pause");
  const held = await player(page).textContent();
  await page.waitForTimeout(800);
  await expect(player(page)).toHaveText(held);

  await lab.button("Play").click();
  await lab.paste("method=cc");
  await page.waitForTimeout(800);
  expect(await lab.query()).toBe("method=cc");
  await expect(page.locator("[data-card=network]")).toHaveCount(0);
});

test("a sweep does not hold a training up", async ({ lab, page }) => {
  await lab.open("method=net-sigmoid&methods=&epoch=1");
  const epoch = async () => parseInt((await player(page).textContent()).match(/\d+ of/));
  const before = await epoch();
  await lab.button("Sweep the rotation angle").click();
  await lab.button("Play").click();
  await expect.poll(epoch).toBeGreaterThan(before + 2);
  await expect(lab.button("Sweep the rotation angle")).toHaveAttribute("aria-pressed", "true");
});

test("the size is set beside the diagram, and the joint table stays within reach", async ({ lab, page }) => {
  await lab.open("method=net-sigmoid&methods=&width=16");
  await lab.click("More units");
  await lab.click("Fewer layers");
  await expect.poll(() => lab.query()).toBe("method=net-sigmoid&methods=&width=32&depth=1");
  await expect(page.locator("[data-card=network]")).toContainText("Not every unit is drawn");
  await expect(page.locator(".joint")).toContainText("Sigmoid network expects");
});

test("the heads run on a file and on text", async ({ lab, page }) => {
  await lab.open("set=example&methods=net-sigmoid,net-softmax,net-sets&validation=holdout", "data");
  const results = await lab.results();
  for (const id of ["net-sigmoid", "net-sets"]) expect(results[id][0]).toBeLessThan(results.none[0]);
  await lab.open("methods=net-sigmoid,net-softmax", "text");
  await expect(page.locator('[aria-label="Intents"] [data-method="net-sigmoid"]')).toContainText("card");
});

test("a paused network says so in the results, and has its Play button, also when it is on neither map", async ({ lab }) => {
  await lab.open("method=br&versus=cc&methods=net-sets&epoch=0");
  await expect(lab.row("net-sets")).toContainText("paused at epoch 0");
  await expect(lab.row("br")).not.toContainText("paused");
  await expect(lab.button("Play")).toBeVisible();
});
