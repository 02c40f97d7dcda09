import { deflateSync } from "node:zlib";
import { expect, test } from "./lab.js";

const typeSize = (page) => page.evaluate(() => parseFloat(getComputedStyle(document.documentElement).fontSize));
const isFullScreen = (page) => page.evaluate(() => Boolean(document.fullscreenElement));

test("presenting fills the screen with larger type, and a clicker steps through the scenes", async ({ lab, page }) => {
  await lab.open();
  const usual = await typeSize(page);
  await lab.click("Present");
  await expect.poll(() => isFullScreen(page)).toBe(true);
  expect(await typeSize(page)).toBeGreaterThan(1.25 * usual);
  for (const key of ["PageDown", "ArrowRight", "ArrowRight", "PageUp"]) await page.keyboard.press(key);
  await expect(page.getByText("3 of 8: Example 3: equal noise")).toBeVisible();
  await lab.settled();
  for (const chart of await page.locator("canvas").all()) await expect(chart).toBeInViewport({ ratio: 1 });

  await lab.slider("Rotation angle").press("ArrowRight");
  await expect.poll(lab.query).toMatch(/^angle=46&coupling=1&.*present=yes$/);
  await page.keyboard.press("Escape");
  await expect.poll(() => typeSize(page)).toBe(usual);
  await expect.poll(() => isFullScreen(page)).toBe(false);
  expect(await lab.query()).toMatch(/^angle=46&coupling=1&.*square$/);
});

test("presses that come before the page has redrawn all count", async ({ lab, page }) => {
  await lab.open("present=yes");
  await page.evaluate(() => {
    for (let press = 0; press < 3; press++) document.body.dispatchEvent(new KeyboardEvent("keydown", { key: "PageDown", bubbles: true }));
  });
  await lab.settled();
  expect(await page.locator(".stepper b").textContent()).toMatch(/^4 of 8/);
});

test("a clicker steps through a lesson, its answers, and into the next", async ({ lab, page }) => {
  await lab.open("step=3&present=yes", "lessons/several-labels");
  for (const link of ["several-labels?step=3&guess=0&", "several-labels?step=4&", "the-loss-picks?"]) {
    await page.keyboard.press("PageDown");
    await expect(page).toHaveURL(`${lab.url}#/lessons/${link}present=yes`);
  }
});

test("after the last lesson a clicker goes on to the first, or back", async ({ lab, page }) => {
  await lab.open("step=5&present=yes", "lessons/thresholds");
  // Each press first scrolls to whatever is out of sight.
  const pressUntil = (key, link) => expect.poll(async () => page.url() === lab.url + link || page.keyboard.press(key), { intervals: [400] }).toBe(true);
  await pressUntil("PageDown", "#/lessons?present=yes");
  await pressUntil("PageUp", "#/lessons/what-to-remember?present=yes");
  await pressUntil("PageDown", "#/lessons?present=yes");
  await pressUntil("PageDown", "#/lessons/several-labels?present=yes");
});

test("a clicker pages through a step that is too long, and a revealed answer brings its evidence into view", async ({ lab, page }) => {
  const text = `# T\n\n> C\n\n## Long\n\n#/losses?show=answers\n\n${"A line.\n\n".repeat(40)}The end?\n\n- [x] Yes\n- [ ] No\n\n#/losses?show=tags\n\nSo it is.\n`;
  await lab.open(`lesson=1${deflateSync(text).toString("base64url")}&present=yes`, "lessons/own");
  let hasSeenTheEnd = false;
  for (let press = 0; press < 10 && !(await lab.query()).includes("guess"); press++) {
    hasSeenTheEnd ||= await lab.button("No").evaluate((choice) => choice.getBoundingClientRect().bottom <= document.querySelector(".stepper").getBoundingClientRect().top);
    await page.keyboard.press("PageDown");
    await lab.settled();
  }
  expect(hasSeenTheEnd).toBe(true);
  for (const part of [page.getByText("So it is."), page.locator("[data-card=tags]")]) await expect(part).toBeInViewport({ ratio: 1 });
});

