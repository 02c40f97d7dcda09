
// The worker's JavaScript is the last section of its core.

import { readFileSync, writeFileSync } from "node:fs";

/** A number as WebAssembly writes it. */
const leb128 = (number) => (number < 128 ? [number] : [(number % 128) + 128, ...leb128(number >> 7)]);

function section(script) {
  const content = Buffer.concat([Buffer.from("\x06script"), Buffer.from(script)]);
  return Buffer.concat([Buffer.from([0, ...leb128(content.length)]), content]);
}

/** The core in this folder, with another script. */
export function withWorkerScript(folder, edit) {
  const core = readFileSync(`${folder}/worker_bg.wasm`);
  const script = core.subarray(core.lastIndexOf("\x06script") + 7).toString();
  return Buffer.concat([core.subarray(0, -section(script).length), section(edit(script))]);
}

export const editWorkerScript = (folder, edit) => writeFileSync(`${folder}/worker_bg.wasm`, withWorkerScript(folder, edit));
