import { existsSync } from "node:fs";

const systemChromium = "/usr/bin/chromium";

export default {
  // The graphics are drawn in software, which takes every core.
  workers: 1,
  timeout: 180_000,
  expect: { timeout: 30_000 },
  reporter: "list",
  forbidOnly: true,
  use: {
    launchOptions: {
      executablePath: process.env.CHROMIUM ?? (existsSync(systemChromium) ? systemChromium : undefined),
      args: ["--enable-unsafe-swiftshader", "--disable-background-networking"],
    },
  },
};
