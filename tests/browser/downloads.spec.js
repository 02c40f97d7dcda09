import { expect, test } from "./lab.js";

/** An SVG file's texts, and how much of it differs from the PNG when both are drawn small. */
const inspect = (page, svg, png) =>
  page.evaluate(async ([svg, png]) => {
    const drawn = async (src) => {
      const image = Object.assign(new Image(), { src });
      await image.decode();
      const [large, small] = [600, 60].map((side) => new OffscreenCanvas(side, side).getContext("2d"));
      large.drawImage(image, 0, 0, 600, 600);
      Object.assign(small, { imageSmoothingQuality: "high" }).drawImage(large.canvas, 0, 0, 60, 60);
      return { side: Math.max(image.width, image.height), bytes: small.getImageData(0, 0, 60, 60).data };
    };
    const [vector, raster] = [await drawn(`data:image/svg+xml,${encodeURIComponent(svg)}`), await drawn(`data:image/png;base64,${png}`)];
    const texts = [...new DOMParser().parseFromString(svg, "image/svg+xml").querySelectorAll("text")].map((text) => text.textContent.trim());
    const share = (holds) => raster.bytes.filter(holds).length / raster.bytes.length;
    return { texts, side: raster.side, inked: share((byte) => byte < 250), differing: share((byte, index) => Math.abs(byte - vector.bytes[index]) > 48) };
  }, [svg, png]);

const offered = async (page, format) =>
  page.getByRole("dialog").getByRole("button", { name: new RegExp(` as ${format}$`) }).evaluateAll((buttons) => buttons.map((button) => button.ariaLabel.replace(/ as \w+$/, "")));

for (const [path, query, legends] of [
  ["playground", "", ["sun + tree (101)", "no tags (000)", "impossible"]],
  ["losses", "", ["boat + tree (011)", "greedy path"]],
  ["experiments/joint-mode", "labels=3,4&repetitions=2", ["Bars: three standard errors", "Bars: three standard errors", "Pareto front", "flipped by noise"]],
  ["data", "set=example&ridge=1", ["no evidence", "no evidence", "Bars: one standard error"]],
  ["text", "methods=br,pcc", ["Bars: one standard error"]],
  ["decisions", "set=banking", ["Bars: one standard error", "Recall", "Rarer half", "Micro-F1", "Calibrated"]],
]) {
  test(`every chart and table of ${path} downloads`, async ({ lab, page }) => {
    await lab.openAll(query, path);
    await lab.share("Download");
    await expect(page.getByRole("dialog")).toBeVisible();
    const [charts, tables] = [await offered(page, "SVG"), await offered(page, "CSV")];
    expect([charts.length, tables.length]).toEqual([await page.locator("canvas").count(), await page.locator("table:not(.column-grid *), [data-table]").count()]);
    // Chromium drops downloads that come too thick and fast.
    const save = (name, encoding) => page.waitForTimeout(120).then(() => lab.download(name, encoding));
    for (const [index, title] of charts.entries()) {
      const found = await inspect(page, await save(`${title} as SVG`), await save(`${title} as PNG`, "base64"));
      expect(found.texts).toEqual(expect.arrayContaining([title, legends[index]]));
      expect(found.side).toBe(1920);
      expect(found.inked).toBeGreaterThan(0.05);
      expect(found.differing).toBeLessThan(0.02);
    }
    for (const title of tables) {
      const lines = (await save(`${title} as CSV`)).trimEnd().split("\n");
      const widths = lines.map((line) => line.replace(/"[^"]*"/g, "").split(",").length);
      expect(lines.length, title).toBeGreaterThan(1);
      expect(new Set(widths).size, title).toBe(1);
    }
  });
}

test("a table's numbers are numbers, with a column for what stands beside them", async ({ lab }) => {
  await lab.openAll("angle=45&coupling=0&noise=0.25&labels=2&domain=square");
  await lab.share("Download");
  const results = (await lab.download("Results as CSV")).split("\n");
  expect(results[0]).toBe("Method,Method note,Hamming,Hamming regret,Subset 0/1,Subset 0/1 regret");
  expect(results.find((line) => line.startsWith("Best for Hamming")).split(",").slice(2).map(Number)).toEqual([0.25, 0, 0.4375, 0].map((value) => expect.closeTo(value, 12)));
  const [header, , second] = (await lab.download("Truth at the probe as CSV")).split("\n");
  expect([header, second]).toEqual(["y1,y2 = 0,y2 = 1,y2 = 1 marks,sum", "1,0.19,0.56,joint mode marginal modes,0.75"]);
});

test("a label's name stays text in SVG and in CSV", async ({ lab, page }) => {
  const names = ["<b>&amp;</text>", "=1+1"];
  const rows = Array.from({ length: 40 }, (_, row) => `${row % 7},${row % 2},${row % 2}`);
  await lab.open("methods=br&ridge=1", "data");
  await page.getByLabel("Data files").setInputFiles({ name: "a.csv", mimeType: "text/csv", buffer: Buffer.from([`x,${names}`, ...rows].join("\n")) });
  await lab.settled();
  await lab.share("Download");
  const { texts } = await inspect(page, await lab.download("Marginal dependence as SVG"), await lab.download("Marginal dependence as PNG", "base64"));
  expect(texts).toEqual(expect.arrayContaining(names));
  expect(await lab.download("Label frequencies as CSV")).toContain("\n'=1+1,50.0%,20\n");
});

test("the joint table downloads, and its sets and fractions are kept from a spreadsheet's guesses", async ({ lab }) => {
  await lab.open("p=011:4/9,100:5/9", "losses");
  await lab.share("Download");
  expect(await lab.download("Joint table as CSV")).toContain('\n"=""011""","=""4/9""",0.444444444444\n');
  expect(await lab.download("Minimisers as CSV")).toContain('\nSubset 0/1,"=""100""",0.444,"=""4/9"""\n');
});
