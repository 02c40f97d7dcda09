import { chromium } from "@playwright/test";
import { launchOptions } from "../../scripts/lib/site.js";
import { Lab, expect, runExample, test } from "./lab.js";
import { withWorkerScript } from "./worker-script.js";

/** Takes many seconds on any machine. */
const SLOW = "labels=25&train=950&noise=0.5&coupling=0&method=lp&methods=";

test("the old picture stays up during long work, and a superseded result is never drawn", async ({ lab, page }) => {
  await lab.open("angle=20");
  const wanted = await lab.table("Results").textContent();
  await lab.open();
  const [old, pictures] = [await lab.table("Results").textContent(), await lab.pictures()];
  await lab.table("Results").evaluate((table) => {
    window.seen = new Set();
    new MutationObserver(() => window.seen.add(table.textContent)).observe(table, { subtree: true, characterData: true, childList: true });
  });

  await lab.paste(SLOW);
  await expect(page.getByRole("progressbar")).toBeVisible();
  await expect(page.locator("main")).toHaveAttribute("aria-busy", "true");
  expect([await lab.table("Results").textContent(), await lab.pictures()]).toEqual([old, pictures]);

  await lab.paste("angle=20");
  await lab.settled();
  // On the way there may be rows that are still to come, but no number of another run.
  const seen = await page.evaluate(() => [...window.seen]);
  expect(seen.at(-1)).toBe(wanted);
  for (const number of seen.join(" ").match(/\d\.\d{3}/g)) expect(wanted).toContain(number);
});

test("a slow method that leaves the maps no longer holds them up", async ({ lab, page }) => {
  await lab.open();
  await lab.paste(`${SLOW}lp`);
  await expect(page.getByRole("progressbar")).toBeVisible();
  await lab.select("Method").selectOption("cc");
  await expect(page.getByRole("figure").first()).toContainText("Classifier chain");
  await expect(lab.row("lp")).toContainText("Computing");
});

test("long work can be stopped and resumed", async ({ lab, page }) => {
  await lab.open();
  await lab.paste(SLOW);
  await lab.click("Stop");
  await expect(lab.row("lp")).toContainText("Not computed");
  await lab.button("Resume").click();
  await expect(page.locator("main")).toHaveAttribute("aria-busy", "true");
  await expect(lab.row("lp")).toContainText("Computing");
});

