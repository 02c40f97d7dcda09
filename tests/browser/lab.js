import { execFileSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { test as base, expect } from "@playwright/test";
import { serveSite } from "../../scripts/lib/site.js";

export { expect };

export const SHARED = "../shared";

/** Skips a test that needs the `shared` folder beside the checkout if that is missing, except in CI. */
export function needShared() {
  const missing = ["data", "files", "reference"].map((folder) => `${SHARED}/${folder}`).find((path) => !existsSync(path));
  if (process.env.CI) expect(missing, "a folder that is missing").toBeUndefined();
  test.skip(missing !== undefined, `SKIPPED: ${missing} is missing`);
}

/** Skips a test of the banking messages if the build could not get them, except in CI. */
export function needBanking() {
  const areThere = existsSync("dist/banking/folds.json");
  if (process.env.CI) expect(areThere, "the site has the banking messages").toBe(true);
  test.skip(!areThere, "SKIPPED: the site has no banking messages");
}

/** As on a site that was built without them. No other site is in reach of the tests. */
export async function withoutBanking({ page, url }) {
  await page.route("**/banking/folds.json*", (route) => route.fulfill({ status: 404 }));
  await page.goto(`${url}banking/NOTICE.txt`);
  await page.evaluate(() => caches.delete("multi-label-lab benchmarks"));
}

/** What one of the native examples prints. */
export const runExample = (name, ...args) =>
  execFileSync(`${process.env.CARGO_TARGET_DIR ?? "target"}/debug/examples/${name}`, args, { encoding: "utf8", stdio: "pipe" });

/** The app, as a visitor sees it. */
export class Lab {
  constructor(page, url) {
    this.page = page;
    this.url = url;
    this.errors = [];
    page.on("pageerror", (error) => this.errors.push(error.message));
    page.on("console", (message) => message.type() === "error" && this.errors.push(message.text()));
  }

  async open(query = "", page = "playground") {
    if (this.page.url() !== "about:blank") {
      // Open files, and the language of the last link, would otherwise come back.
      await this.page.evaluate(() => ["data", "scores", "language"].forEach((shelf) => sessionStorage.removeItem(`multi-label-lab.${shelf}-1`))).catch(() => {});
      await this.page.goto("about:blank");
    }
    await this.page.goto(query || page !== "playground" ? `${this.url}#/${page}?${query}` : this.url);
    await this.settled();
  }

  /** Changes the link without loading the page again, and without waiting for results. */
  follow(link) {
    return this.page.evaluate(async (link) => {
      location.hash = link;
      await new Promise((resolve) => setTimeout(() => requestAnimationFrame(resolve)));
    }, link);
  }

  paste = (query) => this.follow(`#/playground?${query}`);

  /** Opens a page with its settings and all its folded cards. */
  async openAll(query = "", page = "playground") {
    await this.open(query, page);
    await this.unfoldAll();
  }

  async unfold(name) {
    await this.page.locator("summary, .fold", { hasText: name }).click();
    await this.settled();
  }

  async unfoldAll() {
    // The playground loads its lower part once that has been in sight.
    await this.page.evaluate(() => scrollTo(0, innerHeight));
    await this.settled();
    await this.page.evaluate(() => {
      document.querySelectorAll(":is(.fold, .drawer-button)[aria-expanded=false]").forEach((button) => button.click());
      scrollTo(0, 0);
    });
    await this.settled();
  }

  /** Opens the dialog for sharing at "Link", "Embed" or "Download". */
  async share(way) {
    if (!(await this.button("Share").isVisible())) await this.click("Menu");
    await this.click("Share");
    await this.page.getByRole("group", { name: "Share as" }).getByRole("button", { name: way }).click();
  }

  /** Follows these links of the masthead, in turn. */
  async goTo(...names) {
    for (const name of names) await this.page.getByRole("banner").getByRole("link", { name, exact: true }).click();
  }

  async resize(width, height) {
    await this.page.setViewportSize({ width, height });
    await this.settled();
  }

  /** Scrolls to a screen of the story, counted from 0. */
  async readStory(screen) {
    await this.page.locator(".story").evaluate((story) => story.scrollIntoView());
    const item = this.page.locator(".screens > li").nth(screen);
    await item.evaluate((item) => scrollBy(0, item.getBoundingClientRect().top - 0.3 * innerHeight));
    await expect(item).toHaveAttribute("aria-current", "step");
    await this.page.waitForFunction(() => !document.querySelector(".scene .missing"));
    await this.settled();
  }

  async settled() {
    // After a slow render, Yew puts off the next one with a timer.
    await this.page.evaluate(() => new Promise((resolve) => setTimeout(() => requestAnimationFrame(resolve))));
    // A locator would look only twice a second.
    await this.page.waitForFunction(() => document.querySelector('main[aria-busy="false"]'), null, { polling: 25 });
  }

  async slide(name, value) {
    await this.slider(name).fill(String(value));
    await this.settled();
  }

  async choose(name, value) {
    await this.select(name).selectOption(value);
    await this.settled();
  }

  async click(name) {
    await this.button(name).click();
    await this.settled();
  }

  /** The text of the file that a button saves. */
  async download(name, encoding = "utf8") {
    const [file] = await Promise.all([this.page.waitForEvent("download"), this.button(name).click()]);
    const content = readFileSync(await file.path(), encoding);
    expect(content.startsWith("\ufeff"), "a CSV file alone has a byte order mark").toBe(file.suggestedFilename().endsWith(".csv"));
    return content.replace(/^\ufeff/, "");
  }

  slider = (name) => this.page.getByRole("slider", { name, exact: true });
  select = (name) => this.page.getByRole("combobox", { name, exact: true });
  button = (name) => this.page.getByRole("button", { name, exact: true });
  table = (name) => this.page.getByRole("table", { name, exact: true });
  bar = (id) => this.page.locator(`[data-bar="${id}"]`);
  verdict = () => this.page.getByRole("region", { name: "Verdict" });
  row = (id) => this.table("Results").locator(`[data-method="${id}"]`);
  query = () => this.page.evaluate(() => location.hash.split("?")[1] ?? "");

  /** The two losses in each row, by method. */
  results() {
    return this.table("Results")
      .locator("[data-method]")
      .evaluateAll((rows) =>
        Object.fromEntries(
          rows.map((row) => [row.dataset.method, [...row.querySelectorAll("td")].map((cell) => parseFloat(cell.textContent))]),
        ),
      );
  }

  /** The left map, the right map and the plot. */
  pictures() {
    return this.page.locator("canvas").evaluateAll((canvases) => canvases.map((canvas) => canvas.toDataURL()));
  }
}

export const test = base.extend({
  site: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const site = await serveSite(existsSync(`${SHARED}/data`) ? `${SHARED}/data` : undefined);
      await use(site);
      site.close();
    },
    { scope: "worker" },
  ],
  expectsErrors: [false, { option: true }],
  lab: async ({ page, site, expectsErrors }, use) => {
    const lab = new Lab(page, site.url);
    await use(lab);
    if (!expectsErrors) expect(lab.errors).toEqual([]);
  },
});
