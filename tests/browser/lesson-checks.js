// What each step of each lesson says, held against the view beside it. Keys are step numbers.

import { readFileSync } from "node:fs";
import { expect } from "./lab.js";

const [HAMMING, SUBSET] = [0, 1];

const setting = async (lab, name) => parseFloat(await lab.slider(name).getAttribute("aria-valuetext"));
const text = (lab, selector) => lab.page.locator(selector).first().textContent();
const number = async (lab, selector) => parseFloat((await text(lab, selector)).replace("−", "-"));
const best = async (lab, loss) => (await text(lab, `[data-loss="${loss}"] .names`)).trim();
const shows = (lab, words) => expect(lab.page.locator("main")).toContainText(words, { timeout: 1000 });
const ascending = (...values) => values.slice(1).forEach((value, index) => expect(value).toBeGreaterThan(values[index]));

/** The Losses page's table, for sets with some weight. */
async function table(lab) {
  const rows = await lab.page.locator(".weight-row:has(input.weight)").evaluateAll((rows) => rows.map((row) => [row.querySelector(".bits").textContent, Number(row.querySelector(".weight").value)]));
  const total = rows.reduce((sum, [, weight]) => sum + weight, 0);
  return Object.fromEntries(rows.filter(([, weight]) => weight > 0).map(([set, weight]) => [set, weight / total]));
}
const marginal = (p, label) => Object.entries(p).reduce((sum, [set, chance]) => sum + chance * set[label], 0);
const regret = (lab, bestFor, column) => number(lab, `[data-best-for="${bestFor}"] td:nth-of-type(${column + 1})`);

/** An experiment's losses for one method, down the table. */
const curve = (lab, id, loss) => lab.row(id).evaluateAll((rows, loss) => rows.map((row) => Number(row.querySelectorAll("data")[loss].value)), loss);

/** A bar's figure, as a share. Where both counts have one, `count` says which. */
const bar = async (lab, id, count = 0) => parseFloat(await lab.bar(id).nth(count).locator(".value").textContent()) / 100;
/** The share of the taggers who give an answer, in the playground's picture of them. */
const said = async (lab, set) => (parseFloat(await text(lab, `.answer-line[data-set="${set}"] .truth`)) || 0) / 100;
const marked = (lab) => lab.page.locator("[data-marked]").evaluateAll((all) => all.map(({ dataset }) => dataset.bar ?? dataset.set));
/** Each link of a chain, with its probability and its decision. */
const links = (lab) => lab.page.locator(".classifier");

/** How many methods the advice cannot tell from the best. */
const withinNoise = (lab, loss) => lab.page.locator(`[data-loss="${loss}"] td.hint`).count();

const statedThreshold = async (lab) => (await text(lab, ".two-ways .hint")).match(/\d+%/)[0];

const ruled = (lab, rule, column) => number(lab, `[data-rule="${rule}"] td:nth-of-type(${column + 1})`);
const [F1, MICRO, MACRO, EMPTY] = [2, 4, 5, 6];

const given = (lab, set) => number(lab, `[data-card=answers] [data-bar="${set}"] .value`);
const people = async (lab) => (await lab.page.locator("[data-card=answers] .value").allTextContents()).reduce((sum, count) => sum + parseInt(count), 0);

const RECORDING = JSON.parse(readFileSync("www/recordings/answers.json", "utf8"));
const decodings = async (lab) => new Set(await lab.page.locator("[data-decoding] .intents").allTextContents());
/** The true tags come with the banking messages. */
const hasTruth = async (lab) => (await lab.page.locator(".without-banking").count()) === 0;

