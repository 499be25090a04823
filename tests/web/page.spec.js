import { expect, test } from "./game.js";

const HUB = "What would you like to play?";

test("the address follows the game, and Back returns to the hub", async ({ game, page }) => {
  await game.open("#no-such-game");
  await game.says(HUB);
  await game.click("Play Classic");
  await expect(page).toHaveURL(/#classic$/);
  await page.goBack();
  await game.says(HUB);
  await page.goto(`${game.url}#classic/test`);
  await game.says("3 guesses left");
  await game.enter(2);
  await game.says("a win has been recorded");
  await page.goto(`${game.url}#classic/other`);
  await game.says("3 guesses left");
});

test("Back from a link leads to the hub too", async ({ game, page }) => {
  await game.open("#classic/test");
  await page.goBack();
  await game.says(HUB);
});

test("the browser keeps its keys, and the game keeps Tab", async ({ game, page }) => {
  await game.open("#classic/test");
  await page.evaluate(() => {
    window.swallowed = [];
    addEventListener("keydown", (event) => event.defaultPrevented && window.swallowed.push(event.key));
  });
  for (const key of ["Tab", "F5", "F12", "Control+r", "Control+l", "Control+Tab"]) await page.keyboard.press(key);
  expect(await page.evaluate(() => window.swallowed)).toEqual(["Tab"]);
});

test("a screen reader can press a button", async ({ game }) => {
  await game.open();
  await game.button("Play Classic").dispatchEvent("click");
  await game.says("3 guesses left");
});

test("a prompt left alone draws no frames", async ({ game, page }) => {
  await page.addInitScript(() => {
    const draw = WebGL2RenderingContext.prototype.bindFramebuffer;
    window.draws = 0;
    WebGL2RenderingContext.prototype.bindFramebuffer = function (...given) {
      window.draws += 1;
      draw.apply(this, given);
    };
  });
  await game.open("#classic/test");
  await page.waitForTimeout(3000);
  await game.frames(30);
  const before = await page.evaluate(() => window.draws);
  await page.waitForTimeout(10_000);
  expect(before).toBeGreaterThan(0);
  expect(await page.evaluate(() => window.draws)).toBe(before);
});

test("it can be installed, plays offline, and takes a new release", async ({ game, page, host }) => {
  const isKept = () => expect(page.locator("html")).toHaveAttribute("data-offline", "ready");
  const keptModules = () =>
    page.evaluate(async () => {
      const kept = await (await caches.open((await caches.keys())[0])).keys();
      return kept.map(({ url }) => url).filter((url) => url.endsWith(".wasm"));
    });
  await game.open();
  await isKept();
  const browser = await page.context().newCDPSession(page);
  const { installabilityErrors } = await browser.send("Page.getInstallabilityErrors");
  expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);

  const read = host.read;
  host.read = async (name) => {
    const body = await read(name.replace("_next.wasm", ".wasm"));
    return name === "index.html" ? String(body).replaceAll("_bg.wasm", "_bg_next.wasm") : body;
  };
  await game.reload();
  await isKept();
  expect(await keptModules()).toEqual([expect.stringContaining("_next.wasm")]);

  host.stop();
  await game.reload();
  await game.enter("");
  await game.says("3 guesses left");
});

test("the progress bar follows the download", async ({ game, page }) => {
  await page.addInitScript(() => {
    window.shares = [];
    const record = ([{ target }]) => window.shares.push(target.value);
    new MutationObserver(record).observe(document, { subtree: true, attributeFilter: ["value"] });
  });
  await game.open();
  const shares = await page.evaluate(() => window.shares);
  expect(shares.some((share) => share > 0 && share < 1)).toBe(true);
  expect(shares.at(-1)).toBe(1);
});

test("no WebGL2 gives a message", async ({ page, host }) => {
  await page.addInitScript(() => (HTMLCanvasElement.prototype.getContext = () => null));
  await page.goto(host.url);
  await expect(page.getByRole("alert")).toContainText("Hunch needs WebGL2");
});

for (const lost of [/\.wasm$/, /^hunch.*\.js$/]) {
  test(`a failed download of ${lost} gives a message`, async ({ page, host }) => {
    const read = host.read;
    host.read = async (name) => (lost.test(name) ? undefined : read(name));
    await page.goto(host.url);
    await expect(page.getByRole("alert")).toContainText("could not be downloaded");
  });
}

test.describe(() => {
  test.use({ javaScriptEnabled: false });

  test("no JavaScript gives a message", async ({ page, host }) => {
    await page.goto(host.url);
    await expect(page.locator("noscript p")).toBeVisible();
    await expect(page).toHaveTitle(/Hunch/);
  });
});
