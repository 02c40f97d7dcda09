// Taggers and lines of Python from the page, run in Node and in Python.

import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { file, give, pets } from "./data-page.js";
import { expect, test } from "./lab.js";

let folder;
test.beforeAll(() => (folder = mkdtempSync(`${tmpdir()}/home-`)));
test.afterAll(() => rmSync(folder, { recursive: true }));

const env = { PYTHONPATH: resolve("target/python"), ...process.env };
const python = (code) => execFileSync(process.env.NUMPY_PYTHON ?? "python3", ["-B", "-c", code], { cwd: folder, env, encoding: "utf8" });

/** Saves the tagger, and gives each row's labels and probabilities: by the Data page, by Node and by Python. */
async function answersOfAll(lab, rows, table) {
  await lab.unfold("Can I take the model home?");
  const bytes = Buffer.from(await lab.download("Download tagger", "base64"), "base64");
  writeFileSync(`${folder}/a.tagger`, bytes);
  await lab.follow("#/data");
  await lab.unfold("Do you have a tagger already?");
  await give(lab, file("a.tagger", bytes.subarray(0, -1)), "A saved tagger");
  await expect(lab.page.getByRole("alert")).toContainText("damaged or cut short");
  await give(lab, file("a.tagger", bytes), "A saved tagger");
  await give(lab, table, "Rows for the tagger");
  const ofPage = (await lab.download("Download tagged rows")).trim().split("\n").slice(1).map((line) => line.split(",").slice(1).map(Number));

  const tagger = (await import(pathToFileURL("target/npm/node.js"))).Tagger.load(bytes);
  const { tags, probabilities } = tagger.tag(rows);
  const ofNode = tags.map((own, row) => [...tagger.labels.map((label) => Number(own.includes(label))), ...probabilities[row]]);
  const ofPython = python(`import json, numpy, multilabel_lab
tagger, rows = multilabel_lab.Tagger.load("a.tagger"), json.loads(${JSON.stringify(JSON.stringify(rows))})
print(json.dumps(numpy.hstack([tagger.predict(rows), tagger.predict_proba(rows)]).tolist()))`);
  expect([ofNode, JSON.parse(ofPython)]).toEqual([ofPage, ofPage]);
  return { ofPage, tags };
}

test("a tagger of a table gives the page's predictions everywhere, and the Python lines give its results", async ({ lab, page }) => {
  await lab.open("methods=br,cc&predictor=cc&seed=3&order=reversed", "data");
  await give(lab, file('my "pets".csv', pets()));
  const [results, predicted] = [await lab.results(), (await lab.download("Download predictions")).trim().split("\n").slice(1)];
  const { ofPage } = await answersOfAll(lab, [{ u: 1.5, v: -1.5 }, { u: "-1.5", v: 1.5 }], file("new.csv", "v,u\n-1.5,1.5\n1.5,-1.5\n"));
  expect(predicted.map((line) => line.split(",").slice(-4).map(Number))).toEqual(ofPage.map((row) => row.map((value) => Number(Math.fround(value).toFixed(6)))));

  await lab.follow("#/data?methods=br,cc&seed=3&order=reversed&ridge=1000");
  await page.getByText("The Python lines that repeat").click();
  writeFileSync(`${folder}/my "pets".csv`, pets());
  const printed = python(await lab.download("Download these lines"));
  const subsetLosses = [...printed.matchAll(/'subset': Figure\(value=([\d.]+)/g)].map((match) => Number(match[1]));
  const timid = await lab.results();
  expect(timid.br[1]).toBeGreaterThan(results.br[1]);
  expect(subsetLosses).toEqual([timid.br[1], timid.cc[1]].map((loss) => expect.closeTo(loss, 3)));
});

test("so does a tagger of texts, with its rule", async ({ lab }) => {
  await lab.open("set=sample&methods=br&rule=top-k&k=3&hide=dependence", "text");
  const texts = ["Hello, I lost my card", "Überweisung 退款 👍", "why was I charged twice"];
  const { tags } = await answersOfAll(lab, texts, file("list.txt", texts.join("\n")));
  expect(tags.map((own) => own.length)).toEqual([3, 3, 3]);
});

test("Decisions names the labels without a promise, puts sure mistakes first, and hands out Python", async ({ lab, page }) => {
  const line = (row) => `r${row},${row % 2},${Number(row < 3)},${row === 40 ? 0.99 : (row % 2) * 0.6 + row / 1000},${row < 3 ? 0.9 : 0.1}`;
  const table = ["id,sea,sun,p_sea,p_sun", ...Array.from({ length: 200 }, (_, row) => line(row))].join("\n");
  await lab.open("precision=0.75&rows=mistakes", "decisions");
  await give(lab, file("both.csv", table), "Scores");
  await expect(page.locator("[data-card=promise]")).toContainText(/75% for 1 of the 2 labels.*fewer than the 13 true rows that any promise needs: sun\./);
  await expect(page.locator(".row-title").first()).toHaveText("r40");
  // At one half, 103 of its 104 labels are true, and it misses none.
  await expect(page.locator('[data-rule="half"] td').nth(-2)).toHaveText("0.990");
  await page.getByText("The Python lines that repeat").click();
  writeFileSync(`${folder}/both.csv`, table);
  expect(python(await lab.download("Download these lines"))).toMatch(/^half {'hamming': Figure\(value=0.0025/m);
});
