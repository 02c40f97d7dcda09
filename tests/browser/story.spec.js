import { expect, test } from "./lab.js";

const stage = (page) => page.locator(".scene");
const caption = (page) => page.locator(".screens [aria-current] .caption");

test("the same hundred taggers stay on the stage, and each screen has one sentence and one control", async ({ lab, page }) => {
  await lab.open();
  await lab.click("Explain");
  await expect(stage(page)).toBeInViewport();
  await page.setViewportSize({ width: 390, height: 844 });
  const taggers = await stage(page).locator(".person").elementHandles();
  let words = 0;
  for (let screen = 0; screen < (await page.locator(".screens > li").count()); screen++) {
    await lab.readStory(screen);
    for (const part of [stage(page), caption(page)]) await expect(part).toBeInViewport({ ratio: 0.99 });
    const sentence = await caption(page).locator("> p").textContent();
    expect(sentence).toMatch(/^[^.?]+[.?]$/);
    words += sentence.split(" ").length;
    await expect(caption(page).locator("> :not(p)")).toHaveCount(1);
  }
  expect(await page.evaluate((taggers) => taggers.filter((tagger) => tagger.isConnected).length, taggers)).toBe(100);
  // Three minutes, for someone who reads 120 words in one.
  expect(words).toBeLessThanOrEqual(360);

  await lab.click("Try it in the playground");
  await expect(lab.slider("Noise coupling")).toBeFocused();
  await expect(lab.verdict()).toBeInViewport();
});

test("the reader's own answer is scored against the crowd, on both counts", async ({ lab, page }) => {
  await lab.open("show=story");
  for (const tag of ["sun", "boat", "tree"]) await caption(page).getByRole("button", { name: tag }).click();
  await lab.readStory(5);
  // Nine in ten miss one of the three tags.
  await expect(stage(page).locator(".bar-row")).toHaveText([/30%90 of 300, called Hamming/, /90%90 of 100, called subset/]);
  await caption(page).getByRole("button", { name: "boat" }).click();
  // Two tags are one off for 10 taggers, and two off for 60.
  await expect(stage(page).locator(".bar-row")).toHaveText([/43%130 of 300/, /70%70 of 100/]);
  await lab.readStory(9);
  await lab.slide("Amount of mist", 0);
  await expect(stage(page).locator(".value")).toHaveText("0%");
});

test("the keyboard brings each screen to the stage, and the story ends on the playground's own figures", async ({ lab, page }) => {
  await lab.open();
  const figures = await page.locator(".losses .value").allTextContents();
  await lab.readStory(0);
  await lab.slider("How the mist falls").focus();
  await expect(caption(page)).toContainText("noise coupling");
  await lab.button("Try it in the playground").focus();
  await expect(stage(page).locator(".value")).toHaveText(figures);
});

test("a method's answers on the hundred photos average to about its score", async ({ lab, page }) => {
  await lab.open();
  const score = parseFloat(await page.locator(".losses .value").nth(2).textContent());
  await lab.readStory(0);
  await lab.readStory(17);
  await expect(stage(page)).toContainText("Binary relevance");
  const [, forTags, forAnswers] = (await stage(page).textContent()).match(/(\d+) photos(\d+) photos/).map(Number);
  expect(forTags + forAnswers).toBe(100);
  // The two answers have 30% and 43⅓% of tags wrong. A hundred photos give their mix to within about one point.
  expect(Math.abs(0.3 * forTags + (1.3 / 3) * forAnswers - score)).toBeLessThan(1.5);
});

test("presented, a clicker steps through the story", async ({ lab, page }) => {
  await lab.open("show=story&present=yes");
  for (const [key, screen] of [["PageDown", 2], ["PageDown", 3], ["PageDown", 4], ["PageUp", 3]]) {
    await page.keyboard.press(key);
    await expect(page.locator(".stepper")).toContainText(`${screen} of 19`);
    for (const part of [stage(page), caption(page)]) await expect(part).toBeInViewport({ ratio: 1 });
  }
});
