// Every failure shows its cause, and a Reload button.

import { Game, expect, test } from "./game.js";

async function failsWith(page, words) {
  await expect(page.getByRole("alert")).toContainText(words);
  await expect(page.getByRole("button", { name: "Reload" })).toBeVisible();
  await expect(page.getByRole("progressbar")).toBeHidden();
}

/** Sends the first half of the module. Gives the response, and the rest. */
function sendHalf(host) {
  return new Promise((sent) => {
    host.intercept = async (path, response) => {
      if (!path.endsWith(".wasm")) return false;
      const module = await host.read(path.split("/").at(-1));
      const half = module.length >> 1;
      response.writeHead(200, { "content-length": module.length });
      response.write(module.subarray(0, half), () => sent([response, module.subarray(half)]));
      return true;
    };
  });
}

const isHalfWay = (page) => expect.poll(() => page.locator("progress").evaluate((bar) => bar.value)).toBeCloseTo(0.5, 5);

test("a connection that drops half way gives a message, and Reload starts the game", async ({ page, host }) => {
  const halfSent = sendHalf(host);
  await page.goto(host.url, { waitUntil: "commit" });
  await isHalfWay(page);
  (await halfSent)[0].destroy();
  await failsWith(page, "could not be downloaded");
  host.intercept = () => false;
  await page.getByRole("button", { name: "Reload" }).click();
  await new Game(page).started();
});

test("a download that stalls says so, and plays if it goes on", async ({ page, host }) => {
  const halfSent = sendHalf(host);
  await page.clock.install();
  await page.goto(host.url, { waitUntil: "commit" });
  await isHalfWay(page);
  await page.clock.fastForward(60_000);
  await failsWith(page, "The download has stopped");
  const [response, rest] = await halfSent;
  response.end(rest);
  await new Game(page).started();
});

for (const [file, body, words] of [
  [/\.wasm$/, undefined, "The site answered 404"],
  [/^hunch.*\.js$/, undefined, "could not be downloaded"],
  [/\.wasm$/, "<!doctype html>Sign in to this network", "may be damaged"],
]) {
  test(`${body ? "a page" : "nothing"} in place of ${file} gives a message`, async ({ page, host }) => {
    const read = host.read;
    host.read = async (name) => (file.test(name) ? body : read(name));
    await page.goto(host.url);
    await failsWith(page, words);
  });
}

test("no WebGL2 gives a message", async ({ page, host }) => {
  await page.addInitScript(() => (HTMLCanvasElement.prototype.getContext = () => null));
  await page.goto(host.url);
  await failsWith(page, "Hunch needs WebGL2");
});

test("graphics that fail as the game starts give a message", async ({ page, host }) => {
  await page.addInitScript(() => {
    const getContext = HTMLCanvasElement.prototype.getContext;
    HTMLCanvasElement.prototype.getContext = function (...given) {
      return this.isConnected ? null : getContext.apply(this, given);
    };
  });
  await page.goto(host.url);
  await failsWith(page, /Hunch has stopped.*panicked/);
});

test("graphics that are lost in play give a message", async ({ page, host }) => {
  await new Game(page, host.url).open();
  await page.locator("canvas").evaluate((canvas) => canvas.getContext("webgl2").getExtension("WEBGL_lose_context").loseContext());
  await failsWith(page, "took the graphics away");
});

test.describe(() => {
  test.use({ javaScriptEnabled: false });

  test("no JavaScript gives a message", async ({ page, host }) => {
    await page.goto(host.url);
    await expect(page.locator("noscript p")).toBeVisible();
    await expect(page.locator("noscript a")).toBeVisible();
    await expect(page).toHaveTitle(/Hunch/);
  });
});
