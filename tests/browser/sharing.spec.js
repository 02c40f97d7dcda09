import { once } from "node:events";
import { createServer } from "node:http";
import jsQR from "jsqr";
import { expect, test } from "./lab.js";

test.use({ permissions: ["clipboard-read"] });

const code = (page) => page.getByRole("img", { name: "QR code of the link" });

/** What the code says, from its pixels on the screen. */
async function scanned(page) {
  const { side, pixels } = await page.evaluate(async (png) => {
    const picture = await createImageBitmap(await (await fetch(`data:image/png;base64,${png}`)).blob());
    const context = new OffscreenCanvas(picture.width, picture.width).getContext("2d");
    context.drawImage(picture, 0, 0);
    const bytes = context.getImageData(0, 0, picture.width, picture.width).data;
    return { side: picture.width, pixels: Array.from(bytes, (byte) => String.fromCharCode(byte)).join("") };
  }, (await code(page).screenshot()).toString("base64"));
  return jsQR(new Uint8ClampedArray(Buffer.from(pixels, "latin1")), side, side)?.data;
}

test("the link is copied, and the QR code reads as the link", async ({ lab, page }) => {
  await lab.open("angle=30&present=yes");
  await lab.click("Share");
  await lab.click("Copy link");
  const link = `${lab.url}#/playground?angle=30`;
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(link);
  expect(await scanned(page)).toBe(link);
});

test("every size of QR code that is offered scans on a small phone, and the next byte gets a warning", async ({ lab, page }) => {
  // The bytes that versions 4 to 13 hold at the lowest error correction, by ISO/IEC 18004.
  const CAPACITIES = [78, 106, 134, 154, 192, 230, 271, 321, 367, 425];
  await page.setViewportSize({ width: 360, height: 740 });
  await lab.open("", "glossary");
  const share = async (length) => {
    await lab.follow("#/glossary?x=".padEnd(length - lab.url.length, "k3~a1_07_Zq"));
    await lab.share("Link");
  };
  for (const [index, length] of CAPACITIES.entries()) {
    await share(length);
    await expect(code(page)).toHaveAttribute("viewBox", new RegExp(` ${17 + 4 * (index + 4) + 8}$`));
    await expect(code(page)).toBeInViewport({ ratio: 1 });
    expect(await scanned(page)).toBe(page.url());
    await lab.click("Close");
  }
  await share(CAPACITIES.at(-1) + 1);
  await expect(page.getByRole("dialog")).toContainText("too long for a QR code");
});

test("the warning names what makes the link long", async ({ lab, page }) => {
  const weights = Array.from({ length: 64 }, (_, set) => `${set.toString(2).padStart(6, "0")}:${set + 1}`);
  const strokes = Array.from({ length: 70 }, (_, point) => `a1_${point}_0`);
  for (const [path, query, cause] of [["losses", `p=${weights}`, "is the table"], ["playground", `paint=x~${strokes.join("~")}`, "is the painting"]]) {
    await lab.open(query, path);
    await lab.click("Share");
    await expect(page.getByRole("dialog")).toContainText(cause);
  }
});

test("the link is that of the page, also while the address lags behind", async ({ lab, page }) => {
  await lab.open();
  const angle = await lab.slider("Rotation angle").evaluate(async (slider) => {
    // How soon the address falls behind depends on the machine's speed.
    for (let step = 0; step < 5000; step++) {
      slider.value = 61 + (step % 100);
      for (const type of ["input", "change"]) slider.dispatchEvent(new Event(type, { bubbles: true }));
      await new Promise((resolve) => setTimeout(resolve));
      if (step < 70 || location.hash.endsWith(`angle=${slider.value}`)) continue;
      [...document.querySelectorAll("button")].find((button) => button.textContent === "Share").click();
      return slider.value;
    }
  });
  expect(angle, "the address never lagged").toBeDefined();
  await lab.click("Copy link");
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(`${lab.url}#/playground?angle=${angle}`);
});

/** Opens a page of another site that holds `body`, and gives its frame. */
async function host(page, body) {
  const server = createServer((_, response) => response.setHeader("content-type", "text/html").end(`<link rel="icon" href="data:,">${body}`));
  await once(server.listen(0, "127.0.0.1"), "listening");
  await page.goto(`http://127.0.0.1:${server.address().port}/`);
  server.close().closeAllConnections();
  return page.frameLocator("iframe");
}

const embedCode = (page) => page.getByRole("textbox", { name: "Embed code" }).inputValue();
const CONTROLS = ":is(button:not(.term), select, input):visible";

