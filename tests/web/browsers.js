// The ways in which the tests start Chromium.

import { existsSync } from "node:fs";

const ARGUMENTS = [
  "--enable-unsafe-swiftshader",
  "--disable-background-networking",
  "--no-proxy-server",
  // A name that ends in .test gives a site on this machine that is neither secure nor localhost.
  "--host-resolver-rules=MAP *.test 127.0.0.1",
];

/** Mesa's software renderer is much quicker than Chromium's own, but another browser's machine may lack it. */
const DRAW_WITH_MESA = process.platform === "linux" && !process.env.CHROMIUM ? ["--use-angle=gl-egl", "--ignore-gpu-blocklist", "--disable-gpu-compositing"] : [];
/** A test ends too soon to gain from a second, optimised compilation of the module. */
const COMPILE_ONCE = "--js-flags=--liftoff-only";

/** With no path, Playwright starts its own download. */
const firstInstalled = (...paths) => process.env.CHROMIUM ?? paths.find(existsSync);

/** Chromium with nothing tuned, for timing what a visitor gets. */
export const PLAIN_CHROMIUM = { executablePath: firstInstalled("/usr/bin/chromium"), args: ARGUMENTS };

export const QUICK_CHROMIUM = { ...PLAIN_CHROMIUM, args: [...ARGUMENTS, ...DRAW_WITH_MESA, COMPILE_ONCE] };

/** It has no toolbar, which the whole browser builds again for every test. */
export const HEADLESS_SHELL = { ...QUICK_CHROMIUM, executablePath: firstInstalled("/usr/bin/chromium-headless-shell", "/usr/bin/chromium") };