test("a sweep, even of both sliders at once, adds one step of history for each", async ({ lab, page }) => {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await lab.open();
  const entries = await page.evaluate(() => history.length);
  const sweeps = ["rotation angle", "noise coupling"].map((name) => lab.button(`Sweep the ${name}`));
  for (const sweep of sweeps) await sweep.click();
  await expect.poll(async () => Number(await lab.slider("Rotation angle").inputValue())).toBeGreaterThan(100);
  for (const sweep of sweeps) await sweep.click();
  expect((await page.evaluate(() => history.length)) - entries).toBeLessThanOrEqual(sweeps.length);
});

test("the play button sweeps a slider, turns at its end, and gives way to the visitor", async ({ lab, page }) => {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await lab.open("angle=175");
  const [slider, play] = [lab.slider("Rotation angle"), lab.button("Sweep the rotation angle")];
  const before = await lab.pictures();
  await play.click();
  await expect.poll(async () => Number(await slider.inputValue())).toBeLessThan(170);
  expect(await lab.pictures()).not.toEqual(before);
  await lab.slide("Rotation angle", 20);
  await expect(play).toHaveAttribute("aria-pressed", "false");
  await expect.poll(lab.query).toBe("angle=20");

  await play.click();
  await expect(play).toHaveAttribute("aria-pressed", "true");
  await slider.dispatchEvent("pointerdown");
  await expect(play).toHaveAttribute("aria-pressed", "false");
});

// A slow page may run the timer between an input and the render that shows it. Here it always does.
for (const [what, query, play, input, expected] of [
  ["a slider moved in a sweep", "angle=100", "Sweep the rotation angle", "slide", "angle=20"],
  ["the end of a sweep", "angle=100", "Sweep the rotation angle", "press", "angle=100"],
  ["a link followed in a sweep", "angle=100", "Sweep the rotation angle", "follow", "angle=20"],
  ["Pause in a training", "method=net-sigmoid&epoch=3", "Play", "press", "method=net-sigmoid&epoch=3"],
]) {
  test(`a move that falls due does not undo ${what}`, async ({ lab, page }) => {
    await lab.open(query);
    const button = await lab.button(play).elementHandle();
    await page.evaluate(() => {
      const schedule = window.setTimeout;
      // With reduced motion, these are the pauses between moves.
      window.setTimeout = (act, ms) => ([1000, 1500].includes(ms) ? ((window.move = act), 0) : schedule(act, ms));
    });
    await button.click();
    await lab.settled();
    await page.waitForFunction(() => window.move);
    await button.evaluate((button, input) => {
      const slider = document.querySelector("#setting-angle");
      if (input === "press") button.click();
      if (input === "follow") location.hash = "#/playground?angle=20";
      if (input === "slide") Object.assign(slider, { value: 20 }).dispatchEvent(new InputEvent("input", { bubbles: true }));
      window.move();
    }, input);
    await lab.settled();
    expect(await lab.query()).toBe(expected);
    await expect(page.locator('.sweep[aria-pressed="true"], .playing')).toHaveCount(0);
  });
}

// After a slow render, Yew puts off the rest with a timer. Here it always waits until after Forward.
for (const [what, query, play] of [
  ["a sweep", "angle=100", "Sweep the rotation angle"],
  ["a training", "method=net-sigmoid&methods=", "Watch it train"],
]) {
  test(`Back ends ${what} for good, however soon Forward follows`, async ({ lab, page }) => {
    await lab.open(query);
    await lab.button(play).click();
    await expect.poll(lab.query, { intervals: [50] }).not.toBe(query);
    await lab.settled();
    await page.evaluate(async () => {
      const [now, schedule, held] = [Date.now, window.setTimeout, []];
      let delay = 0;
      Date.now = () => now() + (delay += 20);
      window.setTimeout = (act, ms) => (ms === 0 ? held.push(act) : schedule(act, ms));
      for (const step of [-1, 1]) {
        await new Promise((resolve) => {
          window.onpopstate = () => schedule(resolve);
          history.go(step);
        });
      }
      [Date.now, window.setTimeout] = [now, schedule];
      for (const act of held) schedule(act);
    });
    await lab.settled();
    expect(await lab.query()).not.toBe(query);
    expect(await page.locator('.sweep[aria-pressed="true"], .playing').count()).toBe(0);
  });
}

test("with reduced motion a sweep goes in a few still steps", async ({ lab }) => {
  await lab.open();
  await lab.button("Sweep the noise coupling").click();
  await expect.poll(lab.query, { intervals: [50] }).not.toBe("");
  expect(await lab.query()).toMatch(/^coupling=(-?0(\.[2468])?|1)$/);
});