test("an embedded page has the chosen controls and no others", async ({ lab, page }) => {
  await lab.openAll("noise=0.2");
  await lab.share("Embed");
  await lab.unfold("Controls:");
  await lab.click("Keep none");
  await page.getByRole("checkbox", { name: "Tags", exact: true }).check();
  const embedded = await host(page, await embedCode(page));
  await embedded.getByRole("slider", { name: "Tags", exact: true }).fill("4");
  await expect(embedded.locator('[data-method="bayes-hamming"] td')).toHaveText([/^0\.200/, /^0\.800/]);
  await expect(embedded.locator(CONTROLS)).toHaveCount(1);
  await expect.poll(() => page.frames()[1].url()).toContain("?noise=0.2&labels=4&hide=frame&keep=labels");
});

test("a card embeds alone in a frame of its height", async ({ lab, page }) => {
  await lab.open("p=00:1,11:3", "losses");
  await lab.share("Embed");
  await lab.choose("What to embed", "Change what the taggers say");
  const embedded = await host(page, await embedCode(page));
  await expect(embedded.locator(".card")).toHaveCount(1);
  await expect(embedded.locator('[data-set="11"]')).toContainText("0.750");
  await expect(embedded.locator(`${CONTROLS}:enabled`)).toHaveCount(0);
  const spare = () => embedded.locator(".card").evaluate((card) => Math.round(innerHeight - card.getBoundingClientRect().bottom));
  await expect.poll(async () => Math.abs((await spare()) - 8)).toBeLessThanOrEqual(2);
});

test("each card that can be embedded is one that the page shows alone", async ({ lab, page }) => {
  for (const [path, query] of [["playground", "method=net-sets&"], ["losses", ""], ["methods", ""], ["experiments/joint-mode", "labels=3&repetitions=2&"]]) {
    await lab.openAll(query, path);
    const cards = () => page.locator("[data-card]").evaluateAll((all) => [...new Set(all.map((card) => card.dataset.card))]);
    expect(await page.locator("main :is(canvas, table):not([data-card] *)").count()).toBe(0);
    for (const card of await cards()) {
      await lab.follow(`#/${path}?${query}show=${card}`);
      await expect.poll(cards).toEqual([card]);
    }
  }
});

test("with “Keep none”, no page's embed has a control", async ({ lab, page }) => {
  const PAGES = ["playground", "playground?method=net-sets&view=regret&pins=angle:10", "losses", "methods", "experiments/xor?repetitions=2", "data?set=example&methods=br", "text?methods=br,pcc", "decisions?set=banking"];
  await lab.open("", "glossary");
  for (const link of PAGES) {
    await lab.follow(`#/${link}`);
    await lab.settled();
    await lab.share("Embed");
    await lab.unfold("Controls:");
    await lab.click("Keep none");
    const source = await page.locator("dialog iframe").getAttribute("src");
    await lab.click("Close");
    await lab.follow(new URL(source).hash);
    await lab.settled();
    await lab.unfoldAll();
    await expect(page.locator("main :is(canvas, table, [data-picture], svg)").first()).toBeVisible();
    const controls = page.locator(":is(button:not(.term), select, input, textarea:not([readonly])):visible:enabled");
    expect.soft(await controls.evaluateAll((all) => all.map((control) => control.outerHTML)), link).toEqual([]);
  }
});

test("a shared lesson keeps its answer back, and an embed keeps the typed message", async ({ lab, page }) => {
  await lab.open("step=3&guess=2", "lessons/the-loss-picks");
  await lab.share("Link");
  await expect(page.getByRole("textbox", { name: "Link" })).toHaveValue(/the-loss-picks\?step=3$/);

  await lab.open("methods=br", "text");
  await page.getByRole("textbox", { name: "Your message" }).fill("Where is my new card?");
  await lab.share("Embed");
  const embedded = await host(page, await embedCode(page));
  await expect(embedded.getByRole("textbox", { name: "Your message" })).toHaveValue("Where is my new card?");
});

test("a sandbox's refusals are named", async ({ lab, page }) => {
  const sandboxed = (allowed) => host(page, `<iframe sandbox="${allowed}" width="1200" height="700" src="${lab.url}"></iframe>`);
  const save = async (frame) => {
    await expect(frame.locator('main[aria-busy="false"]')).toBeVisible();
    for (const name of ["Share", "Download", "Results as CSV"]) await frame.getByRole("button", { name, exact: true }).click();
  };
  const strict = await sandboxed("allow-scripts allow-same-origin");
  await save(strict);
  await expect(strict.getByRole("alert")).toContainText(/sandbox forbids saving.*allow-downloads.*tab of its own: http/);
  await Promise.all([page.waitForEvent("download"), save(await sandboxed("allow-scripts allow-same-origin allow-downloads"))]);
  await expect((await sandboxed("allow-scripts")).getByRole("alert")).toContainText("lacks allow-same-origin");
  // The browser logs each refusal.
  lab.errors = [];
});
