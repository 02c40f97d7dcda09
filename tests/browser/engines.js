// Firefox and WebKitGTK, driven through their own WebDriver servers.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { Builder } from "selenium-webdriver";
import remote from "selenium-webdriver/remote/index.js";
import portprober from "selenium-webdriver/net/portprober.js";

const onPath = (...names) => names.flatMap((name) => process.env.PATH.split(delimiter).map((folder) => join(folder, name))).find(existsSync);

export const ENGINES = {
  Firefox: {
    programs: [onPath("geckodriver"), onPath("firefox-esr", "firefox")],
    command: ([driver], port) => [driver, `--port=${port}`, "--websocket-port=0"],
    capabilities: ([, binary]) => ({ browserName: "firefox", "moz:firefoxOptions": { binary, args: ["-headless"] } }),
  },
  // It has no headless mode.
  WebKit: {
    programs: [onPath("WebKitWebDriver"), onPath("Xvfb")],
    command: ([driver], port) => [driver, `--port=${port}`],
    capabilities: () => ({ browserName: "MiniBrowser" }),
    needsDisplay: true,
  },
};

async function startDisplay() {
  const display = spawn("Xvfb", ["-displayfd", "1", "-screen", "0", "1600x1000x24", "-nolisten", "tcp"], { stdio: ["ignore", "pipe", "ignore"] });
  return { name: `:${String(await once(display.stdout, "data")).trim()}`, stop: () => display.kill() };
}

/** Gives `use` a driver of a new browser, and ends all its processes afterwards. */
export async function withEngine({ programs, command, capabilities, needsDisplay }, use) {
  const [port, display] = [await portprober.findFreePort("127.0.0.1"), needsDisplay && (await startDisplay())];
  const [program, ...args] = command(programs, port);
  // WebKit would otherwise draw through an emulated GPU.
  const drawing = { WEBKIT_DISABLE_COMPOSITING_MODE: "1", WEBKIT_DISABLE_DMABUF_RENDERER: "1", WEBKIT_SKIA_ENABLE_CPU_RENDERING: "1" };
  const env = { ...process.env, ...(display && { DISPLAY: display.name, ...drawing }) };
  const server = new remote.DriverService(program, { hostname: "127.0.0.1", port, args, env });
  try {
    const driver = await new Builder().disableEnvironmentOverrides().usingServer(await server.start()).withCapabilities(capabilities(programs)).build();
    await use(driver).finally(() => driver.quit());
  } finally {
    await server.kill();
    if (display) display.stop();
  }
}
