// The latest release, as built by scripts/check-update, is visited and then replaced by this one.

import { serveSite } from "../../scripts/lib/site.js";
import { Lab, SHARED, expect, needShared, test } from "./lab.js";
import { releaseOf, stored } from "./stored.js";

const LINKS = [
  ["playground", ""],
  ["playground", "angle=25&coupling=0.4&labels=4&train=150&method=pcc&target=f1&ridge=cv&seed=7&hide=plane"],
  ["playground", "base=rules&shape=xor&domain=square&method=rakel&methods=crf,ecc&view=regret"],
  ["losses", "p=000:4,110:3,011:3"],
  ["experiments/joint-mode", "labels=3,4&repetitions=4"],
  ["data", "set=emotions&methods=br,cc"],
];
const DRAFT = "# Week 3\n\n> Losses differ.\n\n## The table\n\nLook at it.\n\n#/losses?p=00:1,11:3&show=table,minimisers\n";

const editor = (page) => page.getByRole("textbox", { name: "The lesson in Markdown" });

test.use({ serviceWorkers: "allow" });

/** The first figure of each cell in the rows of methods and of the two losses that the paper is about. */
const figures = (page) =>
  page.locator("[data-method], [data-loss=hamming], [data-loss=subset], [data-pin]").evaluateAll((rows) =>
    rows.filter((row) => row.matches("tr")).map((row) => [row.dataset.method ?? row.dataset.loss, ...[...row.cells].flatMap((cell) => cell.textContent.match(/^\d\.\d{3,}/) ?? []).slice(0, 2)].join(" ")).filter((row) => /\d\.\d/.test(row)).sort(),
  );

test("a visited copy of the latest release updates, with its links, drafts and storage whole", async ({ page }) => {
  test.skip(!process.env.RELEASED_SITE, "SKIPPED: scripts/check-update runs this");
  needShared();
  const site = await serveSite(`${SHARED}/data`, process.env.RELEASED_SITE);
  const lab = new Lab(page, site.url);

  await lab.open();
  await lab.click("Paint");
  await page.locator(".map-square").first().click({ position: { x: 60, y: 90 } });
  await lab.settled();
  await lab.click("Pin run");
  await lab.slide("Rotation angle", 110);
  await expect.poll(lab.query).toMatch(/(?=.*angle=110)(?=.*paint=)(?=.*pins=)/);
  const [links, expected] = [[...LINKS, ["playground", await lab.query()]], []];
  for (const [path, query] of links) {
    await lab.open(query, path);
    expected.push(await figures(page));
    expect(expected.at(-1).length, path).toBeGreaterThan(1);
  }
  await lab.open("step=4", "lessons/the-loss-picks");
  await lab.open("", "write");
  await editor(page).fill(DRAFT);
  await expect.poll(() => page.evaluate(() => Object.values(localStorage))).toContain(DRAFT);
  await stored(page);
  const [released, storage] = [await releaseOf(page), await page.evaluate(() => ({ ...localStorage }))];
  expect(storage).toHaveProperty(["multi-label-lab.lessons-offered"]);

  site.replace("dist");
  await lab.open();
  expect(await releaseOf(page)).not.toBe(released);
  await stored(page);

  // With the server gone, the benchmark can come only from what the old release stored.
  site.close();
  for (const [index, [path, query]] of links.entries()) {
    await lab.open(query, path);
    expect(await releaseOf(page)).not.toBe(released);
    // A later release may add rows.
    expect.soft(await figures(page), `${path}?${query}`).toEqual(expect.arrayContaining(expected[index]));
    await expect(page.locator(".messages .banner")).toHaveCount(0);
  }
  expect(await page.evaluate(() => ({ ...localStorage }))).toEqual(storage);
  await lab.open("", "write");
  await expect(editor(page)).toHaveValue(DRAFT);
  await expect(page.locator(".mistakes")).toContainText("No mistakes");
  await lab.open("step=4", "lessons/the-loss-picks");
  await expect(page.locator("main")).toContainText("four answers");
  expect(lab.errors).toEqual([]);
});
