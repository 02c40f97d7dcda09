import { expect, test } from "./lab.js";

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
const predicted = (page) => page.locator(".joint .answer-line:has(.truth + .picked)").getAttribute("data-set");

async function startPainting(lab) {
  await lab.click("Settings");
  await lab.click("Paint");
  await lab.click("Close");
}

test("painting adds, relabels and erases points, which travel in the link and can be undone", async ({ lab, page }) => {
  // One neighbour predicts the set of the nearest point, so the result of each edit is known.
  await lab.open("base=knn&method=br&probe=0.5,0");
  const untouched = await lab.results();
  await startPainting(lab);
  const room = () => page.locator(".map-square").first().boundingBox();
  const roomWithPoints = await room();
  await lab.click("Erase all");
  await expect(lab.row("br")).toContainText("there are no training points");
  expect(await room()).toEqual(roomWithPoints);
  await stroke(lab, [0.5, -0.2], [0.5, 0.2]);
  await lab.click("sun");
  await stroke(lab, [-0.5, -0.2], [-0.5, 0.2]);
  expect(await predicted(page)).toBe("111");

  await lab.click("tree");
  await lab.click("Relabel");
  await stroke(lab, [0.5, -0.2], [0.5, 0.2]);
  expect(await predicted(page)).toBe("010");
  await lab.click("Erase");
  await stroke(lab, [0.5, -0.3], [0.5, 0.3]);
  expect(await predicted(page)).toBe("011");

  await expect.poll(lab.query).toMatch(/paint=x~a111_.*~a011_.*~r010_.*~e(_-?\d+){14,}$/);
  await lab.open(await lab.query());
  expect(await predicted(page)).toBe("011");
  await startPainting(lab);
  await lab.click("Undo");
  expect(await predicted(page)).toBe("010");
  await lab.click("Reset");
  expect(await lab.results()).toEqual(untouched);
});

test("painting works by keyboard, and every method survives a single point", async ({ lab, page }) => {
  await lab.open("paint=x&methods=br,sbr,cc,ecc,pcc,lp,rakel,cw,rrr,ficyreg,kde,plst,cs,copula,crf,ssvm,clr,rank-svm,boostexter");
  await startPainting(lab);
  await page.getByRole("application").first().press("Enter");
  await lab.settled();
  expect(await lab.query()).toMatch(/paint=x~a111_60_45$/);
  await expect(lab.table("Results")).not.toContainText(/NaN|crashed|no training points/);
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true });

  test("a finger paints in place of scrolling", async ({ lab, page }) => {
    await lab.open();
    await startPainting(lab);
    await page.evaluate(() => scrollTo(0, 0));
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

test("Undo brings back a painting that was full when it was erased, also after another page and a reload", async ({ lab, page }) => {
  const paint = `a111${Array.from({ length: 500 }, (_, dab) => `_${(dab % 100) - 50}_${10 * Math.floor(dab / 100)}`).join("")}`;
  await lab.open(`methods=&paint=${paint}`);
  const painted = await lab.results();
  await startPainting(lab);
  await expect(page.getByText("can hold no more paint")).toBeVisible();
  await lab.click("Erase all");
  await expect(lab.row("br")).toContainText("no training points");
  await lab.follow("#/methods");
  await page.goBack();
  await page.reload();
  await lab.settled();
  await startPainting(lab);
  await lab.click("Undo");
  expect(await lab.results()).toEqual(painted);
});

for (const [width, height, query] of [[1366, 768, "paint=x"], [1280, 800, "labels=25&train=30&angle=999"], [360, 740, "paint=x&method=lp"]]) {
  test(`the map holds still under the brush, and keeps its size: ${width} px, ${query}`, async ({ lab, page }) => {
    await page.setViewportSize({ width, height });
    await lab.open(`methods=&${query}`);
    const room = () => page.locator(".map-square").first().boundingBox();
    const usual = await room();
    await startPainting(lab);
    await page.locator(".map-square").first().scrollIntoViewIfNeeded();
    const before = await room();
    expect(before.width).toBeGreaterThanOrEqual(0.95 * usual.width);
    await page.mouse.move(...(await place(page, -0.6, 0)));
    await page.mouse.down();
    for (const x1 of [-0.3, 0, 0.3, 0.6]) {
      await page.mouse.move(...(await place(page, x1, 0)));
      await lab.settled();
      expect(await room()).toEqual(before);
    }
    await page.mouse.up();
    await lab.settled();
    expect(await room()).toEqual(before);
  });
}

test("while painting, the tags fold away on Escape", async ({ lab, page }) => {
  await lab.open("methods=&labels=25&train=30");
  await startPainting(lab);
  await lab.unfold("Tags to paint");
  const tags = page.getByRole("group", { name: "Tags to paint" });
  await tags.getByRole("button").last().click();
  await page.keyboard.press("Escape");
  await expect(tags).toBeHidden();
});
