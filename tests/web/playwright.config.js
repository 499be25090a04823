import { HEADLESS_SHELL, QUICK_CHROMIUM } from "./browsers.js";

/** The tag of a test that needs what the headless shell lacks or only imitates, such as installing. */
const WHOLE_BROWSER = /@whole-browser/;

export default {
  // One test draws while the other waits for a button to take presses.
  workers: 2,
  fullyParallel: true,
  timeout: 180_000,
  expect: { timeout: 30_000 },
  reporter: "list",
  forbidOnly: true,
  use: {
    actionTimeout: 60_000,
    viewport: { width: 800, height: 600 },
  },
  projects: [
    { name: "shell", grepInvert: WHOLE_BROWSER, use: { launchOptions: HEADLESS_SHELL } },
    { name: "browser", grep: WHOLE_BROWSER, use: { launchOptions: QUICK_CHROMIUM } },
  ],
};
