import { expect, test } from "./lab.js";

test.use({ colorScheme: "dark" });

/** The share of a canvas's painted pixels that are dark. */
const darkShare = (canvas) => {
  const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
  const painted = data.filter((_, index) => index % 4 === 1 && data[index + 2] === 255);
  return painted.filter((green) => green < 110).length / painted.length;
};

test("in the dark theme a map is light while it is printed", async ({ lab, page }) => {
  await lab.open();
  const shareAfter = async (event) => {
    await page.evaluate((event) => dispatchEvent(new Event(event)), event);
    return page.locator("canvas").first().evaluate(darkShare);
  };
  expect(await shareAfter("beforeprint")).toBeLessThan(0.3);
  expect(await shareAfter("afterprint")).toBeGreaterThan(0.5);
});

test("a handout has every step with a light picture, and the answers last", async ({ lab, page }) => {
  await lab.open("", "lessons/xor");
  const steps = await page.getByRole("navigation", { name: "Steps" }).getByRole("link").count();
  await page.getByRole("link", { name: "Handout" }).click();
  await expect(lab.button("Print")).toBeEnabled();
  await expect(page.locator(".handout > section")).toHaveCount(steps);
  await expect(page.locator(".handout > :last-child h3").first()).toHaveText(/^\d\. .*: [A-D]$/);
  expect(await page.locator(".handout canvas").first().evaluate(darkShare)).toBeLessThan(0.3);
  await page.goBack();
  await expect(page.locator("html")).not.toHaveClass(/paper/);
});

test.describe(() => {
  test.use({ expectsErrors: true });

  test("a handout's picture that could not be loaded can be tried again", async ({ lab, page }) => {
    await page.route("**/losses_page.json", (route) => route.abort());
    await lab.open("handout=yes", "lessons/the-loss-picks");
    const first = page.locator(".handout > section").first();
    await page.unrouteAll();
    await first.getByRole("button", { name: "Try again" }).click();
    await expect(first.locator(".view")).toContainText("Taggers by whole answer");
  });

  test("a handout goes on when a picture is stopped before its data are read", async ({ lab, page }) => {
    await lab.open("", "lessons");
    const [reader] = (await page.locator("meta[name=run_files]").getAttribute("content")).split(" ");
    let resolve;
    const isStopped = new Promise((done) => (resolve = done));
    await page.route(`**/${reader}`, (route) => isStopped.then(() => route.continue()));
    await page.evaluate(() => (location.hash = "#/lessons/benchmark-tables?handout=yes"));
    const first = page.locator(".handout > section").first();
    await first.getByRole("button", { name: "Stop" }).click();
    await expect(page.getByText("Drawing picture 2")).toBeVisible();
    resolve();
    await expect(lab.button("Print")).toBeEnabled();
    await expect(first.locator("[inert]")).toHaveCount(0);
  });
});
