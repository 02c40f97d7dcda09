// A site that was built without the banking messages.

import { SHARED, expect, needShared, test, withoutBanking } from "./lab.js";

test.use({ expectsErrors: true });
test.beforeEach(({ lab }) => withoutBanking(lab));

test("Text and Decisions open on the sample, and say so", async ({ lab, page }) => {
  for (const [path, query, table] of [["text", "methods=br", "Results"], ["decisions", "set=banking", "Rules"]]) {
    await lab.open(query, path);
    await expect(page.locator(".stand-in")).toContainText("our own small sample");
    await expect(page.locator("main")).toContainText("model-written and model-labelled");
    await expect(page.locator("main")).not.toContainText("PolyAI");
    const standingIn = await lab.table(table).textContent();

    await lab.open(`${query}&set=sample`, path);
    await expect(page.locator(".stand-in")).toHaveCount(0);
    expect(await lab.table(table).textContent()).toBe(standingIn);
  }
});

test("the page asks the origin, and takes only files with the right checksums", async ({ lab, page }) => {
  needShared();
  let swap = (name) => name.replace("fold3.", "fold4.");
  await page.route("**/nlupp/data/banking/*", (route) =>
    route.fulfill({ path: `${SHARED}/data/banking/origin/${swap(route.request().url().split("/").at(-1))}`, headers: { "access-control-allow-origin": "*" } }),
  );
  await lab.open("methods=br", "text");
  await expect(page.locator(".stand-in")).toBeVisible();

  swap = (name) => name;
  await lab.open("methods=br", "text");
  await expect(page.locator(".on-test")).toContainText("on 621 messages");
  await expect(page.locator("main")).toContainText("PolyAI");
});

test("the Data page says what is missing, and leads to the sample", async ({ lab, page }) => {
  await lab.open("set=banking&methods=br&ridge=1", "data");
  await page.getByRole("alert").getByRole("link", { name: "Open our own sample" }).click();
  await expect(page.locator("main")).toContainText("model-written and model-labelled");
});
