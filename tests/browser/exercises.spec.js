import { expect, test } from "./lab.js";

test("a student's sheet, the key and the page agree, Check names a slip and leads to the live tool, and a reload loses nothing", async ({ lab, page }) => {
  await lab.open("", "exercises/class");
  await page.getByLabel("Class list").fill("<b>s1</b>\r\n\r\ns2\r\nS2");
  await expect(page.getByText(/Lines 3 and 4 are both/)).toBeVisible();
  await page.getByLabel("Class list").fill("<b>s1</b>\ns2");
  const key = (await lab.download("Key as CSV")).split("\n").filter((line) => line.startsWith("s2,minimisers,"));
  const names = await page.evaluate((bank) => [...new DOMParser().parseFromString(bank, "text/xml").querySelectorAll("name")].length, await lab.download("Moodle question bank"));
  expect(names).toBe(2 * 10);
  await lab.click("Sheets to print");
  await expect(page.locator(".sheet h2")).toHaveText(["<b>s1</b>", "s2"]);
  const onPaper = await page.locator(".sheet").last().locator(".givens").first().textContent();
  await page.reload();
  await expect(page.locator(".sheet")).toHaveCount(2);
  await page.goBack();
  await expect(page.getByLabel("Class list")).toHaveValue("<b>s1</b>\ns2");

  await lab.follow("#/exercises/minimisers?only=minimisers,costs");
  await page.getByLabel("Your name").fill("S2");
  await page.keyboard.press("Enter");
  await expect(page.locator(".givens")).toHaveText(onPaper);
  const answers = key.map((line) => line.replaceAll(/["=]/g, "").split(",").at(-3).split(" or ")[0]);
  const [fields, marks] = [page.locator(".asked input"), page.locator(".mark")];
  for (const [index, answer] of answers.entries()) await fields.nth(index).fill(answer.replace(".", ","));
  await lab.click("Check");
  await expect(marks).toHaveText(answers.map(() => "✓ Right."));
  await fields.last().fill(answers.at(-2));
  await lab.click("Check");
  await expect(marks.last()).toContainText(/Not yet.*(Hamming|tag by tag|mode|likeliest|commonest)/);

  await lab.click("Worked solution");
  await page.locator(".solution a").click();
  await expect(lab.table("Minimisers").getByRole("row", { name: /^Subset/ })).toContainText(answers.at(-1));
  await page.goBack();
  await page.reload();
  await expect(fields.first()).toHaveValue(answers[0].replace(".", ","));
  await expect(marks.first()).toHaveText("✓ Right.");
  expect(await page.evaluate(() => JSON.stringify(localStorage)), "names go with the tab").not.toMatch(/s2/i);

  await page.getByRole("link", { name: "Next exercise" }).click();
  await expect(page).toHaveURL(/costs\?only=minimisers,costs&student=S2$/);
  await lab.click("Share");
  await expect(page.getByRole("textbox", { name: "Link" })).toHaveValue(/costs\?only=minimisers,costs$/);
});

test("the first answer that is typed after a name is kept, and so are answers from before the name", async ({ lab, page }) => {
  await lab.open("", "exercises/minimisers");
  const first = page.locator(".asked input").first();
  await first.fill("0.3");
  await page.getByLabel("Your name").pressSequentially("Ana");
  await first.click();
  await expect(page.getByText("Your name has given you new numbers")).toBeVisible();
  await page.keyboard.type("0.55");
  await expect.poll(lab.query).toBe("student=Ana");
  await expect(first).toHaveValue("0.55");
  await page.getByLabel("Your name").fill("");
  await page.keyboard.press("Enter");
  await expect(first).toHaveValue("0.3");
});
