// Fixtures: a player, and the hosts that serve the page.

import { test as base, expect } from "@playwright/test";
import { startHost, startNginx } from "./hosts.js";

export const HUB = "What would you like to play?";
/** The game takes a press that comes sooner than this after new buttons as meant for the old ones. */
const TOO_SOON_MS = 400;

export const PHONE = { viewport: { width: 390, height: 844 }, deviceScaleFactor: 3, hasTouch: true, isMobile: true };

export class Game {
  /** `frame` is where the game is, if not in the page itself. */
  constructor(page, url, frame = page) {
    this.page = page;
    this.frame = frame;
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

  started = () => expect(this.frame.locator("#cover")).toHaveAttribute("hidden", { timeout: 90_000 });
  says = (words) => expect(this.frame.locator("[aria-live]")).toContainText(words);
  button = (name) => this.frame.getByRole("button", { name, exact: true });
  field = (label) => this.frame.locator("#fields").getByLabel(label, { exact: true });
  isKeptForOffline = () => expect(this.frame.locator("html")).toHaveAttribute("data-offline", "ready");

  /** Types each text, and Enter after it. */
  async enter(...texts) {
    for (const text of texts) {
      for (const key of String(text)) await (key === "\t" ? this.page.keyboard.press("Tab") : this.page.keyboard.type(key));
      await this.page.keyboard.press("Enter");
    }
  }

  frames = (count) =>
    this.frame.evaluate(async (left) => {
      while (left--) await new Promise(requestAnimationFrame);
    }, count);

  /** The middle of a control on the canvas, once it keeps still and takes presses. */
  async centre(name) {
    for (let last; ; ) {
      const box = await this.button(name).boundingBox();
      const buttons = await this.frame.locator("#controls > *").evaluateAll((all) => all.map(({ id }) => id).join());
      if (buttons !== this.buttons) await this.page.waitForTimeout(TOO_SOON_MS);
      else if (box && JSON.stringify(box) === last) return [box.x + box.width / 2, box.y + box.height / 2];
      [last, this.buttons] = [JSON.stringify(box), buttons];
      await this.frames(3);
    }
  }

  async tap(...names) {
    for (const name of names) await this.page.touchscreen.tap(...(await this.centre(name)));
  }

  async click(...names) {
    for (const name of names) await this.page.mouse.click(...(await this.centre(name)));
  }

  /** Presses buttons as a screen reader does, which reaches those that are scrolled out of view. */
  async activate(...names) {
    for (const name of names) {
      await this.centre(name);
      await this.button(name).dispatchEvent("click");
    }
  }

  async swipeUp(x, y) {
    const browser = await this.page.context().newCDPSession(this.page);
    for (const step of [0, 20, 40, 70, 100]) {
      await browser.send("Input.dispatchTouchEvent", { type: step ? "touchMove" : "touchStart", touchPoints: [{ x, y: y - step }] });
      await this.frames(3);
    }
    await browser.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  }

  /** Taps each field, and gives it its text as a phone's keyboard does: with no key presses. */
  async fill(texts) {
    for (const [label, text] of Object.entries(texts)) {
      await this.field(label).tap();
      await this.page.keyboard.insertText(text);
    }
  }

  /** What the clipboard holds. It leaves the game, as a player would to paste it. */
  async pasted() {
    await this.page.goto("data:text/html,<textarea></textarea>");
    await this.page.getByRole("textbox").press("Control+v");
    return this.page.getByRole("textbox").inputValue();
  }

  /** Wins the first match of `#classic/test`, and goes on to its report. */
  async winFirstMatch() {
    await this.says("3 guesses left");
    await this.enter(2, "");
    await this.says("1 win in 1 match");
  }

  /** Keeps a screenshot, if SCREENSHOTS names a folder. */
  async picture(name) {
    if (!process.env.SCREENSHOTS) return;
    await this.frames(12);
    await this.page.screenshot({ path: `${process.env.SCREENSHOTS}/${name}.png` });
  }
}

function serving(start) {
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from the pattern
  return async ({}, use) => {
    const host = await start();
    await use(host);
    await host.stop();
  };
}

export const test = base.extend({
  host: serving(startHost),
  nginx: serving(startNginx),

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
