// Many answers for one item: the surveys, a class, and files of samples.

import { drop, file, give } from "./data-page.js";
import { SHARED, expect, needShared, test } from "./lab.js";

const counted = (lab) => lab.page.locator("[data-card=answers] [data-bar]").evaluateAll((bars) => Object.fromEntries(bars.map((bar) => [bar.dataset.bar, parseInt(bar.querySelector(".value").textContent)])));

test("a survey has its real people and its credit, on the page and in the game", async ({ lab, page }) => {
  await lab.open("survey=films-women", "losses");
  await expect(lab.verdict()).toContainText(/Of 549 women, 184 said.*which 15 said/);
  await expect(page.locator(".credit")).toContainText("FiveThirtyEight");
  await lab.select("Example").selectOption({ label: "Thanksgiving pies" });
  await expect(lab.verdict()).toContainText("Both counts choose the same one");
  await expect.poll(lab.query).toBe("survey=pies");
  await page.getByRole("link", { name: "Play it as a game" }).click();
  await lab.click("Answer “no tags”");
  await expect(page.locator(".game")).toContainText("217, the best");
});

for (const size of [[1366, 768], [390, 844]]) {
  test(`at ${size[0]} px, the buttons of a tally stay in place, and the link holds the counts`, async ({ lab, page }) => {
    await page.setViewportSize({ width: size[0], height: size[1] });
    await lab.open("", "losses");
    await lab.unfold("What does your own class say?");
    await lab.click("Which of these are sandwiches?");
    const place = () => page.locator(".tally").evaluate((tally) => Math.round(tally.getBoundingClientRect().top + scrollY));
    const before = await place();
    for (const answer of ["burger", "burger", "hot dog + burger"]) await lab.click(`One more for ${answer}`);
    await page.getByLabel("Hands for no tags").fill("7");
    await page.keyboard.press("Enter");
    await expect.poll(() => counted(lab)).toEqual({ "000": 7, "001": 2, 101: 1 });
    expect(await place()).toBe(before);
    await expect.poll(lab.query).toContain("p=000:7,001:2,101:1");
    await page.reload();
    await expect(page.locator(".counts")).toContainText("Of 10 people, 7 said");
  });
}

test("a form's export that is dropped on the page gives its counts, and nothing else reaches the link", async ({ lab, page }) => {
  const ticks = ["Tea, with milk", "Tea, with milk, <b>Coffee</b>", "<b>Coffee</b>", "Tea, with milk"];
  await lab.open("", "losses");
  await drop(lab, page.locator("main"), "notes.csv", "Name,Age\nAna,20\nBo,21\n");
  await expect(page.getByRole("alert")).toContainText("no column holds the ticks");
  await drop(lab, page.locator("main"), "form.csv", ["Email,What do you drink?", ...ticks.map((cell, person) => `p${person}@example.org,"${cell}"`)].join("\n"));
  await expect.poll(() => counted(lab)).toEqual({ 10: 2, 11: 1, "01": 1 });
  await expect(page.locator("[data-card=tags]")).toContainText("<b>Coffee</b>");
  expect(await lab.query()).not.toContain("example");
});

test("samples in place of scores are judged by each vote", async ({ lab, page }) => {
  needShared();
  await lab.open("measure=subset", "decisions");
  await give(lab, `${SHARED}/files/traps/truth.csv`, "True labels");
  await give(lab, `${SHARED}/files/traps/samples-long.csv`, "Scores");
  await expect(lab.verdict()).toContainText("use the vote by whole answer");
  await expect(page.locator('[data-rule="vote-by-tag"] td').first()).toContainText("0.1556");
  await expect(page.locator('[data-rule="vote-by-set"] td').nth(1)).toContainText("0.3889");
  await expect(page.getByRole("img", { name: /The loss by the number of answers/ })).toBeVisible();
});

test("without true labels it lists where the votes differ, and hands out the labels of either", async ({ lab }) => {
  const samples = [["boat"], ["sun"], ["boat"], ["sun", "tree"], ["sun", "=dog"]];
  await lab.open("measure=hamming", "decisions");
  await give(lab, file("samples.jsonl", [{ id: "a", samples }, { id: "b", samples: [["tree"], ["tree"]] }].map((item) => JSON.stringify(item)).join("\n")), "Scores");
  await expect(lab.table("Items on which the votes differ").locator("tbody tr")).toHaveText([/^asun \(1 of 5\)boat \(2 of 5\)/]);
  expect(await lab.download("Download labels")).toBe("row,identifier,boat,sun,tree,'=dog\n1,a,0,1,0,0\n2,b,0,0,1,0\n");
  await lab.choose("Vote to take home", "vote-by-set");
  expect(await lab.download("Download labels")).toContain("1,a,1,0,0,0");
});
