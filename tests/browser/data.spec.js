import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, readdirSync, writeFileSync } from "node:fs";
import { drop, file, give, pets, predictions, serveMulan, summary } from "./data-page.js";
import { SHARED, expect, needShared, runExample, test } from "./lab.js";

test("from dropping a CSV to downloading its predictions, with no request but for code on the way", async ({ lab, page }) => {
  await lab.open("", "data");
  const requests = [];
  page.on("request", (request) => /^http/.test(request.url()) && !/worker|\/multi-label-lab-\w+\.wasm$/.test(request.url()) && requests.push(request.url()));
  await drop(lab, page.locator("main"), "pets.csv", pets());

  expect(await summary(lab)).toMatchObject({ Rows: "62, of which 2 without labels", Features: "3, of which 1 left out", Labels: "2" });
  await expect(page.getByRole("status").first()).toContainText("The labels are “cat”, “dog”");
  expect((await lab.results()).br.slice(0, 2)).toEqual([0, 0]);
  await expect(lab.table("Recommendations").locator('[data-loss="hamming"]')).toContainText(/best.*tied/);
  expect(await lab.download("As LaTeX")).toMatch(/^\\begin\{tabular\}[^]*\nHamming & \w+ & .*tied/);
  await expect(lab.table("Recommendations").locator('[data-loss="hamming"] b')).toHaveText(/^[A-Z][a-z]+.* \([A-Z]+\)$/);
  expect(await predictions(lab)).toBe("file,line,identifier,cat,dog\npets.csv,62,'@new,1,0\npets.csv,63,other,0,1\n");
  expect(await lab.download("Download results")).toMatch(/^method,hamming,hamming_se,subset,.*\nbr,0\.000000,/);

  await give(lab, [file("more.csv", "v;u\n2,5;1,5\n")], "Rows to predict");
  expect(await predictions(lab)).toContain("more.csv,2,,1,1\n");
  expect(requests).toEqual([]);
});

test("a label's name stays text everywhere", async ({ lab, page }) => {
  const markup = "<img src=x onerror=alert(1)>";
  await lab.open("", "data");
  await give(lab, [file(`${markup}.csv`, pets([markup, "=1+1"]))]);
  for (const table of ["Label frequencies", "Commonest label sets", "Predictions"]) await expect(lab.table(table)).toContainText(markup);
  await expect(page.locator("img")).toHaveCount(0);
  expect((await lab.download("Download predictions")).split("\n")[0]).toBe(`file,line,identifier,${markup},'=1+1,p_${markup},p_=1+1`);
});

test("a column's role can be changed, and the files outlast a visit to another page", async ({ lab, page }) => {
  await lab.open("", "data");
  await give(lab, [file("pets.csv", pets())]);
  await lab.unfold("change the columns");
  await lab.choose("Role of cat", "Category");
  expect(await summary(lab)).toMatchObject({ Labels: "1", Features: "4, of which 1 left out" });
  await page.getByLabel("First column of labels").fill("4");
  await lab.click("Make them the labels");
  expect((await summary(lab)).Labels).toBe("2");

  await lab.goTo("Learn", "Your data");
  await expect(lab.table("Summary")).toContainText("62");
});

test("a bad file says why and leaves the loaded one in place", async ({ lab, page }) => {
  await lab.open("set=example", "data");
  const before = [await summary(lab), await lab.results()];
  for (const [bad, cause] of [
    [file("book.xlsx", "PK\x03\x04"), "it is damaged or cut short"],
    [file("ragged.csv", "x,a,b\n1,0,1\n2,1\n3,1,1\n"), "line 3: expected 3 values"],
    [file("two.csv", "x,a,b\n-2,0,0\n-1,2,0\n1,1,1\n2,0,1\n"), "(row 2): the label “a” is “2”"],
  ]) {
    await give(lab, [bad]);
    await expect(page.getByRole("alert")).toContainText(cause);
    expect([await summary(lab), await lab.results()]).toEqual(before);
  }
  await lab.click("Go back");
  await expect(page.getByRole("alert")).toHaveCount(0);
  expect(await lab.query()).toBe("set=example");
});

test("a file over the limit is refused at once", async ({ lab, page }, { outputDir }) => {
  mkdirSync(outputDir, { recursive: true });
  writeFileSync(`${outputDir}/huge.csv`, Buffer.alloc(100_000_001));
  await lab.open("", "data");
  await give(lab, `${outputDir}/huge.csv`);
  await expect(page.getByRole("alert")).toContainText("the limit is 100 MB");
});

