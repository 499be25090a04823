// Playwright cannot drive a system's own Firefox, so Puppeteer does, over WebDriver BiDi.

import { spawn } from "node:child_process";
import { once } from "node:events";
import puppeteer from "puppeteer-core";
import { expect, test as base } from "./game.js";

const test = base.extend({
  // Firefox has no WebGL without a display.
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from the pattern
  display: async ({}, use) => {
    const xvfb = spawn("Xvfb", ["-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "900x800x24"]);
    const [number] = await once(xvfb.stdout, "data");
    await use(`:${String(number).trim()}`);
    xvfb.kill();
  },

  firefox: async ({ display }, use) => {
    const firefox = await puppeteer.launch({
      browser: "firefox",
      executablePath: process.env.FIREFOX ?? "/usr/bin/firefox-esr",
      headless: false,
      timeout: 120_000,
      env: { ...process.env, DISPLAY: display, MOZ_ENABLE_WAYLAND: "0" },
      extraPrefsFirefox: { "webgl.force-enabled": true },
    });
    await use(await firefox.newPage());
    await firefox.close();
  },
});

test("in Firefox, behind nginx, a code is typed and its match is saved and won", async ({ firefox, nginx }) => {
  const textOf = (selector) => firefox.$eval(selector, (element) => element.textContent);
  const says = (words) => expect.poll(() => textOf("[aria-live]")).toContain(words);
  await firefox.goto(nginx.url);
  const cover = () => firefox.$eval("#cover", (element) => (element.hidden ? "off" : element.innerText));
  await expect.poll(cover, { timeout: 120_000 }).toBe("off");
  await firefox.$$eval("#controls > *", (all) => all.find((button) => button.textContent === "Play a code").click());
  await firefox.waitForSelector("input:focus");
  await firefox.keyboard.type("test\n7\n");
  await says("7 is too high");
  expect(await firefox.evaluate(() => JSON.parse(localStorage.getItem("hunch/save.json")).guest.games)).toHaveLength(1);
  await firefox.keyboard.type("2\n");
  await says("a win has been recorded");
});
