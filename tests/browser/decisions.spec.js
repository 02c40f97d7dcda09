import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { drop, file, give, pets, predictions } from "./data-page.js";
import { SHARED, expect, needBanking, needShared, test } from "./lab.js";

const COLUMNS = { hamming: "Hamming", subset: "Subset 0/1", f1_loss: "F1 loss", jaccard_loss: "Jaccard loss", micro_f1: "Micro-F1", macro_f1: "Macro-F1", empty_share: "Empty" };

/** The figures of a table, by the value of each row's attribute and then by heading. */
const figures = (lab, name, attribute) =>
  lab.table(name).evaluate((table, attribute) => {
    const headings = [...table.tHead.rows[0].cells].map((cell) => (cell.querySelector(".term") ?? cell).firstChild.textContent);
    const cells = (row) => Object.fromEntries([...row.cells].map((cell, place) => [headings[place], Number(cell.querySelector("data")?.value)]));
    return Object.fromEntries([...table.tBodies[0].rows].map((row) => [row.getAttribute(attribute), cells(row)]));
  }, attribute);

function python(folder, script) {
  mkdirSync(folder, { recursive: true });
  return execFileSync(process.env.NUMPY_PYTHON ?? "python3", ["-W", "error", "-c", script], { cwd: folder, encoding: "utf8" });
}

const TRUTH = file("truth.csv", "id,tags\na,sea\nb,sun\nc,sea;sun\nd,\ne,sun\nf,sea\n");
const SCORES = "id,sun,sea\nf,0.1,0.4\ne,0.8,0.3\nd,0.2,0.1\nc,0.45,0.9\nb,0.7,0.2\na,0.6,0.7\n";

test("the reference files, and our own banking scores, give every figure of scikit-learn", async ({ lab, page }) => {
  needShared();
  const reference = readFileSync(`${SHARED}/reference/banking.csv`, "utf8").split(/\r?\n/).map((line) => line.split(",")).filter(([ridge]) => ridge === "0.5");
  const compare = async (tolerance) => {
    const [rules, ranking] = [await figures(lab, "Rules", "data-rule"), await figures(lab, "Ranking", "data-measure")];
    for (const [, rule, measure, value] of reference) {
      const found = rule === "ranking" ? ranking[measure].Value : rules[{ "top-2": "top-k", "threshold-0.2": "threshold" }[rule] ?? rule][COLUMNS[measure]];
      expect(Math.abs(found - value), `${rule}, ${measure}`).toBeLessThan(tolerance);
    }
  };
  await lab.open("threshold=0.2&ridge=0.5", "decisions");
  await give(lab, `${SHARED}/reference/banking-truth.csv`, "True labels");
  await expect(page.getByRole("status")).toContainText("Now give the scores.");
  await give(lab, `${SHARED}/reference/banking-scores.csv`, "Scores");
  expect(reference).toHaveLength(41);
  await compare(1e-4);
  await lab.click("Try the banking scores");
  await compare(1e-3);
  await lab.choose("Your measure", "f1");
  await expect(lab.verdict()).toContainText(/For F1 loss, use .* from 0\.656 to 0\.[23]/);
});

test("the example opens on the Text page's model, which a better rule improves only modestly", async ({ lab }) => {
  needBanking();
  await lab.open("methods=br&features=words", "text");
  const { br } = await lab.results();
  await lab.open("set=banking", "decisions");
  const rules = await figures(lab, "Rules", "data-rule");
  expect(rules.half["Subset 0/1"]).toBeCloseTo(br[1], 3);
  expect(rules.tuned["Micro-F1"] - rules.half["Micro-F1"]).toBeLessThan(0.06);
});

test("scores that could be of two kinds give no figure and no download until they are named", async ({ lab, page }) => {
  await lab.open("", "decisions");
  await give(lab, TRUTH, "True labels");
  await give(lab, file("scores.csv", SCORES.replace(/0\.\d+/g, (score) => Math.log(score))), "Scores");
  await expect(page.getByRole("alert")).toContainText("What are they?");
  await expect(lab.table("Rules").or(lab.button("Download labels"))).toHaveCount(0);
  await lab.click("Log-probabilities");
  expect((await figures(lab, "Rules", "data-rule")).half.Hamming).toBeCloseTo(3 / 12, 9);
});

test("a refused file names its place and leaves the open ones, which outlast the page", async ({ lab, page }) => {
  await lab.open("", "decisions");
  await drop(lab, page.locator("h1"), "scores.csv", SCORES);
  await give(lab, TRUTH, "True labels");
  const half = async () => (await figures(lab, "Rules", "data-rule")).half.Hamming;
  expect(await half()).toBeCloseTo(3 / 12, 9);
  await give(lab, file("bad.csv", SCORES.replace("0.45", "nan")), "Scores");
  await expect(page.getByRole("alert")).toContainText("bad.csv: line 5, “sun”");
  await lab.slider("Threshold").focus();
  for (let press = 0; press < 15; press++) await page.keyboard.press("ArrowLeft");
  await lab.settled();
  await expect(page.locator(".tallies dd")).toHaveText(["6", "1", "0", "17%"]);
  await lab.click("Remove bad.csv");
  await expect(page.locator(".of-scores .open-file")).toContainText("scores.csv");
  await lab.follow("#/glossary");
  await page.goBack();
  await lab.settled();
  expect(await half()).toBeCloseTo(3 / 12, 9);

  await give(lab, file("more.csv", TRUTH.buffer.toString().replace("\nd,", "\nd,<b>moon</b>")), "True labels");
  await expect(page.getByRole("alert")).toContainText("line 5: scores.csv has no scores for “<b>moon</b>”");
  await lab.click("Leave such labels out");
  await expect(page.getByRole("alert")).toHaveCount(0);
  expect(await half()).toBeCloseTo(3 / 12, 9);
});

