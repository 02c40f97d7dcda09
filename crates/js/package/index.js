import start from "./bindings.js";

await start();

export * from "./bindings.js";
