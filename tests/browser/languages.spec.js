import { readFileSync, readdirSync } from "node:fs";
import { kilobytes, watchDownloads } from "../../scripts/lib/download.js";
import { AXE, PASSES, expectNoViolations } from "./axe.js";
import { LESSON_LINKS } from "./known-links.js";
import { expect, test } from "./lab.js";
import { IS_THOROUGH, USUAL_WINDOWS, WINDOWS, illegible, illegibleAtAnyWidth, watchCanvases } from "./legibility.js";

const SIZES = IS_THOROUGH ? WINDOWS : USUAL_WINDOWS;
const OTHERS = readdirSync("www/words").filter((code) => code !== "en");
const PAGES = ["playground", "losses", "methods", "experiments/joint-mode?labels=3&repetitions=4", "data?set=example&ridge=1", "text?set=sample&methods=br,pcc", "decisions?set=sample", "lessons", "lessons/the-loss-picks?step=3&guess=1", "glossary", "write", "exercises/dependence"];

const fluentOf = (code) => readdirSync(`www/words/${code}`).filter((name) => name.endsWith(".ftl")).map((name) => readFileSync(`www/words/${code}/${name}`, "utf8")).join("\n");

/** Runs of three words or more that are in the English messages, and not in this language's. */
function englishPhrases(code) {
  const own = fluentOf(code);
  const runs = fluentOf("en").replace(/^#.*|^\s*[\w.-]+ =/gm, "\n").match(/[A-Za-z']+( [a-z']+){2,}/g);
  return [...new Set(runs)].filter((run) => !own.includes(run));
}

/** What a visitor can read or hear, but for quotations, code, and the English terms beside the glossary's own. */
const wordsOn = (page) =>
  page.locator("body").evaluate((body) => {
    const copy = body.cloneNode(true);
    copy.querySelectorAll("script, style, noscript, pre, code, q, bdi, textarea, .as-read, .glossary dt, .splits, [data-part=recording], [lang=en]").forEach((other) => other.remove());
    const described = [...copy.querySelectorAll("*")].flatMap((element) => ["aria-label", "aria-description", "title"].map((name) => element.getAttribute(name) ?? ""));
    return [document.title, copy.textContent, ...described].join("\n");
  });

const figuresOn = (page) => page.locator("main data, main .meter i").evaluateAll((all) => all.map((own) => own.value ?? own.style.flexBasis));

async function open(lab, link, code) {
  const [path, query = ""] = link.replace("#/", "").split("?");
  await lab.open(`${query}&lang=${code}`, path);
  await lab.unfoldAll();
}



/** A language that is written from right to left, and whose words are 40% longer than the English ones. */
function speakTestLanguage(page) {
  const longer = (text) => text.replace(/(?<!\u0001)\p{L}{3,}(?![\p{L}\t])/gu, (word) => word + word.slice(0, Math.round(0.4 * (word.length + 1))).toLowerCase()); // eslint-disable-line no-control-regex
  const inJson = (text) => text.replace(/("(?:Text|title|term|means)":")((?:[^"\\]|\\.)*)/g, (_, key, words) => key + words.split(/(\\.)/).map(longer).join(""));
  const translated = (text) => (text === "ltr" ? "rtl" : /^[[{]+"/.test(text) ? inJson(text) : text.startsWith("# ") ? text : longer(text));
  return page.route(/words-.*\.json/, async (route) => {
    const texts = await (await route.fetch()).json();
    await route.fulfill({ json: texts.map((item) => (typeof item === "number" ? item : translated(item))) });
  });
}

test.beforeEach(({ page }) => watchCanvases(page));

for (const link of IS_THOROUGH ? [...PAGES, ...LESSON_LINKS] : PAGES) {
  test(`${link} has the same figures in every language, no English, and nothing illegible`, async ({ lab, page }) => {
    await open(lab, link, "en");
    const figures = await figuresOn(page);
    for (const code of OTHERS) {
      await open(lab, link, code);
      await expect(page.locator("html")).toHaveAttribute("lang", code);
      expect.soft(await figuresOn(page), code).toEqual(figures);
      const words = await wordsOn(page);
      expect.soft(englishPhrases(code).filter((phrase) => words.includes(phrase)), code).toEqual([]);
      expect.soft(await illegibleAtAnyWidth(lab, SIZES), code).toEqual([]);
      await page.evaluate(AXE);
      await expectNoViolations(lab, [IS_THOROUGH ? PASSES[0] : ["light", 1366, 768, ["button-name", "link-name", "select-name", "label", "valid-lang", "empty-heading"]]]);
    }
  });
}

for (const code of OTHERS) {
  test(`every screen of the story is legible in ${code}`, async ({ lab, page }) => {
    await lab.open(`show=story&lang=${code}`);
    const count = await page.locator(".screens > li").count();
    for (const size of SIZES) {
      await lab.resize(...size);
      for (let screen = 0; screen < count; screen++) {
        await lab.readStory(screen);
        expect.soft(await illegible(page), `screen ${screen} at ${size[0]} px`).toEqual([]);
      }
    }
  });
}

test("the layout holds in a language that is right-to-left and 40% longer", async ({ lab, page }) => {
  await speakTestLanguage(page);
  for (const link of IS_THOROUGH ? PAGES : ["playground", "losses", "methods", "lessons"]) {
    await open(lab, link, "en");
    await expect(page.locator("html")).toHaveAttribute("dir", "rtl");
    expect.soft(await illegibleAtAnyWidth(lab, SIZES), link).toEqual([]);
  }
});

test.describe("for a browser that is set to Mexican Spanish", () => {
  test.use({ locale: "es-MX" });

  test("no English is ever painted, and the first view comes in Spanish before the app does", async ({ lab, page }) => {
    await page.addInitScript(() => {
      const look = () => {
        window.sawEnglish ||= /Which method|Loading/.test(document.body?.innerText);
        requestAnimationFrame(look);
      };
      look();
    });
    let release;
    const released = new Promise((resolve) => (release = resolve));
    await page.route(/\.wasm/, (route) => released.then(() => route.continue()));
    await page.goto(lab.url, { waitUntil: "domcontentloaded" });
    await expect(page.locator("[data-method=bayes-hamming]")).toContainText("0,300");
    release();
    await lab.settled();
    expect(await page.evaluate(() => window.sawEnglish)).toBe(false);
  });

  test("the menu changes the language, keeps the settings, and is remembered", async ({ lab, page }) => {
    await lab.open("angle=30");
    await page.locator("select.language").selectOption("en");
    await expect(lab.slider("Rotation angle")).toHaveValue("30");
    await lab.open("", "losses");
    await expect(lab.table("Minimisers")).toBeVisible();
  });

  test("a CSV file has the headings and the digits of the English one", async ({ lab, page }) => {
    const files = [];
    for (const code of ["en", "es"]) {
      await lab.open(`lang=${code}&show=minimisers,regrets`, "losses");
      await page.locator(".masthead [data-shares]").click();
      await page.locator("dialog .segments button").last().click();
      const [download] = await Promise.all([page.waitForEvent("download"), page.locator(".downloads button").last().click()]);
      files.push(readFileSync(await download.path(), "utf8"));
    }
    expect(files[0]).toMatch(/Best for,Hamming[^]*0\.\d{3}/);
    expect(files[1]).toBe(files[0]);
  });
});

test("a page downloads the words of one language, and only those that it can show", async ({ lab, page }) => {
  const files = watchDownloads(page, lab.url);
  await lab.open("lang=zh", "methods");
  const words = [...files].filter((file) => file.startsWith("words-"));
  expect(words.map((file) => file.replace(/^[^/]+/, ""))).toEqual(["/zh/methods_page.json"]);
  expect(kilobytes(words)).toBeLessThan(20);
  const code = readdirSync("dist").filter((file) => file.endsWith(".wasm"));
  expect(code.filter((file) => readFileSync(`dist/${file}`).includes("It depends on how you count"))).toEqual([]);
});