test("the NumPy lines of every rule give the downloaded labels, and the page reads its rule back", async ({ lab, page }, { outputDir }) => {
  python(outputDir, `
import numpy as np
draw = np.random.default_rng(1)
logits = draw.normal(-1, 2, (150, 7)).round(1)
logits[0], logits[1] = 0, [60, 50, -60, -800, 0, 0, 800]
np.savez_compressed("both.npz", logits=np.asfortranarray(logits, dtype=np.float16), y=draw.logistic(size=logits.shape) < logits + 1)`);
  await lab.open("threshold=0.3&show=export", "decisions");
  await give(lab, `${outputDir}/both.npz`, "Scores");
  const cases = ["commonest", "half", "at-least-one", "top-k", "threshold", "tuned", "expected-f1", "costs", "none", "expected-f1&trust=repaired", "tuned-per-label&trust=repaired"];
  const labels = [];
  // Chromium drops downloads that come too thick and fast.
  const save = (name) => page.waitForTimeout(120).then(() => lab.download(name));
  for (const [index, rule] of cases.entries()) {
    await lab.follow(`#/decisions?threshold=0.3&show=export&rule=${rule}`);
    await lab.settled();
    mkdirSync(`${outputDir}/${index}`);
    writeFileSync(`${outputDir}/${index}/rule.json`, await save("Download rule"));
    writeFileSync(`${outputDir}/${index}/decide.py`, await page.getByLabel("NumPy lines", { exact: true }).textContent());
    labels.push((await save("Download labels")).trimEnd().split("\n").slice(1).map((line) => line.split(",").slice(2).map(Number)));
  }
  const decided = python(outputDir, `
import contextlib, runpy, numpy as np
with np.load("both.npz") as arrays:
    logits = arrays["logits"]
for index in range(${cases.length}):
    with contextlib.chdir(str(index)):
        print(runpy.run_path("decide.py")["decide"](logits).astype(int).tolist())`);
  decided.trim().split("\n").forEach((line, index) => expect(JSON.parse(line), cases[index]).toEqual(labels[index]));
  expect(new Set(labels.map(String)).size).toBe(cases.length);

  const lastLabels = await save("Download labels");
  await lab.follow("#/decisions");
  await give(lab, `${outputDir}/${cases.length - 1}/rule.json`, "Saved rule");
  await expect(page.locator('[data-rule="saved"]')).toContainText("fitted to these very rows");
  expect(await save("Download labels")).toBe(lastLabels);
});

test("a saved rule shows what it holds, leads the verdict, and outlasts one that is refused", async ({ lab, page }) => {
  const rule = (scores) =>
    JSON.stringify({ format: "multilabel rule", version: 1, labels: ["sun", "sea"], scores, calibration: null, rule: { thresholds: [0.42, 0.35] }, fitted_to: 7 });
  await lab.open("", "decisions");
  await give(lab, TRUTH, "True labels");
  await give(lab, file("scores.csv", SCORES), "Scores");
  await give(lab, file("rule.json", rule("probabilities")), "Saved rule");
  await expect(lab.verdict()).toContainText("your saved rule");
  await expect(page.locator(".rule-contents")).toContainText("above its own threshold");
  await give(lab, file("broken.json", "{"), "Saved rule");
  await expect(page.getByRole("alert")).toContainText("not a saved rule");
  await lab.click("Remove broken.json");
  expect((await figures(lab, "Rules", "data-rule")).saved.Hamming).toBeCloseTo(1 / 12, 9);

  await give(lab, file("logits.json", rule("logits")), "Saved rule");
  await expect(page.getByRole("alert")).toContainText("The saved rule was made for logits");
  await lab.click("Probabilities");
  expect(JSON.parse(await lab.download("Download rule")).scores).toBe("probabilities");
});

test("the Data page predicts by any rule, and sends its held-out scores", async ({ lab, page }) => {
  await lab.open("methods=br&ridge=1&rule=top-k&k=2&hide=dependence", "data");
  await give(lab, file("pets.csv", pets()));
  expect(await predictions(lab)).toContain("other,1,1");
  await lab.choose("Decide by", "tuned-per-label");
  expect(await predictions(lab)).toContain("other,0,1");
  const { br } = await lab.results();
  await lab.button("Send the scores of BR to Decisions").click();
  await expect(page.locator(".open-file")).toContainText("BR, held out from pets.csv");
  await lab.settled();
  expect((await figures(lab, "Rules", "data-rule")).half.Hamming).toBeCloseTo(br[0], 4);
  await expect(page.locator(".row-title").first()).toHaveText("pet1");
});
