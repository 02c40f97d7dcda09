import { defineConfig } from "@playwright/test";
import { launchOptions } from "./scripts/lib/site.js";

// No other site is in reach. A route would do the same, at the price of sending every request through Node.
const args = ["--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1", "--no-proxy-server"];

// These depend on what Playwright cannot reset in a used tab: history, caches, the network's state, or a cold start.
const NEED_A_NEW_PROFILE = /(classroom|data|engines|first-view|languages|line|links|offline|own-lessons|printing|random|stand-in|update|workers)\.spec/;

export default defineConfig({
  testDir: "tests/browser",
  reporter: "list",
  // On two cores, a third browser fills the others' waits. More would only compete with the page's own workers.
  workers: 3,
  timeout: 120_000,
  expect: { timeout: 60_000 },
  projects: [
    { name: "new", testMatch: NEED_A_NEW_PROFILE },
    // A used tab has compiled the app already.
    { name: "used", testIgnore: NEED_A_NEW_PROFILE, use: { reuseContext: true } },
  ],
  // A service worker would hide requests from the tests that answer them.
  // Without motion no test waits for a picture to glide. The tests of motion ask for it.
  use: { launchOptions: { ...launchOptions, args }, serviceWorkers: "block", reducedMotion: "reduce", viewport: { width: 1366, height: 768 } },
});
