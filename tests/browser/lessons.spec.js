import { execFileSync } from "node:child_process";
import { LESSONS } from "./known-links.js";
import { expect, needBanking, needShared, test, withoutBanking } from "./lab.js";
import { IS_THOROUGH, USUAL_WINDOWS, WINDOWS, cutOff, illegible, illegibleAtAnyWidth, watchCanvases } from "./legibility.js";
import { CHECKS } from "./lesson-checks.js";

const SLUGS = LESSONS.map(({ slug }) => slug);

/** The numbers in the newest part of the step, without the names and subscripts that have digits, and without what `leftOut` selects. */
const numerals = (page, leftOut) =>
  page.locator(".lesson .prose").last().evaluate((prose, leftOut) => {
    const copy = prose.cloneNode(true);
    copy.querySelectorAll(["msub, pre", ...leftOut].join()).forEach((symbol) => symbol.remove());
    return copy.textContent.replace(/0\/1|F1/g, "").match(/\d+(\.\d+)?%?/g) ?? [];
  }, leftOut);

async function checkStep(lab, check) {
  const { page } = lab;
  const written = new Set(await numerals(page, []));
  // Without the banking messages, the figures that hold only for them must be out of sight.
  const unchecked = new Set(await numerals(page, (await page.locator(".lesson .on-banking:visible").count()) > 0 ? [] : [".on-banking"]));
  const shown = new Set(unchecked);
  const here = await page.evaluate(() => location.hash);
  await check?.({
    lab,
    /** The text gives `numeral` for `actual`, to as many places as it shows. */
    says(numeral, actual) {
      expect(written, `${here} no longer says ${numeral}`).toContain(numeral);
      if (!shown.has(numeral)) return;
      unchecked.delete(numeral);
      if (typeof actual === "string") return expect(actual, here).toBe(numeral);
      const scale = numeral.endsWith("%") ? 100 : 1;
      expect((scale * actual).toFixed(numeral.match(/\.(\d+)/)?.[1].length ?? 0), here).toBe(numeral.replace("%", ""));
    },
    /** The step's view with every card, and with these changes. */
    async look(changes = "") {
      await page.evaluate((link) => (location.hash = link), `${here}${here.includes("?") ? "&" : "?"}show=&hide=&keep=&${changes}`);
      await lab.settled();
      await lab.unfoldAll();
    },
  });
  expect([...unchecked], `numbers in ${here} that no check covers`).toEqual([]);
  await page.locator(".drawer").evaluateAll((drawers) => drawers.forEach((drawer) => drawer.querySelector("button").click()));
}

/** On a large projector the whole step is in sight. On a small one a clicker may have to page, but nothing is cut. */
async function expectToFitWhenPresented(lab, place) {
  const { page } = lab;
  const here = await page.evaluate(() => location.hash);
  await lab.follow(`${here}${here.includes("?") ? "&" : "?"}present=yes`);
  for (const [width, height] of [[1024, 768], [1920, 1080]]) {
    await lab.resize(width, height);
    expect.soft([...(await illegible(page)), ...(await cutOff(page))], `${place}, presented at ${width} px`).toEqual([]);
  }
  // The notice that the sample stands in takes room of its own, and the clicker then pages.
  const notice = await page.locator(".stand-in").count();
  if (notice === 0) expect.soft(await page.evaluate(() => document.documentElement.scrollHeight), `${place}, presented`).toBe(1080);
  await lab.follow(here);
  await lab.resize(1366, 768);
}