export const CHECKS = {
  "several-labels": {
    async 1({ lab }) {
      await expect(lab.page.getByRole("group", { name: "Your answer" }).getByRole("button")).toHaveText(["sun", "boat", "tree"]);
    },
    async 2({ lab, look }) {
      await look();
      const { br } = await lab.results();
      await look("train=10");
      ascending(br[HAMMING], (await lab.results()).br[HAMMING]);
    },
    async 3({ lab, says, look }) {
      await look();
      says("20%", await setting(lab, "Noise"));
      says("20%", (await lab.results())["bayes-hamming"][HAMMING]);
    },
    async "3 answered"({ lab, says, look }) {
      says("64%", await said(lab, "11"));
      await look();
      says("36%", (await lab.results())["bayes-subset"][SUBSET]);
    },
    async 4({ lab, look }) {
      await look();
      expect(await setting(lab, "Tags")).toBe(6);
      await shows(lab, "Binary relevance wins both counts");
    },
  },
  "two-kinds-of-dependence": {
    async 1({ lab, says }) {
      ascending(0.5, (await said(lab, "00")) + (await said(lab, "11")));
      await lab.slide("Rotation angle", 90);
      says("90", await setting(lab, "Rotation angle"));
      for (const set of ["00", "01", "10", "11"]) expect(await said(lab, set)).toBe(0.25);
    },
    2: ({ lab }) => expect(lab.page.locator("main")).not.toContainText("dependent"),
    async "2 answered"({ lab, says, look }) {
      says("81%", await said(lab, "11"));
      for (const alone of ["01", "10"]) says("90%", (await said(lab, "11")) + (await said(lab, alone)));
      await look();
      await shows(lab, "Conditionally independent");
    },
    async 3({ lab, look }) {
      expect(await marked(lab)).toEqual(["01", "10"]);
      await look();
      await shows(lab, "Conditionally dependent");
      for (const set of ["01", "10"]) {
        for (const column of ["truth", "method"]) expect(await number(lab, `.at-probe [data-column="${column}"] [data-set="${set}"]`)).toBe(0);
        ascending(0.05, await number(lab, `[data-column="versus"] [data-set="${set}"]`));
      }
    },
    async 4({ lab, look }) {
      await look();
      await shows(lab, "conditional dependence only");
    },
  },
  "the-loss-picks": {
    1: ({ lab }) => expect(lab.page.locator("[data-card=answers] .value")).toHaveText(["40%", "30%", "30%"]),
    async 2({ lab, says, look }) {
      expect(await marked(lab)).toEqual(["010"]);
      await look();
      expect(await best(lab, "subset")).toBe("010");
      says("60%", await number(lab, '[data-loss="subset"] td:last-child'));
    },
    async "3 answered"({ lab, says, look }) {
      says("60%", await bar(lab, "tag1"));
      for (const other of ["tag2", "tag3"]) ascending(await bar(lab, other), 0.5);
      await look();
      expect(await best(lab, "hamming")).toBe("100");
    },
    async 4({ lab, look }) {
      await look();
      expect(new Set(await Promise.all(["hamming", "subset", "f1", "jaccard"].map((loss) => best(lab, loss)))).size).toBe(4);
    },
    5: ({ lab }) => expect(lab.page.locator(".losses .best .name")).toHaveText(["Answers wrong", "Tags wrong"]),
  },
  "real-people": {
    async 1({ lab, says }) {
      says("549", await people(lab));
      says("184", await given(lab, "111111"));
    },
    async 2({ lab, says }) {
      const shares = await Promise.all([1, 2, 3, 4, 5, 6].map((film) => bar(lab, `tag${film}`)));
      const seen = shares.flatMap((share, place) => (share > 0.5 ? [place + 1] : []));
      expect(seen).toHaveLength(3);
      ["1", "5", "6"].forEach((film, place) => says(film, seen[place]));
    },
    "2 answered": async ({ lab, says }) => says("15", await given(lab, "100011")),
    3: ({ lab }) => shows(lab, "would differ more than 99 times in 100"),
    async 4({ lab, says }) {
      says("496", await people(lab));
      says("279", await given(lab, "111111"));
    },
    async 5({ lab, says }) {
      says("95", await given(lab, "11111101"));
      says("219", await given(lab, "11111111"));
    },
  },
  "language-models": {
    async 1({ lab, says }) {
      await expect(lab.page.locator(".word span")).toHaveText(["agent", "payment"]);
      const [agent, payment] = await lab.page.locator(".word small").allTextContents();
      says("45%", agent);
      says("31%", payment);
      says("5", RECORDING.model.match(/\d/)[0]);
    },
    async "3 answered"({ lab, says }) {
      says("18%", (await text(lab, '[data-decoding="greedy"]')).match(/\d+%/)[0]);
      says("19%", (await text(lab, '[data-decoding="likeliest"]')).match(/\d+%/)[0]);
    },
    4: async ({ lab }) => expect((await decodings(lab)).size).toBe(3),
    5: async ({ lab }) => expect((await decodings(lab)).size).toBe(1),
    6({ says }) {
      says("16", RECORDING.rows[0].samples.length);
      says("621", RECORDING.rows.length);
    },
    async "6 answered"({ lab }) {
      if (await hasTruth(lab)) await shows(lab, "a vote is within noise of greedy decoding");
    },
    async 7({ lab, says }) {
      says("16", RECORDING.rows[0].samples.length);
      if (await hasTruth(lab)) ascending(await bar(lab, "sigmoids"), await bar(lab, "vote-by-tag"), await bar(lab, "greedy"));
    },
  },
  "when-losses-agree": {
    async 1({ lab, says, look }) {
      await look();
      for (const label of [0, 1]) says("60%", marginal(await table(lab), label));
      for (const loss of ["hamming", "subset"]) expect(await best(lab, loss)).toBe("11");
    },
    async 2({ lab, says, look }) {
      await look();
      const p = await table(lab);
      expect(Object.keys(p).sort()).toEqual(["001", "110"]);
      says("55%", p["110"]);
    },
    async "2 answered"({ lab, look }) {
      await look();
      await shows(lab, "So both losses have the same minimisers");
    },
    async 3({ lab, says, look }) {
      await look();
      await shows(lab, "misleads the straight lines of label powerset (softmax)");
      const results = await lab.results();
      says("70%", 1 - results["bayes-subset"][SUBSET]);
      ascending(results.br[SUBSET] + 0.15, results["lp-softmax"][SUBSET]);
      expect(results["bayes-hamming"]).toEqual(results["bayes-subset"]);
    },
    async 4({ lab, look }) {
      await look();
      expect((await lab.results())["bayes-hamming"]).toEqual([0.2, 1]);
      expect((await lab.results())["bayes-subset"][SUBSET]).toBe(0.8);
      await look("coupling=0");
      const { "bayes-hamming": forHamming, "bayes-subset": forSubset } = await lab.results();
      expect(forHamming).toEqual(forSubset);
    },
  },
  "the-wrong-loss": {
    async 1({ lab, says, look }) {
      await look();
      says("10", 100 * (await regret(lab, "hamming", SUBSET)));
    },
    async "2 answered"({ lab, says, look }) {
      await look();
      expect([await best(lab, "hamming"), await best(lab, "subset")]).toEqual(["010", "000"]);
      says("45%", (await table(lab))["000"]);
      says("45%", await regret(lab, "hamming", SUBSET));
      expect(await table(lab)).not.toHaveProperty("010");
    },
    async 3({ lab, look }) {
      await look();
      expect(Object.keys(await table(lab))).toHaveLength(8);
      expect(await best(lab, "subset")).toBe("000000");
    },
    async 4({ lab, says, look }) {
      await look();
      says("48", 100 * (await regret(lab, "subset", HAMMING)));
      const withSix = await regret(lab, "subset", HAMMING);
      await lab.slide("Worst case: labels m", 8);
      ascending(withSix, await regret(lab, "subset", HAMMING));
    },
    async 5({ lab, look }) {
      await look();
      const { br, "lp-softmax": lp, "bayes-hamming": forHamming, "bayes-subset": forSubset } = await lab.results();
      ascending(3 * (br[HAMMING] - forHamming[HAMMING]), lp[HAMMING] - forHamming[HAMMING]);
      ascending(lp[SUBSET] - forSubset[SUBSET], br[SUBSET] - forSubset[SUBSET]);
    },
  },
  stacking: {
    async 1({ lab, says, look }) {
      await look();
      says("50", await setting(lab, "Training size"));
    },
    async "2 answered"({ lab, look }) {
      await look();
      const { br, sbr } = await lab.results();
      ascending(sbr[HAMMING] + 0.005, br[HAMMING]);
      await shows(lab, "Conditionally independent");
    },
    async 3({ lab, says, look }) {
      await look();
      says("100", await setting(lab, "Repetitions"));
      ascending(...(await curve(lab, "sbr", HAMMING)).reverse());
      const br = await curve(lab, "br", HAMMING);
      ascending(Math.max(...br) - Math.min(...br), 0.01);
    },
    async 4({ lab, says, look }) {
      says("2000", await setting(lab, "Training size"));
      await look();
      const { br, sbr } = await lab.results();
      ascending(Math.abs(br[HAMMING] - sbr[HAMMING]), 0.005);
    },
  },
  "greedy-chains": {
    async 1({ lab, says, look }) {
      says("56%", (await links(lab).first().textContent()).match(/\d+%/)[0]);
      await look();
      says("56%", marginal(await table(lab), 0));
    },
    async 2({ lab, says, look }) {
      says("40%", (await links(lab).last().textContent()).match(/\d+%/)[0]);
      await look();
      const p = await table(lab);
      says("40%", p["11"] / marginal(p, 0));
    },
    async "3 answered"({ lab, says, look }) {
      says("44%", await bar(lab, "00"));
      says("33%", await bar(lab, "10"));
      await look();
      await shows(lab, /ends at .*10.*misses the commonest answer.*00/);
    },
    async 4({ lab, look }) {
      await look();
      await shows(lab, /ends at no tags.*00.*which is the commonest answer/);
    },
    5: ({ lab }) => expect(lab.page.locator(".tree canvas")).toBeVisible(),
    async 6({ lab, look }) {
      await look();
      const { br, cc, pcc } = await lab.results();
      ascending(pcc[SUBSET], cc[SUBSET], br[SUBSET]);
      ascending(br[HAMMING], cc[HAMMING]);
      await look("target=hamming");
      for (const loss of [HAMMING, SUBSET]) ascending(Math.abs(br[loss] - (await lab.results()).pcc[loss]), 0.01);
    },
  },
  "real-data": {
    async 1({ lab, says, look }) {
      await look();
      const [training, test] = (await text(lab, '[aria-label="Summary"] td')).match(/\d+/g).map(Number);
      says("593", training + test);
    },
    async 2({ lab, look }) {
      ascending(await bar(lab, "br"), await bar(lab, "lp-softmax"));
      await look();
      ascending(0, await withinNoise(lab, "hamming"));
    },
    async "2 answered"({ lab, says, look }) {
      says("66%", await bar(lab, "lp-softmax", SUBSET));
      says("74%", await bar(lab, "br", SUBSET));
      await look();
      expect([await text(lab, '[data-loss="subset"] b'), await withinNoise(lab, "subset")]).toEqual([expect.stringContaining("powerset"), 0]);
    },
    async 3({ lab, says, look }) {
      await look();
      ascending(0, await lab.page.locator('table[aria-label="Conditional dependence"] tbody tr').count());
      says("2008", (await text(lab, "[data-card=summary]")).match(/Vlahavas, (\d+)/)[1]);
    },
  },
  "in-between": {
    async 3({ lab, look }) {
      await look();
      for (const [k, answer] of [[1, "sun"], [3, "boat"]]) {
        await lab.slide("Group size k", k);
        await shows(lab, new RegExp(`The vote gives ${answer}\\W*\\d`));
      }
    },
    async 4({ lab, look }) {
      await look();
      expect(Object.keys(await table(lab))[0]).toHaveLength(4);
    },
    async "4 answered"({ lab, look }) {
      await look();
      ascending(...(await curve(lab, "rakel", HAMMING)));
      ascending(...(await curve(lab, "rakel", SUBSET)).reverse());
    },
    async 5({ lab, look }) {
      await look();
      const { br, rakel, lp } = await lab.results();
      ascending(br[HAMMING], rakel[HAMMING], lp[HAMMING]);
      ascending(lp[SUBSET], rakel[SUBSET], br[SUBSET]);
    },
    async 6({ lab, look }) {
      await look();
      const { cc, ecc } = await lab.results();
      ascending(ecc[HAMMING], cc[HAMMING]);
      ascending(cc[SUBSET], ecc[SUBSET]);
    },
  },
  xor: {
    1: async ({ lab }) => ascending(0.47, await bar(lab, "hamming"), 0.6),
    async 2({ lab, look }) {
      await look();
      const { br, lp } = await lab.results();
      ascending(lp[HAMMING] + 0.15, br[HAMMING]);
    },
    async "2 answered"({ lab, look }) {
      await look();
      await shows(lab, "Conditionally independent");
    },
    async 3({ lab, says, look }) {
      await look();
      const bound = 0.05;
      says("5%", bound);
      ascending((await lab.results()).br[HAMMING], bound);
    },
  },
  "benchmark-tables": {
    async 1({ lab, says, look }) {
      await look();
      says("820", await number(lab, '[aria-label="Summary"] td'));
      const pairs = (kind) => lab.page.locator(`table[aria-label="${kind} dependence"] tbody th`).allTextContents();
      expect(await pairs("Marginal")).toContain("beach and sea");
      expect(await pairs("Conditional")).not.toContain("beach and sea");
      expect(await pairs("Conditional")).toContain("sunset and sunrise");
    },
    async "2 answered"({ lab, look }) {
      await look();
      const { sbr, cc } = await lab.results();
      ascending(sbr[HAMMING], cc[HAMMING]);
      ascending(cc[SUBSET], sbr[SUBSET]);
      for (const loss of ["hamming", "subset"]) expect(await withinNoise(lab, loss)).toBe(0);
    },
    async 3({ lab, look }) {
      await look();
      ascending(0, await withinNoise(lab, "hamming"));
    },
    async 4({ lab, look }) {
      await look();
      const results = await lab.results();
      for (const id of ["br", "lp"]) expect(results[id][HAMMING]).not.toBe(results[`${id}-rules`][HAMMING]);
    },
  },
  "real-text": {
    async 1({ lab, says, look }) {
      await look();
      const chances = (await lab.table("Intents").locator(".intent .sure").allTextContents()).map((chance) => parseFloat(chance.replace(">", "")));
      expect(chances.length).toBeGreaterThan(1);
      ascending(50, Math.min(...chances));
      await look("methods=br,pcc");
      says("50%", await statedThreshold(lab));
    },
    async 2({ lab, says, look }) {
      await look();
      says("50%", await statedThreshold(lab));
    },
    async "2 answered"({ lab, says }) {
      const [byIntent, whole] = (await text(lab, ".sets-verdict")).match(/\d+%/g);
      ascending(parseFloat(byIntent), parseFloat(whole));
      says("9%", byIntent);
      says("17%", whole);
    },
    3: ({ lab }) => shows(lab, /Hamming loss prefers .* Subset 0\/1 loss calls it a tie/),
    async "4 answered"({ lab, says, look }) {
      await look();
      const { br, pcc, "lp-softmax": lp } = await lab.results();
      for (const other of [br, pcc]) ascending(other[SUBSET] + 0.1, lp[SUBSET]);
      says("29%", (await text(lab, ".on-test .hint b")).split(" ")[0]);
    },
  },
  thresholds: {
    async 1({ lab, says, look }) {
      await look();
      says("48", (await text(lab, "main")).match(/(\d+) intents/)[1]);
    },
    async "1 answered"({ lab, says, look }) {
      await look();
      const hamming = await ruled(lab, "none", HAMMING);
      says("4.7%", hamming);
      ascending(hamming, 0.25);
      says("0", await ruled(lab, "none", MICRO));
      ascending(await ruled(lab, "tuned", HAMMING), await ruled(lab, "half", HAMMING));
    },
    async 2({ lab, says, look }) {
      await look();
      says("13%", await ruled(lab, "half", EMPTY));
      ascending(await ruled(lab, "half", MICRO), await ruled(lab, "tuned", MICRO));
    },
    async "3 answered"({ lab, says, look }) {
      await look();
      says("0.782", await ruled(lab, "half", MACRO));
      says("0.796", await ruled(lab, "half", MICRO));
      ascending(await ruled(lab, "half", MACRO), await ruled(lab, "half", MICRO));
      ascending(await ruled(lab, "half", MACRO), await ruled(lab, "tuned", MACRO));
    },
    async 4({ lab, says, look }) {
      await look();
      says("25.6%", await ruled(lab, "half", F1));
      says("23.7%", await ruled(lab, "expected-f1", F1));
      ascending(await ruled(lab, "tuned-per-label", F1), await ruled(lab, "expected-f1", F1), await ruled(lab, "half", F1));
    },
    async 5({ lab, says }) {
      const [alarm, miss] = await lab.page.locator(".costs .value").allTextContents();
      says("1", Number(alarm));
      says("4", Number(miss));
      says("0.2", Number((await text(lab, ".costs p b")).match(/0\.\d+/)[0]));
    },
  },
  networks: {
    async "1 answered"({ lab, look }) {
      await look();
      const { br, "net-sigmoid": net, "bayes-hamming": best } = await lab.results();
      for (const other of [br, best]) expect(Math.abs(net[HAMMING] - other[HAMMING])).toBeLessThan(0.02);
    },
    async "2 answered"({ lab, look }) {
      await look();
      const { "net-sigmoid": net, "bayes-subset": best } = await lab.results();
      ascending(best[SUBSET] + 0.15, net[SUBSET]);
    },
    async 3({ lab, look }) {
      const chances = (await lab.page.locator(".head-stages .value").allTextContents()).map(parseFloat);
      for (const chance of chances) ascending(25, chance, 42);
      await expect(lab.page.locator(".head-stages > li").last()).toContainText("none");
      await look();
      const described = await lab.page.getByRole("img", { name: /^Label sets that Net softmax/ }).getAttribute("aria-label");
      expect(described).not.toContain("+");
    },
    async 5({ lab, look }) {
      await look("epoch=last");
      const { "net-sigmoid": sigmoids, "net-sets": sets } = await lab.results();
      ascending(sets[SUBSET] + 0.1, sigmoids[SUBSET]);
      await look("epoch=last&target=hamming");
      expect(Math.abs((await lab.results())["net-sets"][HAMMING] - sigmoids[HAMMING])).toBeLessThan(0.02);
    },
  },
};
