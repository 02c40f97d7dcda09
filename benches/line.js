// Cold links on a classroom's line with a slow phone, beside the latest release if scripts/check-update has built it.

import { existsSync, readFileSync } from "node:fs";
import { extname } from "node:path";
import { gzipSync } from "node:zlib";
import { serveSite } from "../scripts/lib/site.js";
import { printTable, time } from "./figures.js";

const LINE = { offline: false, latency: 150, downloadThroughput: 1.6e6 / 8, uploadThroughput: 0.75e6 / 8 };
const SLOWDOWN = 4;
const LINKS = ["lessons/several-labels", "playground", "losses", "data", "text?methods=br"];
/** @type {Record<string, string>} */
const COMPRESSED = { ".html": "text/html", ".js": "text/javascript", ".json": "application/json", ".wasm": "application/wasm" };

/**
 * @param {import("@playwright/test").Browser} browser
 * @param {string} folder a site
 * @param {string} link
 * @returns {Promise<{ seconds: number, requests: number }>}
 */
async function coldVisit(browser, folder, link) {
  const [site, page] = [await serveSite(undefined, folder), await browser.newPage({ serviceWorkers: "block", viewport: { width: 390, height: 844 } })];
  let requests = 0;
  site.intercept((file, response) => {
    requests += 1;
    const type = COMPRESSED[extname(file)];
    return type && response.writeHead(200, { "content-type": type, "content-encoding": "gzip" }).end(gzipSync(readFileSync(`${folder}/${file}`)));
  });
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Network.emulateNetworkConditions", LINE);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
  await page.goto(`${site.url}#/${link}`, { waitUntil: "commit" });
  const now = await page.waitForFunction(() => document.querySelector('main[aria-busy="false"]') && performance.now(), null, { polling: 25, timeout: 0 });
  const seconds = Number(await now.jsonValue()) / 1000;
  await page.close();
  site.close();
  return { seconds, requests };
}

/** @param {import("./tab.js").Bench} bench */
export async function line({ browser }) {
  const [released, rows] = [process.env.RELEASED_SITE ?? "", /** @type {string[][]} */ ([])];
  for (const link of LINKS) {
    const now = await coldVisit(browser, "dist", link);
    const before = existsSync(released) ? await coldVisit(browser, released, link) : null;
    const compared = before ? [String(before.requests), time(before.seconds), `${Math.round((100 * now.seconds) / before.seconds)}%`] : ["", "", ""];
    rows.push([link, String(now.requests), time(now.seconds), ...compared]);
  }
  printTable(["Link", "Requests", "Until its results", "The release's requests", "Its time", "Share of that time"], rows);
}
