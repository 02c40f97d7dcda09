// A bundler may refuse an await at the top, or move this file away from the wasm. So here the wasm is text in a module.

import { initSync } from "./bindings.js";
import wasm from "./wasm.js";

initSync({ module: Uint8Array.from(atob(wasm), (byte) => byte.charCodeAt(0)) });

export * from "./bindings.js";
