import { expect, runExample, test } from "./lab.js";
import { watchCanvases } from "./legibility.js";

const numbers = async (cells) => (await cells.allTextContents()).map(parseFloat);

test("the first view shows the losses disagreeing, and asks no other host", async ({ lab, page }) => {
  const requests = [];
  page.on("request", (request) => requests.push(request.url()));
  await lab.open();
  const results = await lab.results();
  expect(Object.keys(results).join()).toBe("br,sbr,cc,pcc,ecc,rakel,lp,lp-softmax,bayes-hamming,bayes-subset");
  expect([results["bayes-hamming"], results["bayes-subset"]]).toEqual([[0.3, 0.9], [0.433, 0.7]]);
  await expect(lab.row("bayes-subset")).toContainText("0.433 +0.133");
  await expect(lab.table("Results").getByRole("columnheader")).toHaveText(["Method", "Hamming", "Subset 0/1"]);
  await expect(lab.verdict()).toContainText("It depends on how you count.");
  const shown = ["lp-softmax", "br"].flatMap((id) => results[id].map((loss) => new RegExp(`^${Math.round(100 * loss)}%`)));
  await expect(page.locator(".losses .value")).toHaveText(shown);
  await expect(page.locator(".losses .best .name")).toHaveText(["Answers wrong", "Tags wrong"]);
  expect(requests.filter((url) => !url.startsWith(lab.url) && !url.startsWith("blob:"))).toEqual([]);
});

for (const [name, change, changed] of [
  ["the angle", (lab) => lab.slide("Rotation angle", 150), [true, true, true]],
  ["the coupling", (lab) => lab.slide("Noise coupling", 0.8), [true, true, true]],
  ["the method", (lab) => lab.choose("Method", "cc"), [true, false, true]],
]) {
  test(`changing ${name} redraws maps, tables and front`, async ({ lab }) => {
    await lab.openAll("methods=lp");
    const tables = () => Promise.all(["Results", "Label sets at the probe"].map((name) => lab.table(name).innerText()));
    const [pictures, texts] = [await lab.pictures(), await tables()];
    await change(lab);
    expect((await lab.pictures()).map((picture, index) => picture !== pictures[index])).toEqual(changed);
    expect((await tables()).map((text, index) => text !== texts[index])).toEqual([true, true]);
  });
}

test("Example 3 reads as in the paper", async ({ lab, page }) => {
  await lab.openAll();
  const truth = lab.table("Truth at the probe");
  for (const [scene, cells, finding] of [
    ["Example 3: independent noise", [0.01, 0.09, 0.09, 0.81], "Conditionally independent"],
    ["Example 3: equal noise", [0.1, 0, 0, 0.9], "Conditionally dependent"],
  ]) {
    await lab.click(scene);
    expect(await numbers(truth.locator("[data-set]"))).toEqual(cells);
    expect(await numbers(truth.locator(".margin"))).toEqual([0.1, 0.9, 0.1, 0.9, 1]);
    await expect(page.getByText(finding)).toBeVisible();
    if (cells[1] > 0) await expect(page.getByText("is best on both counts at every coupling")).toBeVisible();
  }
  await expect(page.getByText("Marginally dependent")).toBeVisible();
  await lab.slide("Rotation angle", 90);
  expect(await numbers(lab.table("Label sets over the plane").locator("[data-set]"))).toEqual([0.25, 0.25, 0.25, 0.25]);
  await expect(page.getByText("Marginally independent")).toBeVisible();
});

for (const query of [
  "seed=1",
  // The default view's results come from the build, so this is the one that workers compute.
  "probe=0,0.5",
  "angle=133&coupling=0.4&noise=0.15&labels=6&train=77&ridge=cv&domain=square&seed=987654321&target=hamming",
  "shape=xor&labels=14&train=60&coupling=-0.3&order=random&ridge=0.01&k=4",
]) {
  test(`the browser and native code agree on ${query}`, async ({ lab }) => {
    await lab.open(query);
    const native = runExample("results", `#/playground?${query}`).trim().split("\n").slice(1);
    expect(native).toHaveLength(8);
    for (const [method, ...losses] of native.map((line) => line.split(","))) {
      const values = await lab.row(method).locator("data").evaluateAll((cells) => cells.map((cell) => Number(cell.value)));
      expect(values, method).toEqual(losses.map(Number));
    }
  });
}

test("each scene is one click and a picture of its own", async ({ lab, page }) => {
  await lab.open("angle=1");
  await lab.click("Settings");
  const pictures = new Set();
  for (const scene of await page.getByRole("group", { name: "Scenes" }).getByRole("button").all()) {
    await scene.click();
    await lab.settled();
    await expect(scene).toHaveAttribute("aria-pressed", "true");
    pictures.add((await lab.pictures())[0]);
  }
  expect(pictures.size).toBe(8);
});

