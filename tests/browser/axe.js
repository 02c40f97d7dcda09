import { readFileSync } from "node:fs";
import { expect } from "./lab.js";

export const AXE = readFileSync(new URL(import.meta.resolve("axe-core/axe.min.js")), "utf8");
const RULES = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"];

/** Only colours differ between the themes, and only what is shown and where between the widths. */
export const PASSES = [
  ["light", 1366, 768, { type: "tag", values: RULES }],
  ["dark", 1366, 768, ["color-contrast", "link-in-text-block"]],
  ["dark", 360, 740, ["target-size", "scrollable-region-focusable", "color-contrast"]],
];

export async function expectNoViolations(lab, passes) {
  for (const [colorScheme, width, height, runOnly] of passes) {
    await lab.page.emulateMedia({ colorScheme });
    await lab.resize(width, height);
    const check = (runOnly) => window.axe.run({ runOnly, resultTypes: ["violations"], selectors: false }).then(({ violations }) => violations);
    const violations = await lab.page.evaluate(check, runOnly);
    expect.soft(violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`)), `${colorScheme} at ${width}`).toEqual([]);
  }
}
