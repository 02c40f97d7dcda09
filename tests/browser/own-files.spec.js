import { readFileSync, readdirSync } from "node:fs";
import { drop, file, give, pets, predictions, summary } from "./data-page.js";
import { SHARED, expect, needShared, test } from "./lab.js";

const path = (name) => `${SHARED}/files/cases/${name}`;
const role = (page, name) => page.getByLabel(`Role of ${name}`, { exact: true });

test("a file that is dropped on Rows to predict is only predicted, with its identifiers and probabilities", async ({ lab, page }) => {
  needShared();
  await lab.open("", "data");
  await give(lab, path("customers.csv"));
  await drop(lab, page.getByLabel("Rows to predict"), "train.csv", readFileSync(path("customers-new.csv"), "utf8"));
  await expect(role(page, "customers.csv")).toHaveValue("Training");
  await expect(role(page, "train.csv")).toHaveValue("To predict");
  await expect(page.locator(".predicting")).toContainText("which is recommended for Hamming loss");
  const lines = (await lab.download("Download predictions")).trim().split("\n");
  expect([lines.length, lines[0]]).toEqual([201, "file,line,identifier,sea,sun,boat,p_sea,p_sun,p_boat"]);
  expect(lines[1]).toMatch(/^train\.csv,2,00600,1,1,[01],(1|0\.[5-9])/);

  await lab.choose("Identifier", "width");
  expect(await predictions(lab)).toContain("\ntrain.csv,2,2.0,1,1,");
  await lab.click("Remove train.csv");
  expect((await summary(lab)).Rows).toBe("60");
});