test.describe("failures", () => {
  test.use({ expectsErrors: true });

  test("crashed workers are reported and restart, even offline", async ({ lab, page, context }) => {
    await lab.open("angle=100");
    const expected = await lab.results();
    await lab.open();
    await context.setOffline(true);
    for (const worker of page.workers()) {
      await worker.evaluate(() => {
        self.postMessage = () => {
          throw new Error("out of luck");
        };
      });
    }
    await lab.slide("Rotation angle", 100);
    await expect(page.getByRole("alert")).toContainText(/crashed.*restarted/);
    expect(await lab.results()).toEqual(expected);
    await lab.click("Dismiss");
    await expect(page.getByRole("alert")).toHaveCount(0);
  });

  test("a worker that is killed in the middle of a job is replaced, and the results are the same", async ({ lab, page }) => {
    await page.addInitScript(() => {
      const post = Worker.prototype.postMessage;
      let tasks = 0;
      Worker.prototype.postMessage = function (message) {
        post.call(this, message);
        if (message instanceof Uint8Array && ++tasks === 6) this.terminate();
      };
    });
    const query = "labels=4&repetitions=20&methods=br,lp";
    await lab.open(query, "experiments/joint-mode");
    await expect(page.getByRole("alert")).toContainText("ended from outside");
    expect(await lab.download("Download CSV")).toBe(runExample("experiment", `#/experiments/joint-mode?${query}`));
  });

  test("a worker that is killed before it is ready is replaced", async ({ lab, page }) => {
    await page.addInitScript(() => {
      const post = Worker.prototype.postMessage;
      Worker.prototype.postMessage = function () {
        Worker.prototype.postMessage = post;
        this.terminate();
      };
    });
    await lab.open("angle=10");
    expect((await lab.results())["bayes-hamming"]).toEqual([0.3, 0.9]);
  });

  test("a file that exhausts a worker's memory says so, and the next one opens", async ({ site }) => {
    const browser = await chromium.launch({ ...launchOptions, args: ["--js-flags=--wasm-max-mem-pages=256"] });
    const lab = new Lab(await browser.newPage(), site.url);
    await lab.open("methods=br&ridge=1", "data");
    const buffer = Buffer.from(`${"x,".repeat(100)}a,b\n${`${"0.25,".repeat(100)}0,1\n`.repeat(25_000)}`);
    await lab.page.getByLabel("Data files").setInputFiles({ name: "large.csv", mimeType: "text/csv", buffer });
    await expect(lab.page.getByText("perhaps for lack of memory")).toBeVisible();
    await lab.choose("Or try an example", "Made-up photos");
    await expect(lab.row("br")).toContainText("±");
    await browser.close();
  });

  test("a history that throws costs only the link", async ({ lab, page }) => {
    await page.addInitScript(() => {
      history.pushState = history.replaceState = () => {
        throw new DOMException("too many writes", "SecurityError");
      };
    });
    await lab.open();
    await lab.click("Settings");
    await lab.slide("Noise", 0.1);
    expect([(await lab.results())["bayes-hamming"], lab.errors]).toEqual([[0.1, 0.3], []]);
  });

  test("a task that crashes every worker fails alone", async ({ lab, page }) => {
    await page.addInitScript(() => {
      const post = Worker.prototype.postMessage;
      Worker.prototype.postMessage = function (message) {
        const isRakel = message instanceof Uint8Array && new TextDecoder().decode(message).includes("rakel");
        post.call(this, isRakel ? new Uint8Array([255]) : message);
      };
    });
    await lab.open("angle=30");
    await expect(lab.row("rakel")).toContainText("crashed the worker twice");
    expect((await lab.results()).lp).toHaveLength(2);
  });

  test("a missing worker is reported, and can be tried again", async ({ lab, page }) => {
    await page.route("**/worker_bg.wasm*", (route) => route.fulfill({ status: 404 }), { times: 2 });
    await lab.open();
    await expect(page.getByRole("alert")).toContainText("worker_bg.wasm: HTTP 404");
    await lab.click("Try again");
    await expect(page.getByRole("alert")).toHaveCount(0);
    expect((await lab.results())["bayes-hamming"]).toEqual([0.3, 0.9]);
  });

  test("a worker from another release is refused", async ({ lab, page }) => {
    await page.route("**/worker_bg.wasm*", (route) => route.fulfill({ body: withWorkerScript("dist", () => 'let wasm_bindgen = async () => postMessage("old");') }));
    await lab.open();
    await expect(page.getByRole("alert")).toContainText("another release");
  });

  for (const ending of [".json", "_bg.wasm"]) {
    test(`a failed load of the app's ${ending} file is reported`, async ({ lab, page }) => {
      await page.route(`**/{multi-label-lab-,core}*${ending}`, (route) => route.abort());
      await lab.open();
      await expect(page.getByRole("alert")).toContainText("could not be loaded");
      await expect(page.getByText("Loading")).toBeHidden();
    });
  }

  test("a browser without SIMD is told so", async ({ lab, page }) => {
    await page.addInitScript(() => {
      WebAssembly.validate = () => false;
      WebAssembly.instantiate = WebAssembly.instantiateStreaming = () => Promise.reject(new WebAssembly.CompileError("SIMD"));
    });
    await lab.open();
    await expect(page.getByRole("alert")).toContainText("no WebAssembly SIMD");
  });
});

test("one core gets one worker, the same results, and a picture before a slow method", async ({ lab, page }) => {
  await lab.open("angle=30");
  const expected = await lab.results();
  await page.addInitScript(() => Object.defineProperty(navigator, "hardwareConcurrency", { value: 1 }));
  await lab.open("angle=30");
  await expect.poll(() => page.workers().length).toBe(1);
  expect(await lab.results()).toEqual(expected);

  await lab.paste(`${SLOW}lp,br`.replace("method=lp", "method=cc"));
  await expect(page.getByRole("figure").first()).toContainText("Classifier chain");
  await expect(lab.row("lp")).toContainText("Computing");
  await lab.select("Method").selectOption("sbr");
  await expect(page.getByRole("figure").first()).toContainText("Stacking");
  await expect(lab.row("lp")).toContainText("Computing");
});

test("the tables catch up with a slider that is held still after a fast drag", async ({ lab }) => {
  await lab.open("angle=30");
  const expected = await lab.results();
  await lab.open();
  await lab.slider("Rotation angle").evaluate(async (slider) => {
    for (let angle = 59; angle >= 30; angle--) {
      slider.value = angle;
      slider.dispatchEvent(new Event("input", { bubbles: true }));
      await new Promise((resolve) => setTimeout(resolve, 3));
    }
  });
  await lab.settled();
  expect(await lab.results()).toEqual(expected);
});
