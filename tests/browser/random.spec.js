import { readFileSync, readdirSync } from "node:fs";
import { ALL_LINKS, LESSON_LINKS, SCENE_LINKS, SHOWCASE_LINKS, everyPair, known } from "./known-links.js";
import { Lab, expect, test } from "./lab.js";
import { randomVisitor } from "./random-visitor.js";

const ACTIONS = Number(process.env.ACTIONS ?? 125);
const FIRST_SEED = Number(process.env.SEED ?? 1);
const ACTIONS_PER_VISIT = 125;
const ACTIONS_BETWEEN_RESTS = 25;
const LANGUAGES = readdirSync("www/words");

/** What gives a message away in each language: its run of plain text that mentions NaN, or else its longest. */
const saying = (file, id) =>
  LANGUAGES.map((code) => readFileSync(`www/words/${code}/${file}.ftl`, "utf8").match(`\n${id} = (.*)`)[1].split(/\{.*?\}/).toSorted((a, b) => b.includes("NaN") - a.includes("NaN") || b.length - a.length)[0]);
const SAYS = {
  stop: saying("common", "stop"),
  notComputed: saying("common", "not_computed"),
  aboutNaN: [...saying("problems", "scores_not_a_number"), ...saying("problems", "scores_gap")],
  crashed: saying("failures", "worker_crashed_cause_been"),
  killed: saying("failures", "was_ended_from_outside"),
  standIn: saying("text", "real_messages_bank_could"),
  notLoaded: [...saying("failures", "worker_does_computing_could"), ...saying("failures", "could_not_loaded_cause"), ...saying("text", "messages_could_not_loaded"), ...saying("own_files", "set_data_could_not"), ...saying("own_files", "data_could_not_loaded")],
};

/** NaN may stand where the visitor's own text is quoted. A worker may end only because the visitor killed it. */
const fault = (page) =>
  page.evaluate((says) => {
    const text = document.querySelector("main").textContent.replace(/“[^”]*”|«[^»]*»/g, "");
    const nonsense = says.aboutNaN.reduce((rest, words) => rest.replaceAll(words, ""), text).match(/.{0,40}(NaN|\binf\b).{0,40}/)?.[0];
    const tellsOfCrash = (alert) => says.crashed.some((words) => alert.includes(words)) && !says.killed.some((words) => alert.includes(words));
    const alerts = [...document.querySelectorAll("[role=alert]")].map((alert) => alert.textContent);
    return document.querySelector("#fatal")?.textContent ?? nonsense ?? alerts.find(tellsOfCrash);
  }, SAYS);

const numbers = (page) => page.locator('[aria-label="Results"] tbody td, [aria-label="Minimisers"] tbody td, [aria-label="Rules"] tbody td').allTextContents();

/** Back online, what failed to load can be tried again. Work either ends or can be stopped, and what it shows is what its link gives afresh. */
async function rest(lab, fresh) {
  const { page } = lab;
  await page.context().setOffline(false);
  await page.evaluate(() => document.querySelectorAll(".sweep[aria-pressed=true], .player .playing").forEach((button) => button.click()));
  const isOver = () =>
    page.evaluate((says) => {
      const button = document.querySelector(".progress button");
      if (says.stop.includes(button?.textContent)) button.click();
      const unloaded = [...document.querySelectorAll("[role=alert]")].filter(({ textContent }) => says.notLoaded.some((words) => textContent.includes(words)) && !textContent.includes("HTTP 404"));
      unloaded.forEach((alert) => alert.querySelector("button").click());
      return unloaded.length === 0 && document.querySelector("main").ariaBusy === "false";
    }, SAYS);
  await expect.poll(isOver, { message: "the page is stuck", intervals: [100, 1000] }).toBe(true);
  // The address is written at most twice a second.
  await page.waitForTimeout(600);
  // Files, and what is changed in a handout's many views, are not in the link.
  if (!(await isOver()) || (await page.locator(".progress, .handout, .data-page, [data-own-files], .open-file").count()) > 0) return;
  const [shown, text] = [await numbers(page), await page.locator("body").textContent()];
  if (SAYS.standIn.some((words) => text.includes(words))) return;
  if (shown.length === 0 || shown.some((cell) => SAYS.notComputed.some((words) => cell.includes(words)))) return;
  await fresh.page.goto(page.url());
  await fresh.settled();
  expect(shown, "a stale result").toEqual(await numbers(fresh.page));
  await fresh.page.goto("about:blank");
}

/** The browser itself logs each request that it cannot send, or that finds nothing. */
const isOurs = (error) => error && !/ERR_(INTERNET_DISCONNECTED|NAME_NOT_RESOLVED)|status of 404/.test(error);

test.describe.configure({ mode: "parallel" });
test.use({ acceptDownloads: false, expectsErrors: true });

for (let seed = FIRST_SEED; seed < FIRST_SEED + ACTIONS / ACTIONS_PER_VISIT; seed++) {
  test(`a random visitor breaks nothing: seed ${seed}`, async ({ lab, page, context }) => {
    test.slow();
    const fresh = new Lab(await context.newPage(), lab.url);
    // Heard, so that no dialog of the system opens.
    page.on("filechooser", () => {});
    // A site need not hold every benchmark, but it must hold all else.
    context.on("response", (response) => response.status() === 404 && !response.url().startsWith(`${lab.url}data/`) && lab.errors.push(`${response.url()} is missing`));
    await page.bringToFront();
    await context.addInitScript((code) => location.protocol === "http:" && localStorage.setItem("multi-label-lab.language-1", code), LANGUAGES[seed % LANGUAGES.length]);
    page.on("dialog", (dialog) => dialog.accept());
    await lab.open();
    const [act, trail] = [randomVisitor(page, 7919 * seed), []];
    try {
      for (let count = 1; count <= ACTIONS_PER_VISIT; count++) {
        trail.push(`${new URL(page.url()).hash} → ${await act()}`);
        if (count % ACTIONS_BETWEEN_RESTS === 0) await rest(lab, fresh);
        expect([...lab.errors, ...fresh.errors, await fault(page)].filter(isOurs)).toEqual([]);
      }
    } catch (error) {
      console.log(trail.slice(-8).join("\n"));
      throw error;
    }
  });
}

test("the links that visitors follow are all known", () => {
  expect([new Set(SCENE_LINKS).size, new Set(SHOWCASE_LINKS).size]).toEqual([8, known("method").length]);
  expect(LESSON_LINKS).toContain("#/lessons/several-labels?step=3&guess=0");
});

// Every pair is some ten thousand moves, so the short run has the scenes' pairs, and the showcases there and back.
test("each link opens from every other", async ({ lab, page, context }) => {
  const walk = process.env.ACTIONS ? everyPair(ALL_LINKS) : [...everyPair(SCENE_LINKS), ...SHOWCASE_LINKS, ...SHOWCASE_LINKS.toReversed()];
  test.setTimeout(3000 * walk.length);
  const fresh = new Lab(await context.newPage(), lab.url);
  await page.bringToFront();
  await lab.open();
  for (const [step, link] of walk.entries()) {
    await lab.follow(link);
    // The long walk moves on while work is under way, or it would take hours.
    if (!process.env.ACTIONS) {
      await lab.settled();
      expect((await numbers(page)).join(), link).toMatch(/\d\.\d{3}/);
    }
    expect([...lab.errors, await fault(page)].filter(Boolean), `${walk[step - 1]} → ${link}`).toEqual([]);
    if (step % 200 === 199) await rest(lab, fresh);
  }
});