test("each view, label and regret has its own map", async ({ lab }) => {
  await lab.openAll();
  const pictures = new Set([(await lab.pictures())[1]]);
  const steps = [
    () => lab.click("One tag"),
    () => lab.choose("Tag shown", "3"),
    () => lab.click("Regret"),
    () => lab.page.getByRole("group", { name: "Regret under" }).getByText("Subset 0/1").click().then(() => lab.settled()),
  ];
  for (const step of steps) {
    await step();
    pictures.add((await lab.pictures())[1]);
  }
  expect(pictures.size).toBe(5);
  expect(await lab.query()).toBe("view=regret&label=3&regret=subset");
});

test("the probe follows the mouse and the keys", async ({ lab, page }) => {
  await lab.openAll();
  const truth = (set) => lab.table("Label sets at the probe").locator(`[data-set="${set}"] [data-column="truth"]`);
  await expect(truth("111")).toHaveText(/0\.100\s*marginal modes/);
  await expect(truth("011")).toHaveText(/0\.300\s*joint mode \(tie\)/);

  const probe = page.getByRole("application", { name: "Probe" }).first();
  const map = await page.locator("canvas").first().boundingBox();
  await probe.hover();
  await page.mouse.down();
  await page.mouse.move(map.x + 0.25 * map.width, map.y + 0.75 * map.height, { steps: 5 });
  await page.mouse.up();
  await expect(truth("000")).toHaveText(/0\.100\s*marginal modes/);

  await lab.openAll("probe=0.02,0.5");
  await probe.press("ArrowLeft");
  await expect(truth("011")).toHaveText(/0\.100\s*marginal modes/);
  expect(await lab.query()).toBe("probe=-0.03,0.5");
});

test("many labels get the likeliest rows and the remainder", async ({ lab }) => {
  await lab.openAll("labels=9&noise=0.1&coupling=0&method=pcc&methods=");
  for (const column of ["truth", "method", "versus"]) {
    const cells = await numbers(lab.table("Label sets at the probe").locator(`tbody [data-column="${column}"]`));
    expect(cells).toHaveLength(9);
    expect(cells.reduce((sum, p) => sum + p)).toBeCloseTo(1, 2);
    if (column === "truth") expect(cells.slice(0, 2)).toEqual([0.387, 0.043]);
  }
});

test("a point on the plot selects its method", async ({ lab, page }) => {
  await watchCanvases(page);
  await lab.openAll();
  const plot = page.locator(".plot canvas");
  const [name, room] = [await plot.evaluate(({ texts }) => texts.find(({ text }) => text === "CC")), await plot.boundingBox()];
  await plot.click({ position: { x: (room.width * (name.left + name.right)) / 2, y: (room.height * (name.top + name.bottom)) / 2 } });
  await lab.settled();
  await expect(lab.select("Method")).toHaveValue("cc");

  // The centre of the pixels that have RAKEL's colour.
  const colour = await lab.row("rakel").locator(".swatch").evaluate((swatch) => getComputedStyle(swatch).color);
  const position = await plot.evaluate((canvas, colour) => {
    const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    const pixels = [...Array(data.length / 4).keys()].filter((at) => `rgb(${data.slice(4 * at, 4 * at + 3).join(", ")})` === colour);
    const mean = (part) => pixels.reduce((sum, at) => sum + part(at), 0) / pixels.length;
    return { x: mean((at) => at % canvas.width), y: mean((at) => at / canvas.width) };
  }, colour);
  await plot.click({ position });
  await expect(lab.select("Method")).toHaveValue("rakel");
});

test("a pinned run stays through changes and a reload, until it is removed", async ({ lab, page }) => {
  await lab.openAll("angle=30");
  const pinned = (await lab.results())["lp-softmax"];
  await lab.click("Pin run");
  await lab.slide("Noise coupling", 1);
  await page.reload();
  await lab.settled();
  const pin = lab.table("Results").locator('[data-pin="A"] td');
  expect(await numbers(pin)).toEqual(pinned);
  expect((await lab.results())["lp-softmax"]).not.toEqual(pinned);

  const withPin = (await lab.pictures())[2];
  await lab.click("Remove pin A");
  await expect(pin).toHaveCount(0);
  await expect(page.getByRole("group", { name: "All results" })).toBeFocused();
  expect((await lab.pictures())[2]).not.toBe(withPin);
});

test("a run is pinned only once, whatever else differs in its link", async ({ lab }) => {
  await lab.openAll("pins=angle:30,angle:30;versus:cc;k:2&angle=30&view=label&names=a,b");
  await expect(lab.table("Results").locator("[data-pin]")).toHaveCount(1);
  await lab.button("Pinned").press("Enter");
  await lab.settled();
  await expect(lab.table("Results").locator("[data-pin]")).toHaveCount(1);
});

