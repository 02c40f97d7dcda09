import jsQR from "jsqr";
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
  await expect(page.getByText("3 of 7: Example 3: equal noise")).toBeVisible();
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
  expect(await page.locator(".stepper b").textContent()).toMatch(/^4 of 7/);
});

test("a clicker steps through a lesson, its answers, and into the next", async ({ lab, page }) => {
  await lab.open("step=3&present=yes", "lessons/several-labels");
  for (const link of ["several-labels?step=3&guess=0&", "several-labels?step=4&", "two-kinds-of-dependence?"]) {
    await page.keyboard.press("PageDown");
    await expect(page).toHaveURL(`${lab.url}#/lessons/${link}present=yes`);
  }
});

test("the play button sweeps a slider, turns at its end, and gives way to the visitor", async ({ lab }) => {
  await lab.open("angle=175");
  const [slider, play] = [lab.slider("Rotation angle"), lab.button("Sweep the rotation angle")];
  const before = await lab.pictures();
  await play.click();
  await expect.poll(async () => Number(await slider.inputValue())).toBeLessThan(170);
  expect(await lab.pictures()).not.toEqual(before);
  await lab.slide("Rotation angle", 20);
  await expect(play).toHaveAttribute("aria-pressed", "false");
  await expect.poll(lab.query).toBe("angle=20");
});

test("with reduced motion a sweep goes in a few still steps", async ({ lab, page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await lab.open();
  await lab.button("Sweep the noise coupling").click();
  await expect.poll(lab.query, { intervals: [50] }).not.toBe("");
  expect(await lab.query()).toMatch(/^coupling=(-?0(\.[2468])?|1)$/);
});

test.describe("painting", () => {
  const place = async (page, x1, x2) => {
    const map = await page.locator("canvas").first().boundingBox();
    return [map.x + ((1 + x1) * map.width) / 2, map.y + ((1 - x2) * map.height) / 2];
  };
  async function stroke(lab, from, to) {
    await lab.page.mouse.move(...(await place(lab.page, ...from)));
    await lab.page.mouse.down();
    await lab.page.mouse.move(...(await place(lab.page, ...to)), { steps: 3 });
    await lab.page.mouse.up();
    await lab.settled();
  }
  const predicted = (page) => page.locator('[aria-label="Label sets at the probe"] tr:has([data-column="method"] .prediction)').getAttribute("data-set");

  test("adds, relabels and erases points, which travel in the link and can be undone", async ({ lab, page }) => {
    // One neighbour predicts the set of the nearest point, so the result of each edit is known.
    await lab.open("base=knn&method=br&probe=0.5,0");
    const untouched = await lab.results();
    await lab.click("Paint");
    const room = () => page.locator(".map-square").first().boundingBox();
    const roomWithPoints = await room();
    await lab.click("Erase all");
    await expect(lab.row("br")).toContainText("there are no training points");
    expect(await room()).toEqual(roomWithPoints);
    await stroke(lab, [0.5, -0.2], [0.5, 0.2]);
    await lab.click("Label 1");
    await stroke(lab, [-0.5, -0.2], [-0.5, 0.2]);
    expect(await predicted(page)).toBe("111");

    await lab.click("Label 3");
    await lab.click("Relabel");
    await stroke(lab, [0.5, -0.2], [0.5, 0.2]);
    expect(await predicted(page)).toBe("010");
    await lab.click("Erase");
    await stroke(lab, [0.5, -0.3], [0.5, 0.3]);
    expect(await predicted(page)).toBe("011");

    await expect.poll(lab.query).toMatch(/paint=x~a111_.*~a011_.*~r010_.*~e(_-?\d+){14,}$/);
    await lab.open(await lab.query());
    expect(await predicted(page)).toBe("011");
    await lab.click("Paint");
    await lab.click("Undo");
    expect(await predicted(page)).toBe("010");
    await lab.click("Reset");
    expect(await lab.results()).toEqual(untouched);
  });

  test("works by keyboard, and every method survives a single point", async ({ lab, page }) => {
    await lab.open("paint=x&methods=br,sbr,cc,ecc,pcc,lp,rakel,cw,rrr,ficyreg,kde,plst,cs,copula,crf,ssvm,clr,rank-svm,boostexter");
    await lab.click("Paint");
    await page.getByRole("application").first().press("Enter");
    await lab.settled();
    expect(await lab.query()).toMatch(/paint=x~a111_60_45$/);
    await expect(lab.table("Results")).not.toContainText(/NaN|crashed|no training points/);
  });

  test.describe("on a phone", () => {
    test.use({ viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true });

    test("a finger paints in place of scrolling", async ({ lab, page }) => {
      await lab.open();
      await lab.button("Paint").tap();
      await lab.settled();
      const touch = await page.context().newCDPSession(page);
      for (const [type, x2] of [["touchStart", -0.6], ["touchMove", 0], ["touchMove", 0.6]]) {
        const [x, y] = await place(page, 0, x2);
        await touch.send("Input.dispatchTouchEvent", { type, touchPoints: [{ x, y }] });
      }
      await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
      await expect.poll(lab.query).toMatch(/^paint=a111(_-?\d+){28,}$/);
      expect(await page.evaluate(() => scrollY)).toBe(0);
    });
  });
});

test.describe("sharing", () => {
  test.use({ permissions: ["clipboard-read"] });

  test("the link is copied, and the QR code reads as the link", async ({ lab, page }) => {
    await lab.open("angle=30&present=yes");
    await lab.click("Share");
    await lab.click("Copy link");
    const link = `${lab.url}#/playground?angle=30`;
    expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(link);

    const png = await page.getByRole("img", { name: "QR code of the link" }).screenshot();
    const pixels = await page.evaluate(async (png) => {
      const context = new OffscreenCanvas(300, 300).getContext("2d");
      context.drawImage(await createImageBitmap(new Blob([new Uint8Array(png)])), 0, 0, 300, 300);
      return [...context.getImageData(0, 0, 300, 300).data];
    }, [...png]);
    expect(jsQR(new Uint8ClampedArray(pixels), 300, 300).data).toBe(link);
  });

  test("the embed code gives a live view without the frame and the chosen controls", async ({ lab, page }) => {
    await lab.open("noise=0.2");
    await lab.click("Share");
    for (const name of ["Noise coupling", "Scenes", "Paint"]) await page.getByRole("checkbox", { name, exact: true }).check();
    const body = await page.getByRole("textbox", { name: "Embed code" }).inputValue();
    const course = new URL("/course.html", lab.url).href;
    await page.route(course, (route) => route.fulfill({ contentType: "text/html", body: `<link rel="icon" href="data:,">${body}` }));
    await page.goto(course);

    const embedded = page.frameLocator("iframe");
    await embedded.getByRole("slider", { name: "Labels", exact: true }).fill("4");
    await expect(embedded.locator('[data-method="bayes-hamming"] td')).toHaveText([/^0\.200/, /^0\.800/]);
    for (const [role, name] of [["navigation", "Pages"], ["slider", "Noise coupling"], ["group", "Scenes"], ["button", "Paint"]]) {
      await expect(embedded.getByRole(role, { name, exact: true })).toHaveCount(0);
    }
    await expect.poll(() => page.frames()[1].url()).toContain("?noise=0.2&labels=4&hide=frame,coupling,scenes,paint");
  });
});