test("a refused file says why where it was given, and does not block the next", async ({ lab, page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await lab.open("methods=br", "data");
  await give(lab, file("pets.csv", pets()));
  await give(lab, file("bad.csv", "name,u\nrex,1.5\n"), "Rows to predict");
  await expect(page.locator(".predicting").getByRole("alert")).toContainText("it lacks the feature column “v”");
  await expect(page.getByRole("alert")).toBeInViewport();
  await give(lab, file("good.csv", "v,u,name\n-1.5,1.5,rex\n"), "Rows to predict");
  await expect(page.getByRole("alert")).toHaveCount(0);
  await expect(page.locator(".open-files li b")).toHaveText(["pets.csv", "good.csv"]);
  expect(await predictions(lab)).toContain("good.csv,2,rex,1,0\n");
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
});

test("roles and sheets are shown and can be set, and labels can come later", async ({ lab, page }) => {
  needShared();
  await lab.open("methods=br", "data");
  await give(lab, path("join-x.csv"));
  await expect(page.getByRole("alert")).toContainText("add the file that has them");
  await give(lab, path("join-y.csv"), "Add a file");
  await expect(role(page, "join-y.csv")).toHaveValue("Labels for another file");
  expect(await summary(lab)).toMatchObject({ Rows: "60", Labels: "3" });

  await give(lab, [path("book.xlsx"), path("rows.csv.gz")]);
  await expect(page.getByRole("alert")).toContainText("Which one should the methods learn from?");
  await expect(page.getByLabel("Sheet of book.xlsx").getByRole("option")).toHaveCount(2);
  await lab.choose("Role of rows.csv.gz", "Training");
  await expect(role(page, "book.xlsx")).toHaveValue("Test");
  await lab.choose("Role of book.xlsx", "To predict");
  expect((await summary(lab)).Rows).toBe("60 training, 60 to predict");
});

test("nothing trains until an open question is answered, and unknown labels are accounted for", async ({ lab, page }) => {
  needShared();
  await lab.open("", "data");
  await give(lab, path("uncertain.csv"));
  await expect(page.getByRole("alert")).toContainText("Does −1 mean no, yes or unknown?");
  await expect(page.locator("main table:visible")).toHaveAccessibleName("Columns");
  await page.getByRole("group", { name: "Answers" }).getByRole("button", { name: "Unknown" }).click();
  await expect(page.locator("[data-card=results]")).toContainText(/CC, LP: trained on complete rows only, which leaves out \d+ of the 59 rows/);
});

test("the advice has baselines, F1 and each label, or recommends nothing", async ({ lab, page }) => {
  needShared();
  await lab.open("", "data");
  await give(lab, path("leak.csv"));
  await expect(page.getByRole("alert")).toContainText("“count” alone gives the label “label_sea” away");
  await expect(lab.table("Results")).toHaveCount(0);
  await lab.click("Yes, keep it");
  await expect(lab.table("Recommendations").locator('[data-loss$="ro-f1"]')).toHaveCount(2);
  await page.locator("summary", { hasText: "Each label" }).click();
  await expect(lab.table("Each label").getByRole("row", { name: /label_sea/ })).toContainText("33");

  await give(lab, path("no-signal.csv"));
  expect((await lab.results()).none[0]).toBeCloseTo(62 / 900, 4);
  await expect(lab.row("commonest")).toBeVisible();
  await expect(page.locator("[data-card=advice]")).toContainText("No method is recommended");
  await expect(lab.table("Recommendations")).toHaveCount(0);
});

test("rows to predict are predicted in full, and show that a feature is known in time", async ({ lab, page }) => {
  needShared();
  const trap = (name) => `${SHARED}/files/traps/${name}`;
  await lab.open("methods=br,lp&predictor=lp", "data");
  await give(lab, trap("towns.csv"));
  await give(lab, trap("towns-unknown.csv"), "Rows to predict");
  await expect(page.locator(".predicting").getByRole("alert")).toContainText("no value of “urban” was seen in training");
  await expect(lab.button("Download predictions")).toHaveCount(0);
  await give(lab, trap("towns-zeros.csv"), "Rows to predict");
  await expect(page.getByRole("alert")).toHaveCount(0);
  const [head, ...rows] = (await lab.download("Download predictions")).trim().split("\n").map((line) => line.split(","));
  const column = (name) => rows.slice(0, 4).map((row) => row[head.indexOf(name)]).join(" ");
  expect(["label_brakes", "given_label_brakes", "probabilities_by"].map(column)).toEqual(["1 0 1 0", "0 0 0 0", "br br br br"]);
});

test("a dropped file joins the open ones, and takes their place only when asked to", async ({ lab, page }) => {
  const names = page.locator(".open-files li b");
  await lab.open("methods=br&ridge=1", "data");
  await give(lab, file("pets.csv", pets()));
  await drop(lab, page.locator("h1"), "more.csv", "name,u,v\nrex,1.5,-1.5\n");
  await expect(names).toHaveText(["pets.csv", "more.csv"]);

  // A bad new version is refused, and removing it brings the earlier one back.
  await drop(lab, page.locator("h1"), "more.csv", "name,u\nrex,1.5\n");
  await expect(page.getByRole("alert")).toContainText("lacks the feature column “v”");
  await lab.click("Remove more.csv");
  expect(await predictions(lab)).toContain("more.csv,2,rex,1,0\n");

  await drop(lab, page.locator("h1"), "pond.csv", pets(["newt", "toad"]).replace("u,v", "depth,width"));
  await lab.click("Open it in place of the others");
  await expect(names).toHaveText(["pond.csv"]);
});

test("a benchmark's files are one's own under any link but its own", async ({ lab }) => {
  needShared();
  await lab.open("methods=br&ridge=10", "data");
  await give(lab, readdirSync(`${SHARED}/data/emotions`).map((name) => `${SHARED}/data/emotions/${name}`));
  expect([await lab.query(), (await lab.results()).br.slice(0, 2)]).toEqual(["methods=br&ridge=10", [0.2096, 0.7574]]);
});

test("own files survive Back, and a read that is left goes on without showing the files before", async ({ lab, page }) => {
  await lab.open("methods=br", "data");
  await give(lab, file("pets.csv", pets()));
  await lab.choose("Or try an example", "Made-up photos");
  await page.goBack();
  await expect(lab.table("Label frequencies")).toContainText("dog");

  await page.evaluate(() => {
    const gate = new Promise((resolve) => (window.release = resolve));
    File.prototype.arrayBuffer = async function () {
      await gate;
      return Blob.prototype.arrayBuffer.call(this);
    };
  });
  await page.getByLabel("Data files", { exact: true }).setInputFiles(file("slow.csv", pets(["newt", "toad"])));
  await lab.goTo("Learn", "Your data");
  await expect(page.locator("main")).toContainText("Opening the data…");
  await expect(page.locator("main")).not.toContainText("dog");
  await page.evaluate(() => window.release());
  await expect(lab.table("Label frequencies")).toContainText("toad");
});

test("Run all as in the paper restores the roles", async ({ lab, page }) => {
  needShared();
  await lab.openAll("set=emotions&methods=br&ridge=10", "data");
  await lab.choose("Role of emotions-test.arff", "Training");
  expect((await summary(lab)).Rows).toBe("202 training, 391 test");
  await lab.button("Run all as in the paper").click();
  await expect(lab.table("Summary")).toContainText("391 training, 202 test");
  await expect(role(page, "emotions-test.arff")).toHaveValue("Test");
});
