import { expect, test } from "./lab.js";

test("typed names reach the link, the sentences, the tables, the pictures and the other pages", async ({ lab, page }) => {
  await lab.openAll();
  await page.getByRole("textbox", { name: "Tag names" }).pressSequentially("red car, <b>&, 猫");
  await lab.settled();
  await expect(page.locator(".opening .tag")).toHaveText(["red car", "<b>&", "猫"]);
  await expect(lab.table("Label sets at the probe").locator('[data-set="101"] th')).toHaveText(/red car\s*猫\s*101/);
  await expect.poll(async () => new URLSearchParams(await lab.query()).get("names")).toBe("red car,<b>&,猫");

  await lab.share("Download");
  const svg = await lab.download("Label sets that BR predicts as SVG");
  const texts = await page.evaluate((svg) => [...new DOMParser().parseFromString(svg, "image/svg+xml").querySelectorAll("text")].map((text) => text.textContent.trim()), svg);
  expect(texts).toEqual(expect.arrayContaining(["red car (100)", "<b>& (010)", "猫 (001)"]));
  await page.keyboard.press("Escape");

  await lab.goTo("Learn", "Losses");
  await expect(page.locator('.weight-row[data-set="100"] .set')).toHaveAttribute("title", "red car");
  await expect(lab.verdict()).toContainText("red car");
  await expect(lab.table("Minimisers").locator('[data-loss="hamming"] td').first()).toHaveText("100");
});

test("names change no figure", async ({ lab }) => {
  await lab.open("angle=30");
  const unnamed = await lab.results();
  await lab.open("angle=30&names=a,b,c");
  expect(await lab.results()).toEqual(unnamed);
});

test("the photo shows what is there, and the joint table counts what its taggers say", async ({ lab, page }) => {
  await lab.open();
  await expect(page.getByRole("img", { name: /^The photo at the ring/ })).toHaveAccessibleName(/shows: sun \+ boat \+ tree\.$/);
  // Three mistakes of 0.3 each come one at a time. The answers stand in the order of their digits.
  await expect(page.locator(".joint .truth")).toHaveText(["", "", "", "30%", "", "30%", "30%", "10%"]);
  await expect(page.locator('.joint [data-set="111"] .picked')).toHaveText("Binary relevance: its pick");

  await lab.paste("probe=-0.5,-0.5");
  await expect(page.getByRole("img", { name: /^The photo at the ring/ })).toHaveAccessibleName(/shows: no tags\.$/);
});
