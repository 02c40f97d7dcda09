import { deflateSync } from "node:zlib";
import { Lab, expect, test } from "./lab.js";

const LESSON = `# درس واحد

> الخسارة تختار الفائز.

## الخطوة الأولى

هذا نص <img src="http://127.0.0.1:1/a.png" onerror="window.ran = 1"> و [رابط](javascript:window.ran=1) و ![صورة](http://127.0.0.1:1/b.png).

<script>window.ran = 1</script>

## Second

Is $y_1$ enough for [Hamming loss]?

- [x] Yes
- [ ] No

#/losses?p=00:1,11:3&show=minimisers

Because of the marginals.
`;

const editor = (page) => page.getByRole("textbox", { name: "The lesson in Markdown" });
const panel = (page) => page.getByRole("region", { name: "Lesson", exact: true });
const file = (name, buffer) => ({ name, mimeType: "text/markdown", buffer });
const packed = (text) => `1${deflateSync(text).toString("base64url")}`;

test("a lesson is written, survives a reload, and opens from its link in a fresh profile, as text", async ({ lab, page, browser }) => {
  await lab.open("", "write");
  await editor(page).fill(LESSON);
  const mistakes = page.getByRole("list", { name: "Mistakes" });
  await expect(mistakes).toContainText(/Line 5: the first step needs a link.*Line 7: HTML.*Line 7: a link must.*Line 9: HTML/);
  await mistakes.getByRole("button", { name: /^Line 5/ }).click();
  await lab.unfold("Cards and controls");
  await page.getByRole("checkbox", { name: "Rotation angle" }).check();
  await lab.slide("Rotation angle", 30);
  await lab.click("Insert the current view");
  await expect(editor(page)).toHaveValue(/الأولى\n\n#\/playground\?angle=30&show=maps,pareto,angle\n/);
  const written = await editor(page).inputValue();
  await page.reload();
  await expect(editor(page)).toHaveValue(written);
  expect(await lab.download("Save file")).toBe(written);
  await lab.click("Share link");
  const link = await page.getByRole("textbox", { name: "Link" }).inputValue();

  const profile = await browser.newContext({ serviceWorkers: "block" });
  const [reader, outside] = [new Lab(await profile.newPage(), lab.url), []];
  profile.on("request", (request) => new URL(request.url()).origin === new URL(lab.url).origin || outside.push(request.url()));
  await reader.page.goto(link);
  await expect(panel(reader.page)).toContainText(/not by Multi-Label Lab.*<img src=.*\[رابط\]\(javascript:.*<script>window.ran/s);
  await expect(panel(reader.page).locator(".step :is(a, img, script)")).toHaveCount(0);
  await expect(panel(reader.page).locator(".step")).toHaveCSS("direction", "rtl");
  await expect(reader.slider("Rotation angle")).toHaveValue("30");
  for (const name of ["Next", "Yes"]) await reader.click(name);
  await expect(panel(reader.page)).toContainText("You were right");
  await expect(reader.table("Minimisers")).toContainText("0.250");
  expect([await reader.page.evaluate(() => window.ran), outside, reader.errors]).toEqual([undefined, [], []]);
  await profile.close();
});

test("a copy of ours starts a draft, and the one before is kept", async ({ lab, page }) => {
  await lab.open("", "write");
  await editor(page).fill("# Mine\n");
  await lab.follow("#/lessons/xor");
  await page.getByRole("link", { name: "Edit a copy" }).click();
  await expect(editor(page)).toHaveValue(/## .*#\/playground/s);
  await expect(page.getByText("No mistakes.")).toBeVisible();
  await expect(page).toHaveURL(/#\/write$/);
  for (const name of ["Drafts", "Open Mine"]) await lab.click(name);
  await expect(editor(page)).toHaveValue("# Mine\n");
});

test("drafts of the first format open, one that is pasted over stays with its date, and Delete can be taken back", async ({ lab, page }) => {
  await lab.open("", "glossary");
  await page.evaluate(() => localStorage.setItem("multi-label-lab.drafts-1", "# Week 2\n\nTwo\0# Week 1\n\nOne"));
  await lab.follow("#/write");
  await expect(editor(page)).toHaveValue("# Week 2\n\nTwo");
  await editor(page).fill("# Week 3\n\nSix");
  await lab.click("Drafts");
  const rows = page.getByRole("dialog").getByRole("listitem");
  await expect(rows).toHaveText([/^Week 3.*\d{4}.*Open now/, /^Week 2No date/, /^Week 1No date/]);
  for (const name of ["Delete Week 3", "Delete Week 1", "Restore Week 1"]) await lab.click(name);
  await page.reload();
  await lab.click("Drafts");
  await expect(rows).toHaveText([/^Week 1.*Open now/, /^Week 2/]);
});

test("with a full store a draft outlasts the page and a reload, and the browser asks before the tab goes", async ({ lab, page }) => {
  await lab.open("", "write");
  await page.evaluate(() => {
    for (let size = 2 ** 23; size >= 1; size /= 2) {
      try {
        localStorage.setItem(`filler ${size}`, "x".repeat(size));
      } catch {
        // A smaller one may fit.
      }
    }
  });
  await editor(page).click();
  await editor(page).fill(LESSON);
  await expect(page.getByRole("alert")).toContainText("only this tab has your draft");
  await lab.follow("#/glossary");
  const question = page.waitForEvent("dialog").then((dialog) => dialog.accept().then(() => dialog.type()));
  await page.reload();
  expect(await question).toBe("beforeunload");
  await lab.follow("#/write");
  await expect(editor(page)).toHaveValue(LESSON);
});

test("a file opens however Windows saved it, or from beside the site, and only then is the parser fetched", async ({ lab, page }) => {
  const fetched = [];
  page.on("request", (request) => fetched.push(request.url().slice(lab.url.length)));
  await lab.open("", "lessons/xor");
  const parser = (await page.locator("meta[name=read_lesson]").getAttribute("content")).split(" ");
  expect(parser.filter((name) => !fetched.includes(name))).not.toEqual([]);
  for (const encoding of ["utf8", "utf16le"]) {
    await lab.follow("#/lessons");
    await page.getByLabel("Open a lesson's file").setInputFiles(file("a.md", Buffer.from(`\ufeff${LESSON.replaceAll("\n", "\r\n")}`, encoding)));
    await expect(page).toHaveTitle(/^درس واحد/);
  }
  await page.route("**/course/week%201.md", (route) => route.fulfill({ body: LESSON }));
  await lab.follow("#/lessons/own?file=course/week+1.md&step=2");
  await expect(panel(page).getByRole("heading", { name: "Second" })).toBeVisible();
});

test("an oversized lesson is refused before it is read, and so is a file elsewhere", async ({ lab, page }) => {
  await lab.open("", "lessons");
  await page.getByLabel("Open a lesson's file").setInputFiles(file("big.md", Buffer.alloc(20e6, "a")));
  await expect(page.getByRole("alert")).toContainText("big.md could not be opened: it is longer than the limit of 50 kB");
  for (const [query, cause] of [
    [`lesson=${packed(LESSON + " ".repeat(50e6))}`, "longer than the limit"],
    [`lesson=${packed(LESSON).slice(0, -9)}`, "cut short"],
    ["file=//127.0.0.1:1/a.md", "not a file in the lab's own folder"],
  ]) {
    await lab.follow(`#/lessons/own?${query}`);
    await expect(page.getByRole("alert")).toContainText(cause);
  }
  expect(page.workers()).toEqual([]);
});

test("a lesson's view asks no other site for a benchmark", async ({ lab, page }) => {
  const outside = [];
  page.on("request", (request) => request.url().startsWith("https:") && outside.push(request.url()));
  await page.route("**/data/scene/*", (route) => route.fulfill({ body: "" }));
  await lab.open(`lesson=${packed("# T\n\n> C\n\n## S\n\n#/data?set=scene\n")}`, "lessons/own");
  await expect(page.getByText(/wrong checksum on this site/)).toBeVisible();
  expect(outside).toEqual([]);
});
