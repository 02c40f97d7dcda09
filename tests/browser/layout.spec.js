import { SCENE_LINKS } from "./known-links.js";
import { expect, test } from "./lab.js";
import { cutOff, illegible } from "./legibility.js";

const LINKS = ["", "labels=2&view=label", "labels=8&train=50&method=lp&view=regret", "labels=25&train=30", "also=normalised-rank"];

/** The cards and table cells whose content sticks out of them. */
const overflowing = (page) =>
  page.locator(".card, .scrolls, .table-room, td").evaluateAll((parts) =>
    parts
      .filter((part) => part.scrollWidth > part.clientWidth + 1 || part.scrollHeight > part.clientHeight + 2)
      .map((part) => part.className || part.textContent),
  );

const pageSize = (page) => page.evaluate(() => [document.documentElement.scrollWidth, document.documentElement.scrollHeight]);

for (const query of LINKS) {
  test(`the whole design fits 1366 × 768 without scrolling: ${query || "defaults"}`, async ({ lab, page }) => {
    await lab.open(query);
    expect((await pageSize(page))[0]).toBe(1366);
    expect(await overflowing(page)).toEqual([]);
    for (const part of await page.locator("canvas, .joint, #setting-angle, #setting-coupling, #setting-method").all()) {
      await expect(part).toBeInViewport({ ratio: 1 });
    }
  });
}

for (const [width, height] of [[1280, 800], [1024, 768], [360, 740]]) {
  test(`no number is printed over another or cut off at ${width} px`, async ({ lab, page }) => {
    await page.setViewportSize({ width, height });
    await lab.openAll();
    await lab.click("Close");
    const many = [4, 8, 9, 20, 25].map((labels) => `#/playground?labels=${labels}&train=30&methods=&also=f1`);
    const named = [2, 3].map((labels) => `#/playground?labels=${labels}&names=${"W".repeat(24)},Straßenverkehrsordnung,猫`);
    for (const link of [...SCENE_LINKS, ...many, ...named]) {
      await lab.follow(link);
      await lab.settled();
      expect.soft([...(await illegible(page)), ...(await cutOff(page)), ...(await overflowing(page))], link).toEqual([]);
    }
  });

  test(`four pins show whole beside many methods at ${width} px`, async ({ lab, page }) => {
    await page.setViewportSize({ width, height });
    const pins = [10, 20, 30, 40].map((angle) => `angle:${angle};coupling:0.5;noise:0.1;train:55;method:cc;domain:square`);
    await lab.open(`methods=br,sbr,cc,pcc,ecc,rakel,lp,cw,rrr,kde,plst,cs&pins=${pins}`);
    await expect(lab.table("Results").locator("[data-pin]")).toHaveText(Array(4).fill(/rotation angle \d0.*square/));
    expect([...(await illegible(page)), ...(await cutOff(page)), ...(await overflowing(page))]).toEqual([]);
    expect(await page.locator(".pin-name").evaluateAll((names) => names.filter((name) => name.scrollWidth > name.clientWidth).length)).toBe(0);
  });
}

test("charts follow the system's theme", async ({ lab, page }) => {
  await lab.open();
  const corner = () => page.locator("canvas").first().evaluate((canvas) => canvas.getContext("2d").getImageData(2, 2, 1, 1).data[0]);
  expect(await corner()).toBe(255);
  await page.emulateMedia({ colorScheme: "dark" });
  await expect.poll(corner).toBeLessThan(50);
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 740 }, deviceScaleFactor: 3, hasTouch: true, isMobile: true });

  for (const query of LINKS) {
    test(`nothing scrolls sideways: ${query || "defaults"}`, async ({ lab, page }) => {
      await lab.open(query);
      expect((await pageSize(page))[0]).toBe(360);
      expect(await overflowing(page)).toEqual([]);
    });
  }

  test("charts have a pixel for each of the screen's", async ({ lab, page }) => {
    await lab.open();
    const densities = await page.locator("canvas").evaluateAll((all) => all.map((canvas) => canvas.width / canvas.getBoundingClientRect().width));
    expect(densities.map((density) => density.toFixed(2))).toEqual(["3.00", "3.00", "3.00"]);
  });

  test("a finger moves the probe", async ({ lab, page }) => {
    await lab.open();
    const map = await page.locator("canvas").first().boundingBox();
    const at = (across, down) => ({ x: map.x + across * map.width, y: map.y + down * map.height });
    await page.touchscreen.tap(...Object.values(at(0.25, 0.75)));
    await expect.poll(lab.query).toMatch(/^probe=-0\.[45]\d?,-0\.[45]\d?$/);

    const touch = await page.context().newCDPSession(page);
    for (const [type, ...touchPoints] of [["touchStart", at(0.25, 0.75)], ["touchMove", at(0.5, 0.5)], ["touchMove", at(0.75, 0.25)], ["touchEnd"]]) {
      await touch.send("Input.dispatchTouchEvent", { type, touchPoints });
    }
    await expect.poll(lab.query).toMatch(/^probe=0\.[45]\d?,0\.[45]\d?$/);
  });

  test("a swipe over a map scrolls the page and leaves the probe", async ({ lab, page }) => {
    await lab.open();
    const map = await page.locator("canvas").first().boundingBox();
    const touch = await page.context().newCDPSession(page);
    const at = (up) => [{ x: map.x + 0.3 * map.width, y: map.y + 0.8 * map.height - up }];
    await touch.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: at(0) });
    for (const up of [20, 60, 120, 180]) await touch.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: at(up) });
    await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await expect.poll(() => page.evaluate(() => scrollY), { timeout: 5000 }).toBeGreaterThan(100);
    expect(await lab.query()).toBe("");
  });

  test("a tap opens an explanation, and a tap elsewhere closes it", async ({ lab, page }) => {
    await lab.open();
    await lab.button("Explain: Rotation angle").tap();
    await expect(page.getByRole("tooltip")).toBeInViewport({ ratio: 1 });
    await page.getByRole("heading", { level: 1 }).tap();
    await expect(page.getByRole("tooltip")).toHaveCount(0);
  });
});
