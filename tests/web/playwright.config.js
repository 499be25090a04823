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
    actionTimeout: 60_000,
    viewport: { width: 800, height: 600 },
    launchOptions: {
      executablePath: process.env.CHROMIUM ?? (existsSync(systemChromium) ? systemChromium : undefined),
      // A name that ends in .test gives a site on this machine that is neither secure nor localhost.
      args: ["--enable-unsafe-swiftshader", "--disable-background-networking", "--no-proxy-server", "--host-resolver-rules=MAP *.test 127.0.0.1"],
    },
  },
};
