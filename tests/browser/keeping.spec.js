// A visitor's files and choices outlast a reload, and go with the tab unless they are kept on the device.

import { file, give, pets, summary } from "./data-page.js";
import { Lab, expect, test } from "./lab.js";

const isStored = (page, shelf, words = "") => page.waitForFunction(([key, words]) => sessionStorage.getItem(key)?.includes(words), [`multi-label-lab.${shelf}-1`, words]);

async function inAnotherTab(lab, page = "data") {
  const other = new Lab(await lab.page.context().newPage(), lab.url);
  await other.page.goto(`${lab.url}#/${page}`);
  await other.settled();
  return other;
}

test("files and choices outlast a reload, closing asks first, and another tab can read nothing of them", async ({ lab, page }) => {
  await lab.open("methods=br", "data");
  await give(lab, file("pets.csv", pets()));
  await lab.unfold("change the columns");
  await lab.choose("Role of cat", "Category");
  await isStored(page, "data", "Category");
  const asked = [];
  page.on("dialog", (dialog) => asked.push(dialog.type()) && dialog.accept());
  await page.reload();
  await lab.settled();
  expect([asked, (await summary(lab)).Labels]).toEqual([["beforeunload"], "1"]);

  const other = await inAnotherTab(lab);
  await expect(other.verdict()).toContainText("Open a file to find out");
  const left = await other.page.evaluate(async () => {
    const result = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await result(indexedDB.open("multi-label-lab.files-1"));
    return Promise.all((await result(database.transaction("files").objectStore("files").getAll())).map((blob) => blob.text()));
  });
  expect([left.length, /pet\d/.test(left[0]), await other.page.evaluate(() => JSON.stringify(localStorage).includes("pets"))]).toEqual([1, false, false]);
});

test("files that are kept on the device open in a new tab, behind an example too, until they are removed", async ({ lab, page }) => {
  await lab.open("methods=br", "data");
  await give(lab, file("pets.csv", pets()));
  await page.getByLabel("Keep these files on this device").check();
  await page.waitForFunction(() => localStorage.getItem("multi-label-lab.data-1"));
  const other = await inAnotherTab(lab, "data?set=example&methods=br");
  await other.click("Back to your files");
  await expect(other.table("Label frequencies")).toContainText("dog");
  await other.click("Remove pets.csv");
  await expect((await inAnotherTab(lab)).verdict()).toContainText("Open a file to find out");
});

test("scores and their true labels outlast a reload", async ({ lab, page }) => {
  await lab.open("", "decisions");
  await give(lab, file("truth.csv", "id,tags\na,sea\nb,sun\nc,sea;sun\nd,\ne,sun\nf,sea\n"), "True labels");
  await give(lab, file("scores.csv", "id,sun,sea\nf,0.1,0.4\ne,0.8,0.3\nd,0.2,0.1\nc,0.45,0.9\nb,0.7,0.2\na,0.6,0.7\n"), "Scores");
  await isStored(page, "scores", "scores.csv");
  await page.reload();
  await lab.settled();
  await expect(page.locator(".open-file bdi")).toHaveText(["truth.csv", "scores.csv"]);
  await expect(page.locator('[data-rule="half"] td').first()).toContainText("0.250");
});
