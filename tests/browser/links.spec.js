import { expect, test } from "./lab.js";

test("reload, Back, Forward and a pasted link restore controls and results", async ({ lab, page }) => {
  await lab.open();
  const first = await lab.results();
  await lab.slide("Rotation angle", 120);
  const second = await lab.results();
  await lab.choose("Method", "pcc");
  await lab.click("Settings");
  await lab.click("New sample");
  const [query, last] = [await lab.query(), await lab.results()];
  expect(query).toMatch(/^angle=120&method=pcc&seed=\d+$/);
  expect(last).not.toEqual(second);

  const expectState = async (angle, method, results) => {
    await expect(lab.slider("Rotation angle")).toHaveValue(angle);
    await expect(lab.select("Method")).toHaveValue(method);
    await lab.settled();
    expect(await lab.results()).toEqual(results);
  };
  await page.reload();
  await expectState("120", "pcc", last);
  await page.goBack();
  await page.goBack();
  await expectState("120", "lp-softmax", second);
  await page.goBack();
  await expectState("60", "lp-softmax", first);
  await page.goForward();
  await expectState("120", "lp-softmax", second);
  await lab.paste(query);
  await expectState("120", "pcc", last);
});

test("a slider that comes back asks the workers nothing, and shows what it showed before", async ({ lab, page }) => {
  await lab.open();
  await lab.slide("Rotation angle", 100);
  const before = [await lab.results(), (await lab.pictures()).slice(0, 2)];
  for (const angle of [20, 40]) await lab.slide("Rotation angle", angle);
  await page.evaluate(() => (Worker.prototype.postMessage = () => {}));
  await lab.slide("Rotation angle", 100);
  expect([await lab.results(), (await lab.pictures()).slice(0, 2)]).toEqual(before);
});

test("a drag is one step of history, in few writes, and ends on its last value", async ({ lab, page }) => {
  await lab.open();
  const entries = await page.evaluate(() => {
    const replace = history.replaceState;
    window.writes = 0;
    history.replaceState = (...parts) => replace.apply(history, parts) ?? (window.writes += 1);
    return history.length;
  });
  const box = await lab.slider("Rotation angle").boundingBox();
  await page.mouse.move(box.x, box.y + 5);
  await page.mouse.down();
  await page.mouse.move(box.x + box.width, box.y + 5, { steps: 120 });
  await page.mouse.up();
  await lab.settled();
  expect(await lab.query()).toBe("angle=180");
  expect(await page.evaluate(() => history.length)).toBe(entries + 1);
  expect(await page.evaluate(() => window.writes)).toBeLessThan(90);

  const dragged = await lab.results();
  await lab.open("angle=180");
  expect(dragged).toEqual(await lab.results());
});

test("junk in a link gets a notice that names the key, as text", async ({ lab, page }) => {
  const keys = (
    "angle coupling noise labels train method versus methods target base ridge shape domain seed " +
    "stack_features stack_hard order beam chains k subsets view label regret probe pins also"
  ).split(" ");
  await lab.open();
  const defaults = await lab.results();
  await lab.open(keys.map((key) => `${key}=<img src=x>%ff`).join("&") + "&unknown=1");
  for (const key of keys) await expect(page.getByRole("status")).toContainText(` ${key}=“<img src=x>`);
  await expect(page.getByRole("status")).not.toContainText("unknown");
  await expect(page.locator("img")).toHaveCount(0);
  expect(await lab.results()).toEqual(defaults);

  await lab.paste("angle=1e999&noise=-1&labels=0&train=NaN&coupling=7&ridge=0");
  await expect(page.getByRole("status")).toContainText("Using 180");
  await expect(lab.slider("Noise coupling")).toHaveValue("1");
  await lab.settled();
  expect(Object.values(await lab.results()).flat().every(Number.isFinite)).toBe(true);
});

test("an unknown page opens the playground and says so", async ({ lab, page }) => {
  await page.goto(`${lab.url}#/nowhere`);
  await expect(page.getByRole("status").first()).toContainText("no page “nowhere”");
  await expect(lab.row("br")).toContainText("0.");
});

for (const [from, to] of [["", "base=knn&methods="], ["method=boostexter&methods=", "method=br"], ["method=boostexter&shape=xor", "base=rules&train=50"]]) {
  test(`a link with other options opens from one that is open: ${from} to ${to}`, async ({ lab }) => {
    await lab.open(to);
    const wanted = await lab.results();
    await lab.open(from);
    await lab.paste(to);
    await lab.settled();
    expect(await lab.results()).toEqual(wanted);
  });
}
