import { AXE, PASSES, expectNoViolations } from "./axe.js";
import { expect, test } from "./lab.js";
import { WINDOWS, illegible, illegibleAtAnyWidth, watchCanvases } from "./legibility.js";

async function unfold(lab) {
  await lab.unfoldAll();
  await lab.page.locator("details").evaluateAll((all) => all.forEach((details) => (details.open = true)));
}

/** Each page, and each state that adds controls to one. */
const VIEWS = [
  ["playground", ""],
  ["playground", "", unfold],
  ["playground", "labels=2&view=label&pins=angle:10&angle=999", (lab) => lab.click("Paint")],
  ["playground", "method=net-sets&epoch=3"],
  ["playground", "present=yes"],
  ["playground", "hide=frame,settings&labels=8&view=regret"],
  ["playground", "", (lab) => lab.share("Link")],
  ["playground", "", (lab) => lab.share("Download")],
  ["losses", "", unfold],
  ["losses", "p=000:48,110:26,101:26&show=game", (lab) => lab.click("Answer “no tags”")],
  ["losses", "survey=midwest"],
  ["losses", "question=Which%3F&names=hot dog,taco,burger,pie&p=0010:8,1110:6"],
  ["methods", "", unfold],
  ["experiments/joint-mode", "labels=3,4&repetitions=4", unfold],
  ["data", ""],
  ["data", "set=example&ridge=1", unfold],
  ["text", "methods=br,pcc", (lab) => lab.page.locator("button.intent").first().click().then(() => unfold(lab))],
  ["text", "set=own"],
  ["decisions", ""],
  ["decisions", "set=banking", unfold],
  ["decisions", "set=banking&model=language", unfold],
  ["lessons", ""],
  ["lessons/the-loss-picks", "step=3&guess=1"],
  ["lessons/two-kinds-of-dependence", "step=3&present=yes"],
  ["lessons/greedy-chains", "step=2"],
  ["lessons/networks", "step=7"],
  ["glossary", ""],
  ["write", "", (lab) => lab.slider("Noise coupling").waitFor()],
  ["exercises", ""],
  ["exercises/dependence", "", (lab) => lab.click("Check").then(() => lab.click("Worked solution"))],
  ["exercises/class", ""],
];

test.beforeEach(({ page }) => watchCanvases(page));

for (const [index, [path, query, prepare]] of VIEWS.entries()) {
  test(`axe finds nothing, and no text is overprinted or cut off: view ${index + 1}, ${path}?${query}`, async ({ lab, page }) => {
    await lab.open(query, path);
    await prepare?.(lab);
    expect.soft(await illegibleAtAnyWidth(lab)).toEqual([]);
    await page.evaluate(AXE);
    await expectNoViolations(lab, PASSES);
  });
}

test("the same holds on each screen of the story", async ({ lab, page }) => {
  await lab.open("show=story");
  await page.evaluate(AXE);
  const screens = [...Array(await page.locator(".screens > li").count()).keys()];
  for (const size of WINDOWS) {
    await lab.resize(...size);
    for (const screen of screens) {
      await lab.readStory(screen);
      expect.soft(await illegible(page), `screen ${screen} at ${size[0]} px`).toEqual([]);
      if (size[0] === 1366) await expectNoViolations(lab, [PASSES[screen % 2]]);
    }
  }
});

test("the check of legibility sees text that is overprinted, cut off or too wide", async ({ lab, page }) => {
  await lab.open("", "glossary");
  await page.locator("main").evaluate((main) => {
    main.innerHTML = `<p>under</p><p style="position: absolute; top: ${main.offsetTop}px">over<br>over</p>
      <p style="margin-top: 5rem; width: 2rem; overflow: hidden">shortened</p><p style="min-width: 2000px">wide</p>`;
  });
  expect(await illegible(page)).toEqual(expect.arrayContaining(["“shortened” is cut off", expect.stringMatching(/(?=.*under).* meets /), expect.stringMatching(/too wide/)]));
});

test("the keyboard skips the masthead, and a dialog gives the focus back", async ({ lab, page }) => {
  await lab.open("", "lessons");
  for (const key of ["Tab", "Enter", "Tab"]) await page.keyboard.press(key);
  await expect(page.getByRole("link", { name: /One photo, several tags/ })).toBeFocused();
  await lab.button("Share").press("Enter");
  await expect(lab.button("Close")).toBeFocused();
  await page.keyboard.press("Escape");
  await expect(lab.button("Share")).toBeFocused();
});

test("a map says in words what lies where", async ({ lab, page }) => {
  await lab.open("labels=2&angle=90&noise=0");
  await expect(page.getByRole("img", { name: /^Label sets that BR predicts/ })).toHaveAccessibleName(/no tags \(00\) at the bottom left/);
});
