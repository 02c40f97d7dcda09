// Runs the tasks that a tab has asked for again with nothing else going on: in a worker, and natively.

import { execFileSync } from "node:child_process";

const REPLAY = `${process.env.CARGO_TARGET_DIR ?? "target"}/release/examples/replay`;
const TURNS = 3;
/** The number that a page gives its first files. */
const FILES_ID = 1;

/** Runs in the page. */
function logTasks() {
  /** @type {Uint8Array[]} */
  const tasks = [];
  Worker.prototype.postMessage = new Proxy(Worker.prototype.postMessage, {
    apply(post, worker, [message]) {
      if (message instanceof Uint8Array) tasks.push(message);
      post.call(worker, message);
    },
  });
  return tasks;
}

/** Runs in the page. The worker's core, and then all its parts. */
async function compileWorker() {
  const listed = [...document.querySelectorAll("meta[name=whole_library], meta[name^=run_]")].flatMap((part) => part.getAttribute("content")?.split(" ") ?? []);
  const [core, ...files] = await Promise.all(["worker_bg.wasm", ...new Set(listed)].map(async (file) => WebAssembly.compile(await (await fetch(file)).arrayBuffer())));
  // A module may be in several files, and must be linked only once.
  const parts = new Map();
  for (const file of files) {
    const numbers = new Uint16Array(WebAssembly.Module.customSections(file, "end")[0]);
    WebAssembly.Module.customSections(file, "module").forEach((bytes, place) => parts.set(numbers[place], bytes));
  }
  return [core, ...(await Promise.all([...parts.values()].map((bytes) => WebAssembly.compile(bytes))))];
}

/**
 * Runs in the page.
 * @param {{ tasks: Uint8Array[], modules: WebAssembly.Module[], id: number, paths: string[] }} work
 * @returns {Promise<number>} seconds
 */
async function replayInWorker({ tasks, modules: [core, ...parts], id, paths }) {
  const [bindings] = WebAssembly.Module.customSections(await WebAssembly.compileStreaming(fetch("worker_bg.wasm")), "script");
  const boot = 'addEventListener("message", ({ data }) => wasm_bindgen({ module_or_path: data }), { once: true });';
  const worker = new Worker(URL.createObjectURL(new Blob([bindings, boot], { type: "text/javascript" })));
  const answers = (/** @type {number} */ count) => new Promise((resolve) => (worker.onmessage = () => --count || resolve(null)));
  const files = await Promise.all(paths.map(async (path) => new File([await (await fetch(`data/${path}`)).blob()], path)));
  worker.postMessage(core);
  await answers(1);
  parts.forEach((part) => worker.postMessage(part));

  const start = performance.now();
  if (files.length) worker.postMessage([id, ...files]);
  // A copy of the list, because posting adds to the log.
  const asked = [...tasks];
  asked.forEach((task) => worker.postMessage(task));
  tasks.length = asked.length;
  await answers(asked.length);
  worker.terminate();
  return (performance.now() - start) / 1000;
}

/**
 * Starts to log the tab's tasks.
 * @param {import("./tab.js").Page} page
 * @param {string} folder the one that is served as data/
 * @param {string[]} paths the files in it that the tab has open. Reading them counts on both sides.
 * @returns {Promise<() => Promise<{ wasm: number, native: number }>>} each side's least seconds for them
 */
export async function watchTasks(page, folder, paths) {
  const tasks = await page.evaluateHandle(logTasks);
  return async () => {
    const modules = await page.evaluateHandle(compileWorker);
    const input = await tasks.evaluate((tasks) => tasks.join("\n"));
    const files = paths.length ? [String(FILES_ID), ...paths.map((path) => `${folder}/${path}`)] : [];
    let [wasm, native] = [Infinity, Infinity];
    for (let turn = 0; turn < TURNS; turn += 1) {
      wasm = Math.min(wasm, await page.evaluate(replayInWorker, { tasks, modules, id: FILES_ID, paths }));
      native = Math.min(native, Number(execFileSync(REPLAY, files, { input, encoding: "utf8" })));
    }
    return { wasm, native };
  };
}
