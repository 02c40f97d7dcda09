// What the browser tests and the benchmark share: a plain server for dist/, and how Chromium starts.

import { once } from "node:events";
import { createServer } from "node:http";
import { fileURLToPath } from "node:url";
import sirv from "sirv";

const FOLDER = "/some/folder";

/** @typedef {(file: string, response: import("node:http").ServerResponse) => unknown} Handler It gives true if it answers. */

/** @type {import("@playwright/test").LaunchOptions} */
export const launchOptions = { executablePath: process.env.CHROMIUM || undefined };

/**
 * Serves dist/ on loopback from a sub-path, with a real 404 for everything else.
 * @param {string} [data] a folder of benchmark sets, to serve as data/ beside the site
 * @param {string} [site] a folder to serve in place of dist/
 * @returns {Promise<{ url: string, replace: (folder: string) => void, intercept: (handler: Handler) => void, close: () => void }>}
 *   `replace` serves another folder from then on. Changing the served one would pull files from under the requests that
 *   are in flight. `intercept` sees the site's requests first: unlike a route, it leaves the browser's cache at work.
 */
export async function serveSite(data, site = fileURLToPath(new URL("../../dist", import.meta.url))) {
  /** @type {Handler} */
  let handler = () => false;
  const server = createServer((request, response) => {
    if (data && request.url?.startsWith(`${FOLDER}/data/`)) {
      request.url = request.url.slice(`${FOLDER}/data`.length);
      sirv(data)(request, response);
    } else if (request.url?.startsWith(`${FOLDER}/`)) {
      request.url = request.url.slice(FOLDER.length);
      if (handler(request.url.slice(1).split("?")[0] || "index.html", response)) return;
      // `dev` keeps the files out of the browser's own cache.
      sirv(site, { dev: true })(request, response);
    } else {
      response.writeHead(404).end();
    }
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  return {
    url: `http://127.0.0.1:${port}${FOLDER}/`,
    replace: (folder) => (site = folder),
    intercept: (given) => (handler = given),
    close: () => server.close().closeAllConnections(),
  };
}
