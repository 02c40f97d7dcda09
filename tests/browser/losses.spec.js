import { expect, test } from "./lab.js";

const open = (lab, query = "") => lab.openAll(query, "losses");
const weight = (lab, set) => lab.page.getByRole("textbox", { name: `Weight of ${set}`, exact: true });
const weights = (lab) => lab.page.getByRole("group", { name: "Joint table" }).getByRole("textbox").evaluateAll((all) => all.map((input) => input.value));

async function expectMinimisers(lab, expected) {
  await lab.settled();
  for (const [loss, [minimiser, risk]] of Object.entries(expected)) {
    const cells = lab.table("Minimisers").locator(`[data-loss="${loss}"] td`);
    await expect(cells.first(), loss).toHaveText(minimiser);
    if (risk !== undefined) expect(parseFloat(await cells.last().textContent()), loss).toBeCloseTo(risk, 3);
  }
}

test("editing a cell changes the minimisers, and a reload finds the same table", async ({ lab, page }) => {
  await open(lab);
  await expectMinimisers(lab, { hamming: ["100", 11 / 30], subset: ["010", 3 / 5], f1: ["110", 23 / 60], jaccard: ["100 101 110", 11 / 20] });
  await weight(lab, "101").fill("30 / 2");
  await weight(lab, "000").fill("0.0");
  // 101 now has 15 of 22.
  const edited = { hamming: ["101", 15 / 66], subset: ["101", 7 / 22] };
  await expectMinimisers(lab, edited);
  await page.reload();
  await expectMinimisers(lab, edited);
  expect(await weights(lab)).toEqual(["0.0", "0", "4", "0", "3", "30 / 2", "0", "0"]);
});

test("the presets give their worked values", async ({ lab, page }) => {
  await open(lab);
  for (const [preset, minimisers, text] of [
    ["All four losses differ", { hamming: ["000", 11 / 27], subset: ["100", 2 / 3], f1: ["111", 13 / 30], jaccard: ["011", 5 / 9] }],
    ["Greedy misses the mode", { subset: ["00"] }, "The greedy path ends at sun (10), and misses the commonest answer, no tags (00)."],
    ["RAKEL with ties", { hamming: ["0001", 113 / 256], subset: ["0110", 55 / 64] }, /\(0001\) if .* first .*\(0011\) if its last/],
    ["Equal marginals A", { "normalised-rank": ["1›2›3›4 1›3›2›4"] }, "the marginals leave a tie that matters"],
    ["Equal marginals B", { "normalised-rank": ["2›1›3›4 2›3›1›4"] }],
    ["Against Proposition 1", { hamming: ["000", 1 / 4] }, /no Are the tags independent/],
    ["A mode of exactly ½", { hamming: ["000 100"], subset: ["000", 1 / 2] }, "Here their minimisers differ."],
    ["An answer that nobody gives", { hamming: ["100", 1 / 3], subset: ["000", 0.52] }],
    ["Independent labels", { hamming: ["11", 0.4], subset: ["11", 0.64] }, "Both counts choose the same one."],
  ]) {
    await lab.choose("Example", preset);
    await expectMinimisers(lab, minimisers);
    if (text) await expect(page.getByText(text)).toBeVisible();
  }
});

test("a weight may have a decimal comma, and survives the link", async ({ lab, page }) => {
  await open(lab, "p=01:2");
  await weight(lab, "10").fill("0,5");
  await expectMinimisers(lab, { subset: ["01", 0.2] });
  await page.reload();
  await expectMinimisers(lab, { subset: ["01", 0.2] });
});

test("a bad weight is explained at its cell and kept, while the last valid table stays", async ({ lab, page }) => {
  await open(lab, "p=01:2");
  for (const [text, message] of [["-1", "negative"], ["", "empty"], ["1/0", "zero"], ["<b>x", "not a number"], ["0", "At least one"]]) {
    await weight(lab, "01").fill(text);
    await expect(page.locator('.weight-row[data-set="01"]').getByRole("alert")).toContainText(message);
    await weight(lab, "01").blur();
    await expect(weight(lab, "01")).toHaveValue(text);
    await expectMinimisers(lab, { subset: ["01", 0] });
    expect(await lab.query()).toBe("p=01:2");
  }
  // The zero that was refused counts once another weight is above it.
  await weight(lab, "10").fill("1");
  await expectMinimisers(lab, { subset: ["10", 0] });
  await expect(page.getByRole("alert")).toHaveCount(0);

  await weight(lab, "11").fill("oops");
  await page.goBack();
  await expect(weight(lab, "11")).not.toHaveValue("oops");
});

test("dragging a bar sets its probability and no other weight", async ({ lab, page }) => {
  await open(lab);
  await lab.slider("Probability of 111").scrollIntoViewIfNeeded();
  const bar = await lab.slider("Probability of 111").boundingBox();
  await page.mouse.move(bar.x + 2, bar.y + 5);
  await page.mouse.down();
  await page.mouse.move(bar.x + 0.75 * bar.width, bar.y + 5, { steps: 10 });
  await page.mouse.up();
  await lab.settled();
  const after = await weights(lab);
  expect(after.slice(0, 7)).toEqual(["0", "0", "4", "0", "3", "3", "0"]);
  expect(Math.abs(after[7] / (10 + Number(after[7])) - 0.75)).toBeLessThan(0.03);
  await expectMinimisers(lab, { subset: ["111"] });
});

