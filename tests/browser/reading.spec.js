// Pointing at one's labels, and the formats that need a reader of their own.

import { file, give, summary } from "./data-page.js";
import { expect, needBanking, test } from "./lab.js";

const WRITTEN = "crates/multilabel/tests/written";
const rows = (count, line) => Array.from({ length: count }, (_, row) => line(row)).join("\n");
const firstItems = (lab) => lab.table("First items").locator("tbody tr");
const pick = async (lab, name, label) => lab.choose(name, { label });

async function type(lab, name, text) {
  await lab.page.getByLabel(name, { exact: true }).fill(text);
  await lab.page.keyboard.press("Enter");
  await lab.settled();
}

test("a table that is refused can be read through the grid, and its reading is saved for the next", async ({ lab, page }) => {
  const table = (count) => rows(count, (row) => `k${row}::${row}.5::${["sea and sun", "sun", "wet sand and sea"][row % 3]}`);
  await lab.open("methods=br", "data");
  await give(lab, file("a.dat", table(30)));
  await expect(page.getByRole("region", { name: "The first lines of a.dat" })).toContainText("k0::0.5::sea and sun");
  await pick(lab, "Separator of a.dat", "Another…");
  await type(lab, "Separator of a.dat, typed", "::");
  await pick(lab, "Role of column 3", "List of tags");
  await pick(lab, "How column 3 is written", "Another separator…");
  await type(lab, "How column 3 is written, typed", " and ");
  await expect(firstItems(lab).nth(2)).toHaveText("k2“sea” “wet sand”");
  await expect(page.getByLabel("How column 3 is written, typed")).toBeFocused();
  await expect(page.getByLabel("Role of column 3")).toBeInViewport();
  expect(await summary(lab)).toMatchObject({ Rows: "30", Labels: "3" });

  const saved = await lab.download("Save this reading");
  await give(lab, file("b.dat", table(45)));
  await give(lab, file("rule.json", "{}"), "Open a saved reading");
  await expect(page.getByText("it is not a saved reading")).toBeVisible();
  await give(lab, file("reading.json", saved), "Open a saved reading");
  await expect.poll(() => summary(lab)).toMatchObject({ Rows: "45", Labels: "3" });
});

test("a column of names that was taken for one label leads on to its tags", async ({ lab }) => {
  await lab.open("methods=br", "data");
  await give(lab, file("a.csv", `size,seen\n${rows(30, (row) => `${row}.5,${["oak", "ash", "elm"][row % 3]}`)}`));
  await pick(lab, "Role of seen", "Label");
  await lab.click("These are names or codes of labels");
  await lab.click("Yes, each row has one label");
  expect(await summary(lab)).toMatchObject({ Rows: "30", Labels: "3" });
});

test("one click takes a proposal in place of a doubted guess, or turns a table", async ({ lab }) => {
  const ticked = ["A", "B", "C", "AB", "AC", "BC", "ABC", "AD", "BD"];
  await lab.open("methods=br", "data");
  await give(lab, file("a.csv", `class,size,q7\n${rows(36, (row) => `${["7a", "7b", "7c", "7d"][row % 4]},${row}.5,${ticked[row % 9]}`)}`));
  await lab.click("The tags are in “q7”: each letter or digit is a tag");
  await expect(firstItems(lab).nth(3)).toContainText("“A” “B”");
  expect(await summary(lab)).toMatchObject({ Rows: "36", Labels: "4" });

  const line = (name, cell) => [name, ...Array.from({ length: 30 }, (_, site) => cell(site))].join(",");
  const lines = [line("site", (site) => `P${site}`), line("height", (site) => `${site}.5`), line("oak", (site) => site % 2), line("ash", (site) => +(site % 3 > 0))];
  await give(lab, file("b.csv", lines.join("\n")));
  await lab.click("Each column is an item, so turn the table");
  await expect.poll(() => summary(lab)).toMatchObject({ Rows: "30", Labels: "2" });
});

test("the lowest rating of a scale does not stay a yes while the others are set", async ({ lab, page }) => {
  await lab.open("methods=br", "data");
  await give(lab, file("a.csv", `size,sea\n${rows(40, (row) => `${row}.5,${(row % 4) + 1}`)}`));
  await pick(lab, "Role of sea", "Label");
  const button = (text, name) => page.getByRole("group", { name: `“${text}”`, exact: true }).getByRole("button", { name, exact: true });
  for (const [text, name] of [[2, "No"], [3, "No"], [4, "Yes"]]) {
    await button(text, name).click();
    await expect(button(text, name)).toHaveAttribute("aria-pressed", "true");
  }
  await expect(button(1, "Unknown")).toHaveAttribute("aria-pressed", "true");
});

