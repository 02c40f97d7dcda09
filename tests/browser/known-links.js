// The links that the site itself hands out, read from where they are declared.

import { readFileSync, readdirSync } from "node:fs";

const found = (file, pattern) => [...readFileSync(file, "utf8").matchAll(pattern)].map(([, part]) => part);

export const SCENE_LINKS = found("src/settings/scenes.rs", /^\s+(?:Scene \{.*)?link: "(.*?)"/gm).map((query) => `#/playground${query}`);
export const SHOWCASE_LINKS = [...readFileSync("crates/multilabel/src/methods/catalogue.rs", "utf8").matchAll(/ id: "(.*?)".*?showcase: \w+\(\s*"(.*?)"/gs)].map(
  ([, method, query]) => `#/playground?method=${method}&${query}`,
);

export const LESSONS = readdirSync("www/lessons").sort().map((name) => ({ slug: name.replace(/^[\d-]+|\.md$/g, ""), text: readFileSync(`www/lessons/${name}`, "utf8") }));

/** Each step, and each step with its answer shown. */
export const LESSON_LINKS = LESSONS.flatMap(({ slug, text }) =>
  text.split(/^## /m).slice(1).flatMap((step, index) => ["", ...(step.includes("- [x]") ? ["&guess=0"] : [])].map((guess) => `#/lessons/${slug}?step=${index + 1}${guess}`)),
);

export const ALL_LINKS = [...SCENE_LINKS, ...SHOWCASE_LINKS, ...LESSON_LINKS];

/** A walk in which each link comes straight after each other one. */
export const everyPair = (links) => links.flatMap((from, index) => [...links.slice(index + 1).flatMap((to) => [from, to]), from]);
