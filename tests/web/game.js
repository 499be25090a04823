// Fixtures: a static host that serves dist/ under a sub-path, and a player.

import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname } from "node:path";
import { test as base, expect } from "@playwright/test";

const DIST = new URL("../../dist/", import.meta.url);
const SUB_PATH = "/school/games/hunch/";
const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".mjs": "text/javascript",
  ".json": "application/json",
  ".wasm": "application/wasm",
  ".svg": "image/svg+xml",
  ".png": "image/png",
};

export const PHONE = { viewport: { width: 390, height: 844 }, deviceScaleFactor: 3, hasTouch: true, isMobile: true };

export class Game {
  constructor(page, url) {
    this.page = page;
    this.url = url;
  }

  async open(address = "") {
    await this.page.goto(this.url + address);
    await this.started();
  }

  async reload() {
    await this.page.reload();
    await this.started();
  }

  started = () => expect(this.page.locator("#cover")).toBeHidden({ timeout: 90_000 });
  says = (words) => expect(this.page.locator("[aria-live]")).toContainText(words);
  button = (name) => this.page.getByRole("button", { name, exact: true });

  /** Types each text, and Enter after it. */
  async enter(...texts) {
    for (const text of texts) {
      await this.page.keyboard.type(String(text));
      await this.page.keyboard.press("Enter");
    }
  }

  frames = (count) =>
    this.page.evaluate(async (left) => {
      while (left--) await new Promise(requestAnimationFrame);
    }, count);

  /** The middle of a control on the canvas, once it keeps still. */
  async centre(name) {
    for (let last; ; ) {
      const box = await this.button(name).boundingBox();
      if (box && JSON.stringify(box) === last) return [box.x + box.width / 2, box.y + box.height / 2];
      last = JSON.stringify(box);
      await this.frames(3);
    }
  }

  async tap(...names) {
    for (const name of names) await this.page.touchscreen.tap(...(await this.centre(name)));
  }

  async click(...names) {
    for (const name of names) await this.page.mouse.click(...(await this.centre(name)));
  }

  /** Keeps a screenshot, if SCREENSHOTS names a folder. */
  async picture(name) {
    if (!process.env.SCREENSHOTS) return;
    await this.frames(12);
    await this.page.screenshot({ path: `${process.env.SCREENSHOTS}/${name}.png` });
  }
}

export const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from the pattern
  host: async ({}, use) => {
    const host = { read: (name) => readFile(new URL(name, DIST)) };
    const server = createServer(async (request, response) => {
      const path = new URL(request.url, host.url).pathname;
      if (path === "/favicon.ico") return response.writeHead(204).end();
      const name = path.slice(SUB_PATH.length) || "index.html";
      const body = path.startsWith(SUB_PATH) && (await host.read(name).catch(() => undefined));
      response.writeHead(body ? 200 : 404, { "content-type": TYPES[extname(name)] ?? "text/plain" });
      response.end(body || "Not found");
    });
    await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
    host.url = `http://127.0.0.1:${server.address().port}${SUB_PATH}`;
    host.stop = () => {
      server.close();
      server.closeAllConnections();
    };
    await use(host);
    host.stop();
  },

  // Any test that plays also fails on a console error, or on a request to another site.
  game: async ({ page, host }, use) => {
    const faults = [];
    page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("request", (request) => /^http/.test(request.url()) && !request.url().startsWith(host.url) && faults.push(request.url()));
    await use(new Game(page, host.url));
    expect(faults).toEqual([]);
  },
});

export { expect };
