// The links that the site itself hands out.

import { readFileSync, readdirSync } from "node:fs";
import { runExample } from "./lab.js";

const PRINTED = runExample("known_links").trim().split("\n").map((line) => line.split(" "));

/** The links of a kind, or the keys of a page. */
export const known = (wanted) => PRINTED.filter(([kind]) => kind === wanted).map(([, value]) => value);

export const [SCENE_LINKS, SHOWCASE_LINKS] = [known("scene"), known("showcase")];

export const LESSONS = readdirSync("www/words/en/lessons").sort().map((name) => ({ slug: name.replace(/^[\d-]+|\.md$/g, ""), isCore: name.startsWith("0"), text: readFileSync(`www/words/en/lessons/${name}`, "utf8") }));

/** Each step, and each step with its answer shown. */
const linksOf = ({ slug, text }) =>
  text.split(/^## /m).slice(1).flatMap((step, index) => ["", ...(step.includes("- [x]") ? ["&guess=0"] : [])].map((guess) => `#/lessons/${slug}?step=${index + 1}${guess}`));

export const [LESSON_LINKS, CORE_LINKS] = [LESSONS, LESSONS.filter(({ isCore }) => isCore)].map((lessons) => lessons.flatMap(linksOf));

export const ALL_LINKS = [...SCENE_LINKS, ...SHOWCASE_LINKS, ...LESSON_LINKS];

/** A walk in which each link comes straight after each other one. */
export const everyPair = (links) => links.flatMap((from, index) => [...links.slice(index + 1).flatMap((to) => [from, to]), from]);
