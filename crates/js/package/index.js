import start from "./bindings.js";

await start({ module_or_path: new URL("bindings_bg.wasm", import.meta.url) });

export * from "./bindings.js";
