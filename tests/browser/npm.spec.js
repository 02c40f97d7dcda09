// The tarball of `scripts/pack-npm`, installed outside the checkout.

import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { serveSite } from "../../scripts/lib/site.js";
import { expect, test } from "./lab.js";

let folder, example, importMap, library;
const run = (program, ...args) => execFileSync(program, args, { cwd: folder, encoding: "utf8", env: { ...process.env, FORCE_COLOR: "0" } });
const promised = (code = example) => [...code.matchAll(/; \/\/ (.*)/g)].map((match) => match[1]);

test.beforeAll(async () => {
  folder = mkdtempSync(`${tmpdir()}/multilabel-`);
  writeFileSync(`${folder}/package.json`, '{ "type": "module" }');
  run("npm", "install", "--offline", "--no-audit", resolve("target", readdirSync("target").find((name) => name.endsWith(".tgz"))));
  const readme = readFileSync(`${folder}/node_modules/multilabel/README.md`, "utf8");
  [example, importMap] = ["js", "html"].map((language) => readme.split(`\`\`\`${language}\n`)[1].split("```")[0]);
  library = await import(pathToFileURL(`${folder}/node_modules/multilabel/node.js`));
});
test.afterAll(() => rmSync(folder, { recursive: true }));

test("the README's example prints what it says in Node, and has the types that it needs", () => {
  writeFileSync(`${folder}/example.js`, example);
  expect(run("node", "example.js").trim().split("\n")).toEqual(promised());
  writeFileSync(`${folder}/example.ts`, `${example}\n// @ts-expect-error\nfit("x", y);\nfit({ data: new Float32Array(4), columns: 1 }, ["01"]);`);
  run(resolve("node_modules/.bin/tsc"), "--noEmit", "--strict", "--module", "nodenext", "--target", "esnext", "example.ts");
});

test("so does the example of the latest release", () => {
  const release = readFileSync("scripts/lib/tools.sh", "utf8").match(/^RELEASE=(\w+)/m)[1];
  const readme = execFileSync("git", ["show", `${release}:crates/js/package/README.md`], { encoding: "utf8" });
  const code = readme.split("```js\n")[1].split("```")[0];
  writeFileSync(`${folder}/released.js`, code);
  expect(run("node", "released.js").trim().split("\n")).toEqual(promised(code));
});

test("the README's example runs in a plain page", async ({ page }) => {
  writeFileSync(`${folder}/index.html`, `<!doctype html><link rel="icon" href="data:,">${importMap}<script type="module">${example}</script>`);
  const [site, printed] = [await serveSite(undefined, folder), []];
  page.on("console", (message) => printed.push(message.text()));
  await page.goto(site.url);
  await expect.poll(() => printed).toEqual(promised().map((line) => line.replace(/\[ | \]|'/g, (mark) => mark.replace(/[ ']/, ""))));
  site.close();
});

for (const [vite, command] of [["vite6", "build"], ["vite7", "serve"]]) {
  test(`and through ${vite} ${command}, with no configuration`, async ({ page }) => {
    const { build, createServer } = await import(vite);
    writeFileSync(`${folder}/example.js`, example);
    writeFileSync(`${folder}/index.html`, '<!doctype html><link rel="icon" href="data:,"><script type="module" src="./example.js"></script>');
    const [settings, printed] = [{ root: folder, logLevel: "error", base: "./", server: { host: "127.0.0.1" } }, []];
    const server = command === "build" ? await build(settings).then(() => serveSite(undefined, `${folder}/dist`)) : await (await createServer(settings)).listen();
    page.on("console", (message) => message.type() === "log" && printed.push(message.text()));
    await page.goto(server.url ?? server.resolvedUrls.local[0]);
    await expect.poll(() => printed.slice(0, 2)).toEqual(["[111]", "[011]"]);
    await server.close();
  });
}

test("every form of a table and of labels gives the same model, which survives saving", () => {
  const { Model, fit, methods } = library;
  const rows = [[0, 1], [0, 2], [3, 0], [4, 0]];
  const forms = [
    [rows.map((row) => Float32Array.from(row)), ["01", "01", "10", "10"]],
    [{ data: Int32Array.from(rows.flat()), columns: 2 }, { data: Uint8Array.of(0, 1, 0, 1, 1, 0, 1, 0), columns: 2 }],
    [{ data: [1, 2, 3, 4], indices: Uint32Array.of(1, 1, 0, 0), indptr: [0, 1, 2, 3, 4], columns: 2 }, rows.map((row) => row.map(Boolean))],
  ];
  for (const { id } of methods()) {
    for (const [x, y] of forms) expect(Model.load(fit(x, y, { method: id }).save()).predict(x).sets, id).toEqual(["01", "01", "10", "10"]);
  }
});

