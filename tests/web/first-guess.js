// Times a first visit, from the link to the answer to a first guess, at 10 Mbit/s with gzip.
// Usage: node first-guess.js DIST... Each folder is a built page, and they take turns.

import { readFile, readdir } from "node:fs/promises";
import { extname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { gzipSync } from "node:zlib";
import { chromium } from "@playwright/test";
import { PLAIN_CHROMIUM } from "./browsers.js";
import { SUB_PATH, startHost } from "./hosts.js";
import config from "./playwright.config.js";

const BYTES_A_MS = 10_000_000 / 8 / 1000;
const CHUNK = 32_768;
const VISITS = 5;

async function slowHost(folder) {
  const files = new Map();
  for (const name of await readdir(folder)) files.set(name, gzipSync(await readFile(join(folder, name))));
  const host = await startHost();
  // An earlier release, which is worth timing beside this one, has such a file.
  host.types[".mjs"] = "text/javascript";
  // One line carries every response, so they share its speed.
  let lineIsFree = 0;
  host.intercept = async (path, response) => {
    const name = path.slice(SUB_PATH.length) || "index.html";
    const body = files.get(name);
    if (!body) return response.writeHead(404).end();
    response.writeHead(200, { "content-type": host.types[extname(name)] ?? "text/plain", "content-encoding": "gzip" });
    lineIsFree = Math.max(lineIsFree, performance.now());
    for (let sent = 0; sent < body.length && !response.destroyed; sent += CHUNK) {
      const chunk = body.subarray(sent, sent + CHUNK);
      lineIsFree += chunk.length / BYTES_A_MS;
      await sleep(Math.max(0, lineIsFree - performance.now()));
      response.write(chunk);
    }
    return response.end();
  };
  const bytes = [...files.values()].reduce((sum, body) => sum + body.length, 0);
  return { folder, host, bytes, times: [] };
}

/** In a new browser, so that nothing is cached or compiled. */
async function visit(url) {
  const browser = await chromium.launch(PLAIN_CHROMIUM);
  const page = await browser.newPage({ viewport: config.use.viewport });
  const says = (words) => page.waitForFunction((text) => globalThis.document.querySelector("[aria-live]")?.textContent.includes(text), words);
  const start = performance.now();
  await page.goto(`${url}#classic/test`, { waitUntil: "commit" });
  await says("3 guesses left");
  await page.locator("#cover").waitFor({ state: "hidden" });
  await page.keyboard.press("7");
  await page.keyboard.press("Enter");
  await says("7 is too high");
  const time = performance.now() - start;
  await browser.close();
  return time;
}

const pages = await Promise.all(process.argv.slice(2).map(slowHost));
for (let turn = 0; turn < VISITS; turn++) {
  for (const { host, times } of pages) times.push(await visit(host.url));
}
for (const { folder, host, bytes, times } of pages) {
  host.stop();
  const seconds = times.sort((one, other) => one - other).map((time) => (time / 1000).toFixed(2));
  console.log(`${folder}: ${bytes} bytes with gzip; first guess after ${seconds[VISITS >> 1]} s (${seconds[0]} to ${seconds.at(-1)})`);
}