test("each text in labels that were typed by hand can be set to yes or no", async ({ lab, page }) => {
  const typed = ["yes", "✓", "ok", "no", "nope", "none", ""];
  await lab.open("methods=br", "data");
  await give(lab, file("a.csv", `size,pool,pets\n${rows(35, (row) => `${row}.5,${typed[row % 7]},${typed[(row + 1) % 7]}`)}`));
  await lab.click("Point at the columns");
  const button = (text, name) => page.getByRole("group", { name: text, exact: true }).getByRole("button", { name, exact: true });
  await expect(button("“ok”", "Yes")).toBeFocused();
  for (const [text, name] of [["“ok”", "Yes"], ["All the rest", "No"]]) {
    await button(text, name).click();
    await expect(button(text, name)).toHaveAttribute("aria-pressed", "true");
  }
  await expect(firstItems(lab).locator("td")).toHaveText(["“pool” “pets”", "“pool” “pets”", "“pool”", "no labels", "no labels"]);
  for (const text of ["“nope”", "Empty"]) await expect(button(text, "No")).toHaveAttribute("aria-pressed", "true");
  await expect.poll(() => summary(lab)).toMatchObject({ Rows: "35", Labels: "2" });
});

test("a refused table comes into view, and its scales become labels in two steps", async ({ lab, page }) => {
  await lab.open("methods=br", "data");
  await give(lab, file("a.csv", `size,sweet,sour,price\n${rows(30, (row) => `${row}.5,${row % 6},${(row + 2) % 6},${row * 3}.25`)}`));
  await expect(page.getByLabel("Role of sweet")).toBeInViewport();
  await page.getByLabel("First column of labels").fill("2");
  await type(lab, "Last column of labels", "3");
  await page.getByRole("group", { name: "Yes from this number on" }).getByRole("button", { name: "3" }).click();
  await expect(firstItems(lab).locator("td")).toHaveText(["no labels", "“sour”", "“sour”", "“sweet” “sour”", "“sweet”"]);
});

test("on Decisions, each column of scores can be given its label", async ({ lab, page }) => {
  await lab.open("measure=subset", "decisions");
  await give(lab, file("truth.csv", `id,sea,sun\n${rows(12, (row) => `r${row},${row % 2},${Number(row % 3 > 0)}`)}`), "True labels");
  await give(lab, file("out.csv", `id,loss,first,second\n${rows(12, (row) => `r${row},0.${row}1,${row % 3 ? 0.8 : 0.1},${row % 2 ? 0.9 : 0.2}`)}`), "Scores");
  await lab.click("Point at the columns");
  await expect(page.getByLabel("Use of loss")).toBeInViewport();
  await pick(lab, "Use of loss", "Not a score");
  await expect(page.getByLabel("Label of loss")).toHaveCount(0);
  await type(lab, "Label of first", "sun");
  await type(lab, "Label of second", "sea");
  await expect(firstItems(lab).nth(1)).toHaveText("r1“sun” “sea”sea 0.90 · sun 0.80");
  await expect(page.locator('[data-rule="half"] td').nth(1)).toContainText("0.000");
});

test("Parquet's reader is fetched only for such a file, and what unpacks too far is refused", async ({ lab, page }) => {
  const fetched = [];
  page.on("request", (request) => fetched.push(request.url()));
  await lab.open("methods=br", "data");
  await give(lab, [`${WRITTEN}/csr.npz`, `${WRITTEN}/y.npy`]);
  expect(await summary(lab)).toMatchObject({ Rows: "6", Features: "2", Labels: "3" });
  const before = fetched.length;
  await give(lab, `${WRITTEN}/zstd.parquet`);
  await expect(lab.table("Label frequencies")).toContainText('wet "sand"');
  const own = (await page.locator("meta[name=parquet_reader]").getAttribute("content")).split(" ");
  expect(own.some((name) => fetched.findIndex((url) => url.endsWith(name)) >= before)).toBe(true);
  await give(lab, `${WRITTEN}/long.parquet`);
  await expect(page.getByRole("alert")).toContainText("more than 100 MB");
});

test("the Text page tags a plain list of sentences", async ({ lab }) => {
  needBanking();
  await lab.open("methods=br", "text");
  await lab.unfold("Can it tag a whole list?");
  await give(lab, file("list.txt", "Thanks, that is all, bye\r\n\r\nI lost my card\r\n"), "Messages to tag");
  const [head, first, second] = (await lab.download("Download tagged messages")).trim().split("\n");
  expect(first).toMatch(/^"Thanks, that is all, bye",[01]/);
  expect(second.split(",")[head.split(",").indexOf("card")]).toBe("1");
});

test("a short file in the code page of the visitor's language is read in it", async ({ lab, page }) => {
  await lab.open("lang=zh&methods=", "data");
  const header = Buffer.from("ceefc1f72cb7a2c6b12cc6c6cbf00a", "hex");
  const rows = Array.from({ length: 20 }, (_, row) => `${row % 2},${(row >> 1) % 2},${(7 * row) % 11}.5\n`);
  await page.locator("input[type=file]").first().setInputFiles({ name: "gbk.csv", mimeType: "text/csv", buffer: Buffer.concat([header, Buffer.from(rows.join(""))]) });
  await expect(page.locator("main")).toContainText("标签：“物流”、“发票”");
});
