// What a page has downloaded, as a server that compresses would send it.

import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";

/**
 * Starts to note the site's files that `page` asks for.
 * @param {import("@playwright/test").Page} page
 * @param {string} url the site's
 * @returns {Set<string>} their names in dist/, as they come
 */
export function watchDownloads(page, url) {
  const files = new Set();
  page.on("request", (request) => {
    if (request.url().startsWith(url)) files.add(request.url().slice(url.length).split(/[?#]/)[0] || "index.html");
  });
  return files;
}

/**
 * @param {Iterable<string>} files
 * @param {(bytes: Buffer) => Buffer} compress
 */
export const kilobytes = (files, compress = gzipSync) => [...files].reduce((sum, file) => sum + compress(readFileSync(`dist/${file}`)).length, 0) / 1000;
