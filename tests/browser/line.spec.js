// A classroom's line: few requests, downloads that break or stall, and an offline copy that keeps out of the way.

import { readFileSync, readdirSync } from "node:fs";
import { serveSite } from "../../scripts/lib/site.js";
import { serveMulan } from "./data-page.js";
import { LESSONS } from "./known-links.js";
import { Lab, expect, needShared, test } from "./lab.js";
import { stored } from "./stored.js";

test.use({ expectsErrors: true });
test.afterEach(({ site }) => site.intercept(() => false));

const filesOf = (part) => readFileSync("dist/index.html", "utf8").match(new RegExp(`name="${part}" content="([^"]*)"`))[1].split(" ");
const ending = (end) => readdirSync("dist").find((file) => file.startsWith("multi-label-lab") && file.endsWith(end));

/** Serves the first half of a file once, as in the middle of an upload, and lets the browser keep that. */
function cutShortOnce(site, wanted) {
  let isCut = false;
  site.intercept((file, response) => {
    if (file !== wanted || isCut) return false;
    isCut = true;
    const bytes = readFileSync(`dist/${file}`);
    response.writeHead(200, { "cache-control": "max-age=600", "content-type": file.endsWith(".json") ? "application/json" : "application/wasm" });
    return response.end(bytes.subarray(0, bytes.length >> 1));
  });
}

test("the site has at most 60 files of code", () => {
  expect(readdirSync("dist").filter((file) => /\.(js|wasm)$/.test(file)).length).toBeLessThanOrEqual(60);
});

/** All that a link asks of any host, in a tab that has kept nothing. */
async function requestsOf(lab, link) {
  const [[path, query], asked] = [link.split("?"), []];
  const note = (request) => request.url().startsWith("http") && asked.push(request.url().replace(lab.url, ""));
  lab.page.on("request", note);
  await lab.open(query, path);
  lab.page.off("request", note);
  await lab.page.evaluate(() => caches.delete("multi-label-lab benchmarks"));
  return asked;
}

test("no page or lesson takes over 12 requests, even where a benchmark must come from its origin", async ({ lab, page }) => {
  needShared();
  await page.route(`${lab.url}data/**`, (route) => route.fulfill({ status: 404 }));
  await serveMulan(page);
  const pages = ["playground?lang=es", "losses", "methods", "experiments/xor?labels=2&repetitions=2", "data?set=emotions&methods=br", "data?set=sample&methods=br", "text?methods=br", "decisions?set=banking", "glossary", "write", "exercises/risk"];
  for (const link of [...pages, ...LESSONS.map(({ slug }) => `lessons/${slug}`)]) {
    const asked = await requestsOf(lab, link);
    expect.soft(asked.length, `${link}: ${asked}`).toBeLessThanOrEqual(12);
    await expect(page.getByRole("alert")).toHaveCount(0);
  }
});

test("the first lesson needs no worker", async ({ lab }) => {
  expect((await requestsOf(lab, "lessons/several-labels")).join()).not.toContain("worker_bg.wasm");
});

for (const [name, file] of [["part of the page", () => filesOf("losses_page")[0]], ["part of the worker", () => filesOf("run_losses")[0]], ["core", () => ending("_bg.wasm")], ["worker", () => "worker_bg.wasm"], ["file of words", () => `${readdirSync("dist").find((name) => name.startsWith("words-"))}/en/losses_page.json`]]) {
  test(`a ${name} that was cut short and cached is fetched again unasked`, async ({ lab, page, site }) => {
    cutShortOnce(site, file());
    await lab.open("", "losses");
    await expect(lab.table("Minimisers").locator("tbody tr").first()).toContainText(/0\.\d{3}/);
    await expect(page.getByRole("alert")).toHaveCount(0);
  });
}

test("a part that stalls is fetched again, and says so if it stalls again", async ({ lab, page, site }) => {
  await page.clock.install();
  await lab.open();
  let stalls = 0;
  site.intercept((file, response) => file === filesOf("losses_page")[0] && ++stalls <= 2 && response.writeHead(200).write("\0") !== null);
  await lab.follow("#/losses");
  await expect(async () => {
    await page.clock.runFor(5000);
    await expect(page.getByRole("alert")).toContainText("stalled", { timeout: 100 });
  }).toPass({ intervals: [50] });
  expect(stalls).toBe(2);
  await lab.click("Try again");
  await expect(lab.table("Minimisers")).toBeVisible();
});

test.describe("the offline copy", () => {
  test.use({ serviceWorkers: "allow" });

  test("waits for the visitor's download, mends a failed file, and says when it is ready", async ({ lab, page, site }) => {
    const [asked, held] = [[], []];
    const [first, failing] = ["LICENSE", "worker_bg.wasm"];
    await lab.open();
    let failures = 0;
    site.intercept((file, response) => {
      asked.push(file);
      if (file === first || file === "week.md") return held.push(response);
      return file === failing && ++failures <= 2 && response.writeHead(503).end();
    });
    await expect.poll(() => asked.at(-1)).toBe(first);
    await lab.follow("#/lessons/own?file=week.md");
    await expect.poll(() => held.length).toBe(2);
    const before = asked.length;
    held[0].end(readFileSync(`dist/${first}`));
    await page.waitForTimeout(700);
    expect(asked.slice(before)).toEqual([]);
    await expect(page.locator("html")).not.toHaveClass(/stored/);

    held[1].writeHead(404).end();
    await lab.follow("#/playground");
    await expect(page.getByText("It is saved for offline use.")).toBeVisible();
    expect(failures).toBe(3);
    expect(asked.filter((file) => file === first)).toHaveLength(1);
  });

  test("has a lesson's file that was opened once, in its latest version", async ({ page }) => {
    const site = await serveSite();
    const lab = new Lab(page, site.url);
    for (const title of ["First draft", "Second draft"]) {
      site.intercept((file, response) => file === "week.md" && response.end(`# Week 1\n\n> A claim.\n\n## ${title}\n\n#/losses\n\nLook.\n`));
      await lab.open("file=week.md", "lessons/own");
      await expect(page.getByRole("heading", { name: title })).toBeVisible();
      await stored(page);
    }
    site.close();
    await lab.open("file=week.md", "lessons/own");
    await expect(page.getByRole("heading", { name: "Second draft" })).toBeVisible();
  });
});