test("risks are the paper's, and bad input throws its cause", () => {
  const { Model, fit, marginals, meanLoss, minimisers, risk, vote } = library;
  const taggers = { "000": 48, 110: 26, 101: 26 };
  expect([risk("hamming", taggers, "100"), risk("subset", taggers, [0, 0, 0]), ...marginals(taggers)]).toEqual([1 / 3, 0.52, 0.52, 0.26, 0.26].map((value) => expect.closeTo(value, 12)));
  expect([minimisers("rank", taggers).scores, meanLoss("rank", ["10", "01"], [[0.9, 0.1], [0.5, 0.5]])]).toEqual([marginals(taggers), 0.25]);
  const answers = [[["boat"], ["sun"], ["boat"], ["sun", "tree"], ["sun", "dog"]], [[]]];
  expect([vote(answers), vote(answers, "subset")]).toEqual([[["sun"], []], [["boat"], []]]);

  const [x, y] = [[[0], [1]], ["01", "10"]];
  for (const [call, cause] of [
    [() => fit(x, y, { methd: "cc" }), "there is no option “methd”"],
    [() => fit(x, y, { method: "ecc", chains: 1.5 }), "“chains” takes a whole number"],
    [() => fit(x, y, { ridge: -1 }), "the ridge is -1"],
    [() => fit([[0], [NaN]], y), "row 2, feature 1 is NaN"],
    [() => fit([[0], ["1"]], y), "a table must be"],
    [() => fit({ data: [1], indices: [0], indptr: [0, 5], columns: 1 }, y), "a sparse table needs"],
    [() => fit(x, [[0, 2], [1, 0]]), "a label is 2"],
    [() => fit(x, y).predict([[1, 2]]), "expected 1 features, but found 2"],
    [() => fit(x, y, { method: "lp" }).probabilities(x), "gives no probabilities"],
    [() => minimisers(undefined, taggers), "an id must be a string"],
    [() => vote([["sun", "boat"]]), "a list of answers for each item"],
    [() => vote(answers, "rank"), "a vote takes one of"],
    [() => Model.load(fit(x, y).save().slice(0, -1)), "damaged or cut short"],
  ]) expect(call).toThrow(cause);
});

test("the featuriser has the closed form's values, keeps their scale in a fit, and survives JSON", () => {
  const { TfIdf, fit } = library;
  const texts = ["red red fox", "red hen"];
  const words = TfIdf.load(JSON.parse(JSON.stringify(TfIdf.fit(texts).save())));
  const [rare, x] = [Math.log(3 / 2) + 1, words.transform(texts)];
  expect([words.save().words, x.indices, x.indptr]).toEqual([["fox", "hen", "red"], [0, 2, 1, 2], [0, 2, 4]]);
  expect(x.data.slice(0, 2)).toEqual([rare, 2].map((value) => expect.closeTo(value / Math.hypot(rare, 2), 12)));
  const chances = (table, options) => fit(table, ["01", "10"], options).probabilities(x).values;
  expect(chances(x)).toEqual(chances({ ...x, unscaled: false }, { unscaled: [0, 1, 2] }));
  expect(chances(x)).not.toEqual(chances({ ...x, unscaled: false }));
  expect(() => words.transform("red")).toThrow("an array of strings");
  expect(() => TfIdf.load({ ...words.save(), version: 2 })).toThrow("has version 2");
});

test("rules are fitted, saved, applied and judged", () => {
  const { applyRule, decide, fitRule, judge, judgeRanking, judgeRule, rules } = library;
  // A timid model, whose true labels get a logit of only −1.
  const [truths, logits] = [Array(5).fill(["10", "01"]).flat(), Array(5).fill([[-1, -3], [-3, -1]]).flat()];
  const options = { rule: "tuned-per-label", scores: "logits", labels: ["sea", "sun"] };
  expect(applyRule(JSON.parse(JSON.stringify(fitRule(truths, logits, options))), logits).sets).toEqual(truths);
  expect(rules().map(({ id }) => judgeRule(truths, logits, { rule: id, scores: "logits" }).emptyShare)).toEqual([1, 0, 1, 0, 0, 1, 0, 0, 1, 0, 1]);
  expect(judge(["11", "10"], ["10", "10"]).measures).toMatchObject({ hamming: { value: 0.25, error: 0.25 }, "micro-f1": { value: expect.closeTo(0.8) }, "macro-f1": { value: 0.5 } });
  expect(judgeRanking(truths, logits, { scores: "logits" })).toMatchObject({ precisionAtK: { value: 0.5 }, macroAuc: { value: 1 } });
  expect(() => decide(logits)).toThrow("no probability");
  expect(() => decide([[0.5]], { rule: "tuned" })).toThrow("use fitRule");
  expect(() => decide([[0.5]], { treshold: 0.2 })).toThrow("there is no option “treshold”");
});