test("the example shows both kinds of dependence, and fits a phone", async ({ lab, page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await lab.open("", "data");
  await lab.choose("Or try an example", "Made-up photos");
  const pairs = (kind) => page.locator(`table[aria-label="${kind} dependence"] tbody th`).allTextContents();
  expect(await pairs("Marginal")).toContain("beach and sea");
  expect((await pairs("Conditional")).sort()).toEqual(["people and party", "sunset and sunrise"]);
  await lab.unfold("change the columns");
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  await page.goBack();
  await expect(lab.table("Summary")).toHaveCount(0);
});

test("the bars of both counts are on one scale", async ({ lab, page }) => {
  await lab.open("set=example", "data");
  for (const width of [1366, 1024, 390]) {
    await lab.resize(width, 768);
    const pixelsPerPoint = () => page.locator(".two-counts .bar-row").evaluateAll((rows) => rows.map((row) => row.querySelector("i").getBoundingClientRect().height / parseFloat(row.querySelector(".value").textContent)));
    await expect.poll(async () => Math.max(...(await pixelsPerPoint())) / Math.min(...(await pixelsPerPoint()))).toBeCloseTo(1, 1);
    expect(await pixelsPerPoint()).toHaveLength(8);
  }
});

test("the page's summary is the one that the example program prints", async ({ lab }) => {
  needShared();
  const paths = ["flags.arff", "flags.xml"].map((name) => `${SHARED}/files/${name}`);
  await lab.open("methods=br&ridge=1", "data");
  await give(lab, paths[0]);
  await give(lab, paths[1]);
  const shown = await summary(lab);
  const printed = runExample("describe", ...paths).split("\n").slice(0, 5);
  expect(printed).toEqual(Object.entries(shown).slice(0, 5).map((line) => line.join(": ")));
  expect([shown.Rows, shown.Features, shown.Labels]).toEqual(["194", "19", "7"]);
});

test("long work on a benchmark shows progress and can be stopped", async ({ lab, page }) => {
  needShared();
  await page.goto(`${lab.url}#/data?set=yeast&on_rules=yes`);
  await expect(lab.table("Summary")).toContainText("1500 training, 917 test");
  await expect(page.getByRole("progressbar")).toBeVisible();
  await lab.click("Stop");
  await expect(lab.row("lp-rules")).toContainText("Not computed");
});

test("Stop and Resume apply both to a file that is opening and to the analysis of the one before", async ({ lab, page }) => {
  await lab.openAll("set=example", "data");
  const release = await page.evaluateHandle(() => {
    const [post, held] = [Worker.prototype.postMessage, []];
    Worker.prototype.postMessage = function (message) {
      held.push([this, message]);
    };
    return () => {
      Worker.prototype.postMessage = post;
      held.forEach(([worker, message]) => worker.postMessage(message));
    };
  });
  await lab.select("Ridge").selectOption("0.1");
  await expect(lab.row("lp")).toContainText("Computing…");
  await page.getByLabel("Data files", { exact: true }).setInputFiles(file("pets.csv", pets()));
  await expect(page.getByRole("progressbar")).toHaveAttribute("max", "1");
  await lab.button("Stop").click();
  await expect(lab.button("Resume")).toBeVisible();
  await expect(lab.row("lp")).toContainText("Not computed");

  await release.evaluate((release) => release());
  await lab.click("Resume");
  expect((await summary(lab)).Rows).toBe("62, of which 2 without labels");
  expect((await lab.results()).lp.slice(0, 2)).toEqual([0, 0]);
});

test.describe("benchmarks", () => {
  test.use({ expectsErrors: true });

  async function expectEmotionsAtRidge10(lab) {
    const results = await lab.results();
    expect([results.br.slice(0, 2), results.lp.slice(0, 2)]).toEqual([[0.2096, 0.7574], [0.2129, 0.6683]]);
    expect(await summary(lab)).toMatchObject({ Rows: "391 training, 202 test", Features: "72", "Labels per row": "1.8133 (from 1 to 3) in training" });
    await lab.unfoldAll();
    await expect(lab.table("Tables 3 and 4").getByRole("row").nth(1)).toContainText("0.2071 ± 0.0109 (3)");
  }

  test("come from beside the site", async ({ lab }) => {
    needShared();
    await lab.open("set=emotions&ridge=10", "data");
    await expectEmotionsAtRidge10(lab);
  });

  test("or from their origin if the site's copy is not the original", async ({ lab, page }) => {
    needShared();
    await page.route(`${lab.url}data/**`, (route) => route.fulfill({ body: "<html>Not found</html>" }));
    await serveMulan(page);
    await lab.open("set=emotions&ridge=10", "data");
    await expectEmotionsAtRidge10(lab);
  });

  test("or by hand, after the page has said that both failed", async ({ lab, page }) => {
    needShared();
    await page.route(`${lab.url}data/**`, (route) => route.fulfill({ status: 404 }));
    await lab.open("set=emotions&ridge=10", "data");
    await expect(page.getByRole("alert")).toContainText("gives HTTP 404 on this site, and is out of reach at its origin");
    await give(lab, readdirSync(`${SHARED}/data/emotions`).map((name) => `${SHARED}/data/emotions/${name}`));
    await expect(page.getByRole("alert")).toHaveCount(0);
    await expectEmotionsAtRidge10(lab);
  });

  test("the talk's two come the same way, and its five methods stand beside its figures", async ({ lab, page }) => {
    needShared();
    const slashdot = "https://raw.githubusercontent.com/lehneres/edu.uni-tuebingen/c3276a50e69e076dc9e1dd41632c898fe10987de/data/SLASHDOT-F.arff";
    await page.route(slashdot, (route) => route.fulfill({ path: `${SHARED}/files/SLASHDOT-F.arff`, headers: { "access-control-allow-origin": "*" } }));
    await lab.open("set=slashdot&methods=", "data");
    expect(await summary(lab)).toMatchObject({ Labels: "22" });
    await lab.choose("Or try an example", "Genbase");
    await expect(lab.table("The talk's tables").getByRole("row").nth(1)).toContainText(/BR on SVM.*0\.000\d.*0\.0008.*0\.0\d{3}.*0\.0211/);
    await expect(page.locator("[data-card=talk]")).toContainText("On SVMs");
    const [head, first] = (await lab.download("Download results")).split("\n");
    expect(head).toContain(",problem,files,validation,base,ridge,rules,neighbours,target,stack_by,seed,kernel,");
    expect(first).toMatch(/^br-svm,.*,auto,svm,cv,.*,linear,/);
    await drop(lab, page.locator("main"), "pets.csv", pets());
    await expect.poll(lab.query).not.toContain("talk");
  });

  // eslint-disable-next-line no-empty-pattern -- Playwright reads a test's needs from this pattern.
  test("are put beside a site by the script, which checks them", ({}, { outputDir }) => {
    needShared();
    mkdirSync(outputDir, { recursive: true });
    const fetchFrom = (folder) => execFileSync("scripts/fetch-data", ["--from", folder, outputDir], { stdio: "pipe" });
    fetchFrom(SHARED);
    expect(readFileSync(`${outputDir}/data/slashdot/SLASHDOT-F.arff`)).toEqual(readFileSync(`${SHARED}/files/SLASHDOT-F.arff`));
    expect(readFileSync(`${outputDir}/data/yeast/yeast.xml`)).toEqual(readFileSync(`${SHARED}/data/yeast/yeast.xml`));
    writeFileSync(`${outputDir}/data/scene/scene.xml`, "changed");
    expect(() => fetchFrom(`${outputDir}/data`)).toThrow("scene/scene.xml is not the original");
  });
});

test("a file that is slow to arrive does not replace a later one", async ({ lab, page }) => {
  await lab.open("", "data");
  await page.evaluate(() => {
    const gate = new Promise((resolve) => (window.release = resolve));
    File.prototype.arrayBuffer = async function () {
      if (this.name === "slow.csv") await gate;
      return Blob.prototype.arrayBuffer.call(this);
    };
  });
  await page.getByLabel("Data files", { exact: true }).setInputFiles(file("slow.csv", pets(["newt", "toad"])));
  await give(lab, file("quick.csv", pets()));
  await expect(page.locator("main")).toContainText("dog");
  await page.evaluate(() => window.release());
  await page.waitForTimeout(1000);
  await expect(page.locator("main")).not.toContainText("toad");
});