async function checkLesson(lab, slug) {
  const [page, index] = [lab.page, SLUGS.indexOf(slug)];
  await watchCanvases(page);
  await lab.open("", `lessons/${slug}`);
  const steps = await page.getByRole("navigation", { name: "Steps" }).getByRole("link").count();
  let questions = 0;
  const visit = async (place) => {
    await expect(page.locator("main :is(canvas, table, [data-picture], .diagram, .game, .disputes, .costs, .whole-sets, .cases, .own-question)").first()).toBeVisible();
    await expect(page.locator("[role=alert], .messages .banner:not(.stand-in), .missing")).toHaveCount(0);
    const isClose = IS_THOROUGH || index <= SLUGS.indexOf("what-to-remember");
    expect.soft(await illegibleAtAnyWidth(lab, isClose ? WINDOWS : USUAL_WINDOWS), `${slug}, step ${place}`).toEqual([]);
    if (isClose) await expectToFitWhenPresented(lab, `${slug}, step ${place}`);
    await checkStep(lab, CHECKS[slug]?.[place]);
  };
  for (let step = 1; step <= steps; step++) {
    await visit(step);
    if (await lab.button("Reveal").isVisible()) {
      await lab.click("Reveal");
      await visit(`${step} answered`);
      questions += 1;
    }
    await page.locator(".stepper .primary").click();
    if (step < steps) await lab.settled();
  }
  // The core path ends on a summary, which asks nothing and leads back to the list.
  const isSummary = slug === "what-to-remember";
  expect(questions > 0).toBe(!isSummary);
  expect(new URL(page.url()).hash).toBe(["#/lessons", ...(isSummary ? [] : SLUGS.slice(index + 1, index + 2))].join("/"));
}

const ON_MESSAGES = ["language-models", "real-text", "thresholds"];

for (const slug of SLUGS) {
  test(`every step of ${slug} is true of its view`, async ({ lab }) => {
    if (ON_MESSAGES.includes(slug)) needBanking();
    if (slug === "real-data") needShared();
    await checkLesson(lab, slug);
  });
}

test.describe("without the banking messages", () => {
  test.use({ expectsErrors: true });
  for (const slug of ON_MESSAGES) {
    test(`every step of ${slug} is true of the sample`, async ({ lab, page }) => {
      await withoutBanking(lab);
      await checkLesson(lab, slug);
      expect(await page.evaluate(() => document.documentElement.className)).toContain("without-banking");
    });
  }
});

test("the PyTorch lines train on scikit-learn's labels, and each head decides as the lesson says", async ({ lab, page }) => {
  const blocks = [];
  for (const step of [6, 7]) {
    await lab.open(`step=${step}`, "lessons/networks");
    blocks.push(await page.locator(".lesson pre").textContent());
  }
  const input = JSON.stringify(blocks);
  const printed = execFileSync(process.env.TORCH_PYTHON ?? "python3", ["tests/browser/pytorch_lines.py"], { input, encoding: "utf8" });
  // Boat, sun and tree, from labels as an array, as integers and as floats.
  const heads = [{ tags: [0, 1, 0] }, { for_subset: [1, 1, 0], for_hamming: [0, 1, 0] }];
  expect(JSON.parse(printed)).toEqual([heads, heads, heads]);
});

test("a guess is judged, and the view stays live and in the link", async ({ lab, page }) => {
  await lab.open("step=3", "lessons/several-labels");
  await expect(page.locator(".joint")).toHaveCount(0);
  await lab.click("Just as often");
  await expect(page.getByRole("main").getByRole("heading", { name: "Not quite" })).toBeVisible();
  await page.reload();
  await lab.settled();
  expect(await lab.query()).toBe("step=3&guess=2");
  await expect(page.locator(".joint [data-marked]")).toHaveText("64%");

  await lab.follow("#/lessons/several-labels?step=2");
  await lab.slider("Training size").press("Home");
  await expect.poll(lab.query).toBe("step=2&train=10");
  await lab.click("Open with all controls");
  await expect(lab.slider("Rotation angle")).toBeVisible();
  expect(await lab.query()).toMatch(/^labels=2&.*&train=10$/);
});

test("an explanation is the glossary's, and the pointer can rest on it", async ({ lab, page }) => {
  await lab.open("", "glossary");
  const entry = await page.locator("dt", { hasText: /^Joint distribution$/ }).locator("+ dd p").first().textContent();
  await lab.open("", "lessons/the-loss-picks");
  await lab.button("joint distribution").hover();
  const tip = await page.getByRole("tooltip").boundingBox();
  await page.mouse.move(tip.x + 40, tip.y + tip.height / 2, { steps: 10 });
  await expect(page.getByRole("tooltip")).toHaveText(entry);
  await page.keyboard.press("Escape");
  await expect(page.getByRole("tooltip")).toHaveCount(0);
});
