import { expect, test } from "./game.js";

test("sound starts at the first input, and Mute stops it", async ({ game, page }) => {
  await page.addInitScript(() => {
    window.sounds = [];
    const start = AudioBufferSourceNode.prototype.start;
    AudioBufferSourceNode.prototype.start = function () {
      window.sounds.push(this);
      start.call(this);
    };
  });
  const seconds = () => page.evaluate(() => window.sounds.splice(0).map((sound) => sound.buffer.duration));
  await game.open("#classic/test");
  expect(await seconds()).toEqual([]);
  await game.enter(7);
  await game.says("7 is too high");
  await expect.poll(() => page.evaluate(() => window.sounds.at(-1)?.context.state)).toBe("running");
  expect(Math.max(...(await seconds()))).toBeCloseTo(0.32);

  await page.keyboard.type("?");
  await game.click("Settings", "Mute", "Done");
  await game.says("7 is too high");
  await seconds();
  await game.enter(2);
  await game.says("a win has been recorded");
  expect(await seconds()).toEqual([]);
});

test("sound that was interrupted starts again at the next input", async ({ game, page }) => {
  await game.open("#classic/test");
  await game.enter(7);
  await game.says("7 is too high");
  await page.evaluate(() => {
    Object.defineProperty(AudioContext.prototype, "state", { get: () => "interrupted" });
    AudioContext.prototype.resume = async () => void (window.resumedIn ??= window.event?.type);
  });
  await page.keyboard.press("Shift");
  expect(await page.evaluate(() => window.resumedIn)).toBe("keyup");
});

test("leaving full screen through the browser unticks the setting", { tag: "@whole-browser" }, async ({ game, page }) => {
  await game.open();
  await game.click("Settings", "Full screen");
  await expect.poll(() => page.evaluate(() => Boolean(document.fullscreenElement))).toBe(true);
  await expect(game.button("Full screen")).toHaveAttribute("aria-pressed", "true");
  await page.evaluate(() => document.exitFullscreen());
  await expect(game.button("Full screen")).toHaveAttribute("aria-pressed", "false");
});

test("a browser with no full screen has no switch for it", async ({ game, page }) => {
  await page.addInitScript(() => delete Document.prototype.fullscreenEnabled);
  await game.open();
  await game.click("Settings");
  await expect(game.button("Mute")).toBeAttached();
  await expect(game.button("Full screen")).toHaveCount(0);
});

test.describe(() => {
  test.use({ reducedMotion: "reduce" });

  test("settings start from the browser's, and a click lands in full screen and after it", { tag: "@whole-browser" }, async ({ game, page }) => {
    const isFull = () => page.evaluate(() => Boolean(document.fullscreenElement));
    await game.open();
    await game.click("Settings");
    await expect(game.button("Reduced motion")).toHaveAttribute("aria-pressed", "true");
    await game.click("Full screen");
    await expect.poll(isFull).toBe(true);
    await game.click("Reduced motion", "Full screen");
    await expect.poll(isFull).toBe(false);
    await game.click("High contrast");
    await expect(game.button("High contrast")).toHaveAttribute("aria-pressed", "true");
    await game.reload();
    await game.click("Settings");
    await expect(game.button("Reduced motion")).toHaveAttribute("aria-pressed", "false");
    await expect(game.button("High contrast")).toHaveAttribute("aria-pressed", "true");
  });
});
