// How much a first screen may ask of its reader. docs/architecture.md gives the reasons.

import { CORE_LINKS, LESSON_LINKS } from "./known-links.js";
import { expect, test } from "./lab.js";
import { measured, watchCanvases } from "./legibility.js";

const [LAPTOP, PHONE] = [[1366, 768], [390, 844]];

/** The window, then the most words, numbers and controls, and the least share of picture. */
const FIRST_VIEW = [[LAPTOP, 110, 25, 18, 45], [PHONE, 70, 15, 10, 35]];
const ANY_OTHER = [[LAPTOP, 160, 40, 26, 20], [PHONE, 100, 25, 16, 0]];

const STUDIES = "marginal-independence same-structure similar-structure coupled-noise joint-mode rakel ecc xor stacking-angle rakel-interpolation".split(" ");
const PAGES = ["losses", "losses?show=game", "losses?survey=films-women", "methods", "text", "data", "data?set=example", "decisions", "decisions?set=banking", "decisions?set=banking&model=language", "lessons", "glossary", "exercises"];

async function expectWithin(budgets, lab, place, prepare) {
  for (const [size, words, numbers, controls, pictureShare] of budgets) {
    await lab.resize(...size);
    await prepare?.();
    const found = await measured(lab.page);
    const over = Object.entries({ words, numbers, controls }).filter(([key, most]) => found[key] > most);
    const under = Object.entries({ pictureShare, smallestType: 14, smallestProse: 16 }).filter(([key, least]) => found[key] < least);
    expect.soft([...over, ...under].map(([key, limit]) => `${key} is ${found[key]}, against ${limit}`), `${place} at ${size[0]} px`).toEqual([]);
  }
}

async function expectLinksWithin(lab, links) {
  await lab.open("", "glossary");
  for (const link of links) {
    await lab.follow(link);
    await lab.settled();
    await expectWithin(ANY_OTHER, lab, link, () => lab.page.evaluate(() => scrollTo(0, 0)));
  }
}

test.beforeEach(({ page }) => watchCanvases(page));

test("the first view and each screen of the story are within their budgets", async ({ lab, page }) => {
  await lab.open();
  await expectWithin(FIRST_VIEW, lab, "the first view");
  expect(await page.locator(".plot canvas").evaluate(({ texts }) => texts.map(({ text }) => text)), "what is painted counts too").toContain("impossible");
  await lab.readStory(0);
  for (let screen = 0; screen < (await page.locator(".screens > li").count()); screen++) {
    await expectWithin(ANY_OTHER, lab, `screen ${screen} of the story`, () => lab.readStory(screen));
  }
});

test("every other page is within its budgets", ({ lab }) => expectLinksWithin(lab, PAGES.map((page) => `#/${page}`)));

test("every step of the core path is within its budgets, before and after its answer", ({ lab }) => expectLinksWithin(lab, CORE_LINKS));

test("the lessons on real answers are within their budgets, but for the form that asks a class", ({ lab }) =>
  expectLinksWithin(lab, LESSON_LINKS.filter((link) => /real-people\?step=[1-5]|language-models/.test(link))));

test("every experiment is within its budgets", ({ lab }) => expectLinksWithin(lab, STUDIES.map((id) => `#/experiments/${id}?repetitions=2`)));
