import { readFileSync } from "node:fs";
import { file, give, pets, predictions, summary } from "./data-page.js";
import { SHARED, expect, needBanking, needShared, test } from "./lab.js";

test.beforeEach(() => needBanking());

const box = (lab) => lab.page.getByRole("textbox", { name: "Your message" });
const intents = (lab, id) => lab.table("Intents").locator(`[data-method="${id}"] td`);

async function type(lab, text) {
  await box(lab).fill(text);
  await lab.settled();
}

const WORDS = { cat: "purrs softly", dog: "barks loudly" };
const PETS = ["id,note,tags", ...Array.from({ length: 90 }, (_, row) => {
  const tags = [["cat"], ["dog"], ["cat", "dog"]][row % 3];
  return `r${row},pet number${row} <b>${tags.map((tag) => WORDS[tag]).join(" and ")}</b>,${tags.join(";")}`;
})].join("\n");

test("it opens trained, with every method's intents, losses and the share of new sets", async ({ lab, page }) => {
  await lab.openAll("", "text");
  await expect(box(lab)).not.toHaveValue("");
  await expect(intents(lab, "br")).toContainText("lost_stolen");
  expect(Object.keys(await lab.results())).toEqual(["br", "sbr", "cc", "pcc", "lp-softmax"]);
  await expect(page.locator(".on-test")).toContainText("29% of the test messages have a new set");
  await expect(lab.row("lp-softmax").locator("td").last()).toHaveText(/^0 of/);
  await expect(lab.table("Dependent intents")).toBeVisible();
});

test("both pages give scikit-learn's losses for the banking messages", async ({ lab }) => {
  needShared();
  const reference = readFileSync(`${SHARED}/reference/banking.csv`, "utf8");
  for (const [path, query, rule] of [["text", "", "half"], ["text", "rule=expected-f1&", "expected-f1"], ["data", "set=banking&", "half"]]) {
    await lab.open(`${query}methods=br&ridge=0.5&show=results`, path);
    const expected = ["hamming", "subset"].map((loss) => Number(reference.split(`0.5,${rule},${loss},`)[1].split("\n")[0]));
    expect((await lab.results()).br.slice(0, 2)).toEqual(expected.map((loss) => expect.closeTo(loss, 3)));
  }
});

test("typing is followed and explained, and enters a link only through Share", async ({ lab, page }) => {
  await lab.open("methods=br,pcc&hide=dependence", "text");
  const [link, requests] = [page.url(), []];
  page.on("request", (request) => requests.push(request.url()));
  await box(lab).clear();
  await box(lab).pressSequentially("my pin zzyzx <i>");
  await lab.settled();
  await expect(intents(lab, "pcc")).toHaveText(/^pin/);
  await expect(page.locator(".as-read .unknown")).toHaveText(["zzyzx"]);
  await page.locator(".chances").getByRole("button", { name: /^pin/ }).click();
  await expect(page.getByRole("region", { name: "Words for and against" }).locator(".for").first()).toHaveText(/^pin \+/);
  await page.waitForTimeout(600);
  expect([page.url(), requests, await page.evaluate(() => JSON.stringify([localStorage, sessionStorage]).includes("zzyzx"))]).toEqual([link, [], false]);

  await lab.follow("#/glossary");
  await page.goBack();
  await expect(box(lab)).toHaveValue("my pin zzyzx <i>");
  await lab.click("Share");
  await page.getByRole("dialog").getByRole("checkbox", { name: /message/ }).check();
  const shared = await page.getByRole("dialog").getByRole("textbox").first().inputValue();
  await page.goto("about:blank");
  await page.goto(shared);
  await expect(box(lab)).toHaveValue("my pin zzyzx <i>");

  await type(lab, "my own words");
  await lab.follow("#/lessons/real-text");
  await expect(box(lab)).toHaveValue(/lost my card/);
  await type(lab, "x".repeat(20001));
  await expect(page.getByRole("alert")).toHaveText("This has 20,001 characters, and the limit is 20,000.");
});

test("it offers messages on which the two answers differ, and filters disagreements by intent", async ({ lab, page }) => {
  await lab.openAll("methods=br,pcc&hide=dependence", "text");
  for (const button of ["Show one where they differ", "Show the next"]) {
    await lab.click(button);
    await expect(page.locator(".sets-verdict")).toContainText("They differ.");
  }
  await lab.choose("Intent", { label: "pin" });
  const disputes = page.locator("[data-card=disagreements]").getByRole("listitem");
  expect(await disputes.count()).toBeGreaterThan(0);
  for (const dispute of await disputes.all()) await expect(dispute.locator("dl bdi", { hasText: /^pin$/ }).first()).toBeVisible();
  await disputes.first().getByRole("button").click();
  await expect(box(lab)).toHaveValue(await disputes.first().locator("q").textContent());
});

test("a visitor's file drives the page, and is predicted on the Data page", async ({ lab, page }) => {
  await lab.open("methods=br,pcc&hide=dependence", "text");
  await give(lab, file("pets.csv", PETS));
  await expect(box(lab)).toHaveValue(/<b>/);
  await type(lab, "it barks");
  await expect(intents(lab, "br")).toHaveText(/^dog \S+\s*$/);
  await expect(page.locator("main q b")).toHaveCount(0);

  await lab.follow("#/data?methods=br");
  await lab.settled();
  expect((await summary(lab)).Features).toBe("2, of which 1 left out");
  await give(lab, file("new.csv", "id,note\n007,it purrs softly\n"), "Rows to predict");
  expect(await predictions(lab)).toContain("new.csv,2,007,1,0");
});

test("a file with no text says so, and a file of messages takes its place", async ({ lab, page }) => {
  await lab.open("methods=br&hide=dependence", "text");
  await give(lab, file("sizes.csv", pets()));
  await expect(page.getByRole("alert")).toContainText("cannot be used here");
  await give(lab, file("pets.csv", PETS), "A file of messages");
  await expect(box(lab)).toHaveValue(/<b>/);
  await expect(page.locator("main")).not.toContainText("sizes.csv");
});
