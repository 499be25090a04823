import { HUB, PHONE, expect, test } from "./game.js";

test("the address follows the game, and Back returns to the hub", async ({ game, page }) => {
  await game.open("#no-such-game");
  await game.says("no-such-game");
  await game.click("OK");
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

test("Back closes a panel, and stays on the site", async ({ game, page }) => {
  await game.open();
  for (const [panel, shows] of [["Stats", "Export"], ["Settings", "Mute"], ["Sign in", "Make a profile"]]) {
    await game.click(panel);
    await expect(game.button(shows)).toBeAttached();
    await page.goBack();
    await game.says(HUB);
    await expect(page).toHaveURL(game.url);
  }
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

test.describe(() => {
  test.use({ ...PHONE, viewport: { width: 320, height: 480 }, deviceScaleFactor: 1 });

  test("the first swipe after loading scrolls", async ({ game }) => {
    await game.open();
    const [, before] = await game.centre("Play Classic");
    await game.swipeUp(160, 400);
    expect((await game.centre("Play Classic"))[1]).toBeLessThan(before - 50);
  });
});
