import { expect, test } from "./lab.js";

const board = (page, name) => page.getByRole("region", { name, exact: true }).locator(".value");
const give = (page, tag) => page.getByRole("group", { name: "Your answer" }).getByRole("button", { name: tag }).click();
const outcome = (page) => page.locator(".game").getByRole("status");

test("in the first lesson, the answer that wins tag by tag matches nobody", async ({ lab, page }) => {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await lab.open("", "lessons/several-labels");
  const groups = page.getByRole("list", { name: "How the taggers split" }).getByRole("listitem");
  const said = await groups.evaluateAll((all) => all.map((group) => `${group.firstChild.textContent} ${group.querySelector("[role=img]").ariaLabel}`));
  expect(said).toEqual(["48 say no tags", "26 say sun + boat", "26 say sun + tree"]);
  await expect(page.locator("main")).not.toContainText("Majorities");
  await give(page, "sun");
  await lab.button("Answer").click();
  await expect(page.getByText(/^[1-9]\d? of 100 have arrived/)).toBeVisible();
  await expect(outcome(page)).toBeEmpty();
  await expect(outcome(page)).toContainText(/You won on tags.*“sun” gets the most tags right, but it matches none of the 100/);
  // Sun has 2 of 3 tags right for everybody. No tags has 3 for 48, and 1 for the other 52.
  await expect(board(page, "Tags right")).toHaveText([/^200/, /^200/, "196"]);
  await expect(board(page, "Whole answers right")).toHaveText(["0", "0", "48, the best"]);
});

test("with reduced motion all arrive at once, on any table of the Losses page", async ({ lab, page }) => {
  await lab.open("p=00:4,01:6,10:6,11:9&names=cat,dog", "losses");
  await page.getByRole("link", { name: /game/ }).click();
  for (const tag of ["cat", "dog"]) await give(page, tag);
  await lab.button("Answer").click();
  expect(await board(page, "Tags right").allTextContents()).toEqual(Array(3).fill("120, the best"));
  expect(await board(page, "Whole answers right").allTextContents()).toEqual(Array(3).fill("36, the best"));
  await expect(outcome(page)).toContainText("You won both boards.");

  await lab.follow("#/losses?p=00:1,01:1,10:1,11:1&show=game");
  await lab.button("Answer “no tags”").click();
  await expect(outcome(page)).toContainText("no answer beats “no tags”");

  await lab.follow("#/losses?p=11111111:1,00000001:2&show=game");
  await expect(page.getByText("rounded to whole people")).toBeVisible();
  await expect(outcome(page)).toBeEmpty();
});
