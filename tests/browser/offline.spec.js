import { execFileSync } from "node:child_process";
import { cpSync, readFileSync, readdirSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { chromium } from "@playwright/test";
import { launchOptions, serveSite } from "../../scripts/lib/site.js";
import { editWorkerScript } from "./worker-script.js";
import { Lab, SHARED, expect, needShared, test } from "./lab.js";
import { releaseOf, stored } from "./stored.js";

test.use({ serviceWorkers: "allow" });

/** The folder of another release, in which every program file differs. */
function release(mark) {
  const folder = test.info().outputPath(mark);
  cpSync("dist", folder, { recursive: true });
  const rename = (text) => text.replace(/multi-label-lab-[0-9a-f]+/g, `$&-${mark}`);
  rmSync(`${folder}/service-worker.js`);
  for (const name of readdirSync(folder)) renameSync(`${folder}/${name}`, `${folder}/${rename(name)}`);
  editWorkerScript(folder, (script) => `${script}\nself.mark = "${mark}";`);
  const page = readFileSync(`${folder}/index.html`, "utf8");
  writeFileSync(`${folder}/index.html`, rename(page.replaceAll(page.match(/name="release" content="(\w+)"/)[1], "unreleased")));
  execFileSync("scripts/lib/seal.sh", [folder]);
  return folder;
}

const workerMark = (page) => page.workers()[0].evaluate(() => self.mark);

test("after one visit, every page and a fetched benchmark work with the server gone", async ({ page }) => {
  needShared();
  const site = await serveSite(`${SHARED}/data`);
  const lab = new Lab(page, site.url);
  await lab.open("set=emotions&methods=br&ridge=10", "data");
  await stored(page);
  site.close();

  await page.reload();
  await lab.settled();
  expect((await lab.results()).br.slice(0, 2)).toEqual([0.2096, 0.7574]);
  await lab.open("angle=10");
  expect((await lab.results())["bayes-hamming"]).toEqual([0.3, 0.9]);
  expect(await page.evaluate(async () => (await document.fonts.load("1em Inter")).length)).toBe(1);
  for (const path of ["playground?method=crf&", "losses", "methods", "text?methods=br&", "decisions?set=banking&", "experiments/rakel-interpolation", "lessons/benchmark-tables"]) {
    await lab.open("", path);
    await expect(page.locator("main :is(table, canvas, .diagram)").first()).toBeVisible();
  }
  await lab.click("Share");
  await expect(lab.button("Copy link")).toBeVisible();
  await lab.open("", "glossary");
  await expect(page.getByRole("term").first()).toBeVisible();
  await expect(page.getByRole("alert")).toHaveCount(0);
  expect(lab.errors).toEqual([]);
});

test("the next visit gets the next release, and an open tab keeps its own", async ({ page, context }) => {
  const site = await serveSite(undefined, release("first"));
  const [oldTab, newTab] = [new Lab(page, site.url), new Lab(await context.newPage(), site.url)];
  await oldTab.open("", "methods");
  await stored(page);

  site.replace(release("second"));
  await newTab.open();
  expect(await releaseOf(newTab.page)).not.toBe(await releaseOf(page));
  expect(await workerMark(newTab.page)).toBe("second");
  await stored(newTab.page);
  await page.getByRole("link", { name: "Playground", exact: true }).click();
  await oldTab.settled();
  expect(await workerMark(page)).toBe("first");

  // An upload that is only half done must not replace the stored release.
  const unfinished = release("third");
  writeFileSync(`${unfinished}/worker_bg.wasm`, "cut short");
  site.replace(unfinished);
  const fate = await newTab.page.evaluate(async () => {
    const { installing } = await (await navigator.serviceWorker.ready).update();
    if (installing) await new Promise((resolve) => (installing.onstatechange = resolve));
    return installing?.state;
  });
  expect(fate).toBe("redundant");
  site.close();
  await newTab.open();
  expect(await workerMark(newTab.page)).toBe("second");
  expect([...oldTab.errors, ...newTab.errors].filter((error) => !/integrity/.test(error))).toEqual([]);
});

test("on a plain-http address everything else works", async ({ site }) => {
  needShared();
  // Loopback counts as secure, so it gets another name.
  const browser = await chromium.launch({ ...launchOptions, args: ["--host-resolver-rules=MAP lecturer.test 127.0.0.1", "--no-proxy-server"] });
  const lab = new Lab(await browser.newPage(), site.url.replace("127.0.0.1", "lecturer.test"));
  await lab.open("set=emotions&methods=br&ridge=10", "data");
  expect(await lab.page.evaluate(() => isSecureContext)).toBe(false);
  expect((await lab.results()).br.slice(0, 2)).toEqual([0.2096, 0.7574]);
  await lab.click("Share");
  await lab.click("Copy link");
  await expect(lab.page.getByText("Copied.")).toBeVisible();
  await lab.page.waitForTimeout(1500);
  expect(lab.errors).toEqual([]);
  await browser.close();
});