test("the page works by keyboard", async ({ lab, page }) => {
  await open(lab);
  await weight(lab, "000").focus();
  await page.keyboard.press("ControlOrMeta+A");
  await page.keyboard.type("25/2");
  await expectMinimisers(lab, { subset: ["000", 10 / 22.5] });
  await page.keyboard.press("Tab");
  await page.keyboard.press("Home");
  await expectMinimisers(lab, { subset: ["010", 0.6] });

  await lab.select("Prediction").press("End");
  await expect(lab.table("Risk term by term").locator("tbody tr").first()).toHaveText(/010\s*0\.400 × 2\/3\s*0\.400 × 1\s*0\.400 × 1\/2\s*0\.400 × 2\/3/);
  await lab.button("Swap sun and boat").press("Enter");
  await expect(lab.button("Swap boat and sun")).toBeFocused();
  await lab.slider("Group size k").press("End");
  await expect(page.getByText("The vote gives boat (010).")).toBeVisible();
  expect(await lab.query()).toBe("pick=111&order=213&k=3");
});

test("a click on the plot picks that prediction", async ({ lab, page }) => {
  await open(lab);
  const plot = page.getByRole("img", { name: "Risks of all predictions" });
  // 010 is the only point in its colour.
  const position = await plot.evaluate((canvas) => {
    const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    const colour = getComputedStyle(document.querySelector('[data-loss="subset"] .swatch')).color;
    const at = [...Array(data.length / 4).keys()].find((at) => `rgb(${data.slice(4 * at, 4 * at + 3).join(", ")})` === colour);
    return { x: at % canvas.width, y: at / canvas.width };
  });
  await plot.click({ position });
  await expect(lab.select("Prediction")).toHaveValue("boat (010)");
  await expect(page.getByText("0.200 ≤ 0.500 ≤ 0.600")).toBeVisible();
});

test("the worst cases follow their sliders", async ({ lab, page }) => {
  await open(lab);
  const regret = (number) => page.locator(`[data-proposition="${number}"] b`);
  await lab.slide("Worst case: margin δ", 0.01);
  await expect(regret(4)).toHaveText((0.5 - 3 * 0.01).toFixed(3));
  await lab.click("Worst case of Proposition 5");
  await lab.slide("Worst case: labels m", 8);
  await expect(regret(5)).toHaveText((6 / 10 - (0.01 * 16) / 9).toFixed(3));
  await page.getByRole("checkbox", { name: "Hide answers that nobody gives" }).check();
  expect(await weights(lab)).toHaveLength(10);
});

test("a random table can be made independent, and have labels added and removed", async ({ lab, page }) => {
  await open(lab);
  await lab.click("Add a tag");
  await lab.click("Random");
  expect(await weights(lab)).toHaveLength(16);
  await lab.click("Make independent");
  await lab.click("Remove a tag");
  expect(await weights(lab)).toHaveLength(8);
  await expect(page.getByText(/yes Are the tags independent/)).toBeVisible();
  await expect(page.getByText("So both losses have the same minimisers.")).toBeVisible();
});

test("Examples 1 and 2 each have one kind of dependence", async ({ lab, page }) => {
  await open(lab);
  const bits = page.locator(".measure b");
  await expect(bits).toHaveText(["1.000", "1.000", "0"]);
  await expect(page.getByText("conditional dependence only")).toBeVisible();
  await lab.slide("Steepness φ", 1);
  const p = 1 / (1 + Math.exp(-1));
  const differ = 2 * p * (1 - p);
  await expect(bits).toHaveText(["0", "0", (1 + differ * Math.log2(differ) + (1 - differ) * Math.log2(1 - differ)).toFixed(3)]);
  await expect(page.getByText("marginal dependence only")).toBeVisible();
  await weight(lab, "00 at input A").fill("5");
  await expect(page.getByText("both kinds")).toBeVisible();
});

test("junk in the link is named, and each tab keeps its place", async ({ lab, page }) => {
  const keys = ["p", "pick", "order", "k", "worst", "delta", "m", "a", "b", "phi"];
  await open(lab, keys.map((key) => `${key}=01:-1`).join("&"));
  for (const key of keys) await expect(page.getByRole("status")).toContainText(` ${key}=“`);
  await weight(lab, "111").fill("99");
  await lab.goTo("Playground");
  await expect(lab.row("br")).toContainText("0.");
  await lab.goTo("Learn", "Losses");
  await expect(weight(lab, "111")).toHaveValue("99");
});

const UNIFORM_8 = [...Array(256).keys()].map((set) => `${set.toString(2).padStart(8, "0")}:1`).join();

for (const [width, height] of [[360, 740], [1366, 768]]) {
  test(`extreme tables give numbers and fit ${width} px`, async ({ lab, page }) => {
    await page.setViewportSize({ width, height });
    for (const query of ["", "p=00:1&k=8&order=87&pick=111", "p=11111111:1e12,00000001:1e-200&k=4", `p=${UNIFORM_8}&k=4`]) {
      await open(lab, query);
      expect(await page.locator("main").innerText()).not.toMatch(/NaN|\binf\b|Cannot run|Computing/);
      await expect(lab.table("Minimisers").locator("[data-loss]")).toHaveCount(7);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
    }
    await expect(lab.table("Minimisers").locator('[data-loss="subset"] .set')).toHaveCount(16);
  });
}

test("the covering loss slides from Hamming loss's choice to subset 0/1 loss's", async ({ lab, page }) => {
  await open(lab, "p=000:48,110:26,101:26");
  const finding = page.locator("[data-card=covering]").locator(".finding");
  // With pairs, 110 spoils all three groups of 000: the risk is 0.52.
  for (const [size, best] of [[1, /100.*0\.333/], [3, /000.*0\.520/], [2, /000.*0\.520/]]) {
    await lab.slide("Labels in a group", size);
    await expect(finding).toContainText(best);
  }
  await open(lab);
  await expect(finding).toContainText(/010.* or .*100.*Among them are Hamming loss's choice and subset/);
});