test("an approximate third loss is marked, and gives no verdict", async ({ lab }) => {
  await lab.open("labels=13&method=cc&also=rank&methods=");
  await expect(lab.row("cc").locator("td").last()).toContainText("≈");
  await expect(lab.row("br")).not.toContainText("≈");
  await expect(lab.verdict()).toContainText("It is unclear for rank loss");
});

test("the further settings reach their methods", async ({ lab, page }) => {
  await lab.open();
  await lab.click("Settings");
  const before = await lab.results();
  await lab.choose("Target loss", "hamming");
  await lab.choose("RAKEL group size", "3");
  await page.getByRole("checkbox", { name: "Stacking" }).uncheck();
  await lab.settled();
  const after = await lab.results();
  expect(after["lp-softmax"][0]).toBeLessThan(before["lp-softmax"][0]);
  expect([after.rakel, after.br, after.sbr]).toEqual([before.lp, before.br, undefined]);
});

for (const [target, name] of [["f1", "F1"], ["jaccard", "Jaccard"]]) {
  test(`aiming at ${name} adds its column, and lowers that loss`, async ({ lab }) => {
    await lab.open(`also=${target}`);
    const before = await lab.results();
    await lab.open(`target=${target}`);
    await expect(lab.table("Results").getByRole("columnheader")).toHaveText(["Method", "Hamming", "Subset 0/1", name]);
    const after = await lab.results();
    for (const id of ["pcc", "lp-softmax"]) expect(after[id][2]).toBeLessThan(before[id][2]);
    expect(after.br).toEqual(before.br);
    await expect(lab.verdict()).toContainText(`Label powerset (softmax) wins on ${name} loss`);
  });
}

test("terms explain themselves by hover and by keyboard", async ({ lab, page }) => {
  await lab.open();
  await lab.button("Tags wrong").first().hover();
  await expect(page.getByRole("tooltip")).toContainText("share of labels that are wrong");
  await page.mouse.move(0, 0);
  await lab.button("Sweep the noise coupling").press("Shift+Tab");
  await expect(page.getByRole("tooltip")).toContainText("conditional dependence");
  await page.keyboard.press("Escape");
  await expect(page.getByRole("tooltip")).toHaveCount(0);
  await expect(lab.button("Explain: Noise coupling")).toBeFocused();
});

test("a method is not compared with itself under a third loss", async ({ lab }) => {
  await lab.open("method=br&versus=br&also=f1");
  await expect(lab.verdict()).toContainText("Both maps show the same method.");
});

test("a slider's result waits until the one before it has been painted", async ({ lab, page }) => {
  await lab.open("angle=20");
  const last = await lab.pictures();
  await lab.open();
  const first = await lab.pictures();
  const resumeFrames = await page.evaluateHandle(() => {
    const [request, held] = [requestAnimationFrame, []];
    window.requestAnimationFrame = (callback) => held.push(callback);
    return () => {
      window.requestAnimationFrame = request;
      held.forEach((callback) => request(callback));
    };
  });
  await lab.slider("Rotation angle").fill("10");
  await expect.poll(async () => (await lab.pictures()).every((picture, index) => picture !== first[index])).toBe(true);
  const unpainted = await lab.pictures();
  await lab.slider("Rotation angle").fill("20");
  await page.waitForTimeout(1000);
  expect(await lab.pictures()).toEqual(unpainted);

  await resumeFrames.evaluate((resume) => resume());
  await lab.settled();
  expect(await lab.pictures()).toEqual(last);
  expect(last).not.toEqual(unpainted);
});

test("regions and points glide from one state to the next, unless motion is reduced", async ({ lab, page }) => {
  const picturesOnTheWay = async () => {
    await lab.open("angle=20");
    const seen = await page.evaluateHandle(() => {
      const pictures = [...document.querySelectorAll("canvas")].map((canvas) => [canvas, new Set()]);
      // Slow motion, so that a busy machine draws as many frames as an idle one.
      const now = performance.now.bind(performance);
      performance.now = () => now() / 8;
      const look = () => pictures.forEach(([canvas, seen]) => seen.add(canvas.toDataURL())) ?? requestAnimationFrame(look);
      look();
      return pictures;
    });
    await lab.paste("angle=150&coupling=0");
    await lab.settled();
    return [await seen.evaluate((pictures) => pictures.map(([, seen]) => seen.size)), await lab.pictures()];
  };
  const [jumps, last] = await picturesOnTheWay();
  await page.emulateMedia({ reducedMotion: "no-preference" });
  const [glides, lastAfterGliding] = await picturesOnTheWay();
  expect(jumps.slice(0, 2)).toEqual([2, 2]);
  expect(Math.min(...glides)).toBeGreaterThan(4);
  expect(lastAfterGliding).toEqual(last);
});
