// What the tests of the Data page share.

import { SHARED } from "./lab.js";

/** The labels are just the signs of the features. The last two rows have none. */
export function pets([first, second] = ["cat", "dog"]) {
  const row = (index) => {
    const [u, v] = [index % 2 ? 1 : -1, index % 3 ? 1 : -1].map((sign, axis) => sign * (1 + ((index * (7 + axis)) % 10) / 10));
    return `pet${index},${u},${v},${u > 0 ? "yes" : "no"},${v > 0 ? "yes" : "no"}`;
  };
  return [`name,u,v,${first},${second}`, ...Array.from({ length: 60 }, (_, index) => row(index)), "@new,1.5,-1.5,?,?", "other,-1.5,1.5,,"].join("\n");
}

export const file = (name, text) => ({ name, mimeType: "text/plain", buffer: Buffer.from(text) });

export async function give(lab, files, input = "Data files") {
  await lab.page.getByLabel(input, { exact: true }).setInputFiles(files);
  await lab.settled();
}

export const summary = (lab) =>
  lab
    .table("Summary")
    .locator("tr")
    .evaluateAll((rows) => Object.fromEntries(rows.map((row) => [...row.children].map((cell) => cell.textContent))));

export async function drop(lab, target, name, text) {
  const dataTransfer = await lab.page.evaluateHandle(([name, text]) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([text], name));
    return transfer;
  }, [name, text]);
  await target.dispatchEvent("drop", { dataTransfer });
  await lab.settled();
}

/** The download, without its probabilities. */
export const predictions = async (lab) => (await lab.download("Download predictions")).replace(/(,p_\w+|,[01]\.\d+)+$/gm, "");

const MULAN = "https://raw.githubusercontent.com/tsoumakas/mulan/43f6389095ad71984264db4387a8074b22bc7d4a/data/multi-label/";

/** Stands in for the benchmarks' origin. */
export const serveMulan = (page) =>
  page.route(`${MULAN}**`, (route) =>
    route.fulfill({ path: `${SHARED}/data/${route.request().url().slice(MULAN.length)}`, headers: { "access-control-allow-origin": "*" } }),
  );
