// Runs the parts of the benchmark that the arguments name, or all of them.

import { cpus } from "node:os";
import { chromium } from "@playwright/test";
import { launchOptions, serveSite } from "../scripts/lib/site.js";
import { advice } from "./advice.js";
import { answers } from "./answers.js";
import { decisions } from "./decisions.js";
import { drag, leaks } from "./drag.js";
import { files, growth } from "./files.js";
import { learners } from "./learners.js";
import { line } from "./line.js";
import { networks, python } from "./python.js";
import { profile } from "./profile.js";
import { DATA, peaks, rules } from "./sets.js";
import { size } from "./size.js";
import { sparse } from "./sparse.js";
import { printTargets } from "./targets.js";
import { text } from "./text.js";
import { versus } from "./versus.js";
import { workers } from "./workers.js";

const PARTS = [versus, learners, sparse, python, networks, text, decisions, answers, advice, workers, drag, profile, leaks, size, line, peaks, rules, growth, files];

const words = process.argv.slice(2);
const link = words.find((word) => word.startsWith("#")) ?? "";
const names = words.filter((word) => word !== link);
const unknown = names.find((name) => !PARTS.some((part) => part.name === name));
if (unknown) {
  console.error(`error: there is no part "${unknown}". The parts are ${PARTS.map((part) => part.name).join(", ")}.`);
  process.exit(1);
}
if (link && !names.length) names.push(drag.name);

const site = await serveSite(DATA);
const browser = await chromium.launch(launchOptions);
console.log(`Chromium ${browser.version()}, ${cpus().length} × ${cpus()[0].model}`);
/** @type {import("./targets.js").Reached} */
const reached = {};
for (const part of PARTS) {
  if (!names.length || names.includes(part.name)) Object.assign(reached, await part({ browser, url: site.url, link }));
}
printTargets(reached);
await browser.close();
site.close();
